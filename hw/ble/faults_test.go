package ble

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/testkit/fakebluez"
)

var faultCount = flag.Int("faults", 1000, "how many seeded faults to ride through")

var faults = []struct {
	name       string
	begin, end func(*rig)
}{
	{"link drop", func(r *rig) { r.DropLink() }, nil},
	{"control withdrawn", func(r *rig) { r.TakeControl(true) }, nil},
	{"control lost unannounced", func(r *rig) { r.TakeControl(false) }, nil},
	{"silence", func(r *rig) { r.SetSilent(true) }, func(r *rig) { r.SetSilent(false) }},
	{"power cycle", func(r *rig) { r.SwitchOff() }, func(r *rig) { r.SwitchOn() }},
	{"failed writes", func(r *rig) { r.With(answering(4)) }, func(r *rig) { r.With(plain) }},
	{"forbidden writes", func(r *rig) { r.With(answering(5)) }, func(r *rig) { r.With(plain) }},
	{"unanswered writes", func(r *rig) { r.With(answering(fakebluez.NoAnswer)) }, func(r *rig) { r.With(plain) }},
	{"failed connects", func(r *rig) { r.connectsFail.Store(true); r.DropLink() }, func(r *rig) { r.connectsFail.Store(false) }},
	{"adapter off", func(r *rig) { r.adapterOff.Store(true); r.DropLink() }, func(r *rig) { r.adapterOff.Store(false) }},
}

// A bike has recovered when it is live and has taken a load since the fault ended.
func TestSeededFaultsEachEndLiveAndObeyingWithinFiveSeconds(t *testing.T) {
	const faultsPerRide = 5
	kinds := []fakebluez.Kind{fakebluez.PowerBike, fakebluez.LevelBike, fakebluez.SimulationBike}
	var recoveries []time.Duration
	for seed := range uint64(*faultCount / faultsPerRide) {
		simulate(t, kinds[seed%3], plain, func(r *rig) {
			chance := rand.New(rand.NewPCG(seed, 0))
			upTo := func(d time.Duration) time.Duration { return time.Duration(chance.Int64N(int64(d))) }
			r.chance = rand.New(rand.NewPCG(seed, 1))
			r.expect("live", hw.Load{}, 5*time.Second, r.live)
			for range faultsPerRide {
				fault, steps := faults[chance.IntN(len(faults))], 1+chance.IntN(8)
				load := hw.Load{Watts: hw.Watts(25 + 10*steps), Level: 1 + steps}
				r.ride(load, upTo(8*time.Second))
				if fault.begin(r); fault.end != nil {
					r.ride(load, upTo(25*time.Second))
					fault.end(r)
				}
				before := len(r.Loads())
				took, recovered := r.until(load, 5*time.Second, func() bool { return r.live() && len(r.Loads()) > before })
				if recoveries = append(recoveries, took); !recovered {
					r.Fatalf("seed %d, %s: status %+v", seed, fault.name, r.bike.Status())
				}
				r.expect("the load after "+fault.name, load, 20*time.Second, func() bool {
					l := r.Load()
					return r.live() && (l.Watts == float64(load.Watts) || l.Level == float64(load.Level) || l.Grade == float64(steps)/2)
				})
			}
			r.expectGentle(0)
		})
	}
	slices.Sort(recoveries)
	t.Logf("%d faults: median %.1f s, worst %.1f s", len(recoveries), recoveries[len(recoveries)/2].Seconds(), slices.Max(recoveries).Seconds())
}
