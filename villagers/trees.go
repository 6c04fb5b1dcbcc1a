package villagers

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/nav"
)

// atTree stays true once chopping has begun, though the tree falls or the
// villager is pushed: rules that wait on it would otherwise never go on.
func (m *Mind) atTree() bool {
	w, p := m.scene.World, m.plans
	return m.v.chopping() || w.Stands(p.Tree) && m.v.At.Within(treeReach, w.Land().Trees()[p.Tree].At)
}

func (m *Mind) goToTree() {
	w, p := m.scene.World, m.plans
	if unreachable := p.Goal.Place == placeTree && p.NoWay > 0; unreachable || !w.Stands(p.Tree) && p.NoTree == 0 {
		p.Picks++
		p.Tree = m.pickTree()
		p.Worked = 0
		if p.Tree == noTree {
			p.NoTree = retryAfter
		}
	}
	if p.Tree == noTree {
		m.setGoal(goal{Place: placeWork, At: m.worksite()})
		return
	}
	m.setGoal(goal{Place: placeTree, ID: p.Tree, At: w.Land().Trees()[p.Tree].At})
}

// pickTree prefers trees near the worksite, with enough chance that workmates spread out.
func (m *Mind) pickTree() int {
	w, site := m.scene.World, m.worksite()
	for _, radius := range [...]float64{30, 100} {
		best, least := noTree, math.Inf(1)
		for i := range w.Land().TreesNear(site, radius) {
			if !w.Stands(i) {
				continue
			}
			if cost := w.Land().Trees()[i].At.Dist(site) + float64(m.draw(i)*radius); cost < least {
				best, least = i, cost
			}
		}
		if best != noTree {
			return best
		}
	}
	return noTree
}

// worksite is where the villager was sent, or else the forest node nearest to home.
func (m *Mind) worksite() geom.Vec2 {
	if m.v.Worksite != (geom.Vec2{}) {
		return m.v.Worksite
	}
	return m.scene.World.Land().NearestForestNode(m.doorstep())
}

func (m *Mind) switchTargets() {
	if m.plans.Goal.Place == placeDropOff {
		m.goTo(placeTree)
	} else {
		m.goTo(placeDropOff)
	}
}

// reversePath walks the last route back, if it joins the villager to the new goal.
func (m *Mind) reversePath() {
	const joins = 8.0
	p := m.plans
	if len(p.Came) == 0 || len(p.Route.Points) > 0 || !p.Came[0].Within(joins, p.Goal.At) || !p.Came[len(p.Came)-1].Within(joins, m.v.At) {
		return
	}
	p.Route = nav.Route{Points: slices.Clone(p.Came)}
	p.Leg = 0
	p.Ticket = 0
	slices.Reverse(p.Route.Points)
}
