package villagers

import (
	"pedalvale/geom"
	"pedalvale/nav"
)

const (
	pavedSpeedUp = 1.35
	// responsiveness is the share of a wanted change of velocity that is made in a tick.
	responsiveness = 0.4
	turnRate       = 9.0 // radians a second
	// checksPerSecond is how often a walker looks along the route for short cuts and new obstacles.
	checksPerSecond = 6
)

// walk moves the villager one tick: along the route while move is on, up to
// the trunk while chopping, and always out of other people and of walls.
func (m *Mind) walk() {
	v, p, w := m.v, m.plans, m.scene.World
	v.At, _ = w.Grid().NearestFree(v.At) // a building may have been put on top of it
	retrying := p.NoWay > 0 && p.NoWay <= m.dt
	p.NoWay, p.NoTree = max(0, p.NoWay-m.dt), max(0, p.NoTree-m.dt)
	moving := v.Symbols.Has(symbolMove)
	if moving && (retrying || m.every(1)) {
		m.reviewGoal()
	}
	travelling := moving && !m.arrived()
	m.noteProgress(travelling)

	var want, face geom.Vec2
	switch {
	case travelling:
		want = m.waypoint().Sub(v.At).Unit()
	case v.Chopping():
		trunk := w.Land().Trees()[p.Tree].At
		if face = trunk.Sub(v.At); !v.At.Within(treeReach, trunk) {
			want = face.Unit()
		}
	}
	speed := m.scene.Pace.Walk
	if want != (geom.Vec2{}) && w.Footing(v.At).Paved {
		speed = float64(speed * pavedSpeedUp)
	}
	// Someone who is getting nowhere stops making way, and squeezes past.
	const politeFor, pushyAfter = 2.0, 4.0 // seconds
	manners := geom.Smoothstep(pushyAfter, politeFor, p.Stalled)
	want = want.Add(m.scene.crowd.avoid(m.scene.People, m.who, want).Scale(manners)).Limit(1).Scale(speed)

	const atRest = 0.02
	if v.Velocity = v.Velocity.Lerp(want, responsiveness); v.Velocity.Within(atRest, geom.Vec2{}) {
		v.Velocity = geom.Vec2{}
	} else {
		v.At = w.Grid().Slide(v.At, v.At.Add(v.Velocity.Scale(m.dt)))
	}
	if travelling {
		face = v.Velocity
	}
	if face != (geom.Vec2{}) {
		v.Heading = geom.Wrap(v.Heading + geom.Approach(0, geom.Wrap(face.Heading()-v.Heading), turnRate*m.dt))
	}
}

func (m *Mind) noteProgress(travelling bool) {
	const progress = 2.0 // metres
	if p := m.plans; travelling && m.v.At.Within(progress, p.Anchor) {
		p.Stalled += m.dt
	} else {
		p.Anchor, p.Stalled = m.v.At, 0
	}
}

// waypoint returns the point to walk toward, which is the villager's own place while there is no route.
func (m *Mind) waypoint() geom.Vec2 {
	const (
		lastStretch = 3.0 // metres from the goal that need no route, since a tree's own cell is blocked
		patience    = 0.6 // seconds of a blocked way before planning again
	)
	at, p, grid := m.v.At, m.plans, m.scene.World.Grid()
	points := p.Route.Points
	passing := max(0.5, 2*m.scene.Pace.Walk*m.dt)
	for p.Leg < len(points) && at.Within(passing, points[p.Leg]) {
		p.Leg++
	}
	if p.Leg < len(points) && m.every(checksPerSecond) {
		switch {
		case p.Leg+1 < len(points) && grid.Clear(at, points[p.Leg+1]):
			p.Leg, p.Hindered = p.Leg+1, 0
		case grid.Clear(at, points[p.Leg]):
			p.Hindered = 0
		default:
			if p.Hindered += 1.0 / checksPerSecond; p.Hindered > patience {
				p.Leg, p.Hindered = len(points), 0
			}
		}
	}
	switch {
	case p.Leg < len(points):
		return points[p.Leg]
	case at.Within(lastStretch, p.Goal.At):
		return p.Goal.At
	case p.Ticket == 0 && p.NoWay == 0:
		m.plan()
	}
	return at
}

// plan goes straight to a near goal in plain sight, and otherwise asks for a search.
func (m *Mind) plan() {
	const plainSight = 40.0
	at, p, grid := m.v.At, m.plans, m.scene.World.Grid()
	to := p.Goal.At
	if p.Goal.Place == placeTree { // the near side of it
		to = to.Add(at.Sub(to).Unit().Scale(geom.CellSize))
	}
	to, _ = grid.NearestFree(to)
	if at.Within(plainSight, to) && grid.Clear(at, to) {
		p.Route, p.Leg = nav.Route{Points: []geom.Vec2{at, to}}, 1
		return
	}
	p.Ticket = m.scene.Tick + 1
	m.intend(Intent{Kind: AskRoute, From: at, To: to, Ticket: p.Ticket})
}
