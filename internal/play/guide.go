package play

import (
	"math"
	"slices"
	"sync"

	"pedalvale/geom"
	"pedalvale/internal/sim/trail"
)

// guide keeps a trail from the rider to their goal, or along their route if the game leads them.
type guide struct {
	*seatContext
	// points begin at the one nearest the rider. Views share them, so they are never changed.
	points []geom.Vec2
	to     geom.Vec2
	// toGoal is how many of the points lead to the goal.
	toGoal  int
	pending *pendingTrail
}

// pendingTrail is searched for in the background. It lands on a set tick, so that a bot which follows it rides the same way each time.
type pendingTrail struct {
	due       int64
	points    []geom.Vec2
	searching sync.WaitGroup
}

// leadOn is for each tick that is played.
func (g *guide) leadOn() {
	const onTheRoute, joiningAhead = 14.0, 4
	route, toGoal := g.player.WayAhead()
	switch {
	case len(route) == 0:
		g.leadTo(g.player.Goal.At)
		g.toGoal = len(g.points)
	case g.player.At.Within(onTheRoute, route[0]):
		*g = guide{seatContext: g.seatContext, points: route, toGoal: toGoal}
	default:
		g.leadTo(route[min(joiningAhead, len(route)-1)])
		g.toGoal = 0
	}
}

// metresToGoal goes by the trail, where that leads there.
func (g *guide) metresToGoal() float64 {
	const fewPoints = 6
	if g.toGoal <= fewPoints {
		return g.player.At.Dist(g.player.Goal.At)
	}
	return g.player.At.Dist(g.points[1]) + trail.Length(g.points[1:g.toGoal])
}

func (g *guide) leadTo(goal geom.Vec2) {
	const arrived, searchTicks = 10.0, 12
	at := g.player.At
	if p := g.pending; p != nil && g.game.Tick() >= p.due {
		p.searching.Wait()
		g.points = p.points
		g.pending = nil
	}
	// A villager who is being ridden to keeps moving, which matters less from afar.
	if !goal.Within(max(4, at.Dist(g.to)/6), g.to) {
		g.points = nil
	}
	for len(g.points) > 1 && at.Dist(g.points[1]) < at.Dist(g.points[0]) {
		g.points = g.points[1:]
	}
	if !g.isLost() || g.pending != nil || at.Within(arrived, goal) {
		return
	}
	p, find := &pendingTrail{due: g.game.Tick() + searchTicks}, g.searchTo(goal)
	g.pending = p
	g.to = goal
	p.searching.Go(func() { p.points = find() })
}

// searchTo goes by the lanes, unless the goal is close or they are a long way round.
func (g *guide) searchTo(goal geom.Vec2) func() []geom.Vec2 {
	const closeBy, longWayRound, onALane = 70.0, 4.0, 5.0
	village, at := g.game.Village(), g.player.At
	n := village.World.Lanes()
	on, found := n.Nearest(at, at.Dist(goal))
	if !found || at.Within(closeBy, goal) {
		return village.TrailBetween(at, goal)
	}
	off, _ := n.Nearest(goal, math.Inf(1))
	route := n.Between(n.Facing(on, geom.Dir(g.player.Heading)), off)
	joins, leaves := n.At(on).At, n.At(off).At
	aside := at.Dist(joins) + goal.Dist(leaves)
	if route == nil || aside > at.Dist(goal) || aside+n.LengthOf(route) > float64(longWayRound*at.Dist(goal)) {
		return village.TrailBetween(at, goal)
	}
	leadIn, leadOut := village.TrailBetween(at, joins), village.TrailBetween(leaves, goal)
	return func() (points []geom.Vec2) {
		if !at.Within(onALane, joins) {
			points = leadIn()
		}
		for p := range n.Walk(route) {
			points = append(points, p.At)
		}
		return slices.Compact(append(points, leadOut()...))
	}
}

// isLost looks once a second at whether the rider has strayed, or something has been built on the way.
func (g *guide) isLost() bool {
	const strayed, pointsLookedAt = 16.0, 20
	if len(g.points) == 0 {
		return true
	}
	if !g.game.Village().Every(1) {
		return false
	}
	ground := trail.Ground{Obstacles: g.game.Village().World.Grid()}
	return !g.player.At.Within(strayed, g.points[0]) || !ground.IsOpen(g.points[:min(len(g.points), pointsLookedAt)])
}
