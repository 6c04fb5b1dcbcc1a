package nav

import (
	"slices"

	"pedalvale/geom"
)

// Route is a way to go, as two or more points with a clear line from each to the next.
type Route struct {
	Points []geom.Vec2 `json:"points,omitempty"`
	// Partial means that the route ends short, as near the goal as the search came.
	Partial bool `json:"partial,omitempty"`
	// ByRoad means that it goes out of its way for a road, so that a short cut would be slower.
	ByRoad bool `json:"by_road,omitempty"`
}

// Bounding a leg keeps smoothing linear in the route's length, and a walker's checks of it cheap.
const (
	waypointsApart = 6 // cells, at most
	mostSkipped    = 14
)

// Length returns the metres along the route.
func (r Route) Length() (metres float64) {
	for i := 1; i < len(r.Points); i++ {
		metres += r.Points[i-1].Dist(r.Points[i])
	}
	return metres
}

// Route returns a smoothed [Searcher.Path] between two points. A point inside an obstacle moves to
// the nearest free cell. A goal that cannot be reached gives a partial route: to the nearest
// cell that can, or to nowhere if there is none within about 60 m of it.
func (s *Searcher) Route(g *Grid, from, to geom.Vec2, budget int) Route {
	from, _ = g.NearestFree(from)
	to, _ = g.NearestFree(to)
	return s.route(g, from, to, budget, g.LineFree)
}

// route takes a shortcut wherever inSight allows one.
func (s *Searcher) route(g *Grid, from, to geom.Vec2, budget int, inSight func(a, b geom.Vec2) bool) Route {
	if from.Within(mostSkipped*waypointsApart*geom.CellSize, to) && inSight(from, to) {
		return Route{Points: []geom.Vec2{from, to}}
	}
	reachable := s.Connected(g, from.Cell(), to.Cell())
	if home := s.region(from.Cell()); !reachable && home >= 0 {
		to, _ = nearestCentre(to, func(c geom.Cell) bool { return s.region(c) == home })
	}
	path, complete := s.Path(g, from.Cell(), to.Cell(), budget)
	if len(path) == 0 {
		return Route{Points: []geom.Vec2{from, from}, Partial: true}
	}
	s.points = appendWaypoints(append(s.points[:0], from), path)
	if complete {
		s.points = append(s.points, to)
	}
	return Route{Points: slices.Clone(smooth(s.points, inSight)), Partial: !complete || !reachable}
}

// appendWaypoints adds points along a path's long lines too, where a shortcut may begin or end.
func appendWaypoints(points []geom.Vec2, path []geom.Cell) []geom.Vec2 {
	at := path[0]
	points = append(points, at.Centre())
	for _, turn := range path[1:] {
		for at != turn {
			dx, dz := turn.X-at.X, turn.Z-at.Z
			at = at.Step(sign(dx)*min(abs(dx), waypointsApart), sign(dz)*min(abs(dz), waypointsApart))
			points = append(points, at.Centre())
		}
	}
	return points
}

// smooth goes from each point to the furthest one in sight, and overwrites points.
func smooth(points []geom.Vec2, inSight func(a, b geom.Vec2) bool) []geom.Vec2 {
	kept := points[:1]
	for at, last := 0, len(points)-1; at < last; {
		next := min(at+mostSkipped, last)
		for next > at+1 && !inSight(points[at], points[next]) {
			next--
		}
		kept, at = append(kept, points[next]), next
	}
	return kept
}
