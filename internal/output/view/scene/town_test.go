package scene

import (
	"slices"
	"sync"
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/world"
)

var borough = sync.OnceValue(func() *viewtest.Village { return viewtest.NewBorough(1, 513, 6) })

func townscapeOf(s *Stage, now *play.View) *townscape {
	compose(s, now)
	return s.valley.town
}

func TestNothingOfTheTownscapeStandsOnAStreetOrInABuilding(t *testing.T) {
	now := borough().Snapshot(play.Standard)
	town := townscapeOf(NewStage(), now)
	spots := slices.Clone(town.lamps)
	for _, o := range town.ornaments {
		spots = append(spots, o.at)
	}
	for _, tree := range town.trees {
		spots = append(spots, mesh.Under(tree.Pose.Origin()))
	}
	for _, sign := range town.signs {
		spots = append(spots, sign.Centre)
	}
	if len(town.signs) == 0 || len(spots) < 500 {
		t.Fatalf("%d signs among %d things", len(town.signs), len(spots))
	}
	for _, at := range spots {
		isInside := func(built world.Structure) bool { return built.Site.Grown(-0.05).Dist(at) == 0 }
		if fromGravel(now, town.Town, at) <= 0 || slices.ContainsFunc(now.Structures, isInside) {
			t.Errorf("something stands at %v, %.1f m from a street", at, fromGravel(now, town.Town, at))
		}
	}
}

func TestEachRankThatBringsASightShowsItAtOnce(t *testing.T) {
	s, all := NewStage(), viewtest.Catalogue().Renown.Ranks
	countOf := func(town *townscape, m *mesh.Mesh) (count int) {
		for _, o := range town.ornaments {
			if o.mesh == m {
				count++
			}
		}
		return count
	}
	var before map[string]int
	for rank := range all {
		now := borough().Snapshot(play.Standard)
		now.Town.Ranks = all[:rank+1]
		town := townscapeOf(s, now)
		seen := map[string]int{
			world.Fences: countOf(town, s.garden.Pickets), world.Lamps: len(town.lamps), world.Avenues: len(town.trees), world.Bunting: countOf(town, s.finery.Bunting),
		}
		for boon := range before {
			if isNew := slices.Contains(all[rank].Brings, boon); isNew != (seen[boon] > before[boon]+5) {
				t.Errorf("%s: %s go from %d to %d", all[rank].Name, boon, before[boon], seen[boon])
			}
		}
		before = seen
	}
}

func TestAYardGivesWayToWhatIsBuiltOnIt(t *testing.T) {
	now := borough().Snapshot(play.Standard)
	farm := now.Structures[slices.IndexFunc(now.Structures, func(b world.Structure) bool { return b.KindID == "farm" })]
	field := farm.Kind.YardOf(farm.Site)
	isSown := func(at geom.Vec2) bool {
		return slices.ContainsFunc(townscapeOf(NewStage(), now).Plots, func(p ground.Plot) bool { return p.Dist(at) == 0 })
	}
	if !isSown(field.Centre) {
		t.Fatal("the farm has no field")
	}
	well := viewtest.Catalogue().Kind("well")
	now.Structures = append(now.Structures, world.Structure{ID: 9999, Kind: well, At: field.Centre, Site: well.Site(field.Centre, 0), Finished: true})
	if under, before := isSown(field.Centre), isSown(field.At(0, field.HalfDepth-1)); under || !before {
		t.Errorf("sown under the well: %v, and between it and the farm: %v", under, before)
	}
}

func TestADoorOnAStreetHasAPathAndNoFootpath(t *testing.T) {
	s, now := NewStage(), borough().Snapshot(play.Standard)
	town, onStreet := townscapeOf(s, now), 0
	for _, built := range now.Structures {
		hasPath := slices.ContainsFunc(town.Plots, func(p ground.Plot) bool { return p.Use == ground.Path && p.Dist(built.Door()) == 0 })
		_, hasFootpath := s.valley.footpaths.from[built.Door()]
		if built.Kind.HasDoor() && hasPath == hasFootpath {
			t.Errorf("the %s at %v: a path %v, a footpath %v", built.KindID, built.At, hasPath, hasFootpath)
		}
		if hasPath {
			onStreet++
		}
	}
	if onStreet < 40 {
		t.Errorf("only %d doors have paths", onStreet)
	}
}

