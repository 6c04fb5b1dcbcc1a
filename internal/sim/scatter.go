package sim

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
)

// scatter returns n spots near a place, in an order to ride them. They lie on the lanes if any pass by.
func (v *valley) scatter(p *Player, near geom.Vec2, n int) []geom.Vec2 {
	spots := v.alongLanes(near, n)
	if len(spots) < n {
		return v.inARing(p, near, n)
	}
	last := p.At
	for i := range spots {
		slices.SortStableFunc(spots[i:], byDistanceFrom(last))
		last = spots[i]
	}
	return spots
}

func byDistanceFrom(p geom.Vec2) func(a, b geom.Vec2) int {
	return func(a, b geom.Vec2) int { return cmp.Compare(a.Dist(p), b.Dist(p)) }
}

// alongLanes returns up to n points of the lanes, well apart, and the nearest to a place first.
func (v *valley) alongLanes(near geom.Vec2, n int) (spots []geom.Vec2) {
	// A rider turns short of a dead end, and cuts the corner at a junction.
	const furthest, apart, fromAnEnd = 220.0, 20.0, 10.0
	network := v.world.Lanes()
	var points []geom.Vec2
	for p := range network.Near(near, furthest) {
		if point := network.At(p); min(point.Along, network.Ways[p.Way].Length()-point.Along) >= fromAnEnd {
			points = append(points, point.At)
		}
	}
	slices.SortStableFunc(points, byDistanceFrom(near))
	for _, at := range points {
		isCrowded := slices.ContainsFunc(spots, func(other geom.Vec2) bool { return other.Within(apart, at) })
		if len(spots) < n && !isCrowded {
			spots = append(spots, at)
		}
	}
	return spots
}

// inARing returns n spots round a place, each of which can be ridden to from it. The first is on the player's side.
func (v *valley) inARing(p *Player, round geom.Vec2, n int) (spots []geom.Vec2) {
	const nearest, furthest, tries = 22.0, 55.0, 12
	first := p.At.Sub(round).Heading()
	for i := range n {
		spot := round.Add(geom.Spiral(i)) // if all else is water
		for try := range tries {
			draw := func(k int) float64 { return v.chance(i*tries+try, k) }
			turn := geom.Lerp(0, 2*math.Pi, (float64(i)+float64(draw(0)*float64(try*n)/tries))/float64(n))
			at := round.Add(geom.Dir(first + turn).Scale(geom.Lerp(nearest, furthest, draw(1))))
			if v.world.Grid().Free(at.Cell()) && v.world.Passable(round, at) {
				spot = at
				break
			}
		}
		spots = append(spots, spot)
	}
	return spots
}
