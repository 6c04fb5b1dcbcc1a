package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/nettest"
	"pedalvale/internal/testkit/programtest"
	"pedalvale/terrain"
)

var networkRide = flag.Duration("network-ride", 10*time.Minute, "how long eight programs ride together, with -network")

// joinOver starts a guest at the far end of a cable.
func joinOver(t *testing.T, cable *nettest.Cable, p *programtest.Program, address string, more ...string) *liveRide {
	p.Prepare = cable.MoveToFarEnd
	defer func() { p.Prepare = nil }()
	return startRide(t, p, append([]string{"--headless", "--autopilot", "--join", address}, more...)...)
}

// storeVillageOf gives the autopilot a valley of the usual size, with so many villagers at work in it.
func storeVillageOf(p *programtest.Program, people int) {
	setup := play.Setup{Settings: config.Defaults(), Content: content.BuiltIn(), Workers: 1}
	land := must(terrain.Valley(1, setup.Settings.Valley.Size))
	g := sim.New(setup.Sim(), 1, land)
	g.Rearrange(func(sim.Stage) { must(0, g.Village().Settle(people)) })
	for range 30 * 30 {
		g.Step(sim.Frame{Inputs: []sim.Input{{Player: g.Owner(), Doing: sim.Playing}}})
	}
	data := must(store.Open(filepath.Join(p.Home, "data/pedalvale")))
	defer data.Close()
	valley := must(must(data.Rider(store.Bot)).Hold(1))
	defer valley.Release()
	must(0, valley.Found(&store.Village{State: must(json.Marshal(g.SaveBetweenRides())), Land: land.Encode()}))
}

func TestEightProgramsRideForTenMinutes(t *testing.T) {
	nettest.Long(t)
	hosts := computer(t)
	if !nettest.Isolate(t) {
		return
	}
	storeVillageOf(hosts, 150)
	host := startRide(t, hosts, "--headless", "--autopilot", "--host=7880", "--set=rider.level_w=150")
	t.Logf("the village has %d", host.await("the host's ride", isMoving).Villagers)
	var guests []*liveRide
	var cables []*nettest.Cable
	for n := 1; n < sim.MostRiders; n++ {
		cable, p := nettest.NewCable(t, n), computer(t)
		p.Succeed("ride", "--headless", "--autopilot", "--for=1s", smallValley) // so that they have a valley of their own, as a rider does
		began := time.Now()
		guest := joinOver(t, cable, p, cable.Near, fmt.Sprint("--set=rider.level_w=", 30+30*n))
		guest.await("a first second", func(second) bool { return true })
		sent, _, now := cable.Traffic()
		t.Logf("guest %d rode %v after starting, having been sent %d kB", n, (now.Sub(began) - time.Second).Round(10*time.Millisecond), sent/1000)
		guests, cables = append(guests, guest), append(cables, cable)
	}
	down, up, began := cables[0].Traffic()
	for last := guests[len(guests)-1]; len(readLog(t, last.log)) < int(networkRide.Seconds())+10; { // a busy computer's game falls behind the clock
		time.Sleep(5 * time.Second)
		last.await("the next second", func(second) bool { return true })
	}
	laterDown, laterUp, ended := cables[0].Traffic()
	seconds := ended.Sub(began).Seconds()
	t.Logf("a guest gets %.1f kB/s and sends %.1f kB/s", float64(laterDown-down)/seconds/1000, float64(laterUp-up)/seconds/1000)
	t.Logf("that was over %.0f s", seconds)
	for _, r := range append(guests, host) {
		ride := r.stop()
		unloaded := slices.DeleteFunc(readLog(t, r.log), func(s second) bool { return s.Target > 0 })
		t.Logf("the load was off for %d s", len(unloaded))
		t.Logf("%.0f m in %.0f s, %.0f s of them pedalled, with %d villagers: %+v; %s", ride.Distance, ride.Duration, ride.Pedalling, ride.Villagers, *ride.Together, &r.stderr)
		if ride.Together.Riders != sim.MostRiders || ride.Together.Resyncs > 0 || float64(ride.Together.CheckedTicks) < 0.95*30*networkRide.Seconds() {
			t.Fail()
		}
	}
}

func TestTwoProgramsRideOverAPoorNetworkThatIsCutFor20s(t *testing.T) {
	nettest.Long(t)
	hosts, guests := computer(t), computer(t)
	if !nettest.Isolate(t) {
		return
	}
	cable, bike := nettest.NewCable(t, 1), newQuickBike(t)
	host := startRide(t, hosts, "--headless", "--autopilot", "--host=7880")
	relay := nettest.Relay(t, cable.Near, cable.Near+":7880", nettest.Poor)
	guest := joinOver(t, cable, guests, relay, "--bike", bike.file, "--port", bike.link)
	guest.await("a minute's ride", func(s second) bool { return s.T >= 60 && s.Target > 30 })

	cable.Plug(false)
	cutAt := time.Now()
	awaitBike(t, "the release", bike.atMinimum)
	t.Logf("the bike was at its minimum %v after the cut", time.Since(cutAt).Round(10*time.Millisecond))
	loads := len(bike.Loads())
	time.Sleep(time.Until(cutAt.Add(20 * time.Second)))
	for _, load := range bike.Loads()[loads:] {
		if load.Watts > 25 {
			t.Errorf("the bike got %v W with no host", load.Watts)
		}
	}
	cable.Plug(true)
	backAt := time.Now()
	back := guest.await("riding again", func(s second) bool { return s.State != "paused" })
	t.Logf("the guest rode again %v after the cable was back", time.Since(backAt).Round(10*time.Millisecond))
	guest.await("the load again", func(s second) bool { return s.T > back.T+20 && s.Target > 30 })

	for _, ride := range []session.Summary{guest.stop(), host.stop()} {
		t.Logf("%.0f m in %.0f s: %+v", ride.Distance, ride.Duration, *ride.Together)
		if ride.Together.Resyncs > 0 || ride.Together.CheckedTicks < 70*30 {
			t.Fail()
		}
	}
	if rides := slices.Concat(listRides(t, hosts), listRides(t, guests)); len(rides) != 2 || rides[0].Interrupted || rides[1].Interrupted {
		t.Errorf("%+v", rides)
	}
}
