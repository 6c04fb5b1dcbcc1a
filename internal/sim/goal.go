package sim

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/world"
)

// Goal is the next thing worth doing. A player always has one.
type Goal struct {
	Aim Aim       `json:"aim"`
	At  geom.Vec2 `json:"at"`
	// Place is the spot that the aim speaks of, Name the villager, and Quest the ID of the quest.
	Place geom.Vec2 `json:"place,omitzero"`
	Name  string    `json:"name,omitempty"`
	Quest string    `json:"quest,omitempty"`
	// With is the rider whom it speaks of.
	With PlayerID `json:"with,omitempty"`
	// Build is the ID of the kind to save for or to place next, or empty. Price is its energy.
	Build string  `json:"build,omitempty"`
	Price float64 `json:"price,omitempty"`
}

// Aim is what a Goal is for.
type Aim uint8

// The aims. The first four are outings, which are ridden for their own sake.
const (
	ToExplore Aim = iota
	ToFetchCurio
	ToRideHome
	ToVisit

	ToSendWoodcutter
	ToBuild
	ToHearRequest
	// ToFindSite leads to the rock, ore or shore that the next building needs.
	ToFindSite
	ToDoQuest
	ToStartRematch
	ToFinishRematch
	// ToSeeSite passes a building that is going up. Its Name is the ID of the kind.
	ToSeeSite
	// ToOpenBuilding and ToDeliverCart have the ID of a kind as their Name too, and ToHitchCart a good.
	ToOpenBuilding
	ToHitchCart
	ToDeliverCart
	// ToFestival has the festival's name as its Name.
	ToFestival
	// ToRideWith leads back to the group.
	ToRideWith
)

// isOuting reports whether the aim is a ride for its own sake.
func (a Aim) isOuting() bool { return a <= ToVisit }

// scout chooses each player's goal.
type scout struct {
	*valley
	atlas    *atlas
	advisor  *advisor
	quests   *questBook
	curios   *curioHunt
	carter   *carter
	openings *openings

	festivities *festivities
}

// chooseGoal takes the first of these that has something to offer.
func (s *scout) chooseGoal(p *Player) {
	// A place that is near comes before a longer ride. A player who is out on a trip finishes it, unless their energy is piling up.
	const nearBy, savings = 125.0, 250
	wanted := s.advisor.advice()
	building, canBuild := s.buildingGoal(p, wanted)
	handy := canBuild && p.At.Within(nearBy, building.At)
	overdue := canBuild && p.Energy >= float64(2*s.world.Price(wanted))+savings

	for _, choice := range [...]func() (Goal, bool){
		func() (Goal, bool) { return s.errandGoal(p, true) },
		p.rematchGoal,
		func() (Goal, bool) { return firstGoalOf(s.festivities.errands(p)) },
		func() (Goal, bool) { return s.carter.deliveryGoal(p) },
		func() (Goal, bool) { return s.forestGoal(p, len(s.village.Forests) == 0) },
		func() (Goal, bool) { return building, handy },
		s.requestGoal,
		func() (Goal, bool) { return s.errandGoal(p, false) },
		func() (Goal, bool) { return building, overdue || canBuild && !s.isOnOuting(p) },
		func() (Goal, bool) {
			return s.forestGoal(p, p.Goal.Aim == ToSendWoodcutter || s.village.IsShortOfWoodcutters())
		},
		func() (Goal, bool) { return s.townGoal(p) },
		func() (Goal, bool) { return s.outingGoal(p, wanted), true },
	} {
		if goal, offered := choice(); offered {
			p.Goal = goal
			break
		}
	}
	s.saveFor(p, wanted)
	if !p.Goal.Aim.isOuting() {
		p.Outing = geom.Vec2{}
	}
}

// townGoal is a building to open or a cart to fetch, for a player who is between outings.
func (s *scout) townGoal(p *Player) (Goal, bool) {
	if s.isOnOuting(p) {
		return Goal{}, false
	}
	return firstGoalOf(slices.Concat(s.openings.errands(), s.carter.errands(p)))
}

func firstGoalOf(errands []errand) (Goal, bool) {
	if len(errands) == 0 {
		return Goal{}, false
	}
	return errands[0].Goal, true
}

// saveFor takes nil too.
func (s *scout) saveFor(p *Player, k *world.Kind) {
	if k != nil {
		p.Goal.Build = k.ID
		p.Goal.Price = s.world.Price(k)
	}
}

func (s *scout) buildingGoal(p *Player, k *world.Kind) (Goal, bool) {
	if k == nil || p.Energy < s.world.Price(k) {
		return Goal{}, false
	}
	where, _ := s.advisor.whereFor(k)
	if !where.Found {
		return Goal{Aim: ToFindSite, At: where.At, Place: where.At}, true
	}
	return Goal{Aim: ToBuild, At: where.At}, !p.getsPlans()
}

// forestGoal leads to the forest that is nearest for the hands that it already has. One that a lane passes counts as nearer.
func (s *scout) forestGoal(p *Player, wanted bool) (goal Goal, offered bool) {
	const metresPerHand, offTheLanes = 25, 150
	if !wanted || p.Energy < p.settings.Energy.Command {
		return goal, false
	}
	least := math.Inf(1)
	for _, node := range world.Forest.Nodes(s.world.Land()) {
		cost := node.Dist(s.village.Green())
		if !s.world.Lanes().Serves(node) {
			cost += offTheLanes
		}
		for _, f := range s.village.Forests {
			if f.At == node {
				cost += float64(metresPerHand * f.Hands)
			}
		}
		if cost < least && s.village.HandFor(node) != nil {
			goal, least = Goal{Aim: ToSendWoodcutter, At: node}, cost
		}
	}
	return goal, !math.IsInf(least, 1)
}

func (s *scout) requestGoal() (Goal, bool) {
	for _, q := range s.quests.open {
		if giver := s.quests.giverOf(&q); !q.Taken && giver != nil && giver.Asking {
			return Goal{Aim: ToHearRequest, At: giver.At, Name: giver.Name}, true
		}
	}
	return Goal{}, false
}

// errandGoal leads to the player's oldest quest that needs riding, or only to one that cannot wait.
func (s *scout) errandGoal(p *Player, urgent bool) (Goal, bool) {
	for i := range s.quests.open {
		q := &s.quests.open[i]
		pressing := s.quests.isChase(q)
		if q.isTakenBy(p) && q.Task != GatherTask && (pressing || !urgent) {
			return Goal{Aim: ToDoQuest, At: s.quests.nextPlace(q), Quest: q.ID}, true
		}
	}
	return Goal{}, false
}
