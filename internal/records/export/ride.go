// Package export writes a ride as FIT, TCX or CSV.
package export

import (
	"errors"
	"fmt"
	"math"
	"time"
)

// Ride is a finished ride.
type Ride struct {
	Rider string
	// Start's time zone is taken for the rider's.
	Start time.Time
	// Duration includes pauses. It is lengthened if the samples outlast it.
	Duration, Moving  time.Duration
	DistanceM, ClimbM float64
	// WorkKJ and Calories (kcal) are 0 if unknown.
	WorkKJ, Calories float64
	// Samples are in order, a second apart. A longer step is a gap, and stays one.
	Samples []Sample
	// TimesPausesAtEnds lets the timer run before the first sample and after the last, as the
	// first release did. It serves only to know that release's exports again, byte for byte.
	TimesPausesAtEnds bool
}

// Sample is one second of a ride.
type Sample struct {
	// Elapsed counts from Start, and is rounded to the second.
	Elapsed time.Duration
	// DistanceM counts from the start.
	DistanceM, SpeedKMH, AltitudeM, GradePct float64
	// These are nil if unknown. So is a value that no bike or body could give, such as a pulse of 0.
	CadenceRPM, PowerW, PulseBPM, TargetW *float64
}

// ErrNoSamples is the error for a ride that ended before its first sample.
var ErrNoSamples = errors.New("the ride has no samples, so there is nothing to export")

func (r *Ride) check() error {
	if len(r.Samples) == 0 {
		return ErrNoSamples
	}
	if !finite(r.DistanceM, r.ClimbM, r.WorkKJ, r.Calories) || min(r.DistanceM, r.ClimbM, r.WorkKJ, r.Calories, r.Moving.Seconds()) < 0 {
		return errors.New("a total of the ride is negative or not a number")
	}
	before := -time.Second
	for i, s := range r.Samples {
		if s.second() <= before {
			return fmt.Errorf("sample %d of the ride is at %v; each must be in a later second than the one before, from 0s on", i+1, s.Elapsed)
		}
		if !finite(s.DistanceM, s.SpeedKMH, s.AltitudeM, s.GradePct) {
			return fmt.Errorf("sample %d of the ride, at %v, holds a value that is not a number", i+1, s.Elapsed)
		}
		before = s.second()
	}
	return nil
}

func finite(values ...float64) bool {
	for _, v := range values {
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return false
		}
	}
	return true
}

func (r *Ride) timeAt(elapsed time.Duration) time.Time {
	return r.Start.Truncate(time.Second).Add(elapsed).UTC()
}

// stretches splits the samples at their gaps.
func (r *Ride) stretches() [][]Sample {
	var all [][]Sample
	first := 0
	for i := 1; i <= len(r.Samples); i++ {
		if i == len(r.Samples) || r.Samples[i].second()-r.Samples[i-1].second() > time.Second {
			all, first = append(all, r.Samples[first:i]), i
		}
	}
	return all
}

func (s Sample) second() time.Duration { return s.Elapsed.Round(time.Second) }

func (s Sample) metresPerSecond() float64 { return math.Abs(s.SpeedKMH) / 3.6 }

// reading is a whole number, or unknown.
type reading struct {
	value int
	known bool
}

func within(value *float64, least, most float64) reading {
	if value == nil || !(*value >= least && *value <= most) {
		return reading{}
	}
	return reading{int(math.Round(*value)), true}
}

func (s Sample) cadence() reading { return within(s.CadenceRPM, 0, 254) }
func (s Sample) power() reading   { return within(s.PowerW, 0, 10_000) }
func (s Sample) pulse() reading   { return within(s.PulseBPM, 20, 254) }
func (s Sample) target() reading  { return within(s.TargetW, 0, 10_000) }
