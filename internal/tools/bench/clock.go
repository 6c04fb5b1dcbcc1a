// Package bench times the game's path search and avoidance beside plain ways of doing the same.
package bench

import (
	"math"
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// processorTime returns how long work kept its thread busy, which other programs change less than they do the clock.
func processorTime(work func()) time.Duration {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	now := func() time.Duration {
		var t unix.Timespec
		_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t) // it fails only for an unknown clock
		return time.Duration(t.Nano())
	}
	began := now()
	work()
	return now() - began
}

// mean returns a time for each of n, in some unit, to three decimal places.
func mean(total time.Duration, n int, unit time.Duration) float64 {
	return math.Round(1000*float64(total)/float64(n)/float64(unit)) / 1000
}
