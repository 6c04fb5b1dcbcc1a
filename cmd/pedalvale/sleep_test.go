//go:build cgo

package main

import (
	"os"
	"strings"
	"testing"

	"pedalvale/internal/testkit/fakebluez"
	"pedalvale/internal/testkit/programtest"
)

func withLogind(t *testing.T, p *programtest.Program) *fakebluez.Logind {
	bus := fakebluez.Start(t)
	p.Env = append(p.Env, bus.Env())
	return bus.StartLogind()
}

// goToSleep returns when the program lets the computer sleep.
func goToSleep(t *testing.T, logind *fakebluez.Logind, bike quickBike) {
	t.Helper()
	awaitBike(t, "a load, and the locks", func() bool {
		return len(bike.Loads()) > 0 && !bike.atMinimum() && logind.Holds("delay sleep") && logind.Holds("block idle")
	})
	logind.AnnounceSleep(true)
	awaitBike(t, "leave to sleep", func() bool { return !logind.Holds("delay sleep") })
	if !bike.atMinimum() {
		t.Errorf("the computer sleeps after the loads %v", bike.Loads())
	}
}

func TestARideDropsItsLoadBeforeSleepAndWakesPaused(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.VirtualPad), newQuickBike(t)
	logind, pad := withLogind(t, p), virtualPad(t, p)
	r := startRide(t, p, "--bike", bike.file, "--port", bike.link, braked(t), tinyValley, "--size=160x90", "--quality=low")
	goToSleep(t, logind, bike)

	logind.AnnounceSleep(false)
	r.poll("a lock for the next sleep", func() bool { return logind.Holds("delay sleep") })
	for range 2 {
		if now := r.await("another second", func(second) bool { return true }); now.State != "paused" || !bike.atMinimum() || logind.Holds("block idle") {
			t.Errorf("after waking: %+v", now)
		}
	}
	pad("press start")
	r.poll("the load again", func() bool { return !bike.atMinimum() })
	_ = r.cmd.Process.Signal(os.Interrupt)
	r.wait()
}

func TestBikeWatchDropsItsLoadBeforeSleep(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newQuickBike(t)
	logind := withLogind(t, p)
	var said strings.Builder
	cmd := p.Command(bike.watch("--watts=100")...)
	cmd.Stderr = &said
	must(0, cmd.Start())
	goToSleep(t, logind, bike)
	_ = cmd.Process.Signal(os.Interrupt)
	if err := cmd.Wait(); err != nil || !strings.Contains(said.String(), "going to sleep") {
		t.Errorf("%v: %s", err, &said)
	}
}

func TestBikeCheckDropsItsLoadBeforeSleep(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newUnknownBike(t, "kettler")
	logind := withLogind(t, p)
	check := startPrompted(t, p, "bike", "check", "--bike=kettler", "--port", bike.port)
	awaitBike(t, "a load, and the lock", func() bool { return bike.shows() > 25 && logind.Holds("delay sleep") })
	logind.AnnounceSleep(true)
	awaitBike(t, "leave to sleep", func() bool { return !logind.Holds("delay sleep") })
	if bike.shows() != 25 {
		t.Errorf("the computer sleeps after the loads %v", bike.Loads())
	}
	if said, code := check.end(); code != exitFailure || !strings.Contains(said, "not confirmed: the computer is going to sleep") {
		t.Errorf("exit %d: %s", code, said)
	}
}
