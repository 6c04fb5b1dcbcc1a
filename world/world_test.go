package world_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pedalvale/assets"
	"pedalvale/geom"
	"pedalvale/nav"
	"pedalvale/terrain"
	"pedalvale/world"
)

var testLand = sync.OnceValues(func() (*terrain.Land, error) { return terrain.Valley(1, 513) })

// valley is a new world with the built-in catalogue. green is its start, facing the grove.
type valley struct {
	*world.World
	wild  *terrain.Land
	green geom.Box
}

func newValley(t *testing.T) valley {
	t.Helper()
	land, err := testLand()
	if err != nil {
		t.Fatal(err)
	}
	catalogue, err := world.ParseCatalogue("buildings.yaml", assets.Buildings)
	if err != nil {
		t.Fatal(err)
	}
	return valley{world.New(land, catalogue), land, geom.Box{Centre: land.Places().Start, Facing: geom.Dir(land.Places().StartHeading)}}
}

func (v valley) kind(id string) *world.Kind { return v.Catalogue().Kind(id) }

func (v valley) camp() world.Structure { return v.Structures()[1] }

func (v valley) fill(logs int) {
	for range logs {
		v.Put(v.camp().ID, world.Wood)
	}
}

func (v valley) have(good string) int {
	have, _ := v.Stock(good)
	return have
}

