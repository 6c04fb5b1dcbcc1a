package village_test

import (
	"math"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/village"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/villagers"
	"pedalvale/world"
)

// walkers go to their worksite, and do nothing else.
var walkers = playtest.WithRules(`IF job_chop THEN go_to("work") AND move`)

// walk has a villager go from one place to another, under the rules of walkers.
func walk(p *playtest.Player, i int, from, to geom.Vec2) {
	p.Arrange(func(*village.Village) {
		p.People()[i].At = from
		p.People()[i].Assign(villagers.Post{Job: world.JobChop, Worksite: to})
	})
}

func TestACabinInTheWayIsWalkedRound(t *testing.T) {
	for name, c := range map[string]struct{ after, ahead float64 }{
		"during the search": {0.15, 20}, "across the route": {10, 10}, "on top of the villager": {10, 0},
	} {
		p := playtest.New(t)
		p.Send(1)
		p.Run(c.after)
		if pending := len(p.Village().Folk.RoutesDue()) > 0; pending != (c.after < 1) {
			t.Fatalf("%s: a search is pending: %v", name, pending)
		}
		var cabin world.Structure
		p.Arrange(func(v *village.Village) {
			who := p.People()[0]
			cabin = v.World.Establish(p.Kind("stone_house"), who.At.Add(who.Goal().Sub(who.At).Unit().Scale(c.ahead)), 0.5)
		})
		p.Run(0.1)
		p.Until(name, 70, func(s *play.View) bool {
			if cabin.Site.Dist(s.Villagers[0].At) == 0 {
				t.Fatalf("%s: inside the building", name)
			}
			return doing(villagers.Chopping)(s)
		})
	}
}

func arrivesAt(to geom.Vec2) func(*play.View) bool {
	return func(s *play.View) bool { return s.Villagers[0].At.Within(6.1, to) }
}

func TestBuildingsThatTouchAtACornerAreGoneRound(t *testing.T) {
	p := playtest.New(t, walkers)
	corner := p.Green().At(0, -40).Cell().Centre().Add(geom.Vec2{X: 1, Z: 1})
	p.Arrange(func(v *village.Village) {
		for _, side := range []float64{-4, 4} {
			v.World.Establish(&world.Kind{ID: "block", Form: world.Building, Width: 8, Depth: 8}, corner.Add(geom.Vec2{X: side, Z: side}), 0)
		}
	})
	beyond := corner.Add(geom.Vec2{X: -9, Z: 9})
	walk(p, 0, corner.Add(geom.Vec2{X: 2, Z: -2}), beyond)
	p.Until("the far side", 25, func(s *play.View) bool {
		if s.Villagers[0].At.Within(1, corner) {
			t.Fatal("through the corner")
		}
		return arrivesAt(beyond)(s)
	})
}

func TestTwoWhoMeetHeadOnPassWithoutTouching(t *testing.T) {
	p := playtest.New(t, walkers)
	ends := [2]geom.Vec2{p.Green().At(-15, -10), p.Green().At(15, -10)}
	walk(p, 0, ends[0], ends[1])
	walk(p, 1, ends[1], ends[0])
	p.Until("both across", 15, func(s *play.View) bool {
		if gap := s.Villagers[0].At.Dist(s.Villagers[1].At); gap < 1.5*villagers.Radius {
			t.Fatalf("%.2f m apart", gap)
		}
		return s.Villagers[0].At.Within(6, ends[1]) && s.Villagers[1].At.Within(6, ends[0])
	})
}

// gapInAWall returns the middle of a way one cell wide, that runs north and south.
func gapInAWall(p *playtest.Player) geom.Vec2 {
	gap := p.Green().At(0, -35).Cell().Centre()
	p.Arrange(func(v *village.Village) {
		wall := &world.Kind{ID: "wall", Form: world.Building, Width: 30, Depth: 6}
		v.World.Establish(wall, gap.Add(geom.Vec2{X: -16}), 0)
		v.World.Establish(wall, gap.Add(geom.Vec2{X: 16}), 0)
	})
	return gap
}

func TestSomeoneStandingOrABaleLyingInAGapIsGotPast(t *testing.T) {
	for offset := -0.9; offset < 1; offset += 0.3 {
		for _, bale := range []bool{false, true} {
			p := playtest.New(t, walkers)
			gap := gapInAWall(p)
			p.Arrange(func(v *village.Village) {
				if at := gap.Add(geom.Vec2{X: offset, Z: -2.8}); bale {
					v.World.AddProp("bale", at)
				} else {
					p.People()[1].At = at
				}
			})
			walk(p, 0, gap.Add(geom.Vec2{X: -3, Z: -6}), gap.Add(geom.Vec2{Z: 20}))
			p.Until("getting through", 25, func(s *play.View) bool { return s.Villagers[0].At.Z > gap.Z+5 })
		}
	}
}

