package sim

import (
	"slices"

	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/rider"
)

// steward presses the action button for a player who rides hands free. It hears requests, sends woodcutters and hitches carts as they pass.
type steward struct {
	*valley
	scout    *scout
	prompter *prompter
}

func (s *steward) serve(p *Player) {
	const hailing = 30.0
	if p.Assist != HandsFree || p.Stance == Planning || !rider.Pedalling(p.input.Reading) || !s.village.Every(goalsPerSecond) {
		return
	}
	for _, e := range slices.Concat(s.scout.questErrands(p), s.scout.villageErrands(p), s.scout.carter.errands(p)) {
		needsAWord := e.Aim == ToHearRequest || e.Aim == ToSendWoodcutter || e.Aim == ToHitchCart
		// A workout's route has its own ground to find, so word is sent from wherever it goes.
		if needsAWord && (p.isOn(coach.Workout) || p.At.Within(hailing, e.At) || s.isPassing(p, e.At)) {
			s.attend(p, &e)
			return
		}
	}
}

func (s *steward) attend(p *Player, e *errand) {
	switch e.Aim {
	case ToSendWoodcutter:
		s.prompter.sendWoodcutter(p, e.At)
	case ToHitchCart:
		s.scout.carter.hitch(p, e.At)
	default:
		people := s.village.Folk.People
		for i := range people {
			if people[i].Asking && people[i].At == e.At {
				s.scout.quests.hearRequest(p, &people[i])
			}
		}
	}
}
