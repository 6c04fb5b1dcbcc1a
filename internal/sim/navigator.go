package sim

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/route"
	"pedalvale/terrain/lanes"
)

// navigator leads the players for whom the game steers, and those on a workout or a shaped ride. It takes them along
// the lanes from errand to errand, and off the lanes only for an errand that lies there. It passes an errand once, done or not.
type navigator struct {
	*valley
	scout   *scout
	lanes   *lanes.Network
	roadMap *route.Map
}

// setOff is for a plan that has just been taken up. A ride with a set length begins at home, unless the player is already under way.
func (n *navigator) setOff(p *Player) {
	p.Journey.take(nil, n.lanes)
	if p.Coach.Plan.Length() == 0 || p.Figures.Distance > 0 || p.Fellow.HasCompany {
		return
	}
	p.At, _ = n.world.Grid().NearestFree(n.roadMap.Home())
	n.scout.atlas.arrive(p)
	n.chooseWay(p)
	if points := p.Journey.points; len(points) > 3 {
		p.Heading = points[3].Sub(p.At).Heading()
	}
}

// lead is for each tick that a player plays.
func (n *navigator) lead(p *Player) {
	const atHome = 12.0
	j := &p.Journey
	j.IsHome = p.At.Within(atHome, n.roadMap.Home())
	if !p.isLed() {
		j.take(nil, n.lanes)
		p.followNoOne()
		return
	}
	j.keepUp(p.At, n.tick)
	n.learnPace(p)
	if n.village.Every(goalsPerSecond) {
		n.noteRidden(j)
		n.chooseWay(p)
	}
}

func (n *navigator) noteRidden(j *journey) {
	if len(j.points) == 0 {
		return
	}
	if j.RiddenAt == nil {
		j.RiddenAt = make([]int64, n.roadMap.Pieces())
	}
	j.RiddenAt[n.roadMap.PieceAt(j.positions[j.Passed])] = n.tick
}

func (n *navigator) chooseWay(p *Player) {
	if n.shareWay(p) {
		return
	}
	j := &p.Journey
	all := slices.DeleteFunc(n.scout.errands(p), func(e errand) bool { return !n.hasTimeFor(p, &e) })
	n.passErrands(p, all)
	due := slices.DeleteFunc(slices.Clone(all), func(e errand) bool { return !e.isUrgent && j.hasCalledAt(&e) })

	if detour := n.detour(p, all); detour != nil {
		j.take(nil, n.lanes)
		p.Goal = detour.Goal
	} else if len(n.lanes.Ways) == 0 {
		p.Goal = n.crossCountryGoal(p, due)
	} else {
		n.replanIfDue(p, due)
		p.Goal = n.goalAlong(p, all)
	}
	n.scout.saveFor(p, n.scout.advisor.advice())
}

// stopFor returns where a route passes a place, and the metres that are left from there.
func (v *valley) stopFor(at geom.Vec2) (stop lanes.Position, aside float64) {
	stop, found := v.world.Lanes().Nearest(at, math.Inf(1))
	if !found {
		return stop, 0
	}
	return stop, at.Dist(v.world.Lanes().At(stop).At)
}

// isPassing reports whether a player is about as near to a place as the lanes go.
func (v *valley) isPassing(p *Player, at geom.Vec2) bool {
	const leeway = 14.0
	stop, aside := v.stopFor(at)
	return p.At.Within(leeway, at) || aside > 0 && p.At.Within(leeway, v.world.Lanes().At(stop).At)
}

func (n *navigator) isOffTheLanes(e *errand) bool {
	const margin = 2.0 // metres
	if e.within == 0 || len(n.lanes.Ways) == 0 {
		return false
	}
	_, isPassed := n.lanes.Nearest(e.At, e.within-margin)
	return !isPassed
}

// hasTimeFor leaves out a detour that would spoil a workout, a warm-up or the ride home.
func (n *navigator) hasTimeFor(p *Player, e *errand) bool {
	const overGrass, overLanes = 3.5, 5.0 // metres a second
	switch {
	case e.isUrgent || !n.isOffTheLanes(e):
		return true
	case p.isOn(coach.Shaped):
		stop, aside := n.stopFor(e.At)
		needed := 2*aside/overGrass + n.roadMap.MetresHome(stop)/overLanes
		return p.Coach.Part.Phase != coach.WarmUp && needed < p.Coach.Remaining().Seconds()
	}
	return !p.isOn(coach.Workout)
}

// passErrands notes those that the player is passing, and turns off for one that lies away from the lane.
func (n *navigator) passErrands(p *Player, errands []errand) {
	const leftAlone = 4 * 60 * gametime.TicksPerSecond
	j := &p.Journey
	if len(j.Calls) > 0 && n.tick-j.Calls[0].At > leftAlone {
		j.Calls = j.Calls[1:]
	}
	for i := range errands {
		e := &errands[i]
		if j.hasCalledAt(e) || !n.isPassing(p, e.At) {
			continue
		}
		j.Calls = append(slices.Clip(j.Calls), call{e.key(), n.tick})
		if j.Detour.At == 0 && (n.isOffTheLanes(e) || len(n.lanes.Ways) == 0 && e.within > 0) {
			j.Detour = call{e.key(), n.tick}
		}
	}
}

// detour returns the errand that the player has left the lanes for, or nil. The next step of the same quest carries it on.
func (n *navigator) detour(p *Player, errands []errand) *errand {
	const longest, nearBy = 150 * gametime.TicksPerSecond, 130.0
	j := &p.Journey
	for i := range errands {
		e := &errands[i]
		isNextStep := e.Quest != "" && e.Quest == j.Detour.Errand.Quest && p.At.Within(nearBy, e.At) && n.isOffTheLanes(e)
		if j.Detour.At != 0 && n.tick-j.Detour.At < longest && (e.key() == j.Detour.Errand || isNextStep) {
			return e
		}
	}
	j.Detour = call{}
	return nil
}

// crossCountryGoal is for a land that has no lanes.
func (n *navigator) crossCountryGoal(p *Player, errands []errand) Goal {
	const homewardSpeed = 4.0
	home := n.roadMap.Home()
	switch {
	case p.isOn(coach.Shaped) && p.At.Dist(home)/homewardSpeed >= p.Coach.Remaining().Seconds():
		return Goal{Aim: ToRideHome, At: home}
	case len(errands) > 0:
		return errands[0].Goal
	}
	return n.scout.outingGoal(p, nil)
}

// goalAlong takes an errand that cannot wait or is at hand, and otherwise the route's next waypoint.
func (n *navigator) goalAlong(p *Player, errands []errand) Goal {
	const atHand = 40.0
	for _, e := range errands {
		if e.isUrgent || p.At.Within(atHand, e.At) {
			return e.Goal
		}
	}
	j := &p.Journey
	for _, w := range j.Waypoints {
		if w.Point >= j.Passed {
			return w.Goal
		}
	}
	return Goal{Aim: ToExplore, At: j.points[len(j.points)-1]}
}

// holds reports whether a stored journey fits the lanes.
func (n *navigator) holds(j *journey) bool {
	points := min(1, len(j.Route))
	for _, s := range j.Route {
		points += s.To - s.From
	}
	fitsRoute := j.Passed >= 0 && j.Passed < max(1, points)
	return n.lanes.Holds(j.Route) && fitsRoute && (j.RiddenAt == nil || len(j.RiddenAt) == n.roadMap.Pieces())
}
