package sim

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain/lanes"
)

// shareWay gives a player the leader's route, and reports whether it has. Someone who has a chase
// to win or a cart to deliver, or whose own ride is about to end at home, finds their own way.
func (n *navigator) shareWay(p *Player) bool {
	p.followNoOne()
	leader := n.leaderFor(p)
	if leader == p || p.Seen.IsRacing || p.isNearTheEnd() {
		return false
	}
	const farOff = 60.0
	p.Fellow.Follows = leader.ID
	p.Journey.take(n.routeWith(p, leader), n.lanes)
	p.Journey.PlannedAt = 0
	p.Goal = Goal{Aim: ToRideWith, At: leader.At, With: leader.ID}
	if len(p.Journey.points) > 0 && math.Abs(p.Fellow.Behind) < farOff && leader.Goal.Aim != ToRideWith && leader.Goal.Aim != ToBuild {
		p.Goal = leader.Goal
	}
	n.scout.saveFor(p, n.scout.advisor.advice())
	return true
}

func (p *Player) followNoOne() {
	p.Fellow.Follows = p.ID
	p.Fellow.Behind = 0
}

// leaderFor has everyone keep to a thief, or else to whoever has a cart or a chase. One who has a cart of their own leads
// themselves, and whoever pulls it with them.
func (n *navigator) leaderFor(p *Player) *Player {
	if !p.Fellow.HasCompany || p.Hauling() {
		return p
	}
	if thief := n.scout.quests.thief(); thief != nil && thief.input.Doing == Playing {
		return thief
	}
	if rope := p.Fellow.Rope; rope.IsTaken && rope.With != Partner && n.players[rope.With].Hauling() {
		return n.players[rope.With]
	}
	for other := range n.playing {
		if other.Hauling() || other.Seen.IsRacing {
			return other
		}
	}
	return n.leader()
}

// wouldPartGroup reports whether a player rides with someone who has a cart, a race or a heist. One of their own would lead them another way.
func (b *questBook) wouldPartGroup(p *Player) bool {
	for other := range b.playing {
		isFollowed := other.Hauling() || b.isChasing(other) || other == b.thief()
		if other != p && isFollowed && p.At.Within(goneAstray, other.At) {
			return true
		}
	}
	return false
}

// routeWith returns the leader's route from where the player is on it, or else the way to it and on. It is nil where no lanes lead to them.
func (n *navigator) routeWith(p, leader *Player) lanes.Route {
	const onIt, sought, pointsAhead, atHand = 5.0, 150, 3, 70.0
	theirs := &leader.Journey
	left := theirs.positions[min(theirs.Passed, len(theirs.positions)):]
	isHere := func(at lanes.Position) bool {
		point := n.lanes.At(at)
		return p.At.Within(onIt, point.At) && point.Ahead.Dot(geom.Dir(p.Heading)) > 0
	}
	if i := slices.IndexFunc(left[:min(len(left), sought)], isHere); i >= 0 {
		p.Fellow.Behind = -float64(float64(i) * lanes.Spacing)
		return theirs.onFrom(theirs.Passed + i)
	}
	p.Fellow.Behind = p.At.Dist(leader.At)
	from, hasLanes := n.lanes.Nearest(p.At, math.Inf(1))
	if !hasLanes || len(left) == 0 && p.At.Within(atHand, leader.At) {
		return nil
	}
	meeting, _ := n.lanes.Nearest(leader.At, math.Inf(1))
	if len(left) > 0 {
		meeting = left[min(pointsAhead, len(left)-1)]
	}
	way := n.lanes.Between(n.lanes.Facing(from, geom.Dir(p.Heading)), meeting)
	if len(way) == 0 || len(left) == 0 {
		return way
	}
	return slices.Concat(way, theirs.onFrom(theirs.Passed+min(pointsAhead, len(left)-1)))
}

// onFrom returns a kilometre or so of the route, from one of its points.
func (j journey) onFrom(point int) lanes.Route {
	const mostPoints = 400
	j.Passed = point
	return j.upTo(min(point+mostPoints, len(j.positions)-1))
}