func TestTwoCrowdsCrossAOneLaneBridge(t *testing.T) {
	const each = 20
	p, stuck := playtest.New(t, walkers), map[int]bool{}
	site := p.NarrowBridge().Site
	for i := range 2 * each {
		p.Arrange(func(v *village.Village) {
			if i >= len(p.People()) {
				v.MoveIn(&v.World.Structures()[0])
			}
		})
		side := float64(2*(i%2) - 1)
		walk(p, i, site.At(0, 14*side).Add(geom.Spiral(i/2).Scale(0.6)), site.At(0, -22*side))
	}
	p.Until("everyone across", 90, func(s *play.View) bool {
		p.Village().Folk.AddStuck(stuck)
		return !slices.ContainsFunc(s.Villagers, func(v sim.Villager) bool {
			_, ahead := site.Local(v.At)
			return ahead*float64(2*((v.ID-1)%2)-1) > -site.HalfDepth
		})
	})
	if len(stuck) > 0 {
		t.Errorf("stuck: %v", stuck)
	}
}

func TestARoadIsTakenWhenThatIsQuicker(t *testing.T) {
	for aside, taken := range map[float64]bool{8: true, 45: false} {
		p := playtest.New(t, walkers)
		p.Arrange(func(v *village.Village) {
			for i := range 7 {
				v.World.Establish(p.Kind("paving"), p.Green().At(float64(12*i-36), -10-aside), p.Green().Facing.Right().Heading())
			}
		})
		walk(p, 0, p.Green().At(-48, -10), p.Green().At(48, -10))
		onRoad := 0
		p.Until("arriving", 60, func(s *play.View) bool {
			if p.World().Footing(s.Villagers[0].At).Way != nil {
				onRoad++
			}
			return arrivesAt(p.Green().At(48, -10))(s)
		})
		if (onRoad > 10*gametime.TicksPerSecond) != taken || !taken && onRoad > 0 {
			t.Errorf("a road %v m aside was walked on for %d ticks", aside, onRoad)
		}
	}
}

func TestAVillagerShovesABarrelAndGoesRoundABaleWhereverItHasRolled(t *testing.T) {
	p := playtest.New(t, walkers)
	p.Arrange(func(v *village.Village) {
		v.World.AddProp("barrel", p.Green().At(-12, -20))
		v.World.AddProp("bale", p.Green().At(0, -6))
	})
	props := func() (barrel, bale world.Prop) {
		all := p.View().Props
		return all[len(all)-2], all[len(all)-1]
	}
	p.Me().Heading = geom.Wrap(p.Me().Heading + math.Pi)
	p.Me().Speed = 7
	p.TurnPedals(80)
	p.Until("the rider hit the bale", 3, func(*play.View) bool { _, bale := props(); return bale.Velocity.Len() > 2 })
	p.Held.Brake = 1
	p.Run(8)
	barrel, bale := props()
	if bale.Velocity != (geom.Vec2{}) || bale.Rolled < 2 {
		t.Fatalf("the bale: %+v", bale)
	}
	for _, c := range []struct {
		prop  world.Prop
		moves bool
	}{{bale, false}, {barrel, true}} {
		across := p.Green().Facing.Right().Scale(9)
		walk(p, 0, c.prop.At.Sub(across), c.prop.At.Add(across.Scale(1.5)))
		p.Until("getting by", 15, func(s *play.View) bool {
			if _, bale := props(); s.Villagers[0].At.Within(bale.Kind.Radius, bale.At) {
				t.Fatal("inside the bale")
			}
			return arrivesAt(c.prop.At.Add(across.Scale(1.5)))(s)
		})
		now := p.View().Props[slices.IndexFunc(p.View().Props, func(other world.Prop) bool { return other.Kind == c.prop.Kind && other.At.Within(20, c.prop.At) })]
		if moved := now.At.Dist(c.prop.At); (moved > 0.5) != c.moves {
			t.Errorf("the %s moved %.2f m", c.prop.KindID, moved)
		}
	}
}

func TestTheFastestWalkersReachTheirWork(t *testing.T) {
	p, stuck := playtest.New(t, func(s *play.Setup) { s.Settings.Villagers.Walk = 15 }), map[int]bool{}
	p.Settle(32)
	for range 240 {
		p.Run(1)
		p.Village().Folk.AddStuck(stuck)
	}
	if len(stuck) > 0 {
		t.Errorf("stuck: %v", stuck)
	}
}
