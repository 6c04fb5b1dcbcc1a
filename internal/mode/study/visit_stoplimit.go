package study

import (
	"fmt"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/session"
)

// verdict is what a participant's pulse means for their visit.
type verdict int

const (
	pulseSafe verdict = iota
	pulseMissing
	// pulseStillHigh holds back a visit that has not begun, where limitReached would end one.
	pulseStillHigh
	limitReached
)

// restMargin is how far under the limit a pulse that was too high must fall, so that the first turn of the pedals does not end the visit.
const restMargin hw.BPM = 10

// stopLimit watches a participant's pulse. The zero value sets no limit, and needs no pulse.
type stopLimit struct {
	pulse     hw.BPM
	lostAfter time.Duration

	heardAt time.Duration // 0 until there has been a pulse
	tooHigh bool
	// verdict has held since a time, and told is the last that the experimenter heard of.
	verdict, told verdict
	since         time.Duration
}

// judge takes each tick's pulse.
func (l *stopLimit) judge(pulse hw.Measure[hw.BPM], now time.Duration, begun bool) verdict {
	if l.pulse == 0 {
		return pulseSafe
	}
	if pulse.Known {
		l.heardAt = now
		l.tooHigh = pulse.Value >= l.pulse || l.tooHigh && pulse.Value > l.pulse-restMargin
	}
	found := pulseSafe
	switch {
	case l.heardAt == 0 || now-l.heardAt >= l.lostAfter:
		found = pulseMissing
	case l.tooHigh && begun:
		found = limitReached
	case l.tooHigh:
		found = pulseStillHigh
	}
	if found != l.verdict {
		l.verdict = found
		l.since = now
	}
	return found
}

// news says once why the visit waits, when that has lasted longer than a strap takes to connect. At other times it is empty.
func (l *stopLimit) news(now time.Duration) string {
	const lasting = 3 * time.Second
	if l.verdict == l.told || l.verdict != pulseSafe && now-l.since < lasting {
		return ""
	}
	l.told = l.verdict
	switch l.verdict {
	case pulseMissing:
		return fmt.Sprintf("the visit waits for a pulse, which its stop limit of %g needs; check the strap", l.pulse)
	case pulseStillHigh:
		return fmt.Sprintf("the pulse has reached the stop limit of %g before the start, so the visit waits until it is down to %g", l.pulse, l.pulse-restMargin)
	default:
		return ""
	}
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
