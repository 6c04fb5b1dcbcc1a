package serialbike

import (
	"fmt"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

// human is what a rider can do: the highest of each quantity, and its largest
// rise from one reading to the next. Anything more is likelier to be noise.
var human = map[dialect.Quantity]struct{ highest, leap float64 }{
	dialect.Cadence: {250, 25},
	dialect.Power:   {3000, 100},
	dialect.Pulse:   {250, 25},
	dialect.Speed:   {150, 15},
}

func isHuman(q dialect.Quantity, v float64) bool { return v >= 0 && v <= human[q].highest }

// checkCadence rejects a reply whose cadence shows the whole of it to be noise.
func checkCadence(values dialect.Values) error {
	if rpm := values[dialect.Cadence]; !isHuman(dialect.Cadence, rpm) {
		return fmt.Errorf("a cadence of %g rpm is noise, not a rider", rpm)
	}
	return nil
}

// readings holds the last of each quantity. They may come from different
// polls, so each goes stale by itself.
type readings struct {
	// wary believes a leap upwards only when it is read twice: for lines with no checksum.
	wary bool
	// estimatesPower means that the power is no measurement.
	estimatesPower bool

	cadence sample[hw.RPM]
	power   sample[hw.Watts]
	pulse   sample[hw.BPM]
	speed   sample[hw.KMH]
}

func (r *readings) forget() { *r = readings{wary: r.wary, estimatesPower: r.estimatesPower} }

// take reports whether values held a believable cadence.
func (r *readings) take(values dialect.Values, now time.Time) bool {
	if checkCadence(values) != nil {
		return false
	}
	r.power.take(values, dialect.Power, r.wary, now)
	r.pulse.take(values, dialect.Pulse, r.wary, now)
	if !isHuman(dialect.Pulse, values[dialect.Pulse]) {
		r.pulse.taken = time.Time{} // the strap has lost contact, so the pulse before is not the rider's now
	}
	r.speed.take(values, dialect.Speed, r.wary, now)
	return r.cadence.take(values, dialect.Cadence, r.wary, now)
}

func (r *readings) at(now time.Time) hw.Reading {
	reading := hw.Reading{Cadence: r.cadence.at(now), Power: r.power.at(now), Pulse: r.pulse.at(now), Speed: r.speed.at(now)}
	if reading.Pulse.Value == 0 { // no strap, or no hands on the grips
		reading.Pulse.Known = false
	}
	reading.Power.Estimated = reading.Power.Known && r.estimatesPower
	if reading.Cadence == hw.Measured[hw.RPM](0) { // some consoles go on showing their set load
		reading.Power.Value, reading.Speed.Value = 0, 0
	}
	return reading
}

// arrival is for the reply that has just been taken.
func (r *readings) arrival(now time.Time) hw.Arrival {
	all := r.at(now)
	return hw.Arrival{At: now, Reading: hw.Reading{
		Cadence: all.Cadence.If(r.cadence.taken.Equal(now)),
		Power:   all.Power.If(r.power.taken.Equal(now)),
		Pulse:   all.Pulse.If(r.pulse.taken.Equal(now)),
		Speed:   all.Speed.If(r.speed.taken.Equal(now)),
	}}
}

type sample[T ~float64] struct {
	value T
	taken time.Time
	heard float64 // the last value, believed or not
}

func (s *sample[T]) take(values dialect.Values, q dialect.Quantity, wary bool, now time.Time) bool {
	v, given := values[q]
	if !given || !isHuman(q, v) {
		return false
	}
	leaps := v > max(float64(s.value), s.heard)+human[q].leap
	s.heard = v
	if leaps && wary {
		return false
	}
	s.value = T(v)
	s.taken = now
	return true
}

func (s *sample[T]) at(now time.Time) hw.Measure[T] {
	if now.Sub(s.taken) > hw.StaleAfter {
		return hw.Measure[T]{}
	}
	return hw.Measured(s.value)
}
