// Package bench times the game's path search and avoidance beside plain ways of doing the same.
package bench

import (
	"math"
	"runtime"
	"time"

	"pedalvale/internal/base/system"
)

// processorTime returns how long work kept its thread busy, which other programs change less than they do the clock.
func processorTime(work func()) time.Duration {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	began := system.ThreadTime()
	work()
	return system.ThreadTime() - began
}

// mean returns a time for each of n, in some unit, to three decimal places.
func mean(total time.Duration, n int, unit time.Duration) float64 {
	return math.Round(1000*float64(total)/float64(n)/float64(unit)) / 1000
}
