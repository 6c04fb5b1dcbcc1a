package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/coach"
	"pedalvale/world"
)

// errand is a goal that a route may take in.
type errand struct {
	Goal
	// worth is the seconds of good riding that it is worth giving up.
	worth float64
	// within is how near a rider must come to it. It is 0 for one that can be done from the nearest lane.
	within   float64
	isUrgent bool
}

// key is the same for as long as the errand is, though whoever has a request walks about.
func (e *errand) key() Goal {
	if e.Aim == ToHearRequest {
		return Goal{Aim: e.Aim, Name: e.Name}
	}
	return e.Goal
}

// errands returns all that a player could do now, the most pressing first.
func (s *scout) errands(p *Player) []errand {
	all := slices.Concat(s.questErrands(p), s.villageErrands(p), s.carter.errands(p), s.openings.errands(), s.festivities.errands(p), s.sightErrands())
	slices.SortStableFunc(all, func(a, b errand) int { return int(b.worth - a.worth) })
	return all
}

func (s *scout) questErrands(p *Player) (all []errand) {
	for i := range s.quests.open {
		q := &s.quests.open[i]
		goal := Goal{Aim: ToDoQuest, Quest: q.ID}
		switch giver := s.quests.giverOf(q); {
		case q.isOnOffer() && q.needsASurge() && s.quests.wouldPartGroup(p):
		case q.isOnOffer() && giver != nil && giver.Asking && p.isReadyFor(q):
			all = append(all, errand{Goal: Goal{Aim: ToHearRequest, At: giver.At, Name: giver.Name}, worth: 220})
		case !q.isTakenBy(p) || q.Task == GatherTask:
		case s.quests.isChase(q):
			goal.At = s.quests.nextPlace(q)
			all = append(all, errand{Goal: goal, worth: 4000, within: homeTrigger, isUrgent: true})
		case q.Task == CollectTask:
			for _, goal.At = range q.Things {
				all = append(all, errand{Goal: goal, worth: 600 / float64(len(q.Things)), within: pickupTrigger})
			}
		case q.Task == ClimbTask:
			goal.At = q.At
			all = append(all, errand{Goal: goal, worth: 300, within: finishTrigger})
		case p.isReadyFor(q):
			goal.At = s.quests.nextPlace(q)
			all = append(all, errand{Goal: goal, worth: 260, within: pickupTrigger})
		}
	}
	return all
}

// isReadyFor keeps a surge out of a warm-up, and out of the last minutes of a ride.
func (p *Player) isReadyFor(q *Quest) bool {
	const longestChase = 7 * 60 // seconds, with the ride home
	if !q.needsASurge() || !p.hasASetLength() {
		return true
	}
	return p.isOn(coach.Shaped) && !p.Coach.Part.IsGentle() && p.Coach.Remaining().Seconds() > longestChase
}

func (s *scout) villageErrands(p *Player) (all []errand) {
	if goal, offered := s.forestGoal(p, len(s.village.Forests) == 0); offered {
		all = append(all, errand{Goal: goal, worth: 1800})
	} else if goal, offered := s.forestGoal(p, s.village.IsShortOfWoodcutters()); offered {
		all = append(all, errand{Goal: goal, worth: 160})
	}
	wanted := s.advisor.advice()
	switch goal, offered := s.buildingGoal(p, wanted); {
	case offered && goal.Aim == ToFindSite:
		all = append(all, errand{Goal: goal, worth: 240, within: foundWithin})
	case offered:
		goal.Build = wanted.ID
		all = append(all, errand{Goal: goal, worth: 200})
	}
	return all
}

// sightErrands are what is being built, a curio, and the nearest landmarks that have not been found.
func (s *scout) sightErrands() (all []errand) {
	const mostSites, mostLandmarks = 1, 6
	for site := range s.world.Rising() {
		if site.Kind.Form == world.Building && len(all) < mostSites {
			all = append(all, errand{Goal: Goal{Aim: ToSeeSite, At: site.At, Name: site.KindID}, worth: 90})
		}
	}
	if curio, lies := s.curios.pickup(); lies {
		all = append(all, errand{Goal: Goal{Aim: ToFetchCurio, At: curio.At, Place: s.curios.liesNear().At}, worth: 130, within: pickupTrigger})
	}
	var unfound []geom.Vec2
	for _, spot := range s.atlas.spots {
		if spot.Landmark != "" && !spot.Found && s.world.Lanes().Serves(spot.At) {
			unfound = append(unfound, spot.At)
		}
	}
	slices.SortStableFunc(unfound, byDistanceFrom(s.village.Green()))
	for _, at := range unfound[:min(len(unfound), mostLandmarks)] {
		all = append(all, errand{Goal: Goal{Aim: ToExplore, At: at}, worth: 40})
	}
	return all
}
