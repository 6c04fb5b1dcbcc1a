package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

func TestNoHillOrGearTakesALoadPastTheRidersLimits(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	script, path := "0s pedal 100\n"+strings.Repeat("0s press gear_up\n", 12)+"60s steer 0.15\n300s quit", filepath.Join(p.Home, "log")
	rideHeadless(t, p, "--bike=sim", "--log", path, "--script", programtest.WriteFile(t, "s", script),
		"--set=rider.floor_w=40", "--set=rider.ceiling_w=120", "--set=load.hill_w=5000", "--set=load.difficulty=4")
	var loads []float64
	for _, s := range readLog(t, path)[2:] {
		loads = append(loads, s.Target)
	}
	if least, most := slices.Min(loads), slices.Max(loads); least != 40 || most != 120 {
		t.Errorf("loads from %v to %v W", least, most)
	}
}

func TestASilentBikeIsAPauseAGapInTheRecordAndASoftResume(t *testing.T) {
	t.Parallel()
	bike := newQuickBike(t)
	r := startRide(t, programtest.New(t, programtest.NoCgo), "--headless", braked(t), "--set=load.difficulty=0", "--bike", bike.file, "--port", bike.link)
	full := r.await("the full load", func(s second) bool { return s.Target == 65 })
	bike.SetSilent(true)
	gap := r.await("eight seconds", func(s second) bool { return s.T >= full.T+8 })
	if gap.State != "paused" || gap.Cadence != nil || gap.Power != nil || gap.Target != 25 || !bike.atMinimum() {
		t.Errorf("in the silence: %+v", gap)
	}
	bike.SetSilent(false)
	r.await("the full load again", func(s second) bool { return s.Target == 65 })
	_ = r.cmd.Process.Signal(os.Interrupt)
	r.finish()
	log := readLog(t, r.log)
	for i, s := range log[1:] {
		if s.Target > log[i].Target+10 || s.Cadence != nil && *s.Cadence != 80 {
			t.Errorf("%+v after %+v", s, log[i])
		}
	}
}

// A Daum goes on claiming its minimum watts with the pedals still.
func TestStillPedalsEarnNothingWhateverTheConsoleClaims(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike, link := plugIn(t, p, "daum", ftdi)
	r := startRide(t, p, "--headless", braked(t), "--bike=daum", "--port", link)
	r.await("a load", func(s second) bool { return s.Target > 25 })
	bike.SetCadence(0)
	stopped := r.await("the stop", func(s second) bool { return s.Cadence != nil && *s.Cadence == 0 })
	later := r.await("two seconds more", func(s second) bool { return s.T >= stopped.T+2 })
	if got, want := fmt.Sprint(later.X, later.Z, later.Energy, *later.Power, later.Target), fmt.Sprint(stopped.X, stopped.Z, stopped.Energy, 0, 25); got != want {
		t.Errorf("place, energy, power and target: %s, want %s", got, want)
	}
}
