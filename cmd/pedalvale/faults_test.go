package main

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/testkit/fakebluez"
	"pedalvale/internal/testkit/programtest"
)

// These show that the built program is joined up as internal/testkit/faultsim has it, which also checks how soon the load falls.

func (b quickBike) isReleased() bool { return b.Load() == 25 }

func (b quickBike) ride(more ...string) []string {
	return append([]string{"--headless", "--bike", b.file, "--port", b.link}, more...)
}

func (r *liveRide) interrupt() string {
	r.t.Helper()
	_ = r.cmd.Process.Signal(os.Interrupt)
	r.wait()
	return r.stderr.String()
}

func TestAFrozenConsoleIsReleasedAndNamed(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike := newKettler(t, p)
	r := startRide(t, p, bike.ride(braked(t))...)
	r.poll("a load", func() bool { return bike.Load() > 40 })
	bike.SetFrozen(true)
	paused := r.await("the minimum", func(s second) bool { return s.State == "paused" && bike.isReleased() })
	r.await("a while longer", func(s second) bool { return s.T >= paused.T+4 && s.State == "paused" && bike.isReleased() })
	bike.SetFrozen(false)
	r.poll("the load again", func() bool { return bike.Load() > 25 })
	if said := r.interrupt(); !strings.Contains(said, "has frozen") {
		t.Error(said)
	}
}

func TestABikeThatFallsSilentAsTheGameIsKilledIsReleased(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike := newKettler(t, p)
	game := underLoad(t, p, bike)
	bike.SetSilent(true)
	signalGroup(t, game, syscall.SIGKILL)
	_ = game.Wait()
	awaitBike(t, "the minimum", bike.isReleased)
	bike.SetSilent(false) // so that the guardian hears it confirmed, and ends
}

func TestReleaseLowersASilentBikeWhenTheGuardianWasKilledToo(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike := newKettler(t, p)
	game := underLoad(t, p, bike)
	guardian := guardiansOf(game)[0]
	signalGroup(t, game, syscall.SIGSTOP)
	must(0, syscall.Kill(guardian, syscall.SIGKILL))
	signalGroup(t, game, syscall.SIGKILL)
	_ = game.Wait()
	bike.SetSilent(true)
	if p.Refuse(exitFailure, "did not answer", "bike", "release", "--bike=kettler", "--port", bike.link, "--wait=2s"); !bike.isReleased() {
		t.Errorf("%v W stands", bike.Load())
	}
}

func TestAStoppedGamesBikeIsReleasedAndComesBackGently(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike := newKettler(t, p)
	game := underLoad(t, p, bike)
	awaitBike(t, "a heavy load", func() bool { return bike.Load() >= 60 })
	signalGroup(t, game, syscall.SIGSTOP)
	awaitBike(t, "the minimum", bike.isReleased)
	before := len(bike.Loads())
	signalGroup(t, game, syscall.SIGCONT)
	awaitBike(t, "the load again", func() bool { return bike.Load() >= 45 })
	last := hw.Watts(25)
	for _, load := range bike.Loads()[before:] {
		if load.Watts > last+10 {
			t.Fatalf("%v W after %v W", load.Watts, last)
		}
		last = load.Watts
	}
	signalGroup(t, game, syscall.SIGTERM)
	if err := game.Wait(); err != nil || !bike.isReleased() {
		t.Errorf("ended with %v, at %v W", err, bike.Load())
	}
}

func TestAStoppedGamesBluetoothBikeIsReleased(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), fakebluez.NewDevice(fakebluez.PowerBike, bikeAddress, "Hill King")
	withBluetooth(t, p, bike)
	r := startRide(t, p, "--headless", braked(t), "--port", bikeAddress, "--bike=ble")
	r.poll("a load", func() bool { return bike.Load().Watts >= 40 })
	_ = r.cmd.Process.Signal(syscall.SIGSTOP)
	r.poll("the minimum", func() bool { return bike.Load().Watts == 25 && !bike.Connected() })
	_ = r.cmd.Process.Signal(syscall.SIGCONT)
	r.poll("the load again", func() bool { return bike.Load().Watts >= 40 })
	r.interrupt()
}

