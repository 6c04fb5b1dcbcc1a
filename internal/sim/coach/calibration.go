package coach

import (
	"math"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
)

// The level is this share of the last whole step: less if the legs or the
// pulse ended the test, than if the rider found talking hard and said so.
const (
	shareIfSaid  = 0.9
	shareIfSpent = 0.75
)

const stepSeconds = 60

// ramp is a calibration's state.
type ramp struct {
	// Ticks is how far the step has gone, and Work the sum of its watts over the second half.
	Ticks int64
	Work  float64
	// Held is the power of the last whole step.
	Held float64
	// Cadence is the rider's usual one, and Sunk the ticks for which they have been well under it.
	Cadence float64
	Sunk    int64
	// PulseAt is the last of the plan's ticks with a pulse, or 0.
	PulseAt int64
}

// rampWatts is the load of a step. The first two are a warm-up.
func rampWatts(step int, r config.Rider) hw.Watts {
	rise := max(15, math.Round(float64(r.Level)/10))
	return hw.Watts(rise * float64(1+max(1, step)))
}

func (c *Coach) calibrate(m Moment) {
	const strongest = 600 // watts
	r, stepTicks := &c.ramp, stepSeconds*c.perSecond
	c.Target = rampWatts(c.Status.Step, m.Rider)
	c.Sets = true
	c.Left = c.timeOf(stepTicks - r.Ticks)
	if c.ticks == 0 {
		return
	}
	r.Ticks++
	if r.Ticks > stepTicks/2 {
		power := c.Target
		if m.Reading.Power.Known { // a bike may give less than it is asked for, and a console may claim more
			power = min(power, m.Reading.Power.Value)
		}
		r.Work += float64(power)
	}
	switch next := rampWatts(c.Status.Step+1, m.Rider); {
	case c.cadenceHasSunk(m), m.Eased, c.pulseEndsTest(m):
		c.conclude(shareIfSpent)
	case m.Shift < 0, c.AtCeiling && r.Ticks == stepTicks:
		c.conclude(shareIfSaid)
	case c.AtCeiling && m.Shift > 0:
		c.Status.Step++
		c.AtCeiling = false
		r.Ticks = 0
		r.Work = 0
	case r.Ticks == stepTicks:
		r.Held = r.Work / float64(stepTicks-stepTicks/2)
		r.Ticks = 0
		r.Work = 0
		switch {
		case next <= m.Rider.MostLoad():
			c.Status.Step++
		case m.Rider.Ceiling > 0 || next > strongest:
			c.concludeAtLimit(m.Rider.Level)
		default:
			c.AtCeiling = true
		}
	}
}

// pulseEndsTest is true of a pulse that is too fast for the rider's age, and of one that was being watched and has gone.
func (c *Coach) pulseEndsTest(m Moment) bool {
	const tooFast = 0.8 // of the pulse's reserve
	fastest, knowsAge := m.Rider.PulseAt(tooFast)
	if !knowsAge {
		return false
	}
	if m.Reading.Pulse.Known {
		c.ramp.PulseAt = c.ticks
		return m.Reading.Pulse.Value >= fastest
	}
	return c.ramp.PulseAt > 0 && c.timeOf(c.ticks-c.ramp.PulseAt) > hw.PulseGap
}

func (c *Coach) cadenceHasSunk(m Moment) bool {
	const (
		settling, lasting, memory = 15, 3, 60.0 // seconds
		sunkShare                 = 0.8
		slowest, brisk            = 35.0, 60.0 // rpm
	)
	r, now := &c.ramp, float64(m.Reading.Cadence.Value)
	if c.ticks <= settling*c.perSecond {
		r.Cadence = now
		return false
	}
	r.Sunk++
	if now >= geom.Clamp(sunkShare*r.Cadence, slowest, brisk) {
		r.Sunk = 0
		r.Cadence = geom.Lerp(r.Cadence, now, 1/(memory*float64(c.perSecond)))
	}
	return r.Sunk >= lasting*c.perSecond
}

// conclude finds no level if the test did not get past its warm-up.
func (c *Coach) conclude(share float64) {
	const nearest, least = 5, 20
	c.Done = true
	c.AtCeiling = false
	if c.Elapsed.Seconds() >= 2*stepSeconds {
		c.Level = hw.Watts(max(least, math.Round(share*c.ramp.Held/nearest)*nearest))
	}
}

// concludeAtLimit ends a test whose rider could have gone on. It shows only the least that their level can be.
func (c *Coach) concludeAtLimit(known hw.Watts) {
	c.conclude(shareIfSaid)
	c.Level = max(c.Level, known)
	c.LevelIsLeast = true
}

// Limits returns the limits as the plan needs them. Only a workout keeps the floor. A calibration
// passes a ceiling that no one set only by the steps that the rider has asked for, one by one.
func (c *Coach) Limits(s *config.Settings) hw.Limits {
	limits := s.Limits()
	if !c.Active() || c.Plan.Kind() == Workout || c.Plan.Kind() == Shaped {
		return limits
	}
	limits.Floor = 0
	if c.Plan.Kind() == Calibration && s.Rider.Ceiling == 0 && c.Target > limits.Ceiling {
		limits.TorqueNm *= float64(c.Target / limits.Ceiling)
		limits.Ceiling = c.Target
	}
	return limits
}
