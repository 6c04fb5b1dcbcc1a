package scene

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/world"
)

var village = viewtest.NewVillage(1, 257)

func compose(s *Stage, now *play.View) *drawing.Scene {
	return s.Compose(now, now, 1, 16.0/9, drawing.Low)
}

// copies returns where a mesh is seen, in any of some materials.
func copies(scene *drawing.Scene, m *mesh.Mesh, materials ...drawing.Material) (found []drawing.Instance) {
	if materials == nil {
		materials = []drawing.Material{drawing.Solid, drawing.Distant}
	}
	for _, material := range materials {
		for _, b := range scene.Batches[material] {
			if b.Mesh == m {
				found = append(found, b.Instances...)
			}
		}
	}
	return found
}

func TestAFrameAfterAGapOrInAnotherValleyIsAsIfTheFirst(t *testing.T) {
	later := village.Snapshot(play.Standard)
	later.Tick, later.Riders[0] = 90_000, village.Rider(village.Start.At(30, 60), 2)
	for name, now := range map[string]*play.View{"gap": later, "valley": viewtest.NewVillage(3, 129).Snapshot(play.Standard)} {
		used, fresh, before := NewStage(), NewStage(), village.Snapshot(play.InsertBuilding)
		compose(used, before)
		_, got := used.Compose(before, now, 0.5, 16.0/9, drawing.Low).Count()
		if _, want := compose(fresh, now).Count(); got != want || !reflect.DeepEqual(used.Outlook(), fresh.Outlook()) {
			t.Errorf("%s: %d triangles from %+v, want %d from %+v", name, got, used.Outlook().Camera, want, fresh.Outlook().Camera)
		}
	}
}

func TestPeopleAreDrawnBetweenTheirTwoPlaces(t *testing.T) {
	before, now, step := village.Snapshot(play.Standard), village.Snapshot(play.Standard), geom.Vec2{X: 0.4}
	now.Tick++
	before.Me().Heading, now.Me().Heading = math.Pi-0.1, 0.1-math.Pi
	now.Me().At = now.Me().At.Add(step)
	now.Villagers = now.Villagers[1:2] // the first has moved out
	before.Villagers[1].At = before.Me().At.Add(geom.Vec2{Z: 5})
	now.Villagers[0].At = before.Villagers[1].At.Add(step)

	s := NewStage()
	scene := s.Compose(before, now, 0.5, 1, drawing.Low)
	if r := s.Outlook().Rider; !r.At.Within(1e-6, before.Me().At.Add(step.Scale(0.5))) || math.Abs(r.Heading-math.Pi) > 1e-6 {
		t.Errorf("the rider is at %v, facing %v", r.At, r.Heading)
	}
	if frocks := copies(scene, s.body.Frock); len(frocks) != 1 || !mesh.Under(frocks[0].Pose.Origin()).Within(1e-3, before.Villagers[1].At.Add(step.Scale(0.5))) {
		t.Errorf("the villager is at %v", frocks)
	}
}

func TestCranksAndWheelsTurnAtTheRidersRates(t *testing.T) {
	s, now := NewStage(), village.Snapshot(play.Standard)
	now.Me().Legs, now.Me().Speed = 90, 1
	compose(s, now)
	first := s.cyclists[0]
	for range 5 { // a sixth of a second, which is a quarter turn
		next := *now
		next.Tick++
		now = &next
		compose(s, now)
	}
	if c := s.cyclists[0]; math.Abs(c.cranks-first.cranks-math.Pi/2) > 1e-6 || math.Abs(c.wheels-first.wheels-0.44) > 0.01 {
		t.Errorf("went from %+v to %+v", first, c)
	}
}

func TestLogsShowInThePileAndOnShoulders(t *testing.T) {
	s := NewStage()
	for _, c := range []struct{ stock, carried int }{{0, 0}, {3, 0}, {10, 0}, {3, 1}} {
		now := village.Snapshot(play.Standard)
		now.Structures[1].Stock, now.Villagers = world.Goods{world.Wood: c.stock}, now.Villagers[:c.carried]
		if got := len(copies(compose(s, now), s.goods.Of(world.Wood))); got != c.stock+c.carried {
			t.Errorf("%d logs show for %+v", got, c)
		}
	}
}

