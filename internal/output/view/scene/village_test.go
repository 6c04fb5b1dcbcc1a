package scene

import (
	"math"
	"testing"
	"time"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
	"pedalvale/villagers"
	"pedalvale/world"
)

// withVillager returns the village with one person, who stands before the rider.
func withVillager(v sim.Villager) *play.View {
	now := village.Snapshot(play.Standard)
	v.ID, v.At, v.Height = 1, now.Villagers[0].At, now.Villagers[0].Height
	now.Villagers, now.Structures = []sim.Villager{v}, nil
	return now
}

func TestEachActivityAndToolHasItsOwnStance(t *testing.T) {
	s, seen := NewStage(), map[stance]sim.Villager{}
	var all []sim.Villager
	for activity := villagers.Standing; activity <= villagers.Cheering; activity++ {
		all = append(all, sim.Villager{Activity: activity, Speed: 2})
	}
	for _, tool := range []string{"hammer", "saw", "pick", "hoe", "dough", "wares"} {
		worker := sim.Villager{Activity: villagers.Working, Job: &world.Job{Tool: tool}}
		if all = append(all, worker); len(copies(compose(s, withVillager(worker)), s.tools[tool])) != 1 {
			t.Errorf("no %s is held", tool)
		}
	}
	for _, v := range all {
		st := s.stanceOf(v, 0.3)
		if other, taken := seen[st]; taken {
			t.Errorf("%+v stands like %+v", v, other)
		}
		seen[st] = v
	}
}

func TestAVillagerShowsTheirLoadTheirRequestAndTheirSleep(t *testing.T) {
	s := NewStage()
	for _, good := range viewtest.Catalogue().Goods {
		if got := len(copies(compose(s, withVillager(sim.Villager{Carrying: good, Count: 2})), s.goods.Of(good))); got != 2 {
			t.Errorf("%d of 2 %s show", got, good)
		}
	}
	for _, asking := range []bool{false, true} {
		if signs := copies(compose(s, withVillager(sim.Villager{Asking: asking})), s.props.Asking, drawing.Bright); len(signs) > 0 != asking {
			t.Errorf("%d signs when asking is %v", len(signs), asking)
		}
	}
	if legs := copies(compose(s, withVillager(sim.Villager{Activity: villagers.Sleeping})), s.body.Leg); len(legs) != 2 || legs[0].Pose[1][1] > 0.2 {
		t.Errorf("the legs of one asleep outside are %v", legs)
	}
	if legs := copies(compose(s, withVillager(sim.Villager{Activity: villagers.Sleeping, Indoors: true})), s.body.Leg); len(legs) > 0 {
		t.Error("one asleep indoors is drawn")
	}
}

func TestASiteShowsStakesAndMaterialsAndThenRises(t *testing.T) {
	s, kind, at := NewStage(), viewtest.Catalogue().Kind("well"), village.Start.At(0, 14)
	for _, c := range []struct {
		kind                  *world.Kind
		done                  float64
		stakes, stones, walls int
	}{{kind, 0, 4, 6, 0}, {kind, 0.5, 0, 3, 1}, {world.Pile, 1, 0, 6, 0}} {
		now := village.Snapshot(play.Standard)
		now.Structures = []world.Structure{{
			ID: 1, Kind: c.kind, At: at, Site: c.kind.Site(at, 0), Floor: now.Land.Height(at), Stock: world.Goods{"stone": 6},
			Worked: time.Duration(c.done * float64(kind.BuildTime)), Finished: c.done == 1,
		}}
		scene := compose(s, now)
		stakes, stones, walls := len(copies(scene, s.props.Stake)), len(copies(scene, s.goods.Of("stone"))), len(copies(scene, s.building(modelKey{kind: kind, livery: s.liveryOf(kind, 0)}).Rising))
		if stakes != c.stakes || stones != c.stones || walls != c.walls {
			t.Errorf("%s at %v has %d stakes, %d stones and %d walls", c.kind.ID, c.done, stakes, stones, walls)
		}
	}
}

func TestASecondStoreyTakesThePlaceOfTheRoof(t *testing.T) {
	s, now := NewStage(), village.Snapshot(play.Standard)
	host, storey := now.Structures[0], now.Structures[0]
	storey.ID, storey.Host, storey.Kind = 100, host.ID, viewtest.Catalogue().Kind("storey")
	now.Structures = append(now.Structures, storey)
	scene := compose(s, now)
	for key, want := range map[modelKey]int{{kind: host.Kind}: 0, {kind: host.Kind, raised: true}: 1, {kind: storey.Kind, host: host.Kind, raised: true}: 1} {
		key.livery = s.liveryOf(host.Kind, host.ID)
		if got := len(copies(scene, s.building(key).Mesh)); got != want {
			t.Errorf("%d of %s, raised %v", got, key.kind.ID, key.raised)
		}
	}
}

func TestEveryKindCanBeAGhostWithOrWithoutAHost(t *testing.T) {
	s := NewStage()
	for _, kind := range village.Snapshot(play.InsertBuilding).Cursor.Kinds {
		now := village.Snapshot(play.InsertBuilding)
		now.Cursor.Kind = kind
		material := drawing.Preview
		if kind == play.TakeDown {
			material = drawing.Tint
		}
		if kind == play.TakeDown || kind.Form == world.Addition {
			if scene := compose(s, now); len(scene.Batches[material]) > 0 || len(scene.Batches[drawing.Marker]) == 0 {
				t.Errorf("%s with nothing under it is not a bare cursor", kind.ID)
			}
			now.Cursor.Over = &now.Structures[0]
		}
		if len(compose(s, now).Batches[material]) == 0 {
			t.Errorf("%s has no ghost", kind.ID)
		}
	}
}

