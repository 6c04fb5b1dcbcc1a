package villagers

import (
	"math"

	"pedalvale/geom"
	"pedalvale/terrain/lanes"
)

// roadside is the villager's own place beside the rider's climb. It is zero if the rider has none.
// People stand in knots, since a crowd is more fun to ride through than a picket line. A small village makes one, at the top.
func (m *Mind) roadside() geom.Vec2 {
	const (
		peopleForAKnot, mostKnots = 120, 3
		betweenKnots              = 0.28 // of the climb
		// These are in metres.
		shortestKnot, longestKnot, knotForEach = 14.0, 45.0, 0.3
		shortOfTheLine                         = 3.0
		aside, furtherBack                     = lanes.HalfWidth + 0.5, 1.3
	)
	r, segments := m.rider(), m.scene.World.Lanes().Segments
	if !r.ToClimb.Known || r.Climb < 0 || r.Climb >= len(segments) {
		return geom.Vec2{}
	}
	draw := func(n int) float64 { return geom.Chance(m.scene.Seed, m.v.ID, r.Climb<<4|n) }
	climb, people := &segments[r.Climb], len(m.scene.People)
	knots := min(1+people/peopleForAKnot, mostKnots)
	knotEnds := float64(climb.Timed()*(1-float64(betweenKnots*math.Floor(float64(knots)*draw(3))))) - shortOfTheLine
	knotLength := min(shortestKnot+float64(knotForEach*float64(people/knots)), longestKnot)
	point := climb.PointAt(knotEnds - float64(knotLength*draw(0)))
	side := math.Copysign(aside+float64(furtherBack*draw(1)), draw(2)-0.5)
	at, _ := m.scene.World.Grid().NearestFree(point.At.Add(point.Ahead.Right().Scale(side)))
	return at
}
