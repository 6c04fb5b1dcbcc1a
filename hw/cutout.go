package hw

import "time"

// Cut is a reason that a [Cutout] holds the load off.
type Cut uint8

// The cuts. The rider ends the first three with a press, and the others last as long as their cause.
const (
	NotCut Cut = iota
	// CutByRider is a press of ease_off.
	CutByRider
	// CutAfterPulse follows a pulse that was too high or lost, and is now neither.
	CutAfterPulse
	// CutAfterZoneLost follows the loss of a pulse that was being held in a zone.
	CutAfterZoneLost

	// CutByHighPulse lasts until the pulse is [PulseRecovery] under its limit.
	CutByHighPulse
	// CutByLostPulse is for a pulse that has gone. One that was high when it went is not known to have fallen.
	CutByLostPulse
	// CutByNoPulse is for a rider with a limit who has had no pulse yet. The first one ends it.
	CutByNoPulse
)

// EndsAtPress reports whether the rider can take the load up again.
func (c Cut) EndsAtPress() bool { return c >= CutByRider && c <= CutAfterZoneLost }

const (
	// PulseRecovery is how far under its limit a pulse must fall before the load can resume.
	PulseRecovery BPM = 10
	// PulseGap is how long a rider may ride on after a pulse that a limit depends on is lost.
	PulseGap = 15 * time.Second
	// pressGuard is how long ease_off must rest before it resumes the load, so
	// that a rider who presses it again and again in a hurry stays eased.
	pressGuard = 2 * time.Second
)

// PulseLimit is the pulse at which the load is dropped. The zero PulseLimit is none.
type PulseLimit struct {
	Most BPM
	// NeedsPulse allows no load without a pulse. Otherwise the limit acts only on one that is reported.
	NeedsPulse bool
}

// Cutout holds one rider's load off when they ask, or their pulse does. It reads
// no clock. The zero Cutout holds nothing off.
type Cutout struct {
	// latched waits for a press, and has since latchedAt or the last press.
	latched   Cut
	latchedAt time.Duration
	// cause is what the pulse demands at present.
	cause Cut

	high, hadPulse bool
	pulseAt        time.Duration
	// unwatched means that a limit needs a pulse, and there is none at this moment.
	unwatched bool
}

// Step takes one tick, whether or not the rider is playing. The pulse is one that a [Judge] has passed.
func (c *Cutout) Step(now time.Duration, limit PulseLimit, pulse Measure[BPM], pressed bool) {
	before := c.cause
	c.watchPulse(now, limit, pulse)
	if c.cause == NotCut && (before == CutByHighPulse || before == CutByLostPulse) {
		c.latched = CutAfterPulse
		c.latchedAt = now
	}
	if pressed {
		c.press(now)
	}
}

func (c *Cutout) watchPulse(now time.Duration, limit PulseLimit, pulse Measure[BPM]) {
	if pulse.Known {
		c.hadPulse = true
		c.pulseAt = now
	}
	switch {
	case limit.Most == 0, pulse.Known && pulse.Value <= limit.Most-PulseRecovery:
		c.high = false
	case pulse.Known && pulse.Value >= limit.Most:
		c.high = true
	}
	c.unwatched = limit.Most > 0 && limit.NeedsPulse && !pulse.Known
	longGone := now-c.pulseAt > PulseGap

	switch {
	case c.unwatched && !c.hadPulse:
		c.cause = CutByNoPulse
	case c.unwatched && longGone:
		c.cause = CutByLostPulse
	case c.high:
		c.cause = CutByHighPulse
	default:
		c.cause = NotCut
	}
}

func (c *Cutout) press(now time.Duration) {
	switch {
	case c.latched == NotCut:
		c.latched = CutByRider
	case c.cause == NotCut && now-c.latchedAt >= pressGuard:
		c.latched = NotCut
	}
	c.latchedAt = now
}

// LoseZone holds the load off until a press, since a pulse that was being held in a zone has gone.
func (c *Cutout) LoseZone(now time.Duration) {
	if c.latched == NotCut {
		c.latched = CutAfterZoneLost
	}
	c.latchedAt = now
}

// Cut says why the load is held off.
func (c *Cutout) Cut() Cut {
	if c.cause != NotCut {
		return c.cause
	}
	return c.latched
}

// Allow returns as much of a demand as is safe.
func (c *Cutout) Allow(d Demand) Demand {
	if c.Cut() != NotCut {
		return Demand{Release: true}
	}
	d.NoRise = d.NoRise || c.unwatched
	return d
}