func TestTheHeistIsAllThere(t *testing.T) {
	for _, open := range []bool{false, true} {
		s, now, middle := NewStage(), village.Snapshot(play.Standard), village.Start.At(0, 14).Cell()
		for i, kind := range []terrain.FixtureKind{terrain.Wall, terrain.Gate, terrain.Gate, terrain.Wall} {
			now.Fixtures = append(now.Fixtures, terrain.Fixture{Kind: kind, Cell: middle.Step(i, 0)})
		}
		now.GatesOpen, now.Goats = open, now.Villagers[:2]
		now.Pickups = []sim.Pickup{{Look: terrain.Key, At: village.Start.At(0, 50)}}
		now.Me().HasPrize, now.Me().Cloaked = true, time.Second
		scene, locks := compose(s, now), 1
		if open {
			locks = 0
		}
		for name, c := range map[string]struct {
			mesh *mesh.Mesh
			want int
		}{
			"walls": {s.valley.enclosure.walls[0].mesh, 1}, "leaves": {s.pen.Leaf, 2}, "padlocks": {s.pen.Padlock, locks}, "goats": {s.pen.Trunk, 2},
			"keys": {s.pickups.Of(terrain.Key), 1}, "prizes": {s.prizes.Of(""), 1}, "cloaks": {s.bicycle.Cloak, 1},
		} {
			if got := len(copies(scene, c.mesh, drawing.Solid, drawing.Distant, drawing.Bright)); got != c.want {
				t.Errorf("open %v: %d %s, want %d", open, got, name, c.want)
			}
		}
	}
}

func TestABallRollsAndACrateSlides(t *testing.T) {
	s, now := NewStage(), village.Snapshot(play.Standard)
	for kind, upright := range map[string]bool{"ball": false, "no_such_prop": true} {
		now.Props = []world.Prop{{KindID: kind, Kind: &world.PropKind{Radius: 1}, At: village.Start.At(0, 8), Rolled: 1}}
		if drawn := copies(compose(s, now), s.looseThings.Of(kind)); len(drawn) != 1 || drawn[0].Pose[1][1] == 1 != upright {
			t.Errorf("%s is %v", kind, drawn)
		}
	}
}

func TestTheLightNeverJumpsAndTheNightCanBeRiddenIn(t *testing.T) {
	const step = 0.02
	// fall is the direct light as a vector, which a jump of either its way or its strength would change.
	fall := func(l drawing.Light) mesh.Vec { return l.ToSun.Mul(l.Sun.Len()) }
	for hour := 0.0; hour < 24; hour += step {
		light := lightAt(hour, 0, play.Weather{})
		next := lightAt(math.Mod(hour+step, 24), 0, play.Weather{})
		if fall(light).Sub(fall(next)).Len() > 0.04 || light.Sky.Sub(next.Sky).Len() > 0.02 {
			t.Fatalf("at %.2f it goes from %+v to %+v", hour, light, next)
		}
		if light.Sky[1] < 0.4 || isNight(hour) && light.Lamps < 1 || hour > 8 && hour < 18 && light.Lamps > 0 {
			t.Fatalf("at %.2f it is %+v", hour, light)
		}
	}
	morning := lightAt(8, 0, play.Weather{})
	if evening := lightAt(19, 0, play.Weather{}); morning.ToSun[0]*evening.ToSun[0] >= 0 {
		t.Errorf("the sun goes from %v to %v", morning.ToSun, evening.ToSun)
	}
}

func TestThePrizeIsWhatTheStorySays(t *testing.T) {
	s, now := NewStage(), village.Snapshot(play.Standard)
	now.Prize, now.Pickups = "anvil", []sim.Pickup{{Look: terrain.Prize, At: village.Start.At(0, 20)}}
	if scene := compose(s, now); len(copies(scene, s.prizes["anvil"], drawing.Bright)) != 1 || len(copies(scene, s.prizes[""], drawing.Bright)) != 0 {
		t.Error("the anvil is not the one prize in view")
	}
}

func TestLamplightFallsOffAndFollowsTheVillageAndTheCamera(t *testing.T) {
	s, valley := NewStage(), viewtest.NewVillage(1, 513)
	light := func(ahead float64) uint8 {
		c := valley.Start.At(-30, ahead).Sub(mesh.Under(s.out.Chart.Origin)).Cell()
		return s.out.Chart.Texture.Pixels[channels*(c.Z*drawing.ChartCells+c.X)+lampChannel]
	}
	if compose(s, valley.Snapshot(play.Standard)); light(-30) > 0 {
		t.Error("there is light with no lamp")
	}
	valley.Add("lantern", -30, -30, 0)
	for _, ahead := range []float64{0, 120} {
		now := later(valley.Snapshot(play.Standard), int64(ahead))
		now.Riders[0] = valley.Rider(valley.Start.At(0, ahead), 0)
		if compose(s, now); light(-30) < 220 || light(-35) < 30 || light(-35) > 200 || light(-42) > 0 {
			t.Errorf("from %v m on, the light is %d under the lamp, %d at 5 m and %d at 12 m", ahead, light(-30), light(-35), light(-42))
		}
	}
}
