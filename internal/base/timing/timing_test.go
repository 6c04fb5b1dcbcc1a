package timing_test

import (
	"math"
	"testing"
	"time"

	"pedalvale/internal/base/timing"
)

func TestPercentilesAreWithinOnePercent(t *testing.T) {
	var h timing.Histogram
	for i := 1; i <= 1000; i++ {
		h.Add(time.Duration(i) * 100 * time.Microsecond)
	}
	for share, want := range map[float64]float64{0.5: 50, 0.99: 99} {
		if got := h.Milliseconds(share); math.Abs(got/want-1) > 0.01 {
			t.Errorf("at %v: %v ms, want %v", share, got, want)
		}
	}
}
