package villagers

import "pedalvale/geom"

// sees casts a ray to the rider, which walls, buildings and trunks stop.
func (m *Mind) sees(metres float64) bool {
	return m.v.At.Within(metres, m.rider().At) && m.scene.InSight(m.v.At)
}

// InSight reports whether the rider can be seen from a place, at any distance.
func (s *Scene) InSight(from geom.Vec2) bool {
	// A rider may brush the cell of a trunk or a wall, so the ray ends just short.
	rider := s.Nearest(from).At
	near := rider.Add(from.Sub(rider).Limit(geom.CellSize / 2))
	return !s.RiderHidden && s.World.Grid().LineFree(from, near)
}

// follow moves the goal only when the rider has gone a fair way from it, since each move costs a search.
func (m *Mind) follow() {
	g, rider := m.plans.Goal, m.rider().At
	if g.Place != placeRider || !g.At.Within(max(4, m.v.At.Dist(rider)/3), rider) {
		m.setGoal(goal{Place: placeRider, At: rider})
	}
}

func (m *Mind) flee() {
	const dash = 12.0 // metres
	g, rider := m.plans.Goal, m.rider().At
	if g.Place != placeAway || m.arrived() || m.plans.NoWay > 0 || g.At.Dist(rider) < m.v.At.Dist(rider) {
		to, _ := m.scene.World.Grid().NearestFree(rider.PushOut(m.v.At, m.v.At.Dist(rider)+dash))
		m.setGoal(goal{Place: placeAway, At: to})
	}
}
