package game

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/trail"
	"pedalvale/villagers"
	"pedalvale/world"
)

func TestACabinInTheWayIsWalkedRound(t *testing.T) {
	for name, c := range map[string]struct{ after, ahead float64 }{
		"during the search": {0.15, 20}, "across the route": {10, 10}, "on top of the villager": {10, 0},
	} {
		p := newPlay(t)
		p.send(1)
		p.run(c.after)
		if pending := len(p.village.folk.routes.pending) > 0; pending != (c.after < 1) {
			t.Fatalf("%s: a search is pending: %v", name, pending)
		}
		var cabin world.Structure
		p.rearrange(func(v *village) {
			who := p.people()[0]
			cabin = v.world.Establish(p.kind("stone_house"), who.At.Add(who.Goal().Sub(who.At).Unit().Scale(c.ahead)), 0.5)
		})
		p.run(0.1)
		p.until(name, 70, func(s *Snapshot) bool {
			if cabin.Site.Dist(s.Villagers[0].At) == 0 {
				t.Fatalf("%s: inside the building", name)
			}
			return doing(Chopping)(s)
		})
	}
}

func arrivesAt(to geom.Vec2) func(*Snapshot) bool {
	return func(s *Snapshot) bool { return s.Villagers[0].At.Within(6.1, to) }
}

func TestBuildingsThatTouchAtACornerAreGoneRound(t *testing.T) {
	p := newPlay(t, walkers)
	corner := p.green().At(0, -40).Cell().Centre().Add(geom.Vec2{X: 1, Z: 1})
	p.rearrange(func(v *village) {
		for _, side := range []float64{-4, 4} {
			v.world.Establish(&world.Kind{ID: "block", Form: world.Building, Width: 8, Depth: 8}, corner.Add(geom.Vec2{X: side, Z: side}), 0)
		}
	})
	beyond := corner.Add(geom.Vec2{X: -9, Z: 9})
	p.walk(0, corner.Add(geom.Vec2{X: 2, Z: -2}), beyond)
	p.until("the far side", 25, func(s *Snapshot) bool {
		if s.Villagers[0].At.Within(1, corner) {
			t.Fatal("through the corner")
		}
		return arrivesAt(beyond)(s)
	})
}

func TestTwoWhoMeetHeadOnPassWithoutTouching(t *testing.T) {
	p := newPlay(t, walkers)
	ends := [2]geom.Vec2{p.green().At(-15, -10), p.green().At(15, -10)}
	p.walk(0, ends[0], ends[1])
	p.walk(1, ends[1], ends[0])
	p.until("both across", 15, func(s *Snapshot) bool {
		if gap := s.Villagers[0].At.Dist(s.Villagers[1].At); gap < 1.5*villagers.Radius {
			t.Fatalf("%.2f m apart", gap)
		}
		return s.Villagers[0].At.Within(6, ends[1]) && s.Villagers[1].At.Within(6, ends[0])
	})
}

// gapInAWall returns the middle of a way one cell wide, that runs north and south.
func (p *play) gapInAWall() geom.Vec2 {
	gap := p.green().At(0, -35).Cell().Centre()
	p.rearrange(func(v *village) {
		wall := &world.Kind{ID: "wall", Form: world.Building, Width: 30, Depth: 6}
		v.world.Establish(wall, gap.Add(geom.Vec2{X: -16}), 0)
		v.world.Establish(wall, gap.Add(geom.Vec2{X: 16}), 0)
	})
	return gap
}

func TestSomeoneStandingOrABaleLyingInAGapIsGotPast(t *testing.T) {
	for offset := -0.9; offset < 1; offset += 0.3 {
		for _, bale := range []bool{false, true} {
			p := newPlay(t, walkers)
			gap := p.gapInAWall()
			p.rearrange(func(v *village) {
				if at := gap.Add(geom.Vec2{X: offset, Z: -2.8}); bale {
					v.world.AddProp("bale", at)
				} else {
					p.people()[1].At = at
				}
			})
			p.walk(0, gap.Add(geom.Vec2{X: -3, Z: -6}), gap.Add(geom.Vec2{Z: 20}))
			p.until("getting through", 25, func(s *Snapshot) bool { return s.Villagers[0].At.Z > gap.Z+5 })
		}
	}
}

func (p *play) narrowBridge() world.Structure {
	k := *p.kind("bridge")
	k.Width = 3
	return p.span(&k)
}

// span puts a bridge over the stream where that saves a long walk.
func (p *play) span(k *world.Kind) (bridge world.Structure) {
	w := p.village.world
	for n := range 20_000 {
		at := w.Land().Places().Waterfall.Add(geom.Spiral(n))
		for heading := 0.0; heading < math.Pi && !w.Land().Open(at.Cell()); heading += math.Pi / 2 {
			site := k.Site(at.Cell().Centre(), heading)
			banks := w.Passable(site.At(0, 8), site.At(0, 24)) && w.Passable(site.At(0, -8), site.At(0, -24))
			if banks && w.Refusal(k, site.Centre, heading) == world.Allowed && trail.Length(p.village.trailBetween(site.At(0, 9), site.At(0, -9))()) > 150 {
				p.rearrange(func(*village) { bridge = w.Establish(k, site.Centre, heading) })
				return bridge
			}
		}
	}
	p.t.Fatal("there is no site for a bridge")
	return bridge
}

