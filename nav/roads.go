package nav

import (
	"math"
	"slices"
	"sync"

	"pedalvale/geom"
)

// Stretch is a straight piece of road, on which one goes Pace times as fast.
type Stretch struct {
	From, To geom.Vec2
	Pace     float64
}

// Roads is a network of stretches, which join where their ends are near. It
// never changes, so any goroutine may read it. A nil Roads has none.
type Roads struct {
	stretches []Stretch

	linking sync.Once
	joined  [][]int32 // for each end, the ends that are near it
}

// NewRoads returns the network of some stretches. Their order decides between ways that are equally quick.
func NewRoads(stretches []Stretch) *Roads { return &Roads{stretches: slices.Clone(stretches)} }

// end returns one of the 2n ends. Those of a stretch differ in their last bit.
func (r *Roads) end(i int32) geom.Vec2 {
	if i%2 == 0 {
		return r.stretches[i/2].From
	}
	return r.stretches[i/2].To
}

func (r *Roads) link() {
	const joins = 8.0 // metres
	r.joined = make([][]int32, 2*len(r.stretches))
	for a := range int32(len(r.joined)) {
		for b := range a &^ 1 {
			if r.end(a).Within(joins, r.end(b)) {
				r.joined[a], r.joined[b] = append(r.joined[a], b), append(r.joined[b], a)
			}
		}
	}
}

// quickest returns the ends to pass on the quickest way by road, and its time as metres of
// walking, or no ends if none beats a time. It takes the ways to and from the road to be straight.
func (r *Roads) quickest(from, to geom.Vec2, toBeat float64) (ends []geom.Vec2, time float64) {
	r.linking.Do(r.link)
	times, before := slices.Repeat([]float64{math.Inf(1)}, len(r.joined)), make([]int32, len(r.joined))
	var open queue
	millimetres := func(metres float64) int64 { return int64(1000 * metres) }
	reach := func(end, previous int32, time float64) {
		if time < min(times[end], toBeat) {
			times[end], before[end] = time, previous
			open.push(millimetres(time), end)
		}
	}
	for end := range int32(len(r.joined)) {
		reach(end, -1, from.Dist(r.end(end)))
	}
	last := int32(-1)
	for len(open) > 0 {
		queued, at := open.pop()
		if queued > millimetres(times[at]) {
			continue
		}
		if whole := times[at] + r.end(at).Dist(to); before[at] == at^1 && whole < toBeat {
			last, toBeat = at, whole
		}
		reach(at^1, at, times[at]+r.end(at).Dist(r.end(at^1))/r.stretches[at/2].Pace)
		for _, next := range r.joined[at] {
			reach(next, at, times[at]+r.end(at).Dist(r.end(next)))
		}
	}
	for ; last >= 0; last = before[last] {
		ends = append(ends, r.end(last))
	}
	slices.Reverse(ends)
	return ends, toBeat
}

// QuickestRoute is [Searcher.Route], or a way along roads if that takes less time.
func (s *Searcher) QuickestRoute(g *Grid, roads *Roads, from, to geom.Vec2, budget int) Route {
	const worthIt = 0.97
	direct := s.Route(g, from, to, budget)
	if roads == nil || direct.Partial {
		return direct
	}
	toBeat := float64(worthIt * direct.Length())
	ends, time := roads.quickest(from, to, toBeat)
	if len(ends) == 0 {
		return direct
	}
	on, off := s.Route(g, from, ends[0], budget), s.Route(g, ends[len(ends)-1], to, budget)
	time += on.Length() - from.Dist(ends[0]) + off.Length() - to.Dist(ends[len(ends)-1])
	points := slices.Concat(on.Points, ends, off.Points)
	for i := len(on.Points); i <= len(on.Points)+len(ends); i++ {
		if !g.LineFree(points[i-1], points[i]) {
			return direct
		}
	}
	if on.Partial || off.Partial || time >= toBeat {
		return direct
	}
	return Route{Points: slices.Compact(points), ByRoad: true}
}
