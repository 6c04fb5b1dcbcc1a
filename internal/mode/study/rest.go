package study

import (
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/session"
)

// pressesAtRest are all that reach the game in a rest. Its pause menu is open then, but is not shown.
var pressesAtRest = hw.Presses(0).With(hw.Quit).With(hw.EaseOff)

// restScreen has the phase's own words and its time, or else its question, or else why it waits.
func (v *Visit) restScreen(s *play.View, host menus.Host) *menus.Host {
	host.Bare = true
	if host.Question != nil {
		return &host
	}
	host.Card = &menus.Card{Title: s.Words.Say("study.rest"), Text: v.Phases[v.phase].Text}
	switch {
	case s.Constraints.Held.Holds:
		host.Card.Footer = s.Constraints.Held.Words
	case v.stopLimit.verdict == pulseMissing:
		host.Card.Footer = s.Words.Say("study.no_pulse")
	case host.Hidden&menus.ShownTime == 0 && host.Left > 0:
		host.Card.Footer = s.Words.Duration(host.Left)
	}
	return &host
}

// strap remembers a sensor's last pulse. A bike that no one pedals may fall silent, and the game then has no readings at all.
type strap struct {
	pulse hw.BPM
	heard time.Duration
}

func (s *strap) listen(journal *session.Journal) hw.Measure[hw.BPM] {
	for _, a := range journal.Arrivals() {
		if a.Sensor != "" && a.Reading.Pulse.Known {
			s.pulse = a.Reading.Pulse.Value
			s.heard = journal.ClockAt(a)
		}
	}
	return hw.Measured(s.pulse).If(s.pulse > 0 && journal.Clock()-s.heard <= hw.StaleAfter)
}
