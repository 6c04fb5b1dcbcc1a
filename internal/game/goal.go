package game

import (
	"math"

	"pedalvale/geom"
	"pedalvale/world"
)

// goalsPerSecond is how often the goal is chosen again when nothing has happened.
const goalsPerSecond = 2

// nearBy is how close, in metres, a place must be for it to come before a longer ride.
const nearBy = 125.0

// chooseGoal takes the first of these that has something to offer.
func (g *Game) chooseGoal() {
	wanted := g.advice()
	building, canBuild := g.buildingGoal(wanted)
	// A rider who is out on a trip finishes it, unless their energy is piling up.
	const savings = 250
	handy := canBuild && g.riders[0].At.Within(nearBy, building.At)
	overdue := canBuild && g.riders[0].Energy >= float64(2*g.village.world.Price(wanted))+savings

	for _, choice := range [...]func() (Goal, bool){
		func() (Goal, bool) { return g.errandGoal(true) },
		g.rematchGoal,
		func() (Goal, bool) { return g.forestGoal(len(g.village.forests) == 0) },
		func() (Goal, bool) { return building, handy },
		g.requestGoal,
		func() (Goal, bool) { return g.errandGoal(false) },
		func() (Goal, bool) { return building, overdue || canBuild && !g.isOnOuting() },
		func() (Goal, bool) { return g.forestGoal(g.goal.Kind == SendWoodcutter || g.shortOfWoodcutters()) },
		func() (Goal, bool) { return g.outingGoal(wanted), true },
	} {
		if goal, offered := choice(); offered {
			g.goal = goal
			break
		}
	}
	if g.goal.Build = wanted; wanted != nil {
		g.goal.Price = g.village.world.Price(wanted)
	}
	if g.goal.Kind != Explore {
		g.Outing = geom.Vec2{}
	}
}

func (g *Game) buildingGoal(k *world.Kind) (Goal, bool) {
	if k == nil || g.riders[0].Energy < g.village.world.Price(k) {
		return Goal{}, false
	}
	where, _ := g.whereFor(k)
	if !where.Found {
		return Goal{Kind: Errand, At: where.At, Text: g.say("goal.find", "place", where.Name)}, true
	}
	return Goal{Kind: PlaceBuilding, At: where.At, Text: g.say("goal.build", "building", k.Name)}, true
}

// shortOfWoodcutters is true when wood is low, every place in the forests is taken, and hands are idle.
func (g *Game) shortOfWoodcutters() bool {
	v, places := g.village, 0
	for _, f := range v.forests {
		places += f.Hands
	}
	for i := range v.folk.people {
		if v.folk.people[i].Job == world.JobChop {
			places--
		}
	}
	have, room := v.world.Stock(world.Wood)
	return g.idleHands() > 0 && places <= 0 && 2*(have-v.world.Sought(world.Wood)) < room
}

// forestGoal leads to the forest that is nearest for the hands that it already has.
func (g *Game) forestGoal(wanted bool) (goal Goal, offered bool) {
	const metresPerHand = 25
	if !wanted || g.riders[0].Energy < g.setup.Settings.Energy.Command {
		return goal, false
	}
	least := math.Inf(1)
	for _, node := range world.Forest.Nodes(g.village.world.Land()) {
		cost := node.Dist(g.green())
		for _, f := range g.village.forests {
			if f.At == node {
				cost += float64(metresPerHand * f.Hands)
			}
		}
		if cost < least && g.handFor(node) != nil {
			goal, least = Goal{Kind: SendWoodcutter, At: node, Text: g.say("goal.forest")}, cost
		}
	}
	return goal, !math.IsInf(least, 1)
}

func (g *Game) requestGoal() (Goal, bool) {
	for _, q := range g.Quests {
		if giver := g.village.folk.person(q.Giver); !q.Taken && giver != nil {
			return Goal{Kind: HearRequest, At: giver.At, Text: g.say("goal.request", "name", giver.Name)}, true
		}
	}
	return Goal{}, false
}
