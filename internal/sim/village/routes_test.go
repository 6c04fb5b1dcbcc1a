package village_test

import (
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/village"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/nav"
	"pedalvale/villagers"
	"pedalvale/world"
)

// sendAllFar has everyone ask for a route at once, each to the place of someone else.
func sendAllFar(p *playtest.Player) {
	p.Arrange(func(v *village.Village) {
		for i, people := 0, p.People(); i < len(people); i++ {
			other := people[int(geom.Chance(uint64(v.Tick), i, 0)*float64(len(people)))]
			people[i].Assign(villagers.Post{Job: world.JobChop, Worksite: other.At})
		}
	})
}

func TestABurstOfRoutesFallsDueOverManyTicks(t *testing.T) {
	p := playtest.New(t, walkers)
	p.Settle(1000)
	sendAllFar(p)
	p.Run(4 * gametime.TickSeconds)
	pending := p.Village().Folk.RoutesDue()
	due := map[int64]int{}
	for _, tick := range pending {
		due[tick]++
		if due[tick] > 64 || tick > p.Village().Tick+3*gametime.TicksPerSecond {
			t.Fatalf("%d are due at tick %d", due[tick], tick)
		}
	}
	if len(pending) < 900 {
		t.Errorf("only %d asked", len(pending))
	}
}

func TestARouteIsPlannedAgainOnlyWhenAnEditTouchesIt(t *testing.T) {
	for aside, again := range map[float64]bool{0: true, 20: false} {
		p := playtest.New(t, walkers)
		from, to := p.Green().At(-40, -30), p.Green().At(40, -30)
		walk(p, 0, from, to)
		p.Run(2)
		route, _ := p.People()[0].Route()
		p.Establish("stone_house", 0, -30-aside)
		p.Until("arriving", 60, arrivesAt(to))
		if now, _ := p.People()[0].Route(); len(route.Points) == 0 || slices.Equal(now.Points, route.Points) == again {
			t.Errorf("with a house %v m aside, %v became %v", aside, route, now)
		}
	}
}

func TestLandmarksJoinOnTheSameTickAfterABridgeAndASave(t *testing.T) {
	p := playtest.Busy(t, 2, 60).Reopened() // which ends the running unattended
	guided := func(p *playtest.Player) bool { return p.Village().SearchedGrid() != p.World().Grid() }
	p.Run(11)
	if !guided(p) {
		t.Fatal("landmarks never joined")
	}
	hut := p.Establish("cabin", 0, -30)
	p.Arrange(func(v *village.Village) { v.World.Remove(hut.ID) })
	if !guided(p) {
		t.Error("a building that came and went cost the landmarks")
	}
	site := p.Span(p.Kind("bridge")).Site
	p.Run(4)
	resumed := p.Reopened()
	for _, p := range []*playtest.Player{p, resumed} {
		for _, joined := range []bool{false, true} {
			route := new(nav.Searcher).Route(p.Village().SearchedGrid(), site.At(0, 20), site.At(9, -20), village.RouteBudget)
			if guided(p) != joined || route.Length() > 80 {
				t.Errorf("at tick %d: guided is %v, and the way over the bridge is %.0f m", p.Village().Tick, guided(p), route.Length())
			}
			p.Run(7)
		}
	}
	if p.Hash() != resumed.Hash() {
		t.Error("the resumed game went another way")
	}
}
