package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/testkit/programtest"
)

var (
	kills      = flag.Int("kills", 4, "how many times to kill a ride")
	killWithin = flag.Duration("kill-within", 4*time.Second, "the latest moment of a kill")
)

// Each lane kills ride after ride in one data folder. What was ridden is read from the log.
func TestAKillAtAnyMomentLosesLittleAndTheStoreOpens(t *testing.T) {
	t.Parallel()
	var mu sync.Mutex
	var worstRide, worstVillage float64
	lanes := min(10, max(1, *kills/2))
	var running sync.WaitGroup
	for lane := range lanes {
		p, bike, chance := programtest.New(t, programtest.NoCgo), newQuickBike(t), rand.New(rand.NewPCG(uint64(lane), 6))
		running.Go(func() {
			for range *kills / lanes {
				ride, village := killOne(t, p, bike, chance)
				mu.Lock()
				worstRide, worstVillage = max(worstRide, ride), max(worstVillage, village)
				mu.Unlock()
			}
		})
	}
	running.Wait()
	if t.Logf("%d kills lost at most %.2f logged seconds of a ride, and %.2f of a village", *kills, worstRide, worstVillage); worstRide > 2 || worstVillage > 30 {
		t.Fail()
	}
}

func killOne(t *testing.T, p *programtest.Program, bike quickBike, chance *rand.Rand) (rideLost, villageLost float64) {
	const villageTicks = "SELECT village ->> 'tick' FROM valleys"
	var ticksBefore float64
	ridesBefore := len(listRides(t, p))
	if exists(database(p)) {
		ticksBefore = query(t, p, villageTicks)
	}
	// The moments lean to the start and the end of a ride, where most is written.
	moment, length := time.Duration(chance.Float64()*float64(*killWithin)), time.Hour
	switch chance.IntN(4) {
	case 0:
		moment = time.Duration(chance.Float64() * float64(300*time.Millisecond))
	case 1:
		length = max(time.Millisecond, moment-time.Duration(chance.Float64()*float64(300*time.Millisecond)))
	}
	r := startRide(t, p, "--headless", "--bike", bike.file, "--port", bike.link, tinyValley, fmt.Sprint("--for=", length))
	select {
	case <-r.ended:
	case <-time.After(moment):
		_ = r.cmd.Process.Kill()
		<-r.ended
	}
	awaitBike(t, "the load dropped", bike.atMinimum)

	rides, played, lastPlayed := listRides(t, p), 0.0, 0
	for _, s := range readLog(t, r.log) {
		if s.State != "paused" {
			played, lastPlayed = played+1, s.T
		}
	}
	if exists(database(p)) && query(t, p, "SELECT integrity_check = 'ok' FROM pragma_integrity_check") != 1 || r.cmd.ProcessState.ExitCode() > 0 {
		t.Errorf("after a kill at %v, the store is damaged or the ride failed: %s", moment, &r.stderr)
	}
	if len(rides) == ridesBefore {
		return played, played
	}
	last := rides[len(rides)-1]
	if length == time.Hour && !last.Interrupted {
		t.Errorf("a killed ride is listed as %+v", last)
	}
	return float64(lastPlayed) - query(t, p, fmt.Sprint("SELECT max(t_s) FROM samples WHERE ride_id = ", last.ID)),
		played - (query(t, p, villageTicks)-ticksBefore)/gametime.TicksPerSecond
}