func TestPopulationFollowsTheFormula(t *testing.T) {
	v := newValley(t)
	got := []int{v.Census().Population()}
	for i, id := range []string{"cabin", "cabin", "fountain", "grocery", "fountain"} {
		v.Found(v.kind(id), v.green.At(float64(i)*12-30, -20), 0)
		got = append(got, v.Census().Population())
	}
	if want := []int{2, 3, 3, 3, 4, 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestABuildingIsPaidForRisesAndCanBeTakenBack(t *testing.T) {
	v := newValley(t)
	v.fill(12)
	cabin, at := v.kind("cabin"), v.wild.Places().ForestNodes[0].Add(v.green.Facing.Right().Scale(18))
	before, grid, trees, structures := v.Save(), v.Grid(), v.Trees(), v.Structures()
	if v.have(world.Wood) != 10 {
		t.Fatalf("the camp took %d logs, want 10", v.have(world.Wood))
	}

	s := v.Build(cabin, at, 1)
	if good, short := v.Lacks(cabin.Cost); good != world.Wood || short != 2 || v.Grid().Free(at.Cell()) || !slices.Contains(v.Trees(), world.Cleared) {
		t.Errorf("after building: short of %d %s", short, good)
	}
	if !grid.Free(at.Cell()) && !grid.Free(at.Cell().Step(1, 0)) || slices.Contains(trees, world.Cleared) || structures[1].Stock[world.Wood] != 10 {
		t.Error("what the world handed out earlier has changed")
	}
	if early, late := v.Advance(7*time.Second), v.Advance(time.Second); len(early) != 0 || len(late) != 1 || v.Census().Housing != 4 {
		t.Errorf("finished %d early and %d on time, housing %d", len(early), len(late), v.Census().Housing)
	}

	if !v.Unbuild(s.ID, nil) || !reflect.DeepEqual(v.Save().Structures, before.Structures) || !reflect.DeepEqual(v.Grid(), grid) ||
		!slices.Equal(v.Trees(), trees) || v.Land().Height(s.Door()) != v.wild.Height(s.Door()) {
		t.Error("taking it back left a trace")
	}
	if v.Unbuild(v.camp().ID, nil) || v.have(world.Wood) != 10 {
		t.Error("the only store was taken back with its logs")
	}
}

func TestTheSawMillTakesOnlyTheSurplus(t *testing.T) {
	v := newValley(t)
	v.Found(v.kind("saw_mill"), v.green.At(0, -20), 0)
	run := func() [2]int {
		for range 60 {
			v.Advance(time.Second)
		}
		return [2]int{v.have(world.Wood), v.have("boards")}
	}
	v.fill(9)
	saving := run()
	v.fill(1)
	if full := run(); saving != [2]int{9, 0} || full != [2]int{9, 2} {
		t.Errorf("wood and boards: %v while saving, %v after the camp filled", saving, full)
	}
}

func TestATreeGivesFourLogsAndGrowsBack(t *testing.T) {
	v := newValley(t)
	logs := 0
	for v.Chop(5) {
		logs++
	}
	states := []world.TreeState{v.Trees()[5]}
	for range 2 {
		v.Advance(4 * time.Minute)
		states = append(states, v.Trees()[5])
	}
	if logs != 4 || !slices.Equal(states, []world.TreeState{world.Stump, world.Sapling, world.Standing}) || len(v.Save().Cuts) != 0 {
		t.Errorf("%d logs, then %v", logs, states)
	}
}

func TestSitesAreRefusedWithTheirReason(t *testing.T) {
	v := newValley(t)
	camp, places := v.camp(), v.wild.Places()
	for _, c := range []struct {
		kind string
		at   geom.Vec2
		want world.Refusal
	}{
		{"cabin", v.green.At(0, -15), world.Allowed},
		{"cabin", camp.At, world.Occupied},
		{"road", camp.At, world.Occupied},
		{"fountain", camp.Site.At(0, 7), world.DoorBlocked},
		{"cabin", places.Waterfall, world.InWater},
		{"cabin", places.ForestNodes[0], world.OnForestNode},
		{"cabin", geom.Vec2{X: -50}, world.TooSteep},
		{"bridge", v.green.At(0, -15), world.NeedsWater},
	} {
		if got := v.Refusal(v.kind(c.kind), c.at, camp.Heading); got != c.want {
			t.Errorf("%s at %v: got %q, want %q", c.kind, c.at, got, c.want)
		}
	}
}

func TestNoAllowedLayoutCutsADoorOff(t *testing.T) {
	var searcher nav.Searcher
	enclosures := 0
	for seed := range uint64(30) {
		v, random := newValley(t), rand.New(rand.NewPCG(seed, 0))
		for range 150 {
			at, heading := v.camp().Site.At(random.Float64()*30-15, random.Float64()*22-4), random.Float64()*7
			switch v.Refusal(v.kind("cabin"), at, heading) {
			case world.Allowed:
				v.Found(v.kind("cabin"), at, heading)
			case world.Encloses:
				enclosures++
			}
		}
		for _, s := range v.Structures() {
			if searcher.Route(v.Grid(), s.Door(), v.wild.Places().ForestNodes[0], 50_000).Partial {
				t.Errorf("seed %d: structure %d is cut off", seed, s.ID)
			}
		}
	}
	if enclosures == 0 {
		t.Error("no layout came near to enclosing anything")
	}
}

func TestABodySlidesRoundATurnedBuilding(t *testing.T) {
	v := newValley(t)
	camp := v.camp()
	at, step := camp.Site.At(-1, 8), camp.Site.Facing.Scale(-0.2).Add(camp.Site.Facing.Right().Scale(0.05))
	touched := false
	for range 200 {
		at = v.Move(at, at.Add(step), 0.6)
		gap := camp.Site.Dist(at)
		if touched = touched || gap < 0.61; gap < 0.6-1e-9 {
			t.Fatalf("%.2f m from the wall", gap)
		}
	}
	if _, ahead := camp.Site.Local(at); !touched || ahead > -5 {
		t.Errorf("touched %v, and ended %.1f m ahead of the camp", touched, ahead)
	}
}

func TestABridgeOpensTheStream(t *testing.T) {
	v := newValley(t)
	bridge := v.kind("bridge")
	for c := range v.wild.Places().Waterfall.CellsAround(120) {
		for heading := 0.0; heading < math.Pi && !v.wild.Open(c); heading += math.Pi / 12 {
			if v.Refusal(bridge, c.Centre(), heading) != world.Allowed {
				continue
			}
			site := bridge.Site(c.Centre(), heading)
			cross := func() (at geom.Vec2) {
				at = site.At(0, -site.HalfDepth)
				for range 80 {
					at = v.Move(at, at.Add(site.Facing.Scale(0.2)), 0.6)
					if surface, wet := v.Land().Water(at.Cell()); wet && v.Footing(at).Height < surface {
						t.Fatalf("under water at %v", at)
					}
				}
				return at
			}
			far := site.At(0, site.HalfDepth)
			v.Build(bridge, c.Centre(), heading)
			unfinished := cross()
			v.Advance(time.Minute)
			if unfinished.Within(0.1, far) || !cross().Within(0.1, far) || !v.Grid().Clear(site.At(0, -site.HalfDepth), far) || !v.Footing(site.Centre).Paved {
				t.Errorf("the bridge at %v, heading %v, does not open the way when finished", c, heading)
			}
			return
		}
	}
	t.Fatal("no site for a bridge on the stream")
}

func TestAKindThatLeavesTheCatalogueIsKeptUntilItReturns(t *testing.T) {
	v := newValley(t)
	v.fill(4)
	text, _ := json.Marshal(v.Save())
	var saved world.Saved
	if err := json.Unmarshal(text, &saved); err != nil {
		t.Fatal(err)
	}
	cabinsOnly := &world.Catalogue{Goods: []string{world.Wood}, Kinds: v.Catalogue().Kinds[:1]}
	without, misfits := world.Restore(v.wild, cabinsOnly, saved)
	if len(without.Structures()) != 1 || len(misfits) != 1 || !strings.Contains(misfits[0], `"logging_camp"`) {
		t.Errorf("%d structures, misfits %q", len(without.Structures()), misfits)
	}
	back, misfits := world.Restore(v.wild, v.Catalogue(), without.Save())
	if len(misfits) != 0 || !reflect.DeepEqual(back.Structures(), v.Structures()) || !reflect.DeepEqual(back.Grid(), v.Grid()) {
		t.Errorf("after its return: %+v", back.Structures())
	}
	without.Found(v.kind("cabin"), v.camp().At, 0)
	if over, misfits := world.Restore(v.wild, v.Catalogue(), without.Save()); len(over.Structures()) != 2 || len(misfits) != 1 || len(over.Save().Structures) != 3 {
		t.Errorf("with its site built on: %d structures, misfits %q", len(over.Structures()), misfits)
	}
}

func TestFaultsInABuildingsFileAreLocated(t *testing.T) {
	const head = "goods: [wood]\nstructures:\n  - {id: hut, width: 4, depth: 4"
	for text, want := range map[string]string{
		head + ", cost: {wod: 2}}":                                  `b:3:47: "wod" is not listed under goods; did you mean "wood"?`,
		head + ", housing: 1.5}":                                    `b:3:44: housing must be a whole number`,
		head + "}\n  - {id: hut, width: 1, depth: 1}":               `b:4:10: "hut" is listed twice`,
		head + "}\nstart: [{kind: hat, ahead: 9}]":                  `b:4:16: no structure has the id "hat"; did you mean "hut"?`,
		head + "}\nstart: [{kind: hut}]":                            `b:4:9: this hut stands on the rider`,
		head + ", makes: {from: {}, into: {wood: 1}, time: 1s}}":    `b:3:66: hut has no room for the wood it makes`,
		"goods: [stone]\nstructures: [{id: a, width: 1, depth: 1}]": `b:1:8: goods must include "wood"`,
		"goods: [wood]\nstructures: [{id: a, width: 1}]":            `b:2:14: "depth" is missing`,
		head + ", cost: {wood: 1}, holds: {wood: 5}}\nstart: []":    `b:4:8: no wood could ever be gathered`,
		"": `b:1:1: "goods" is missing`,
	} {
		if _, err := world.ParseCatalogue("b", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}
