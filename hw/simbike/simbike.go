// Package simbike is the built-in bike, for riding with no hardware. It moves
// only when stepped, so a ride on it is repeatable.
package simbike

import (
	"math"
	"sync"
	"time"

	"pedalvale/hw"
)

// Name is what the settings and a ride's record call this bike.
const Name = "sim"

var loads = hw.Range{Min: 25, Max: 1000, Step: 1}

// spinUp is how fast the legs change cadence, in rpm a second.
const spinUp = 120

// Bike is an [hw.Bike]. The zero Bike stands still at its minimum load.
type Bike struct {
	mu      sync.Mutex
	cadence hw.RPM
	load    hw.Watts
	// sinceReport is how long it has been pedalled since its last arrival.
	sinceReport time.Duration
}

// Pedal moves the legs toward a cadence for a time.
func (b *Bike) Pedal(toward hw.RPM, d time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	most := hw.RPM(spinUp * d.Seconds())
	b.cadence = min(max(toward, b.cadence-most), b.cadence+most)
	b.sinceReport += d
}

// Status reports the load as the power while the pedals turn.
func (b *Bike) Status() hw.Status {
	b.mu.Lock()
	defer b.mu.Unlock()
	cadence, power := hw.RPM(math.Round(float64(b.cadence))), hw.Watts(0)
	if cadence > 0 {
		power = loads.Fit(b.load)
	}
	return hw.Status{Live: true, Range: loads, Reading: hw.Reading{Cadence: hw.Measured(cadence), Power: hw.Measured(power)}}
}

// TakeArrivals gives a reading about four times a second, as a prompt bike does.
func (b *Bike) TakeArrivals() []hw.Arrival {
	reading := b.Status().Reading
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.sinceReport < time.Second/4 {
		return nil
	}
	b.sinceReport = 0
	return []hw.Arrival{{Reading: reading}}
}

// SetLoad takes effect at once.
func (b *Bike) SetLoad(load hw.Load) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.load = load.Watts
}

// Close drops the load.
func (b *Bike) Close() error {
	b.SetLoad(hw.Load{})
	return nil
}