func TestASignpostNeverHidesTheRider(t *testing.T) {
	node := village.Land().Places().ForestNodes[0]
	for past, want := range map[float64]bool{-5: true, 0.5: false, 3: false} {
		s, now := NewStage(), village.Snapshot(play.Standard)
		now.Riders[0] = village.Rider(node.Add(geom.Dir(1).Scale(past)), 1)
		there := func(in drawing.Instance) bool { return mesh.Under(in.Pose.Origin()).Within(0.01, node) }
		if solid := slices.ContainsFunc(copies(compose(s, now), s.props.Signpost), there); solid != want {
			t.Errorf("%v m past it, solid is %v", past, solid)
		}
	}
}

func TestTreesShowTheirStateAndNeverHideTheRider(t *testing.T) {
	s, land := NewStage(), village.Land()
	tree := slices.Collect(land.TreesNear(land.Places().ForestNodes[0], 20))[0]
	at := land.Trees()[tree].At
	// look returns the size of the solid crown, and whether there is a stump, from some way past the tree.
	look := func(state world.TreeState, past float64) (crown float32, stump bool) {
		now := village.Snapshot(play.Standard)
		now.Tick, now.Trees = int64(1000*(20+past)), slices.Clone(now.Trees)
		now.Trees[tree], now.Riders[0] = state, village.Rider(at.Add(geom.Dir(1).Scale(past)), 1)
		scene := compose(s, now)
		there := func(in drawing.Instance) bool { return mesh.Under(in.Pose.Origin()).Within(0.01, at) }
		if crowns := copies(scene, s.treeAt(tree, 0).species.Near); slices.ContainsFunc(crowns, there) {
			crown = crowns[slices.IndexFunc(crowns, there)].Pose[1][1]
		}
		return crown, slices.ContainsFunc(copies(scene, s.trees.Stump), there)
	}
	grown, _ := look(world.Standing, -6)
	if young, _ := look(world.Sapling, -6); young == 0 || young > grown/2 {
		t.Errorf("a sapling is size %v, and a tree %v", young, grown)
	}
	for state, wantStump := range map[world.TreeState]bool{world.Stump: true, world.Cleared: false} {
		if crown, stump := look(state, -6); crown != 0 || stump != wantStump {
			t.Errorf("state %d has a crown of %v, and stump %v", state, crown, stump)
		}
	}
	for past := 1.0; past < 8; past++ {
		if crown, _ := look(world.Standing, past); crown != 0 {
			t.Errorf("a tree %v m behind the rider is solid", past)
		}
	}
}

func TestFarTreesAreRemadeWhenTheyAreFelled(t *testing.T) {
	used, now := NewStage(), village.Snapshot(play.Standard)
	compose(used, now)
	felled := *now
	felled.Trees = slices.Repeat([]world.TreeState{world.Cleared}, len(now.Trees))
	_, got := compose(used, &felled).Count()
	if _, want := compose(NewStage(), &felled).Count(); got != want {
		t.Errorf("%d triangles, where a bare valley has %d", got, want)
	}
}

func TestARefusedGhostDiffersInShape(t *testing.T) {
	s := NewStage()
	strokes := func(site world.Refusal) int {
		now := village.Snapshot(play.InsertBuilding)
		now.Cursor.Refusal = play.Cause{Holds: site != world.Allowed, Words: site.String()}
		return len(copies(compose(s, now), s.props.Cube, drawing.Marker))
	}
	if door, crossed := strokes(world.Allowed), strokes(world.Occupied); door == 0 || crossed <= door {
		t.Errorf("%d strokes when it fits, and %d when it does not", door, crossed)
	}
}

func TestATownKeepsToItsBudget(t *testing.T) {
	town := viewtest.NewTown(1, 513)
	now := town.Snapshot(play.Standard)
	now.Riders[0] = town.Rider(town.Start.At(0, 50), town.Start.Facing.Heading())
	if _, triangles := compose(NewStage(), now).Count(); triangles > 75_000 {
		t.Errorf("%d triangles", triangles)
	}
}

func TestEachQualityKeepsToItsBudget(t *testing.T) {
	full, s := viewtest.NewVillage(1, 1025), NewStage()
	for quality, most := range map[drawing.Quality]int{drawing.Low: 75_000, drawing.High: 450_000} {
		for _, state := range viewtest.States() {
			now := full.Snapshot(state)
			now.Tick *= int64(state) + 1
			if _, triangles := s.Compose(now, now, 1, 16.0/9, quality).Count(); triangles > most {
				t.Errorf("%s, %v: %d triangles", quality.Name, state, triangles)
			}
		}
	}
}
