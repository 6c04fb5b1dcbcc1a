package session

import (
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
)

// holdFelt returns what holds the load clearly under its demand in one tick, and whether the rider is pedalling against a load at all.
func holdFelt(v *play.View, bike hw.Status) (hold hw.Hold, isLoaded bool) {
	const leastShare, leastWatts = 0.05, 8
	if !rider.Pedalling(bike.Reading) || bike.Drive == hw.ByHand || v.Hold == hw.HeldByRelease || v.Hold == hw.HeldByNoCadence {
		return hw.NotHeld, false
	}
	wanted, given := v.Demand.Wanted(bike), v.Load.Watts
	if v.Hold == hw.HeldByTopLevel && bike.Reading.Power.Known {
		given = bike.Reading.Power.Value
	}
	if wanted-given < max(leastWatts, leastShare*wanted) {
		return hw.NotHeld, true
	}
	return v.Hold, true
}

// shortfall steadies that, so that the words for it do not flicker.
type shortfall struct {
	shown hw.Hold
	// differing counts the ticks in a row in which the hold has been another.
	differing int
}

func (s *shortfall) follow(hold hw.Hold, isLoaded bool) hw.Hold {
	const settling = 3 * gametime.TicksPerSecond
	s.differing++
	switch {
	case !isLoaded:
		*s = shortfall{}
	case hold == s.shown || s.differing >= settling:
		*s = shortfall{shown: hold}
	}
	return s.shown
}
