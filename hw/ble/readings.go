package ble

import (
	"slices"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
	"pedalvale/hw/dialect"
)

const (
	// stillAfter is how long a count may repeat before it means a stop. It repeats while pedalling too.
	stillAfter = 3 * time.Second
	// longRest is a gap between turns over which the sensor's clock is not trusted, since it wraps.
	longRest = 15 * time.Second
)

// readings is what one connection has heard. A record may be split over packets
// and services, so each quantity of each service goes stale by itself.
type readings struct {
	decoders   [len(measurements)]*Decoder
	heard      [len(measurements)]time.Time
	cadence    quantity[hw.RPM]
	power      quantity[hw.Watts]
	pulse      quantity[hw.BPM]
	speed      quantity[hw.KMH]
	resistance sample[float64]

	// estimatesPower means that the bike's dialect marks its power as no measurement.
	estimatesPower bool

	lastPacket time.Time
	// beats are those of the last packet.
	beats []hw.Milliseconds
	// hadContact shows that a strap's contact flag works. Some say "none" with every good pulse.
	hadContact bool
}

// take notes a packet of measurements[source], and returns the console's clock if the packet has it.
func (r *readings) take(source int, value []byte, now time.Time) (clock hw.Measure[float64]) {
	if now.Sub(r.heard[source]) > hw.StaleAfter {
		// Turns that were counted during a silence would give the rate of then, and not of now.
		r.decoders[source] = measurements[source].decoder()
	}
	said, err := r.decoders[source].decode(value)
	r.beats = said.beats
	if err != nil {
		return clock
	}
	r.heard[source] = now
	r.lastPacket = now
	if contact, sensed := said.fields[packet.Contact]; contact == 1 {
		r.hadContact = true
	} else if sensed && r.hadContact {
		said.Pulse = hw.Measure[hw.BPM]{}
		r.beats = nil
	}
	r.power[source].take(said.Power, now)
	if _, given := said.fields[packet.Pulse]; given && !said.Pulse.Known {
		r.pulse[source].taken = time.Time{} // the strap has lost contact, so the pulse before is not the rider's now
	}
	r.pulse[source].take(said.Pulse, now)
	if measurements[source].wheelTicks == 0 {
		r.cadence[source].take(said.Cadence, now)
		r.speed[source].take(said.Speed, now)
	} else {
		r.cadence[source].count(said.Cadence, said.crankStill, now)
		r.speed[source].count(said.Speed, said.wheelStill, now)
	}
	if level, given := said.fields[packet.Resistance]; given {
		r.resistance.take(hw.Measured(level), now)
	}
	clock.Value, clock.Known = said.fields[packet.Elapsed]
	return clock
}

// takeValues is like take, for a reply in a dialect.
func (r *readings) takeValues(values dialect.Values, now time.Time) (clock hw.Measure[float64]) {
	r.lastPacket = now
	r.beats = nil
	cadence := within[hw.RPM](values, dialect.Cadence, 0, highestCadence)
	power := within[hw.Watts](values, dialect.Power, 0, highestPower)
	if cadence == hw.Measured[hw.RPM](0) { // some consoles go on showing their set load
		power.Value = 0
	}
	pulse := within[hw.BPM](values, dialect.Pulse, 1, highestPulse)
	if _, given := values[dialect.Pulse]; given && !pulse.Known {
		r.pulse[inDialect].taken = time.Time{} // the hands have left the grips
	}
	r.cadence[inDialect].take(cadence, now)
	r.power[inDialect].take(power, now)
	r.pulse[inDialect].take(pulse, now)
	r.speed[inDialect].take(within[hw.KMH](values, dialect.Speed, 0, highestSpeed), now)
	clock.Value, clock.Known = values[dialect.Clock]
	return clock
}

func (r *readings) at(now time.Time) hw.Reading {
	reading := hw.Reading{Cadence: r.cadence.at(now), Power: r.power.at(now), Pulse: r.pulse.at(now), Speed: r.speed.at(now)}
	reading.Power.Estimated = reading.Power.Known && r.estimatesPower
	return reading
}

// arrival is for the packet that has just been taken.
func (r *readings) arrival(now time.Time) hw.Arrival {
	all := r.at(now)
	return hw.Arrival{At: now, Beats: r.beats, Reading: hw.Reading{
		Cadence: all.Cadence.If(r.cadence.wasTaken(now)),
		Power:   all.Power.If(r.power.wasTaken(now)),
		Pulse:   all.Pulse.If(r.pulse.wasTaken(now)),
		Speed:   all.Speed.If(r.speed.wasTaken(now)),
	}}
}

func showsEffort(r hw.Reading) bool { return r.Cadence.Known || r.Power.Known || r.Speed.Known }

// quantity has a sample for each of measurements, and one for a dialect.
type quantity[T ~float64] [inDialect + 1]sample[T]

const inDialect = len(measurements)

// at passes over a service that has only ever said 0, as a bike does of a sensor that it lacks.
func (q *quantity[T]) at(now time.Time) (best hw.Measure[T]) {
	for _, s := range q {
		if m := s.at(now); m.Known && s.works {
			return m
		} else if m.Known {
			best = m
		}
	}
	return best
}

// wasTaken reports whether the value that at gives is from this moment's packet.
func (q *quantity[T]) wasTaken(now time.Time) bool {
	return slices.ContainsFunc(q[:], func(s sample[T]) bool { return s.taken.Equal(now) && s.at(now) == q.at(now) })
}

type sample[T ~float64] struct {
	value T
	taken time.Time
	works bool
	// turned is when a counter was first seen, or last moved on.
	turned time.Time
}

func (s *sample[T]) take(m hw.Measure[T], now time.Time) {
	if m.Known {
		s.value = m.Value
		s.taken = now
		s.works = s.works || m.Value > 0
	}
}

// count is take for a rate that comes from a counter.
func (s *sample[T]) count(rate hw.Measure[T], still bool, now time.Time) {
	if s.turned.IsZero() && (still || rate.Known) {
		s.turned = now
	}
	switch rested := now.Sub(s.turned); {
	case rate.Known && rested > longRest:
		s.turned = now
		s.take(s.at(now), now)
	case rate.Known:
		s.turned = now
		s.take(rate, now)
	case still && rested >= stillAfter:
		s.take(hw.Measured[T](0), now)
	case still:
		s.take(s.at(now), now)
	}
}

func (s *sample[T]) at(now time.Time) hw.Measure[T] {
	if now.Sub(s.taken) > hw.StaleAfter {
		return hw.Measure[T]{}
	}
	return hw.Measured(s.value)
}
