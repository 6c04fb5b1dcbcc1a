package session

import (
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
)

func TestOnlyAHoldThatWouldBeFeltCounts(t *testing.T) {
	for name, c := range map[string]struct {
		demand  hw.Demand
		cadence hw.RPM
		drive   hw.Drive
		hold    hw.Hold
		want    hw.Hold
	}{
		"a sprint over the ceiling": {demand: hw.Demand{Target: 300}, cadence: 80, hold: hw.HeldByCeiling, want: hw.HeldByCeiling},
		"fast legs in a gear":       {demand: hw.Demand{Target: 200, AtCadence: 80}, cadence: 100, hold: hw.HeldByCeiling, want: hw.HeldByCeiling},
		"rounding":                  {demand: hw.Demand{Target: 204}, cadence: 80, hold: hw.HeldByBike},
		"a load on its way up":      {demand: hw.Demand{Target: 300}, cadence: 80},
		"a rider who has stopped":   {demand: hw.Demand{Target: 300}, hold: hw.HeldByTorque},
		"easing off":                {demand: hw.Demand{Target: 300}, cadence: 80, hold: hw.HeldByRelease},
		"a bike with a knob":        {demand: hw.Demand{Target: 300}, cadence: 80, drive: hw.ByHand, hold: hw.HeldByBike},
	} {
		view := &play.View{Demand: c.demand, Hold: c.hold, Load: hw.Load{Watts: 200}}
		if got, _ := holdFelt(view, hw.Status{Drive: c.drive, Reading: hw.Reading{Cadence: hw.Measured(c.cadence)}}); got != c.want {
			t.Errorf("%s gives %v", name, got)
		}
	}
}

func TestTheWordOnAHeldLoadDoesNotFlicker(t *testing.T) {
	var s shortfall
	ride := func(seconds int, hold hw.Hold) (shown hw.Hold) {
		for range seconds * gametime.TicksPerSecond {
			shown = s.follow(hold, true)
		}
		return shown
	}
	for _, steady := range []hw.Hold{hw.NotHeld, hw.HeldByCeiling} {
		ride(3, steady)
		for range 5 {
			if ride(2, hw.HeldByCeiling-steady) != steady || ride(1, steady) != steady {
				t.Fatalf("%v gave way to two seconds of the other", steady)
			}
		}
	}
	if s.follow(hw.NotHeld, false) != hw.NotHeld {
		t.Error("it stays as the rider stops")
	}
}
