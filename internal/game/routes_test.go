package game

import (
	"fmt"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/nav"
	"pedalvale/villagers"
	"pedalvale/world"
)

// sendAllFar has everyone ask for a route at once, each to the place of someone else.
func (p *play) sendAllFar() {
	p.rearrange(func(v *village) {
		for i, people := 0, p.people(); i < len(people); i++ {
			other := people[int(geom.Chance(uint64(v.tick), i, 0)*float64(len(people)))]
			people[i].Assign(villagers.Post{Job: world.JobChop, Worksite: other.At})
		}
	})
}

func TestABurstOfRoutesFallsDueOverManyTicks(t *testing.T) {
	p := newPlay(t, walkers)
	if err := p.Settle(1000); err != nil {
		t.Fatal(err)
	}
	p.sendAllFar()
	p.run(4 * tickSeconds)
	pending, due := p.village.folk.routes.pending, map[int64]int{}
	for _, r := range pending {
		if due[r.Due]++; due[r.Due] > 64 || r.Due > p.village.tick+3*TicksPerSecond {
			t.Fatalf("%d are due at tick %d", due[r.Due], r.Due)
		}
	}
	if len(pending) < 900 {
		t.Errorf("only %d asked", len(pending))
	}
}

func TestARouteIsPlannedAgainOnlyWhenAnEditTouchesIt(t *testing.T) {
	for aside, again := range map[float64]bool{0: true, 20: false} {
		p := newPlay(t, walkers)
		from, to := p.green().At(-40, -30), p.green().At(40, -30)
		p.walk(0, from, to)
		p.run(2)
		route, _ := p.people()[0].Route()
		p.found("stone_house", 0, -30-aside)
		p.until("arriving", 60, arrivesAt(to))
		if now, _ := p.people()[0].Route(); len(route.Points) == 0 || slices.Equal(now.Points, route.Points) == again {
			t.Errorf("with a house %v m aside, %v became %v", aside, route, now)
		}
	}
}

func TestLandmarksJoinOnTheSameTickAfterABridgeAndASave(t *testing.T) {
	p := busyVillage(t, 2, 60)
	p.village.unattended, p.village.settled = false, false
	guided := func(p *play) bool { return p.village.wayfinder.grid(p.village.tick) != p.village.world.Grid() }
	if p.run(11); !guided(p) {
		t.Fatal("landmarks never joined")
	}
	hut := p.found("cabin", 0, -30)
	if p.rearrange(func(v *village) { v.world.Remove(hut.ID) }); !guided(p) {
		t.Error("a building that came and went cost the landmarks")
	}
	site := p.span(p.kind("bridge")).Site
	p.run(4)
	resumed := p.reopened()
	for _, p := range []*play{p, resumed} {
		for _, joined := range []bool{false, true} {
			route := new(nav.Searcher).Route(p.village.wayfinder.grid(p.village.tick), site.At(0, 20), site.At(9, -20), routeBudget)
			if guided(p) != joined || route.Length() > 80 {
				t.Errorf("at tick %d: guided is %v, and the way over the bridge is %.0f m", p.village.tick, guided(p), route.Length())
			}
			p.run(7)
		}
	}
	if p.Hash() != resumed.Hash() {
		t.Error("the resumed game went another way")
	}
}

func TestASnapshotKeepsItsStocksAndEventsWhileWorkGoesOn(t *testing.T) {
	p := busyVillage(t, 2, 150)
	p.run(60)
	s, saved := p.Snapshot(), p.Save()
	describe := func() string { return fmt.Sprint(s.Structures, s.Events, saved.World.Structures) }
	before, delivered := describe(), p.Delivered().Total()
	if p.run(20); describe() != before || p.Delivered().Total() < delivered+keptEvents {
		t.Errorf("they changed, or only %d goods were delivered", p.Delivered().Total()-delivered)
	}
}
