package hw

import (
	"math"
	"time"
)

// Limits protect one rider.
type Limits struct {
	Floor, Ceiling Watts
	// TorqueNm caps the force on the pedals, since fixed watts get heavier as the legs slow.
	TorqueNm float64
	// Rise is the most that the load may grow in a second.
	Rise Watts
}

// Demand is the load that the game would like.
type Demand struct {
	Target Watts
	// Release asks for the bike's minimum at once.
	Release bool
}

// Governor turns demands into loads that are safe to send. It reads no clock,
// so the same calls give the same loads. Set Limits; the rest starts at rest.
type Governor struct {
	Limits Limits

	last    Watts // before rounding to the bike's step, which would swallow a slow rise
	lastAt  time.Duration
	cadence cadenceTrend
}

// longestStep keeps a gap between calls from being spent as one large rise.
const longestStep = 250 * time.Millisecond

// Step returns the load to command at time now. The limits apply in this order,
// the earlier winning: the bike's range and step, a release, the torque cap,
// the ceiling, the rate of rise, the floor. An unknown cadence is a release.
func (g *Governor) Step(now time.Duration, d Demand, bike Status) Watts {
	elapsed := min(max(now-g.lastAt, 0), longestStep)
	g.lastAt = now

	cadence := bike.Reading.Cadence
	if !bike.Live || !cadence.Known || !(cadence.Value >= 0) {
		g.cadence, g.last = cadenceTrend{}, bike.Range.Min
		return bike.Range.Min
	}
	expected := g.cadence.expect(now, cadence.Value, bike.Lag.Stop)

	load := max(d.Target, g.Limits.Floor)
	load = min(load, max(g.last, bike.Range.Min)+Watts(float64(g.Limits.Rise)*elapsed.Seconds()))
	load = min(load, g.Limits.Ceiling, Watts(g.Limits.TorqueNm*float64(expected)*(2*math.Pi/60)))
	if d.Release || math.IsNaN(float64(load)) {
		load = bike.Range.Min
	}
	g.last = min(load, bike.Range.Max)
	return bike.Range.Fit(load)
}

// cadenceTrend remembers the last few seconds of cadence, to see a fall coming.
type cadenceTrend struct {
	samples [13]cadenceSample // a ring
	taken   int
}

type cadenceSample struct {
	at  time.Duration
	rpm RPM
}

const (
	trendInterval = 250 * time.Millisecond
	// pollDelay is added to a console's lag: a reading is up to a poll old on arrival.
	pollDelay = time.Second
)

// expect returns the cadence that the legs may have reached by now, given a
// reading that is lag old. A fall is carried forward; a rise is not.
func (c *cadenceTrend) expect(now time.Duration, read RPM, lag time.Duration) RPM {
	size := len(c.samples)
	if c.taken == 0 || now-c.samples[(c.taken-1)%size].at >= trendInterval {
		c.samples[c.taken%size] = cadenceSample{now, read}
		c.taken++
	}
	steepest := 0.0
	for _, s := range c.samples[:min(c.taken, size)] {
		// Over less than two polls, a wobble of a few rpm would look like a collapse.
		span := max(now-s.at, 2*pollDelay)
		steepest = min(steepest, float64(read-s.rpm)/span.Seconds())
	}
	return max(0, read+RPM(steepest*(lag+pollDelay).Seconds()))
}