func TestTwoCrowdsCrossAOneLaneBridge(t *testing.T) {
	const each = 20
	p, stuck := newPlay(t, walkers), map[int]bool{}
	site := p.narrowBridge().Site
	for i := range 2 * each {
		p.rearrange(func(v *village) {
			if i >= len(p.people()) {
				v.moveIn(&v.world.Structures()[0], 0)
			}
		})
		side := float64(2*(i%2) - 1)
		p.walk(i, site.At(0, 14*side).Add(geom.Spiral(i/2).Scale(0.6)), site.At(0, -22*side))
	}
	p.until("everyone across", 90, func(s *Snapshot) bool {
		p.Stuck(stuck)
		return !slices.ContainsFunc(s.Villagers, func(v Villager) bool {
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
		p := newPlay(t, walkers)
		p.rearrange(func(v *village) {
			for i := range 7 {
				v.world.Establish(p.kind("paving"), p.green().At(float64(12*i-36), -10-aside), p.green().Facing.Right().Heading())
			}
		})
		p.walk(0, p.green().At(-48, -10), p.green().At(48, -10))
		onRoad := 0
		p.until("arriving", 60, func(s *Snapshot) bool {
			if p.village.world.Footing(s.Villagers[0].At).Way != nil {
				onRoad++
			}
			return arrivesAt(p.green().At(48, -10))(s)
		})
		if (onRoad > 10*TicksPerSecond) != taken || !taken && onRoad > 0 {
			t.Errorf("a road %v m aside was walked on for %d ticks", aside, onRoad)
		}
	}
}

func TestAVillagerShovesABarrelAndGoesRoundABaleWhereverItHasRolled(t *testing.T) {
	p := newPlay(t, walkers)
	p.rearrange(func(v *village) {
		v.world.AddProp("barrel", p.green().At(-12, -20))
		v.world.AddProp("bale", p.green().At(0, -6))
	})
	props := func() (barrel, bale world.Prop) {
		all := p.Snapshot().Props
		return all[len(all)-2], all[len(all)-1]
	}
	p.riders[0].Heading, p.riders[0].Speed = geom.Wrap(p.riders[0].Heading+math.Pi), 7
	p.turnPedals(80)
	p.until("the rider hit the bale", 3, func(*Snapshot) bool { _, bale := props(); return bale.Velocity.Len() > 2 })
	p.held.Brake = 1
	p.run(8)
	barrel, bale := props()
	if bale.Velocity != (geom.Vec2{}) || bale.Rolled < 2 {
		t.Fatalf("the bale: %+v", bale)
	}
	for _, c := range []struct {
		prop  world.Prop
		moves bool
	}{{bale, false}, {barrel, true}} {
		across := p.green().Facing.Right().Scale(9)
		p.walk(0, c.prop.At.Sub(across), c.prop.At.Add(across.Scale(1.5)))
		p.until("getting by", 15, func(s *Snapshot) bool {
			if _, bale := props(); s.Villagers[0].At.Within(bale.Kind.Radius, bale.At) {
				t.Fatal("inside the bale")
			}
			return arrivesAt(c.prop.At.Add(across.Scale(1.5)))(s)
		})
		now := p.Snapshot().Props[slices.IndexFunc(p.Snapshot().Props, func(other world.Prop) bool { return other.Kind == c.prop.Kind && other.At.Within(20, c.prop.At) })]
		if moved := now.At.Dist(c.prop.At); (moved > 0.5) != c.moves {
			t.Errorf("the %s moved %.2f m", c.prop.KindID, moved)
		}
	}
}

func TestTheOnlyBridgeToSomeoneStays(t *testing.T) {
	p := newPlay(t)
	bridge := p.narrowBridge()
	reach := p.village.world.Grid().With([]geom.Cell{bridge.At.Cell()}, false).Reachable(p.green().Centre)
	p.rearrange(func(v *village) { // the far bank is walled in, so that the bridge is the only way there
		for i := range 25 {
			turn := bridge.Heading + geom.Radians(float64(10*i-120))
			if at := bridge.Site.At(0, 8).Add(geom.Dir(turn).Scale(22)); reach.Free(at.Cell()) || v.world.Land().Open(at.Cell()) {
				v.world.Establish(&world.Kind{ID: "wall", Form: world.Building, Width: 9, Depth: 5}, at, turn)
			}
		}
	})
	p.jump(bridge.Site.At(0, 14))
	p.point(TakeDown, bridge.At)
	if p.press(hw.Action); p.village.world.Structure(bridge.ID) == nil || !strings.Contains(p.events[len(p.events)-1].Text, "the only way") {
		t.Errorf("%+v", p.events[len(p.events)-1])
	}
}

func TestTheFastestWalkersReachTheirWork(t *testing.T) {
	p, stuck := newPlay(t, func(s *Setup) { s.Settings.Villagers.Walk = 15 }), map[int]bool{}
	if err := p.Settle(32); err != nil {
		t.Fatal(err)
	}
	for range 240 {
		p.run(1)
		p.Stuck(stuck)
	}
	if len(stuck) > 0 {
		t.Errorf("stuck: %v", stuck)
	}
}
