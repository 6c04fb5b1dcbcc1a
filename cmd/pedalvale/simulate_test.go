package main

import (
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/tools/lab"
)

func simulate(t *testing.T, p *programtest.Program, args ...string) lab.Report {
	t.Helper()
	return fromJSON[lab.Report](t, p.Succeed(append([]string{"simulate", "--json", smallValley}, args...)...))
}

func TestASeedGivesOneHashWithAnyNumberOfWorkers(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	run := func(seed, workers string) lab.Report {
		return simulate(t, p, "--seed", seed, "--workers", workers, "--villagers=201", "--for=2m", "--autopilot")
	}
	one, several, other := run("3", "1"), run("3", "4"), run("4", "4")
	if one.Hash != several.Hash || one.Hash == other.Hash {
		t.Errorf("hashes: %s with one worker, %s with four, %s for another seed", one.Hash, several.Hash, other.Hash)
	}
	if one.Ticks != 3600 || one.Villagers != 201 || one.Delivered["wood"] < 201 || one.Stuck != 0 || one.TickP99 < one.TickP50 || one.RealtimeFactor <= 0 {
		t.Errorf("%+v", one)
	}
}

func TestWorkGoesOnPastWhatTheStoresHold(t *testing.T) {
	t.Parallel()
	if r := simulate(t, programtest.New(t, programtest.NoCgo), "--for=20m"); r.Villagers != 2 || r.Delivered["wood"] < 20 {
		t.Errorf("%+v", r)
	}
}

func TestAnExportedVillageCanBeSimulated(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	file, ridden := filepath.Join(p.Home, "village.json"), rideHeadless(t, p, "--autopilot", "--for=10m")
	p.Refuse(1, "nothing is stored", "village", "export", "--data=typo", "--out", file)
	p.Refuse(1, `no rider named "guest"; the riders are: autopilot`, "village", "export", "--out", file)
	p.Succeed("village", "export", "--rider=autopilot", "--out", file)
	p.Refuse(1, "exists", "village", "export", "--rider=autopilot", "--out", file)
	// Sites that the ride left unfinished may bring villagers, so the count is compared at the start.
	if opened := simulate(t, p, "--village", file, "--for=1s"); opened.Villagers != ridden.Villagers || opened.Buildings != ridden.Buildings {
		t.Errorf("ridden %+v\nopened %+v", ridden, opened)
	}
	r := simulate(t, p, "--village", file, "--for=5m")
	if r.Villagers < ridden.Villagers || r.Delivered["wood"] == 0 || r.Hash == simulate(t, p, "--village", file, "--for=5m", "--seed=9").Hash {
		t.Errorf("ridden %+v\nsimulated %+v", ridden, r)
	}
	p.Refuse(1, "v.json:2: not a village file", "simulate", "--village", programtest.WriteFile(t, "v.json", "{\n  oops"))
}

func TestTheValleyGrowsToFitItsVillagers(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	r := p.Run("simulate", "--json", "--for=1s", "--villagers=500", "--set=valley.size=129")
	if fromJSON[lab.Report](t, r.Stdout).Villagers != 500 || strings.Count(r.Stderr, "cells on a side") != 1 {
		t.Errorf("%+v", r)
	}
	p.Refuse(2, "--villagers must be", "simulate", "--villagers=0")
}
