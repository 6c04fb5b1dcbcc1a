package nav

import "pedalvale/geom"

// Route is a way to go, as points with a clear line from each to the next.
type Route struct {
	Points []geom.Vec2 `json:"points,omitempty"`
	// Partial means that the route ends short, as near the goal as the search came.
	Partial bool `json:"partial,omitempty"`
}

// Route returns a smoothed [Searcher.Path] between two points. A point inside
// an obstacle moves to the nearest free cell.
func (s *Searcher) Route(g *Grid, from, to geom.Vec2, budget int) Route {
	from, _ = g.NearestFree(from)
	to, _ = g.NearestFree(to)
	path, complete := s.Path(g, from.Cell(), to.Cell(), budget)
	points := append(make([]geom.Vec2, 0, len(path)+2), from)
	for _, c := range path {
		points = append(points, c.Centre())
	}
	if complete {
		points = append(points, to)
	}
	return Route{Points: smooth(g, points), Partial: !complete}
}

// smooth drops every point that the one kept before it can see past.
func smooth(g *Grid, points []geom.Vec2) []geom.Vec2 {
	// Bounding a leg keeps smoothing linear in the route's length, and a walker's checks of it cheap.
	const longestLeg = 60.0
	kept := []geom.Vec2{points[0]}
	for i := 1; i < len(points)-1; i++ {
		if from := kept[len(kept)-1]; !from.Within(longestLeg, points[i+1]) || !g.Clear(from, points[i+1]) {
			kept = append(kept, points[i])
		}
	}
	return append(kept, points[len(points)-1])
}
