// Package hw describes what a rider touches: a bike, its readings, the
// controls, and the governor that stands between the game and the rider's legs.
package hw

import (
	"math"
	"time"
)

// Units of a bike's readings.
type (
	// Watts is power.
	Watts float64
	// RPM is cadence, in turns of the pedals a minute.
	RPM float64
	// BPM is pulse, in beats a minute.
	BPM float64
	// KMH is speed, in kilometres an hour.
	KMH float64
)

// Measure is a value that a device may not have given. The zero Measure is unknown.
type Measure[T ~float64] struct {
	Value T
	Known bool
}

// Measured returns a known Measure.
func Measured[T ~float64](v T) Measure[T] { return Measure[T]{v, true} }

// OrNil returns nil for an unknown value, so that JSON can leave it out.
func (m Measure[T]) OrNil() *T {
	if !m.Known {
		return nil
	}
	return &m.Value
}

// Reading is what a bike reports of its rider.
type Reading struct {
	Cadence Measure[RPM]
	Power   Measure[Watts]
	Pulse   Measure[BPM]
	Speed   Measure[KMH]
}

// Range is the loads that a bike accepts. A Step of 0 means any value.
type Range struct{ Min, Max, Step Watts }

// Fit returns the highest load in the range that is not above w, or else Min.
func (r Range) Fit(w Watts) Watts {
	if !(w > r.Min) {
		return r.Min
	}
	w = min(w, r.Max)
	if r.Step > 0 {
		const roundingSlack = 1e-9
		w = r.Min + Watts(math.Floor(float64((w-r.Min)/r.Step)+roundingSlack)*float64(r.Step))
	}
	return w
}

// Lag is how long a bike's console takes to show that pedalling began or ended.
type Lag struct{ Start, Stop time.Duration }

// StaleAfter is how long a reading is believed. Real consoles leave gaps of 2.5 s.
const StaleAfter = 4 * time.Second

// Status is a bike at one moment.
type Status struct {
	// Live means that the bike has answered its handshake, and that Reading
	// is no older than [StaleAfter]. Otherwise Reading is all unknown.
	Live    bool
	Reading Reading
	// Problem says in one line, for the rider, why the bike is not live.
	Problem string
	Range   Range
	Lag     Lag
}

// Bike is an exercise bike that takes a target in watts. Status and SetLoad
// never wait for the device, and all methods are safe for concurrent use.
type Bike interface {
	Status() Status
	// SetLoad must be called every tick: a real bike that hears nothing for
	// [WatchdogAfter] takes the game for stalled and drops to its minimum.
	SetLoad(Watts)
	// Close leaves the bike at its minimum load, and returns within a few
	// seconds whatever the device does. It may be called more than once.
	Close() error
}

// WatchdogAfter is how long a real bike holds a load without [Bike.SetLoad].
const WatchdogAfter = 1500 * time.Millisecond
