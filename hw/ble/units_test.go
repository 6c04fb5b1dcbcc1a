package ble

import (
	"testing"
	"time"

	"pedalvale/hw"
)

func TestOneOldReadingDoesNotMakeABikeSeemStuck(t *testing.T) {
	whole := &resistanceRungs(nil)[0]
	began, shown := time.Now(), hw.Measured(5.0)
	for lastReading, want := range map[time.Duration]bool{0: false, stuckAfter: true} {
		var check unitsCheck
		check.isStuck(whole, 0, shown, began, began)
		if got := check.isStuck(whole, 0, shown, began.Add(lastReading), began.Add(stuckAfter)); got != want {
			t.Errorf("with its last reading after %v, stuck is %v", lastReading, got)
		}
	}
}
