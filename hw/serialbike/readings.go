package serialbike

import (
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

// Anything above these is noise on a line with no checksum, not a rider.
const (
	highestCadence = 250
	highestPower   = 3000
	highestPulse   = 250
	highestSpeed   = 150
)

// readings holds the last of each quantity. They may come from different
// polls, so each goes stale by itself.
type readings struct {
	cadence sample[hw.RPM]
	power   sample[hw.Watts]
	pulse   sample[hw.BPM]
	speed   sample[hw.KMH]
}

// take reports whether values held a believable cadence.
func (r *readings) take(values dialect.Values, now time.Time) bool {
	r.power.take(values, dialect.Power, highestPower, now)
	r.pulse.take(values, dialect.Pulse, highestPulse, now)
	r.speed.take(values, dialect.Speed, highestSpeed, now)
	return r.cadence.take(values, dialect.Cadence, highestCadence, now)
}

func (r *readings) at(now time.Time) hw.Reading {
	reading := hw.Reading{Cadence: r.cadence.at(now), Power: r.power.at(now), Pulse: r.pulse.at(now), Speed: r.speed.at(now)}
	if reading.Pulse.Value == 0 { // no strap, or no hands on the grips
		reading.Pulse.Known = false
	}
	if reading.Cadence.Value == 0 { // some consoles go on showing their set load
		reading.Power.Value, reading.Speed.Value = 0, 0
	}
	return reading
}

type sample[T ~float64] struct {
	value T
	taken time.Time
}

func (s *sample[T]) take(values dialect.Values, q dialect.Quantity, highest float64, now time.Time) bool {
	v, given := values[q]
	if !given || v < 0 || v > highest {
		return false
	}
	*s = sample[T]{T(v), now}
	return true
}

func (s *sample[T]) at(now time.Time) hw.Measure[T] {
	if now.Sub(s.taken) > hw.StaleAfter {
		return hw.Measure[T]{}
	}
	return hw.Measured(s.value)
}
