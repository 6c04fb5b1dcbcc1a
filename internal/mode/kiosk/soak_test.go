package kiosk_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"runtime"
	"testing"
	"time"

	"pedalvale/hw"
)

var soakDays = flag.Int("soak-days", 0, "days of 72 visitors to simulate, in place of the usual two short ones")

// usage is what the process holds.
type usage struct{ heapMiB, goroutines, descriptors int }

func measure() usage {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return usage{int(memory.HeapAlloc >> 20), runtime.NumGoroutine(), len(must(os.ReadDir("/proc/self/fd")))}
}

// Visitors ride for one to five minutes. Some lose the bike or the pad on the way, and every other night the kiosk is started afresh.
func TestASoakLosesNoRideAndLeaksNothing(t *testing.T) {
	const slot = 400 // seconds, for each visitor
	h, days, perDay, dayLength := newHall(t, "kiosk.hours=[10:00-18:01]"), 2, 4, 2000
	if *soakDays > 0 {
		h.settings, days, perDay, dayLength = append(h.settings, "valley.size=1025"), *soakDays, 72, 24*60*60
	}
	chance, opened, visitors := rand.New(rand.NewPCG(1, 2)), h.clock, 0
	var stay, trouble int
	var usages []usage
	each := func(second int) {
		day, moment := second/dayLength, second%dayLength
		switch moment {
		case 0:
			h.clock = opened.AddDate(0, 0, day)
		case dayLength - 10:
			usages = append(usages, measure())
			t.Logf("day %d: %+v, %+v", day+1, usages[day], h.kiosk.Report)
		case dayLength - 1: // The hall's clock gains a tick on the kiosk's with each ride, so it is the hall that switches off.
			if day%2 == 1 || day == days-1 {
				h.kiosk.Leave()
			}
		}
		into := moment % slot
		if h.cadence = 0; moment/slot >= perDay {
			return
		} else if into == 10 {
			stay, trouble, visitors = 60+chance.IntN(240), chance.IntN(10), visitors+1
		}
		if into >= 10 && into < 10+stay {
			h.cadence = hw.RPM(55 + chance.IntN(30))
		}
		h.unplugged, h.padLost = trouble == 0 && into > 40 && into < 48 || trouble == 1 && into > 55 && into < 350, trouble == 2 && into > 45
	}
	for day := 0; day < days; day += 2 {
		h.run(0, each)
	}
	rides, _ := h.rides()
	for _, ride := range rides {
		if !ride.Ended || ride.Pedalling < 30*time.Second {
			t.Errorf("%+v", ride)
		}
	}
	if t.Logf("%d visitors, %d rides", visitors, len(rides)); visitors != days*perDay || len(rides) != visitors || h.most > 100 {
		t.Errorf("%d rides of %d are stored, and the load reached %v W", len(rides), visitors, h.most)
	}
	for _, u := range usages[1:] {
		if u.goroutines > usages[0].goroutines+2 || u.descriptors > usages[0].descriptors || u.heapMiB > usages[0].heapMiB*3/2+8 {
			t.Errorf("at the ends of the days: %+v", usages)
		}
	}
}
