package session

import (
	"cmp"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
)

// Host has a hand in every tick, as a study, a kiosk or the console does. It
// is called on the game's goroutine, where it may use the session's methods, and must never wait.
type Host interface {
	// Take returns what is left of the tick's controls.
	Take(hw.Controls) hw.Controls
	// Seen is given what came of the tick and what the bike was told. It may amend the snapshot, which nothing else has yet.
	Seen(*play.View, hw.Load)
}

// End ends the ride after this tick, as quitting does.
func (s *Session) End() { s.ending = true }

// Clock is the time since the Anchor, and never jumps with the wall clock. A ride that is not in real time counts ticks.
func (s *Session) Clock() time.Duration {
	if s.RealTime {
		return time.Since(s.Anchor)
	}
	return gametime.At(s.tick)
}

func (s *Session) wallClock() time.Time {
	if s.Now != nil {
		return s.Now()
	}
	return time.Now()
}

func (s *Session) terms() play.Terms {
	terms := s.Terms
	terms.Held = cmp.Or(s.Stop, terms.Held)
	terms.NeedsPulse = !s.PulseIsOptional && s.Bike.Name() != simbike.Name
	return terms
}
