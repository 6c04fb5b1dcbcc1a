package lanes

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
)

// Extend returns some roads with more after them: one out to the loneliest country that a lane can reach, and
// one from there to make a loop. The site's land has the first roads cut into it. If nothing can be laid, it returns those alone.
func Extend(site Site, roads Roads) Roads {
	const tries, apart = 12, 120.0
	if len(roads) == 0 {
		return roads
	}
	b := newBuilder(site)
	b.roads = slices.Clip(roads)
	b.network = join(b.Land, roads)
	green, _ := b.network.Nearest(site.Land.Places().Start, math.Inf(1))
	b.hub = b.network.At(green).At
	var tried []geom.Vec2
	for _, at := range b.lonelyPlaces() {
		if slices.ContainsFunc(tried, func(other geom.Vec2) bool { return other.Within(apart, at) }) {
			continue
		}
		tried = append(tried, at)
		b.serve(at)
		if len(b.roads) > len(roads) {
			b.branchFrom(b.roads[len(roads)][0].At, 1)
			break
		}
		if len(tried) == tries {
			break
		}
	}
	return b.roads
}

// lonelyPlaces are in open country that joins the lanes', the furthest from any lane first.
func (b *builder) lonelyPlaces() []geom.Vec2 {
	const every, nearest, furthest = 23, 60.0, 450.0
	l := b.search.lattice
	b.markLanes(func(Position) float64 { return 0 })
	toil := make([]float32, len(l.nodes))
	for i := range toil {
		toil[i] = math.MaxFloat32 / 2
	}
	for i := range b.search.endings {
		toil[i] = 0
	}
	l.spread(toil)
	type place struct {
		at   geom.Vec2
		away float64
	}
	var places []place
	for i := 0; i < len(l.nodes); i += every {
		if l.nodes[i].toil == 0 || toil[i] > 4*furthest {
			continue
		}
		lane, _ := b.network.Nearest(l.at(i), math.Inf(1))
		if away := l.at(i).Dist(b.network.At(lane).At); away > nearest && away < furthest {
			places = append(places, place{l.at(i), away})
		}
	}
	slices.SortStableFunc(places, func(p, q place) int { return cmp.Compare(q.away, p.away) })
	all := make([]geom.Vec2, len(places))
	for i, p := range places {
		all[i] = p.at
	}
	return all
}

// retrace returns the route through some points of an earlier network, all of whose lanes this one has.
func (n *Network) retrace(points []Point) (r Route) {
	for i := 1; i < len(points); i++ {
		step := n.stepBetween(points[i-1].At, points[i].At)
		if last := len(r) - 1; last >= 0 && r[last].Way == step.Way && r[last].To == step.From {
			r[last].To = step.To
			continue
		}
		r = append(r, step)
	}
	return r
}

func (n *Network) stepBetween(from, to geom.Vec2) Stretch {
	for near := range n.Near(from, Spacing/4) {
		for _, p := range [...]Position{near, n.Turned(near)} {
			if points := n.Ways[p.Way].Points; points[p.Point].At == from && p.Point+1 < len(points) && points[p.Point+1].At == to {
				return Stretch{p.Way, p.Point, p.Point + 1}
			}
		}
	}
	panic("lanes: a step of an earlier network is not in a later one")
}

// carryOver gives the network the segments of an earlier one, so that their names and best times hold. The new lanes get their best climb.
func (n *Network) carryOver(earlier *Network) {
	for _, s := range earlier.Segments {
		n.Segments = append(n.Segments, n.segment(s.Kind, n.retrace(s.Points)))
	}
	old := map[Position]bool{}
	for i := range earlier.Ways {
		for _, s := range n.retrace(earlier.Ways[i].Points) {
			for point := s.From; point <= s.To; point++ {
				old[Position{s.Way, point}] = true
			}
		}
	}
	n.Segments = append(n.Segments, n.findClimbs(1, old)...)
}
