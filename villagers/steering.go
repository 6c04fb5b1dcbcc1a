package villagers

import (
	"math"

	"pedalvale/geom"
	"pedalvale/nav"
	"pedalvale/villagers/crowd"
)

const (
	turnRate = 9.0 // radians a second
	// checksPerSecond is how often a walker looks along the route for short cuts and new obstacles.
	checksPerSecond = 5
	// glancesPerSecond is how often someone who stands looks whether they should step aside, and loneGlancesPerSecond is for one at ease.
	glancesPerSecond, loneGlancesPerSecond = 5, 2
	// plainSight is how far, in metres, a walker goes straight to a goal with no search.
	plainSight = 40.0
)

// move carries out a tick of what steer last chose.
func (m *Mind) move(seconds float64) {
	v := m.v
	if v.Velocity != (geom.Vec2{}) {
		v.At = m.scene.World.Grid().Slide(v.At, v.At.Add(v.Velocity.Scale(seconds)))
	}
	if v.plans.Turn != 0 {
		v.turn(float64(turnRate * seconds))
	}
}

// steer chooses a velocity and a way to face: along the route while move is on, up to
// the trunk while chopping, and always out of other people, props and walls.
func (m *Mind) steer(manners *crowd.Manners) {
	v, p, w := m.v, m.plans, m.scene.World
	p.IsPressed = false
	retrying := m.runDown(&p.NoWay)
	moving := (v.Symbols.Has(symbolMove) || p.Escort.IsOn) && p.Doing.travels() && v.Satiety > 0
	if moving && p.Escort.IsOn {
		if m.keepWithRider(manners) {
			return
		}
		m.follow()
	}
	if moving && (retrying || m.every(1)) {
		m.reviewGoal()
	}
	if moving && m.isCruising() {
		m.noteProgress(true)
		return
	}
	travelling := moving && !m.arrived()
	standing := !travelling && v.Velocity == geom.Vec2{} && !m.glances()
	if !standing {
		v.At, _ = w.Grid().NearestFree(v.At) // a building may have been put on top of it
	}
	m.noteProgress(travelling)
	if p.Doing == Sleeping {
		v.Velocity = geom.Vec2{}
		return
	}

	face := m.facing()
	switch {
	case standing:
	case travelling:
		const nearly = 2.0 // metres
		toward := m.waypoint().Sub(v.At)
		m.stepToward(manners, toward.Unit())
		p.IsAtEase = p.IsAtEase && !toward.Within(nearly, geom.Vec2{})
		face = v.Velocity
	case v.chopping() && !face.Within(treeReach, geom.Vec2{}):
		m.stepToward(manners, face.Unit())
	default:
		m.stepToward(manners, geom.Vec2{})
	}
	if face != (geom.Vec2{}) {
		v.turnToward(face)
	}
}

// isCruising is true of a walker who is at ease, between two looks along the route.
func (m *Mind) isCruising() bool {
	isUnderWay := m.plans.IsAtEase && m.v.Velocity != geom.Vec2{} && !m.plans.isHurrying()
	return isUnderWay && !m.every(checksPerSecond) && m.scene.World.Grid().Free(m.v.At.Cell())
}

func (m *Mind) glances() bool {
	if m.plans.IsAtEase {
		return m.every(loneGlancesPerSecond)
	}
	return m.every(glancesPerSecond)
}

// keepWithRider is steer for an escort. It is false, and does nothing, if they must first find a way to the rider.
func (m *Mind) keepWithRider(manners *crowd.Manners) bool {
	velocity, isPlain := m.escortVelocity()
	if !isPlain {
		return false
	}
	m.noteProgress(false)
	m.stepToward(manners, velocity.Scale(1/m.speed()).Limit(1))
	face := m.v.Velocity
	if face.Within(1, geom.Vec2{}) {
		face = geom.Dir(m.rider().Heading)
	}
	m.v.turnToward(face)
	return true
}

// stepToward takes a direction, or zero for only making way.
func (m *Mind) stepToward(manners *crowd.Manners, want geom.Vec2) {
	const atRest = 0.01
	v := m.v
	v.Velocity = m.makeWay(manners, want.Add(m.mindProps(want)).Limit(1))
	if v.Velocity.Within(atRest, geom.Vec2{}) {
		v.Velocity = geom.Vec2{}
	}
}

// facing is toward what the villager is busy with, or zero.
func (m *Mind) facing() geom.Vec2 {
	switch v, p := m.v, m.plans; {
	case v.chopping():
		return p.Goal.At.Sub(v.At)
	case p.Doing == Waving || p.Doing == Cheering || p.Doing == Standing && p.Goal.Place == placeClimb:
		return m.rider().At.Sub(v.At)
	case p.Goal.Sight != (geom.Vec2{}) && m.arrived():
		if p.Doing == Sitting && p.Goal.ID != 0 { // with their back to the wall
			return v.At.Sub(p.Goal.Sight)
		}
		return p.Goal.Sight.Sub(v.At)
	case p.Doing == Working || p.Doing == Standing && p.Goal.Place == placeSite:
		if s := m.scene.World.Structure(p.Goal.structure()); s != nil {
			return s.At.Sub(v.At)
		}
	}
	return geom.Vec2{}
}

func (m *Mind) speed() float64 {
	speed := float64(m.scene.Pace.Walk * m.v.Productivity())
	switch m.plans.Doing {
	case Running:
		speed = m.runningSpeed()
	case Cycling:
		speed = m.cyclingSpeed()
	}
	return float64(speed * m.scene.World.PaceAt(m.v.At))
}

