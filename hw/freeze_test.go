package hw_test

import (
	"testing"
	"time"

	"pedalvale/hw"
)

func TestAConsoleIsFrozenOnlyIfItShowsPedallingWithItsClockStandingStill(t *testing.T) {
	for name, c := range map[string]struct {
		// shows gives the status of each half second.
		shows  func(n int) hw.Display
		frozen bool
	}{
		"frozen":   {func(int) hw.Display { return hw.Display{Clock: 36, Cadence: 75} }, true},
		"riding":   {func(n int) hw.Display { return hw.Display{Clock: float64(1 + n/2), Cadence: 75} }, false},
		"at rest":  {func(int) hw.Display { return hw.Display{Clock: 36} }, false},
		"no clock": {func(int) hw.Display { return hw.Display{Cadence: 75} }, false},
		"a clock that has run out, and legs that have not": {func(n int) hw.Display { return hw.Display{Clock: 5999, Cadence: hw.RPM(75 + n/2%3)} }, false},
		"frozen, on a noisy line":                          {func(n int) hw.Display { return hw.Display{Clock: float64(36 + n%4/3*n), Cadence: 75} }, true},
	} {
		var watch hw.FreezeWatch
		began := time.Now()
		for n := range 12 {
			watch.See(began.Add(time.Duration(n)*time.Second/2), c.shows(n))
		}
		if watch.Frozen() != c.frozen {
			t.Errorf("%s: frozen is %v", name, watch.Frozen())
		}
	}
}
