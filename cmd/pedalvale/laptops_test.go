package main

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

func TestTheProgramCompilesForMacOS(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	programtest.New(t, programtest.MacOS)
}

func TestTheWindowsProgramGivesTheSameResultsUnderWine(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	windows, linux := programtest.UnderWine(t), programtest.New(t, programtest.NoCgo)
	both := []*programtest.Program{windows, linux}
	for _, p := range both {
		putFile(t, p, "my lab/Zoë.yaml", strings.ReplaceAll(fileText(t, programtest.Root(), "examples/rules/encourage.yaml"), "\n", "\r\n"))
		putFile(t, p, "my lab/sweep.yaml", "{for: 30s, seeds: 2, rules: Zoë.yaml, rider: steady, params: {gap: [10, 20]}, settings: {valley.size: 129}}")
		putFile(t, p, "my lab/study.yaml", "{name: short, seed: 1, design: between, participants: 2, phases: [{name: ride, for: 40s}], "+
			"conditions: [{name: coached, rules: Zoë.yaml, village: &v {seed: 1, reset: true}}, {name: usual, village: *v}]}")
		putFile(t, p, "my lab/hill.yaml", hill)
		putFile(t, p, "my lab/tune.yaml", hillTuning+"tries: 12")
	}
	if said := windows.Succeed("rules", "check", `my lab\Zoë.yaml`); !strings.Contains(said, "0 warnings") {
		t.Error(said)
	}
	run := []string{"--rules=my lab/Zoë.yaml", "--rider=fading", "--villagers=40", "--for=3m", "--tally", smallValley}
	if there, here := simulated(t, windows, run...), simulated(t, linux, run...); there.Hash != here.Hash || !reflect.DeepEqual(there.Tally, here.Tally) {
		t.Errorf("%+v differs from %+v", there, here)
	}

	recording := filepath.Join(windows.Home, "ride.rec")
	ridden := rideHeadless(t, linux, "--autopilot", "--for=90s", "--rider=Ada", "--record", recording, smallValley)
	if got := replayHeadless(t, windows, "ride.rec"); !reflect.DeepEqual(got, ridden) {
		t.Errorf("ridden %+v, replayed %+v", ridden, got)
	}

	linux.Succeed("study", "run", "my lab/study.yaml", "--participant=P1", "--autopilot", "--headless", smallValley)
	linux.Succeed("backup", filepath.Join(windows.Home, "backup.db"))
	windows.Succeed("restore", "backup.db")
	for _, p := range both {
		for range 2 { // the second finds its runs done, and replaces its files
			p.Succeed("sweep", "my lab/sweep.yaml", "--out=out/sweep")
		}
		p.Succeed("sweep", "tune", "my lab/tune.yaml", "--out=out/tuned")
		p.Succeed("study", "export", "my lab/study.yaml", "--out=out/study")
		p.Succeed("rides", "export", "last", "--out=out/ride.fit")
		p.Succeed("village", "export", "--rider=Ada", "--out=out/village.json")
	}
	for _, name := range []string{"sweep/runs.csv", "sweep/report.html", "tuned/tuned.yaml", "tuned/tries.csv", "ride.fit", "village.json", "study/protocol.csv", "study/readings.csv", "study/report.html"} {
		if fileText(t, windows.Home, "out", name) != fileText(t, linux.Home, "out", name) {
			t.Errorf("%s differs", name)
		}
	}
}
