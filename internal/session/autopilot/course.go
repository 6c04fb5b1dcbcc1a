package autopilot

import (
	"math"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/route"
	"pedalvale/nav"
)

// course rides the game's trail where that will do, and else a route of its own. It finds another when either fails.
type course struct {
	searcher nav.Searcher
	to       geom.Vec2
	points   []geom.Vec2
	leg      int

	anchor     geom.Vec2 // where progress was last made, and when
	anchoredAt int64
	swerveEnds int64
}

const (
	lookAhead = 5.0 // metres
	// progress is less than the width of a U-turn, which is no sign of being stuck.
	progress = 2.5
	patience = 4 * gametime.TicksPerSecond
)

func (c *course) steer(s *play.View, to geom.Vec2) hw.Controls {
	me := *s.Me()
	if !me.At.Within(progress, c.anchor) || me.Legs == 0 {
		c.anchor, c.anchoredAt = me.At, s.Tick
	}
	if s.Tick-c.anchoredAt > patience {
		c.points, c.anchoredAt, c.swerveEnds = nil, s.Tick, s.Tick+gametime.TicksPerSecond
	}
	if s.Tick < c.swerveEnds {
		return hw.Controls{Forward: 1, Steer: math.Copysign(1, geom.Chance(s.Seed, int(c.swerveEnds), 0)-0.5)}
	}
	aim, onTrail := alongTrail(s, to)
	if onTrail && (me.OnRoad || s.Tick > c.swerveEnds+patience) {
		c.points = nil
	} else {
		// A villager who is being ridden to keeps moving.
		if !to.Within(max(2, me.At.Dist(to)/5), c.to) || len(c.points) == 0 {
			c.to, c.leg = to, 1
			c.points = c.searcher.Route(s.Obstacles, me.At, to, math.MaxInt).Points
		}
		aim = c.aim(me.At)
	}

	const (
		firmness = 2.5 // of full lock, for each radian off course
		// A rider who is this far off course slows to this speed. A U-turn then fits within a lane.
		sharpTurn, turnSpeed = 0.8, 3.5
		uTurn, uTurnSpeed    = 1.6, 2.2
	)
	off := geom.Wrap(aim.Sub(me.At).Heading() - me.Heading)
	controls := hw.Controls{Forward: 1, Steer: geom.Clamp(firmness*off, -1, 1)}
	if math.Abs(off) > sharpTurn && me.Speed > turnSpeed || math.Abs(off) > uTurn && me.Speed > uTurnSpeed {
		controls.Brake = 1
	}
	if len(c.points) == 0 {
		controls.Brake = max(controls.Brake, geom.Clamp((me.Speed-safeSpeed(me.Speed, s.Trail))/2, 0, 1))
	}
	return controls
}

// alongTrail returns the point to steer for, if the trail is the way to a place. The faster the rider, the further ahead it lies.
func alongTrail(s *play.View, to geom.Vec2) (aim geom.Vec2, leads bool) {
	const leastPoints, pointsPerSpeed = 2, 0.13
	me, trail := s.Me(), s.Trail
	if len(trail) < 2 || to != s.Goal.At {
		return aim, false
	}
	furthest := min(leastPoints+int(pointsPerSpeed*me.Speed), len(trail)-1)
	for i := 1; i < furthest; i++ {
		if geom.TurnsBack(trail[i-1], trail[i], trail[i+1]) {
			furthest = i
		}
	}
	for i := furthest; i > 0; i-- {
		if me.OnRoad || s.Obstacles.LineFree(me.At, trail[i]) {
			return trail[i], true
		}
	}
	return aim, false
}

// safeSpeed is the fastest, up to a rider's own, from which gentle braking would slow them for every bend of the trail ahead.
func safeSpeed(speed float64, trail []geom.Vec2) float64 {
	const pointsAhead, spacing, braking, slowest = 24, 3.0, 3.5, 3.5
	squared := float64(speed * speed)
	for i := 1; i < min(pointsAhead, len(trail)-2); i++ {
		lostOnTheWay := float64(2 * braking * spacing * float64(i-1))
		if slowest*slowest+lostOnTheWay >= squared {
			break
		}
		in, out := trail[i].Sub(trail[i-1]), trail[i+2].Sub(trail[i+1])
		bend := in.Unit().Dist(out.Unit()) / (2 * spacing)
		inBend := max(slowest*slowest, route.Cornering/max(bend, 1e-6))
		squared = min(squared, inBend+lostOnTheWay)
	}
	return math.Sqrt(squared)
}

// aim returns the point on the route that lies lookAhead beyond the rider.
func (c *course) aim(at geom.Vec2) geom.Vec2 {
	for ; ; c.leg++ {
		from, to := c.points[c.leg-1], c.points[c.leg]
		along := max(0, at.Sub(from).Dot(to.Sub(from).Unit())) + lookAhead
		if along < from.Dist(to) {
			return from.Add(to.Sub(from).Limit(along))
		}
		// Hold to a corner until it is near, so as not to cut it through a wall.
		if passed := along-lookAhead >= from.Dist(to); c.leg == len(c.points)-1 || !passed && !at.Within(lookAhead/2, to) {
			return to
		}
	}
}
