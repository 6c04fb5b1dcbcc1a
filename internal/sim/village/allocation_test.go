//go:build !race

package village_test

import (
	"runtime"
	"testing"

	"pedalvale/internal/testkit/playtest"
)

// Routes allocate, and so does a tick in which a list first grows. The race detector makes pools forget, so it is left out.
func TestASteadyTickAllocatesNothing(t *testing.T) {
	p := playtest.Busy(t, 2, 150)
	p.Run(60)
	mallocs := func() uint64 {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return stats.Mallocs
	}
	folk := p.Village().Folk
	quiet, clean := 0, 0
	for range 600 {
		folk.WaitForRoutes()
		asked := len(folk.RoutesDue())
		before := mallocs()
		p.Seat.Step(p.Frame())
		allocated := mallocs() != before
		if len(folk.RoutesDue()) > asked {
			continue
		}
		quiet++
		if !allocated {
			clean++
		}
	}
	if quiet < 300 || 5*clean < 4*quiet {
		t.Errorf("%d of %d ticks allocated nothing", clean, quiet)
	}
}