func TestTheGuardianOutwaitsAPulledCableAndGivesWayToANewGame(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike := newKettler(t, p)
	game := underLoad(t, p, bike)
	must(0, bike.Unplug())
	signalGroup(t, game, syscall.SIGKILL)
	_ = game.Wait()
	// This takes longer than the guardian's first try.
	p.Refuse(exitFailure, "did not answer", "bike", "release", "--bike=kettler", "--port=/no/such/port", "--wait=7s")
	must(0, bike.PlugIn())
	awaitBike(t, "the minimum", bike.isReleased)

	game = underLoad(t, p, bike)
	bike.SetSilent(true) // so that the guardian stays on the port
	signalGroup(t, game, syscall.SIGKILL)
	_ = game.Wait()
	next := startRide(t, p, bike.ride(braked(t))...)
	next.await("the new game, on the port", inState("paused"))
	bike.SetSilent(false)
	next.poll("its load", func() bool { return bike.Load() >= 50 })
	next.interrupt()
}

func TestAPulseLimitWithNoStrapOrAWrongPulseGivesNoLoad(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newQuickBike(t)
	r := startRide(t, p, bike.ride(braked(t), "--set=rider.pulse_limit_bpm=150")...)
	for _, reported := range []hw.BPM{0, 5, 25, 255} {
		bike.SetPulse(reported)
		began := r.await("a ride", inState("standard"))
		if s := r.await("a second more", func(s second) bool { return s.T > began.T }); s.Pulse != nil || s.Target != 25 {
			t.Errorf("with a pulse of %g: %+v", reported, s)
		}
	}
	bike.SetPulse(120)
	r.poll("a load", func() bool { return bike.Load() > 25 })
	if said := r.interrupt(); !strings.Contains(said, "needs a pulse") {
		t.Error(said)
	}
}

func TestAnImpossiblePowerIsAnEstimateAndAnImpossibleCadenceIsNamed(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike := newKettler(t, p)
	bike.SetPower(2000)
	r := startRide(t, p, bike.ride()...)
	if s := r.await("a load", func(s second) bool { return s.Target > 50 }); !s.PowerEstimated || *s.Power > 120 {
		t.Errorf("%+v, with %v W", s, *s.Power)
	}
	bike.SetCadence(255)
	paused := r.await("a pause", inState("paused"))
	r.await("a while longer", func(s second) bool { return s.T >= paused.T+7 })
	said := r.interrupt()
	if !strings.Contains(said, "a cadence of 255 rpm") || strings.Contains(said, "cable") || !bike.isReleased() {
		t.Error(said)
	}
	if most := query(t, p, "SELECT count(*) FROM samples WHERE power_w > 120"); most > 0 {
		t.Errorf("%v samples are stored with the wrong power", most)
	}
}

func TestADaumsSetLoadIsNotTakenForAMeasurement(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	_, link := plugIn(t, p, "daum", ftdi)
	r := startRide(t, p, "--headless", braked(t), "--bike=daum", "--port", link)
	if s := r.await("a load", func(s second) bool { return s.Power != nil && *s.Power > 25 }); !s.PowerEstimated {
		t.Errorf("%+v", s)
	}
	r.interrupt()
}

func TestAMistypedRiderIsRefusedOnARealBike(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike := newKettler(t, p)
	p.Succeed("riders", "add", "Ada", "--ceiling=50", "--pulse-limit=130")
	p.Refuse(exitFailure, `did you mean "Ada"?`, append([]string{"ride", "--rider=Adda", "--for=5s", smallValley}, bike.ride()...)...)
	if riders := p.Succeed("riders"); strings.Contains(riders, "Adda") || !bike.isReleased() {
		t.Errorf("%v W, and the riders are\n%s", bike.Load(), riders)
	}
	if s := rideHeadless(t, p, "--rider=Adda", "--bike=sim", "--for=1s"); s.Rider != "Adda" {
		t.Errorf("on the built-in bike: %+v", s)
	}
}
