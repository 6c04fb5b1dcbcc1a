package world_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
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
	v.Supply(v.camp().ID, world.Goods{world.Wood: logs})
}

func (v valley) have(good string) int {
	have, _ := v.Stock(good)
	return have
}

func TestPopulationFollowsTheFormula(t *testing.T) {
	v := newValley(t)
	got := []int{v.Census().Population()}
	for i, id := range []string{"cabin", "cabin", "fountain", "grocery", "fountain"} {
		v.Establish(v.kind(id), v.green.At(float64(i)*12-30, -20), 0)
		got = append(got, v.Census().Population())
	}
	if want := []int{2, 3, 3, 3, 4, 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASiteRisesAsItsGoodsComeAndCanBeTakenBack(t *testing.T) {
	v := newValley(t)
	v.fill(12)
	cabin, at := v.kind("cabin"), v.wild.Places().ForestNodes[0].Add(v.green.Facing.Right().Scale(18))
	before, grid, trees, structures := v.Save(), v.Grid(), v.Trees(), v.Structures()
	s := v.Plan(cabin, at, 1)
	if v.have(world.Wood) != 10 || v.Sought(world.Wood) != 6 || v.Grid().Free(at.Cell()) || !slices.Contains(v.Trees(), world.Cleared) || v.Raise(s.ID, time.Hour) {
		t.Errorf("after planning: %d wood, %d sought", v.have(world.Wood), v.Sought(world.Wood))
	}
	v.Put(s.ID, world.Wood, v.Take(v.camp().ID, world.Wood, 3))
	if v.Raise(s.ID, time.Hour) || math.Abs(v.Structure(s.ID).Progress()-0.5) > 1e-6 || v.Structure(s.ID).Buildable() {
		t.Errorf("with half its logs: %+v", v.Structure(s.ID))
	}
	if v.Furnish(s.ID); v.Raise(s.ID, 3*time.Second) || !v.Raise(s.ID, 2*time.Second) || v.Census().Housing != 4 || v.have(world.Wood) != 4 {
		t.Errorf("with all of them: %+v", v.Structure(s.ID))
	}
	if !grid.Free(at.Cell()) && !grid.Free(at.Cell().Step(1, 0)) || slices.Contains(trees, world.Cleared) || structures[1].Stock[world.Wood] != 10 {
		t.Error("what the world handed out earlier has changed")
	}
	if v.Remove(s.ID); !reflect.DeepEqual(v.Save().Structures, before.Structures) || !reflect.DeepEqual(v.Grid(), grid) ||
		!slices.Equal(v.Trees(), trees) || v.Land().Height(s.Door()) != v.wild.Height(s.Door()) {
		t.Error("taking it back left a trace")
	}
}

func TestGoodsWithNoStoreLieInAPileUntilTheyAreTaken(t *testing.T) {
	v := newValley(t)
	v.fill(7)
	removed := v.Remove(v.camp().ID)
	pile := v.Structures()[1]
	if pile.Kind != world.Pile || v.have(world.Wood) != 7+4 || !pile.At.Within(3, removed[0].Door()) {
		t.Fatalf("%d wood; %+v", v.have(world.Wood), pile)
	}
	if again := v.PutBack(removed[0]); !again.Finished || v.have(world.Wood) != 7 {
		t.Errorf("put back: %+v, with %d wood", again, v.have(world.Wood))
	}
	if got := v.Take(pile.ID, world.Wood, 100); got != 7 || v.Structure(pile.ID) != nil || v.Structures()[1].KindID != "logging_camp" {
		t.Errorf("took %d, leaving %+v", got, v.Structures())
	}
}

func TestAWorkshopKeepsItsInputsAndStopsWhenFullOrClosed(t *testing.T) {
	v := newValley(t)
	mill := v.Establish(v.kind("saw_mill"), v.green.At(0, -20), 0).ID
	v.Supply(mill, world.Goods{world.Wood: 100, "boards": 100})
	if v.SetClosed(mill, true); v.Make(mill) || v.have(world.Wood) != 0 || v.Take(mill, world.Wood, 1) != 0 {
		t.Errorf("closed, with %d wood on offer", v.have(world.Wood))
	}
	for v.SetClosed(mill, false); v.CanMake(mill); {
		if !v.Structure(mill).CanMake() || !v.Make(mill) {
			t.Fatal("the World remembers wrongly that the mill can work")
		}
	}
	if s := v.Structure(mill); v.have("boards") != 12 || s.Stock[world.Wood] != 2 || !s.Full() {
		t.Errorf("%+v", s)
	}
}

func TestAnAdditionJoinsOneHouseOnceAndGoesWithIt(t *testing.T) {
	v := newValley(t)
	home, storey := v.Structures()[0], v.kind("storey")
	added := v.Establish(storey, home.Door(), 2)
	if added.Host != home.ID || added.Site != home.Site || v.Census().Housing != 4 || v.Refusal(storey, home.At, 0) != world.NeedsHost || v.Price(storey) != 1.5*storey.Energy {
		t.Errorf("%+v", added)
	}
	restored, _ := v.restore(t, v.Catalogue(), v.Save())
	if removed := restored.Remove(home.ID); len(removed) != 2 || removed[1].Site != home.Site || restored.Census().Housing != 0 {
		t.Errorf("removed %+v", removed)
	}
}

func TestATreeGivesSixLogsAndGrowsBack(t *testing.T) {
	v := newValley(t)
	logs := []int{v.Chop(5, 4), v.Chop(5, 4), v.Chop(5, 4)}
	states := []world.TreeState{v.Trees()[5]}
	for range 2 {
		v.Advance(4 * time.Minute)
		states = append(states, v.Trees()[5])
	}
	if !slices.Equal(logs, []int{4, 2, 0}) || !slices.Equal(states, []world.TreeState{world.Stump, world.Sapling, world.Standing}) || len(v.Save().Cuts) != 0 {
		t.Errorf("%v logs, then %v", logs, states)
	}
}

// firstSite returns the first place on the land where a kind is allowed and something holds.
func (v valley) firstSite(t *testing.T, k *world.Kind, holds func(geom.Box) bool) (geom.Vec2, float64) {
	t.Helper()
	for n := 0; n < 200_000; n += 7 {
		at := v.green.Centre.Add(geom.Spiral(n))
		if heading := v.wild.Slope(at.Cell()).Heading(); holds(k.Site(at, heading)) && v.Refusal(k, at, heading) == world.Allowed {
			return at, heading
		}
	}
	t.Fatalf("there is no site for %s", k.ID)
	return geom.Vec2{}, 0
}

func TestStairsOpenACliff(t *testing.T) {
	v := newValley(t)
	ends := func(site geom.Box) (geom.Vec2, geom.Vec2) {
		return site.At(0, 0.5-site.HalfDepth), site.At(0, site.HalfDepth-0.5)
	}
	at, heading := v.firstSite(t, v.kind("stairs"), func(site geom.Box) bool {
		foot, top := ends(site)
		return v.Grid().Free(foot.Cell()) && v.Grid().Free(top.Cell()) && !v.wild.Open(site.Centre.Cell())
	})
	stairs := v.Establish(v.kind("stairs"), at, heading)
	if foot, top := ends(stairs.Site); !v.Grid().LineFree(foot, top) || !v.Passable(foot, top) || v.Footing(at).Way == nil {
		t.Errorf("the stairs at %v lead nowhere", at)
	}
}

func TestLevelledGroundTakesABuildingThatTheSlopeWouldNot(t *testing.T) {
	v := newValley(t)
	house := v.kind("stone_house")
	at, heading := v.firstSite(t, v.kind("terrace"), func(site geom.Box) bool {
		return v.Refusal(house, site.Centre, site.Facing.Heading()) == world.TooSteep
	})
	if terrace := v.Plan(v.kind("terrace"), at, heading); !terrace.Finished || v.Land().Slope(at.Cell()).Len() > 0.01 || v.Refusal(house, at, heading) != world.Allowed {
		t.Errorf("the slope is %v, and the house is refused: %q", v.Land().Slope(at.Cell()), v.Refusal(house, at, heading))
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
		{"cabin", places.ForestNodes[0], world.OnNode},
		{"cabin", geom.Vec2{X: -50}, world.TooSteep},
		{"bridge", v.green.At(0, -15), world.NeedsWater},
		{"stairs", v.green.At(0, -15), world.NeedsCliff},
		{"quarry", v.green.At(0, -15), world.NeedsRock},
		{"mine", v.green.At(0, -15), world.NeedsOre},
		{"dock", v.green.At(0, -15), world.NeedsShore},
		{"porch", camp.At, world.NeedsHost},
		{"porch", v.Structures()[0].Door(), world.Allowed},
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
				v.Establish(v.kind("cabin"), at, heading)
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
			s := v.Plan(bridge, c.Centre(), heading)
			unfinished := cross()
			v.Supply(s.ID, bridge.Cost)
			v.Raise(s.ID, time.Minute)
			if unfinished.Within(0.1, far) || !cross().Within(0.1, far) || !v.Grid().LineFree(site.At(0, -site.HalfDepth), far) || v.Footing(site.Centre).Way != bridge {
				t.Errorf("the bridge at %v, heading %v, does not open the way when finished", c, heading)
			}
			return
		}
	}
	t.Fatal("no site for a bridge on the stream")
}

func TestAnUnknownIDOrANegativeAmountChangesNothing(t *testing.T) {
	v := newValley(t)
	v.fill(5)
	before, camp := v.Save(), v.camp()
	for _, id := range []int{0, -1, 99} {
		v.Remove(id)
		v.Furnish(id)
		v.SendAway(id)
	}
	v.Put(camp.ID, world.Wood, -2)
	v.Take(camp.ID, world.Wood, -3)
	v.Chop(5, -1)
	v.PileUp(world.Wood, -1, camp.Door())
	if !reflect.DeepEqual(v.Save(), before) || camp.Full() {
		t.Errorf("%+v became %+v", before, v.Save())
	}
}
