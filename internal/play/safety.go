package play

import (
	"pedalvale/hw"
	"pedalvale/internal/sim/gametime"
)

// safety holds one rider's load off when they ask, their pulse does, or a constraint says so.
// It acts beside their bike, in every state, and never waits for the simulation.
type safety struct {
	*seatContext
	cutout      hw.Cutout
	constraints Constraints
	ticks       int64
	// pulseLimit is the one that the cutout last went by.
	pulseLimit hw.BPM
}

func (s *safety) watch(f Frame) {
	s.ticks++
	s.constraints = f.Constraints
	s.pulseLimit = s.player.Profile.PulseLimit
	if f.Changes.Profile != nil {
		s.pulseLimit = f.Changes.Profile.PulseLimit
	}
	limit := hw.PulseLimit{Most: s.pulseLimit, NeedsPulse: f.Constraints.NeedsPulse}
	s.cutout.Step(gametime.At(s.ticks), limit, f.Bike.Reading.Pulse, f.Controls.Pressed.Has(hw.EaseOff))
}

func (s *safety) heedCoach() {
	if s.player.Coach.PulseLost {
		s.cutout.LoseZone(gametime.At(s.ticks))
	}
}

func (s *safety) isEased() bool { return s.constraints.Held.Holds || s.cutout.Cut() != hw.NotCut }

// canResume is false for a rider who has no button, too.
func (s *safety) canResume() bool {
	return !s.constraints.Held.Holds && s.constraints.GentleCeiling == 0 && s.cutout.Cut().EndsAtPress()
}

func (s *safety) demand(isRiding bool) hw.Demand {
	if !isRiding || s.constraints.Held.Holds {
		return hw.Demand{Release: true}
	}
	return s.cutout.Allow(s.player.Demand())
}

func (s *safety) limits() hw.Limits {
	limits := s.player.Limits()
	if s.setup.HouseCeiling > 0 {
		limits.Ceiling = min(limits.Ceiling, s.setup.HouseCeiling)
	}
	if s.constraints.GentleCeiling > 0 {
		return limits.Gentle(s.constraints.GentleCeiling)
	}
	return limits
}

func (s *safety) whyEased() Cause {
	if s.constraints.Held.Holds {
		return s.constraints.Held
	}
	switch s.cutout.Cut() {
	case hw.CutByRider:
		return Because(s.words.Say("eased.asked"))
	case hw.CutAfterPulse:
		return Because(s.words.Say("eased.pulse_fell"))
	case hw.CutAfterZoneLost:
		return Because(s.words.Say("eased.zone_lost"))
	case hw.CutByHighPulse:
		return Because(s.words.Say("eased.pulse_high", "limit", float64(s.pulseLimit), "safe", float64(s.pulseLimit-hw.PulseRecovery)))
	case hw.CutByLostPulse:
		return Because(s.words.Say("eased.pulse_lost"))
	case hw.CutByNoPulse:
		return Because(s.words.Say("eased.no_pulse"))
	}
	return Cause{}
}
