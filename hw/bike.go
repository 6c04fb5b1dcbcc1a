package hw

import (
	"math"
	"time"
)

// Sensor is a device that reports on a rider. Status never waits for the
// device, and all methods are safe for concurrent use.
type Sensor interface {
	Status() Status
	// TakeArrivals returns what the device has sent since it was last called, oldest first. It never waits either.
	TakeArrivals() []Arrival
	// Close returns within a few seconds whatever the device does, and may be
	// called more than once. It leaves a [Bike] at its minimum load.
	Close() error
}

// Bike is a Sensor that takes a load.
type Bike interface {
	Sensor
	// SetLoad never waits, and must be called every tick: a real bike that hears nothing
	// for [WatchdogAfter] takes the game for stalled and drops to its minimum.
	SetLoad(Load)
}

const (
	// StaleAfter is how long a reading is believed. Real consoles leave gaps of 2.5 s.
	StaleAfter = 4 * time.Second
	// WatchdogAfter is how long a real bike holds a load without [Bike.SetLoad].
	WatchdogAfter = 1500 * time.Millisecond
)

// Load is one command to a bike. The zero Load is the minimum of every bike.
type Load struct {
	// Watts is what a [ByWatts] bike is set to. For a [ByLevel] bike it is only what Level aims at.
	Watts Watts
	// Level is what a [ByLevel] bike is set to, from 1 to [Status.Levels]. It is 0 for other bikes.
	Level int
}

// Drive is how a bike takes its load.
type Drive uint8

const (
	// ByWatts holds a power within [Status.Range].
	ByWatts Drive = iota
	// ByLevel holds one of [Status.Levels] resistances, whose watts depend on the cadence.
	ByLevel
	// ByHand takes no commands: the rider turns its knob.
	ByHand
)

// Status is a device at one moment.
type Status struct {
	// Live means that the device is connected, and that Reading is no older
	// than [StaleAfter]. Otherwise Reading is all unknown.
	Live    bool
	Reading Reading
	// Problem says in one line, for the rider, why the device is not live.
	Problem string
	// Stalled means that the bike has dropped to its minimum by itself, for want of [Bike.SetLoad] or because it is Asleep.
	Stalled bool
	// Asleep means that the computer is about to sleep, and that the bike takes no load until it has woken.
	Asleep bool

	// These may change when a bike connects. Range is zero unless Drive is
	// [ByWatts], and Levels unless it is [ByLevel].
	Drive  Drive
	Range  Range
	Levels int
	Lag    Lag
}

// TakesSharpSteps reports whether the bike can be set to a power, and would show in time that it is too much.
func (s Status) TakesSharpSteps() bool { return s.Drive == ByWatts && s.Lag.IsPrompt() }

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

// nearest rounds to the range's step, and may lie outside the range.
func (r Range) nearest(w Watts) Watts {
	if r.Step == 0 {
		return w
	}
	return r.Min + Watts(math.Round(float64((w-r.Min)/r.Step))*float64(r.Step))
}

// Lag is how long a bike's console takes to show that pedalling began or ended.
type Lag struct{ Start, Stop time.Duration }

// IsPrompt reports whether a cadence is fresh enough for the load to follow it.
func (l Lag) IsPrompt() bool { return max(l.Start, l.Stop) <= 2*time.Second }
