package geom_test

import (
	"fmt"

	"pedalvale/geom"
)

func ExampleBox() {
	east := geom.Dir(geom.Radians(90))
	house := geom.Box{Centre: geom.Vec2{X: 10, Z: 10}, Facing: east, HalfWidth: 3, HalfDepth: 2}
	door := house.At(0, 5)
	fmt.Printf("the door is at %.0f, %.0f m from the wall, in cell %v\n", door, house.Dist(door), house.At(0, 6).Cell())
	// Output: the door is at {15 10}, 3 m from the wall, in cell {8 5}
}
