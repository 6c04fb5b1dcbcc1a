package crowd

import (
	"math"

	"pedalvale/geom"
)

// limit allows the velocities that go at least so fast along a unit vector.
type limit struct {
	along geom.Vec2
	least float64
}

func (l *limit) shortfall(v geom.Vec2) float64 { return l.least - l.along.Dot(v) }

// parallel is the sine of the least angle at which two limits are taken to cross.
const parallel = 1e-9

// choose returns the velocity nearest to want, within a speed and the limits. If there is none, it returns a compromise.
func choose(limits []limit, firm int, want geom.Vec2, speed float64) (best geom.Vec2, found bool) {
	best = want
	if want.Dot(want) > speed*speed {
		best = want.Limit(speed)
	}
	best, met := improve(limits, best, want, speed)
	if met < len(limits) {
		return compromise(limits, min(firm, met), met, best, speed), false
	}
	return best, true
}

// improve moves best, the nearest to want within a speed, into the limits, and returns how many of them it could meet.
// It takes them one at a time: when the best so far breaks the next, the new best lies on that one's edge.
func improve(limits []limit, best, want geom.Vec2, speed float64) (_ geom.Vec2, met int) {
	for i := range limits {
		l := &limits[i]
		if l.shortfall(best) <= 0 {
			continue
		}
		low, high := l.span(limits[:i], speed)
		if low > high {
			return best, i
		}
		best = l.point(geom.Clamp(want.Dot(l.along.Right()), low, high))
	}
	return best, len(limits)
}

// point returns the velocity on a limit's edge that is so far to the right of the edge's slowest.
func (l *limit) point(right float64) geom.Vec2 {
	return l.along.Scale(l.least).Add(l.along.Right().Scale(right))
}

// span returns the part of a limit's edge that a speed and other limits allow. There is none if low is above high.
func (l *limit) span(others []limit, speed float64) (low, high float64) {
	spare := float64(speed*speed) - float64(l.least*l.least)
	if spare < 0 {
		return 1, 0
	}
	high = math.Sqrt(spare)
	low = -high
	slowest, right := l.along.Scale(l.least), l.along.Right()
	for i := range others {
		gain, needed := others[i].along.Dot(right), others[i].shortfall(slowest)
		switch bound := needed / gain; {
		case gain > parallel:
			low = max(low, bound)
		case gain < -parallel:
			high = min(high, bound)
		case needed > 0:
			return 1, 0
		}
	}
	return low, high
}

// compromise returns the velocity that keeps the first firm limits, and whose worst shortfall on the rest
// is least. It goes on from best, which keeps the first met. When a limit is the new worst, the answer goes
// as far along it as it can while no earlier one is worse.
func compromise(limits []limit, firm, met int, best geom.Vec2, speed float64) geom.Vec2 {
	var room [mostWalls + MostNeighbours]limit
	copy(room[:], limits[:firm])
	worst := 0.0
	for i := met; i < len(limits); i++ {
		l := &limits[i]
		if l.shortfall(best) <= worst {
			continue
		}
		noWorse := room[:firm]
		for _, earlier := range limits[firm:i] {
			between := earlier.along.Sub(l.along)
			if length := between.Len(); length > parallel {
				scale := 1 / length
				noWorse = append(noWorse, limit{between.Scale(scale), (earlier.least - l.least) * scale})
			}
		}
		const afar = 1e30 // the nearest to a velocity so far along the limit is the one that goes furthest along it
		if v, kept := improve(noWorse, l.along.Scale(speed), l.along.Scale(afar), speed); kept == len(noWorse) {
			best = v
		}
		worst = l.shortfall(best)
	}
	return best
}
