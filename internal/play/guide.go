package play

import (
	"sync"

	"pedalvale/geom"
	"pedalvale/internal/sim/trail"
)

// guide keeps a trail from the rider to their goal.
type guide struct {
	*place
	// points begin at the one nearest the rider. Views share them, so they are never changed.
	points  []geom.Vec2
	to      geom.Vec2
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
	const arrived, searchTicks = 10.0, 12
	at, goal := g.player.At, g.player.Goal.At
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
	p, find := &pendingTrail{due: g.game.Tick() + searchTicks}, g.game.Village().TrailBetween(at, goal)
	g.pending = p
	g.to = goal
	p.searching.Go(func() { p.points = find() })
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