func (m *Mind) runningSpeed() float64 {
	const sprint = 1.6
	if m.plans.Escort.IsOn {
		return float64(sprint * m.scene.Pace.Run)
	}
	return m.scene.Pace.Run
}

func (m *Mind) cyclingSpeed() float64 {
	const timesAWalk, inHand = 3, 3.0 // the second is in metres a second
	speed := float64(timesAWalk * m.scene.Pace.Walk)
	if m.plans.Escort.IsOn {
		return max(speed, m.rider().speed()+inHand)
	}
	return speed
}

// mindProps returns what to add to a wanted direction to go round the heavy props, and runs into the rest.
// Someone who can find no way round one climbs over it.
func (m *Mind) mindProps(want geom.Vec2) (push geom.Vec2) {
	const lookAhead, widest = 2.5, 5.0 // metres
	if want == (geom.Vec2{}) {
		return push
	}
	props, at := m.scene.World.Props(), m.v.At
	for i := range props {
		prop := &props[i]
		if !at.Within(widest, prop.At) || prop.Kind.Mass > mass && m.plans.Stalled > pushyAfter {
			continue
		}
		reach, toward := Radius+prop.Kind.Radius, prop.At.Sub(at)
		if at.Within(reach, prop.At) {
			m.intend(Intent{Kind: Bump, Target: i})
		}
		ahead, right := toward.Dot(want), toward.Dot(want.Right())
		if prop.Kind.Mass > mass && ahead > 0 && ahead < reach+lookAhead && math.Abs(right) < reach+Radius {
			side := -math.Copysign(1, right)
			if !m.scene.World.Grid().Free(prop.At.Add(want.Right().Scale(side * reach)).Cell()) { // it lies against a wall
				side = -side
			}
			push = push.Add(want.Right().Scale(side * (1.5 - float64(ahead/(reach+lookAhead)))))
		}
	}
	return push
}

// progress is the metres that count as getting somewhere. They are fewer for a slow walker, who would always seem stalled.
func (m *Mind) progress() float64 {
	const metres, seconds = 2.0, 1.4
	return float64(min(metres, seconds*m.scene.Pace.Walk*m.v.Productivity()))
}

func (m *Mind) noteProgress(travelling bool) {
	if p := m.plans; travelling && m.v.At.Within(m.progress(), p.Anchor) {
		p.Stalled += m.dt
		if p.Stalled > politeFor && m.v.At.Within(stretchReach, p.Goal.At) {
			p.Stretch = true
		}
	} else {
		p.Anchor = m.v.At
		p.Stalled = 0
	}
}

// waypoint returns the point to walk toward, which is the villager's own place while there is no route.
func (m *Mind) waypoint() geom.Vec2 {
	const (
		lastStretch = 3.0 // metres from the goal that need no route, since a tree's own cell is blocked
		patience    = 0.6 // seconds of a blocked way before planning again
	)
	at, p, grid := m.v.At, m.plans, m.scene.World.Grid()
	if p.Goal.Place == placeRider && at.Within(plainSight, m.rider().At) && (at.Within(lastStretch, m.rider().At) || grid.LineFree(at, m.rider().At)) {
		return m.rider().At
	}
	points := p.Route.Points
	passing := max(0.5, 2*m.v.Velocity.Len()*m.dt)
	for p.Leg < len(points) && at.Within(passing, points[p.Leg]) {
		p.Leg++
	}
	if p.Leg < len(points) && m.every(checksPerSecond) {
		switch {
		case p.Leg+1 < len(points) && !p.Route.ByRoad && grid.LineFree(at, points[p.Leg+1]):
			p.Leg++
			p.Hindered = 0
		case grid.LineFree(at, points[p.Leg]):
			p.Hindered = 0
		default:
			p.Hindered += 1.0 / checksPerSecond
			if p.Hindered > patience {
				p.Leg = len(points)
				p.Hindered = 0
			}
		}
	}
	switch {
	case p.Leg < len(points):
		return points[p.Leg]
	case at.Within(lastStretch, p.Goal.At) && (!grid.Free(p.Goal.At.Cell()) || grid.LineFree(at, p.Goal.At)):
		return p.Goal.At
	case p.NoWay == 0 && !m.awaitsRoute():
		m.plan()
	}
	return at
}

// awaitsRoute gives up on an answer that is long overdue, as one that was edited out of a save would be.
func (m *Mind) awaitsRoute() bool {
	const overdue = 120 // seconds
	waited := m.scene.Tick + 1 - m.plans.Ticket
	return m.plans.Ticket != 0 && waited >= 0 && waited < int64(overdue*m.scene.Pace.TicksPerSecond)
}

// plan goes straight to a near goal in plain sight, and otherwise asks for a search.
func (m *Mind) plan() {
	at, p, grid := m.v.At, m.plans, m.scene.World.Grid()
	to := p.Goal.At
	if p.Goal.Place == placeTree { // the near side of it
		to = to.Add(at.Sub(to).Unit().Scale(geom.CellSize))
	}
	to, _ = grid.NearestFree(to)
	if at.Within(plainSight, to) && grid.LineFree(at, to) {
		p.Route = nav.Route{Points: []geom.Vec2{at, to}}
		p.Leg = 1
		p.Ticket = 0
		return
	}
	p.Ticket = m.scene.Tick + 1
	m.intend(Intent{Kind: AskRoute, From: at, To: to, Ticket: p.Ticket})
}
