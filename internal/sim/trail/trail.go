// Package trail finds the way that a person would choose across a land: round steep
// ground or up it in zigzags, and a little clear of walls and water.
package trail

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/nav"
	"pedalvale/terrain"
)

// Ground is what a trail crosses. It never changes, so any goroutine may search it.
type Ground struct {
	Land      *terrain.Land
	Obstacles *nav.Grid
	// Roads are the sites along which a way is left as it is.
	Roads []geom.Box
}

// Gauge is how finely and how widely a trail is searched for.
type Gauge struct {
	cells int // between the nodes of the search
	// detour is how many metres the trail may stray beyond the box that holds the shortest way.
	detour float64
}

// The gauges for a ride across the valley, and for a walk between doors.
var (
	Riding  = Gauge{cells: 2, detour: 220}
	Walking = Gauge{cells: 1, detour: 16}
)

// Spacing is the most metres between the points of a trail.
func (g Gauge) Spacing() float64 { return float64(g.cells) * geom.CellSize }

// Ease returns evenly spaced points with the same ends as a way. Where it finds no
// other, as through a gap that is narrower than the gauge, it keeps to that way and returns false.
func (g Ground) Ease(way []geom.Vec2, gauge Gauge) (points []geom.Vec2, found bool) {
	eased, from, found := way[:1:1], 0, true
	easeUpTo := func(to int) {
		part := way[from : to+1]
		if nodes := newSearch(g, part, gauge).run(part[0], part[len(part)-1]); nodes != nil {
			part = g.straightened(nodes)
		} else {
			found = false
		}
		eased = append(eased, part[1:]...)
	}
	for i := 1; i < len(way); i++ {
		if !g.isOnRoad(way[i-1]) || !g.isOnRoad(way[i-1].Lerp(way[i], 0.5)) || !g.isOnRoad(way[i]) {
			continue
		}
		if from < i-1 {
			easeUpTo(i - 1)
		}
		eased, from = append(eased, way[i]), i
	}
	if from < len(way)-1 {
		easeUpTo(len(way) - 1)
	}
	return g.rounded(spaced(eased, gauge.Spacing())), found
}

func (g Ground) isOnRoad(p geom.Vec2) bool {
	return slices.ContainsFunc(g.Roads, func(road geom.Box) bool { return road.Dist(p) < geom.CellSize })
}

// toil is the cost of a metre across a cell in a direction, which is at least 1.
func (g Ground) toil(c geom.Cell, dir geom.Vec2) float64 {
	const gentle, linear, square, wooded = 0.09, 14, 110, 0.35
	// sidelong is how much of a slope is felt when it is crossed on the level.
	const sidelong = 0.3
	if !g.Land.Open(c) { // a bridge or stairs
		return 1
	}
	slope := g.Land.Slope(c)
	excess := max(0, max(math.Abs(slope.Dot(dir)), float64(sidelong*slope.Len()))-gentle)
	return 1 + float64(excess*(linear+float64(square*excess))) + float64(wooded*g.Land.Forest(c))
}

// crowding adds to the toil of a cell that has an obstacle near it.
func (g Ground) crowding(c geom.Cell, within int) float64 {
	const penalty = 0.6
	for _, side := range [...][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		if !g.Obstacles.Free(c.Step(side[0]*within, side[1]*within)) {
			return penalty
		}
	}
	return 0
}

func (g Ground) toilBetween(a, b geom.Vec2) (sum float64) {
	steps := math.Ceil(a.Dist(b) / geom.CellSize)
	for i := 0.5; i < steps; i++ {
		c := a.Lerp(b, i/steps).Cell()
		sum += float64((g.toil(c, b.Sub(a).Unit()) + g.crowding(c, 1)) * a.Dist(b) / steps)
	}
	return sum
}

// straightened leaves out each run of points that a straight line passes with no more toil.
func (g Ground) straightened(points []geom.Vec2) []geom.Vec2 {
	const longestRun, allowance = 24, 1.02
	kept := []geom.Vec2{points[0]}
	for from := 0; from < len(points)-1; {
		furthest, along := from+1, 0.0
		for to := from + 1; to < min(len(points), from+longestRun); to++ {
			along += g.toilBetween(points[to-1], points[to])
			if g.Obstacles.LineFree(points[from], points[to]) && g.toilBetween(points[from], points[to]) <= float64(allowance*along) {
				furthest = to
			}
		}
		kept, from = append(kept, points[furthest]), furthest
	}
	return kept
}

// spaced keeps every corner, so that no line between two points cuts one.
func spaced(way []geom.Vec2, spacing float64) []geom.Vec2 {
	points := []geom.Vec2{way[0]}
	for i := 1; i < len(way); i++ {
		steps := math.Ceil(way[i-1].Dist(way[i]) / spacing)
		for step := 1.0; step <= steps; step++ {
			points = append(points, way[i-1].Lerp(way[i], step/steps))
		}
	}
	return points
}

// rounded turns corners into curves, as far as there is room.
func (g Ground) rounded(points []geom.Vec2) []geom.Vec2 {
	const passes = 4
	for range passes {
		for i := 1; i < len(points)-1; i++ {
			eased := points[i].Lerp(points[i-1].Lerp(points[i+1], 0.5), 0.5)
			if g.Obstacles.LineFree(points[i-1], eased) && g.Obstacles.LineFree(eased, points[i+1]) {
				points[i] = eased
			}
		}
	}
	return points
}

// IsOpen reports whether no obstacle stands on a trail.
func (g Ground) IsOpen(points []geom.Vec2) bool {
	for i := 1; i < len(points); i++ {
		if !g.Obstacles.LineFree(points[i-1], points[i]) {
			return false
		}
	}
	return true
}

// Length is that of a trail, in metres.
func Length(points []geom.Vec2) float64 { return nav.Route{Points: points}.Length() }
