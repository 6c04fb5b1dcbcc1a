package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/coach"
	"pedalvale/terrain/lanes"
)

// journey is the way that the game leads a player. It is made to be JSON, and its slices but for RiddenAt are replaced, never changed.
type journey struct {
	// Route is empty while the player is led straight to their goal. Passed counts its points that are behind them.
	Route  lanes.Route `json:"route,omitempty"`
	Passed int         `json:"passed,omitempty"`
	// Waypoints are the goals along it, in order.
	Waypoints []waypoint `json:"waypoints,omitempty"`
	// It was planned on this tick, for the errands with these keys.
	PlannedAt  int64  `json:"planned_at,omitempty"`
	PlannedFor []Goal `json:"planned_for,omitempty"`

	// RiddenAt has the tick on which each piece of the lanes was last ridden, or 0.
	RiddenAt []int64 `json:"ridden_at,omitempty"`
	// Keeping is how the player's speed has compared with the predicted one: downhill, on the level and uphill.
	Keeping [3]keeping `json:"keeping"`
	// TurnedAt is the tick on which the route last turned back, or 0.
	TurnedAt int64 `json:"turned_at,omitempty"`
	// Calls are the errands that have lately been passed. Detour is the one for which the player has left the lanes, or zero.
	Calls  []call `json:"calls,omitempty"`
	Detour call   `json:"detour,omitzero"`
	IsHome bool   `json:"is_home,omitempty"`

	// These have an entry for each point of the Route.
	points    []geom.Vec2
	positions []lanes.Position
}

type waypoint struct {
	Goal  Goal `json:"goal"`
	Point int  `json:"point"`
}

// call is an errand's key, and a tick.
type call struct {
	Errand Goal  `json:"errand"`
	At     int64 `json:"at"`
}

// isLed reports whether the game chooses the player's way, and not only their goal.
func (p *Player) isLed() bool {
	_, wantsRematch := p.rematchGoal()
	return !wantsRematch && (p.Assist != Unassisted || p.Fellow.HasCompany || p.isOn(coach.Workout) || p.isOn(coach.Shaped))
}

// WayAhead returns the points of the player's route from where they are, and how many of those lead to their goal.
// It is empty unless the game leads them along the lanes. The points never change.
func (p *Player) WayAhead() (points []geom.Vec2, toGoal int) {
	j := &p.Journey
	points = j.points[min(j.Passed, len(j.points)):]
	if i := slices.IndexFunc(j.Waypoints, func(w waypoint) bool { return w.Point >= j.Passed && w.Goal.Aim == p.Goal.Aim }); i >= 0 {
		return points, j.Waypoints[i].Point - j.Passed + 1
	}
	return points, 0
}

func (j *journey) take(r lanes.Route, n *lanes.Network) {
	j.Route = r
	j.Passed = 0
	j.Waypoints = nil
	j.unroll(n)
}

func (j *journey) unroll(n *lanes.Network) {
	most := 0
	for _, s := range j.Route {
		most += s.To - s.From + 1
	}
	j.points = make([]geom.Vec2, 0, most)
	j.positions = make([]lanes.Position, 0, most)
	for i, s := range j.Route {
		for point := s.From + min(i, 1); point <= s.To; point++ {
			j.positions = append(j.positions, lanes.Position{Way: s.Way, Point: point})
			j.points = append(j.points, n.Ways[s.Way].Points[point].At)
		}
	}
}

// keepUp passes the points that a rider has. Where the route turns back, coming near is enough.
func (j *journey) keepUp(at geom.Vec2, tick int64) {
	const turningRoom, pointsAhead = 6.0, 3
	for j.Passed+1 < len(j.points) && at.Dist(j.points[j.Passed+1]) < at.Dist(j.points[j.Passed]) {
		j.Passed++
	}
	for i := j.Passed + 1; i <= j.Passed+pointsAhead && i+1 < len(j.points); i++ {
		if geom.TurnsBack(j.points[i-1], j.points[i], j.points[i+1]) && at.Within(turningRoom, j.points[i]) {
			j.Passed = i
			j.TurnedAt = tick
		}
	}
}

// upTo returns the route from the last point passed to a later one.
func (j *journey) upTo(last int) (r lanes.Route) {
	for _, p := range j.positions[j.Passed : last+1] {
		switch n := len(r); {
		case n > 0 && r[n-1].Way == p.Way && r[n-1].To+1 == p.Point:
			r[n-1].To = p.Point
		case n > 0:
			r = append(r, lanes.Stretch{Way: p.Way, From: p.Point - 1, To: p.Point})
		default:
			r = append(r, lanes.Stretch{Way: p.Way, From: p.Point, To: p.Point})
		}
	}
	return r
}

// turnsBack reports whether the route does so between the last point passed and a later one.
func (j *journey) turnsBack(last int) bool {
	for i := j.Passed + 1; i < last; i++ {
		if geom.TurnsBack(j.points[i-1], j.points[i], j.points[i+1]) {
			return true
		}
	}
	return false
}

func (j *journey) hasCalledAt(e *errand) bool {
	return slices.ContainsFunc(j.Calls, func(c call) bool { return c.Errand == e.key() })
}
