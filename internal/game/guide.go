package game

import (
	"math"
	"sync"

	"pedalvale/geom"
	"pedalvale/internal/trail"
)

// guide keeps a trail from the first rider to the goal. It is only shown, so it is no part of the saved state.
type guide struct {
	// points begin at the one nearest the rider. Snapshots share them, so they are never changed.
	points  []geom.Vec2
	to      geom.Vec2
	pending *pendingTrail
}

// pendingTrail is searched for in the background, and lands on a set tick as a villager's route does.
type pendingTrail struct {
	due       int64
	points    []geom.Vec2
	searching sync.WaitGroup
}

// leadOn is one tick of the guide.
func (g *Game) leadOn() {
	const arrived, strayed, searchTicks, pointsLookedAt = 10.0, 16.0, 12, 20
	d, at := &g.guide, g.riders[0].At
	if p := d.pending; p != nil && g.tick >= p.due {
		p.searching.Wait()
		d.points, d.pending = p.points, nil
	}
	// A villager who is being ridden to keeps moving, which matters less from afar.
	if !g.goal.At.Within(max(4, at.Dist(d.to)/6), d.to) {
		d.points = nil
	}
	for len(d.points) > 1 && at.Dist(d.points[1]) < at.Dist(d.points[0]) {
		d.points = d.points[1:]
	}
	ground := trail.Ground{Obstacles: g.village.world.Grid()}
	lost := len(d.points) == 0 || g.village.every(1) && (!at.Within(strayed, d.points[0]) || !ground.IsOpen(d.points[:min(len(d.points), pointsLookedAt)]))
	if !lost || d.pending != nil || at.Within(arrived, g.goal.At) {
		return
	}
	p, find := &pendingTrail{due: g.tick + searchTicks}, g.village.trailBetween(at, g.goal.At)
	d.pending, d.to = p, g.goal.At
	p.searching.Go(func() { p.points = find() })
}

// trailBetween returns a search of the ground as it is now, which any goroutine may run.
func (v *village) trailBetween(from, to geom.Vec2) func() []geom.Vec2 {
	ground, searchers := trail.Ground{Land: v.world.Land(), Obstacles: v.wayfinder.grid(v.tick)}, v.wayfinder.searchers
	roads := v.world.Roads()
	for s := range v.world.All() {
		if s.Finished && s.Kind.Form.IsWay() {
			ground.Roads = append(ground.Roads, s.Site)
		}
	}
	return func() []geom.Vec2 {
		searcher := <-searchers
		quickest := searcher.QuickestRoute(ground.Obstacles, roads, from, to, math.MaxInt)
		searchers <- searcher
		points, _ := ground.Ease(quickest.Points, trail.Riding)
		return points
	}
}
