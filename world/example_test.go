package world_test

import (
	"fmt"
	"log"

	"pedalvale/assets"
	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/world"
)

func Example() {
	land, err := terrain.Valley(1, 257)
	if err != nil {
		log.Fatal(err)
	}
	catalogue, err := world.ParseCatalogue("buildings.yaml", assets.Buildings)
	if err != nil {
		log.Fatal(err)
	}
	w := world.New(land, catalogue)

	cabin, at := catalogue.Kind("cabin"), land.Places().Start
	fmt.Println(w.Refusal(cabin, w.Structures()[0].At, 0))
	if w.Refusal(cabin, at, 0) == world.Allowed {
		site := w.Plan(cabin, at, 0)
		w.Put(site.ID, world.Wood, w.Chop(0, 6))
		fmt.Println(w.Raise(site.ID, cabin.BuildTime), w.Census().Population())
	}
	// Output:
	// occupied
	// true 3
}

func ExampleTriggers() {
	const riders world.Layers = 1
	barn := geom.Box{Centre: geom.Vec2{X: 20}, Facing: geom.Dir(0), HalfWidth: 4, HalfDepth: 3}
	volumes := []world.Volume[string]{
		world.Sphere("well", riders, geom.Vec2{X: 5}, 0, 2),
		{ID: "barn", Layers: riders, Box: barn, Reach: 1},
	}
	var triggers world.Triggers[string]
	for x := 0.5; x < 30; x++ {
		triggers.Update(geom.Vec2{X: x}, 0, riders, volumes, func(id string, entered bool) { fmt.Println(x, id, entered) })
	}
	// Output:
	// 3.5 well true
	// 7.5 well false
	// 15.5 barn true
	// 25.5 barn false
}