func TestACartTrailsItsRiderWithItsLoad(t *testing.T) {
	s, now := NewStage(), village.Snapshot(play.Standard)
	if carts := copies(compose(s, now), s.carts.Body); len(carts) > 0 {
		t.Fatal("there is a cart already")
	}
	now.Me().Cart = world.Goods{"stone": 14}
	scene := compose(s, now)
	carts := copies(scene, s.carts.Body)
	if len(carts) != 1 || len(copies(scene, s.goods.Of("stone"))) != model.CartHolds {
		t.Fatalf("%d carts, with %d stones", len(carts), len(copies(scene, s.goods.Of("stone"))))
	}
	if _, ahead := village.Start.Local(mesh.Under(carts[0].Pose.Origin())); ahead > -1.5 || ahead < -3 {
		t.Errorf("it is %.1f m ahead", ahead)
	}
}

func TestCartsWaitAtDepotsAndGoBeforeVillagers(t *testing.T) {
	for name, change := range map[string]func(*play.View){
		"goal": func(v *play.View) {
			v.Goal = play.Goal{Aim: sim.ToHitchCart, At: village.Start.At(0, 20), Good: "stone"}
		},
		"prompt": func(v *play.View) {
			v.Prompt = play.Prompt{Target: sim.Depot, At: village.Start.At(0, 20), Good: "stone"}
		},
		"villager": func(v *play.View) { v.Villagers[0].Carrying, v.Villagers[0].HasCart = "stone", true },
	} {
		s, now := NewStage(), village.Snapshot(play.Action)
		change(now)
		if scene := compose(s, now); len(copies(scene, s.carts.Body)) != 1 || len(copies(scene, s.goods.Of("stone"))) == 0 {
			t.Errorf("%s: there is not one cart of stone", name)
		}
	}
}

func TestARibbonWaitsAndIsCutAndCleared(t *testing.T) {
	s, now := NewStage(), village.Snapshot(play.Standard)
	built := now.Structures[2]
	expect := func(when string, bows, ribbons int) {
		scene := compose(s, now)
		if b, r := len(copies(scene, s.finery.Bow, drawing.Bright)), len(copies(scene, s.finery.Ribbon, drawing.Bright)); b != bows || r != ribbons {
			t.Errorf("%s: %d bows and %d ribbons", when, b, r)
		}
	}
	expect("before", 0, 0)
	now.Town.Unopened = []int{built.ID}
	expect("waiting", 1, 2)
	now.Town.Unopened, now.Events = nil, []play.Event{{Kind: sim.Opened, Tick: now.Tick - 30, At: built.Door()}}
	expect("just opened", 0, 2)
	now.Tick += 300
	expect("later", 0, 0)
}

func TestPlansAndARoadBeingLaidShowInTheValley(t *testing.T) {
	s, now := NewStage(), village.Snapshot(play.Standard)
	now.Plans.Cards = []play.PlanCard{{Press: hw.Action, Kind: viewtest.Catalogue().Kind("cabin"), At: village.Start.At(5, 50)}}
	now.Me().Laying = []geom.Vec2{village.Start.At(0, -3), village.Start.Centre}
	scene := compose(s, now)
	if previews, stakes := len(scene.Batches[drawing.Preview]), len(copies(scene, s.props.Stake)); previews != 1 || stakes != 2 {
		t.Errorf("%d previews and %d stakes", previews, stakes)
	}
}

func TestABoroughKeepsToItsBudgetAndAllocatesNothing(t *testing.T) {
	s, now := NewStage(), borough().Snapshot(play.Standard)
	if _, triangles := compose(s, now).Count(); triangles > 90_000 {
		t.Errorf("%d triangles", triangles)
	}
	if n := testing.AllocsPerRun(2, func() { compose(s, now) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
