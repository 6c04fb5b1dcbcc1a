package main

import (
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/tools/lab"
)

func simulated(t *testing.T, p *programtest.Program, args ...string) lab.Report {
	t.Helper()
	return fromJSON[lab.Report](t, p.Succeed(append([]string{"simulate", "--json"}, args...)...))
}

// senses has one villager count the seconds of what the rider does, however the village grows.
const senses = `jobs: [{id: watcher}]
rules:
  - {if: not job_watcher, then: work}
  - {name: Stopped, if: rider_resting, then: 'add_to("stopped", 0.1)'}
  - {name: fading, if: rider_fading, then: 'add_to("fading", 0.1)'}
  - {name: hard, if: rider_over_zone, then: 'add_to("hard", 0.1)'}
  - {name: weak, if: rider_watts / rider_effort < 50, then: wait}
  - {name: at 66, if: rider_cadence == 66, then: 'add_to("at 66", 0.1)'}
`

func TestEachMadeUpRiderRidesAsItsNameSays(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	rules := putFile(t, p, "senses.yaml", senses)
	for rider, want := range map[string]map[string][2]float64{
		"steady":      {"stopped": {0, 0}, "fading": {0, 0}, "hard": {0, 0}},
		"fading":      {"stopped": {0, 0}, "fading": {70, 110}, "hard": {0, 0}},
		"intervals":   {"stopped": {0, 0}, "hard": {160, 180}},
		"stop-and-go": {"stopped": {76, 84}, "hard": {0, 0}},
	} {
		r := simulated(t, p, "--rules", rules, "--rider", rider, "--for=6m", "--tally", tinyValley)
		for counter, within := range want {
			if got := r.Counters[counter]; got < within[0] || got > within[1] {
				t.Errorf("%s: %s for %.1f s, not %v", rider, counter, got, within)
			}
		}
	}
	if r := p.Run("simulate", "--rider=steady", "--for=1s", tinyValley); !strings.Contains(r.Stderr, "do not react") {
		t.Errorf("%+v", r)
	}
	p.Refuse(exitFailure, `did you mean "fading"?`, "simulate", "--rider=fadeing")
	p.Refuse(exitFailure, "is not a recording", "simulate", "--rider", rules)
	p.Refuse(exitUsage, "needs someone to ride it", "simulate", "--shape=hills")
	p.Refuse(exitUsage, `did you mean "fired.take a stroll"?`, "simulate", "--measure=take a stroll")
}

func TestARecordedRideLendsItsLegsAndItsLevelToASimulationATestAndASweep(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	rules := putFile(t, p, "lab/senses.yaml", senses)
	for name, level := range map[string]string{"strong.rec": "200", "weak.rec": "40"} {
		rideHeadless(t, p, tinyValley, "--for=20s", "--record", filepath.Join(p.Home, "lab", name), "--set=rider.level_w="+level,
			"--script", programtest.WriteFile(t, "script", "0s pedal 66\n0s brake 1\n10s pedal 0"))
	}
	r := simulated(t, p, "--rules", rules, "--rider=lab/strong.rec", "--for=1m", "--measure=counter.at 66", "--measure=fired.STOPPED", tinyValley)
	if at66, stopped := r.Measured["counter.at 66"], r.Measured["fired.stopped"]; at66 < 22 || at66 > 30 || stopped < 270 || stopped > 330 {
		t.Errorf("in three times the ride: %+v", r.Measured)
	}
	p.Succeed("rules", "test", tinyValley, putFile(t, p, "lab/t.yaml", `{rules: senses.yaml, tests: [
  {run: {for: 20s, rider: weak.rec}, expect: {fired.weak: {at_least: 50}}}, {run: {for: 20s, rider: strong.rec}, expect: {fired.weak: 0}}]}`))
	p.Succeed("sweep", tinyValley, "--out=out", putFile(t, p, "lab/s.yaml", "{for: 20s, seeds: 1, rules: senses.yaml, rider: [steady, weak.rec], measures: [fired.weak]}"))
	summary, page := fileText(t, p.Home, "out/summary.csv"), fileText(t, p.Home, "out/report.html")
	if !strings.Contains(summary, "steady,fired.weak,1,0,") || strings.Contains(summary, "weak.rec,fired.weak,1,0,") || !strings.Contains(summary, "weak.rec,counter.hard") ||
		strings.Contains(summary, "fired.fading") || !strings.Contains(page, "fired.weak") || !strings.Contains(page, "do not react") {
		t.Errorf("summary.csv is\n%s", summary)
	}
}

func TestWhatReachesTheRiderAndWhoStarvesAreReported(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	rules := putFile(t, p, "r.yaml", `rules: [{name: all of it, if: hour >= 0, then: cheer_on and shout("Hi")}, {if: night, then: eat}]`)
	r := simulated(t, p, "--rules", rules, "--for=12m", tinyValley, "--measure=cheers_per_min", "--measure=shouts", "--measure=heard.all of it", "--measure=cheering_pct")
	if m := r.Measured; r.Starved != 2 || m["cheers_per_min"] != 10 || m["shouts"] != 12 || m["heard.all of it"] != 132 || m["cheering_pct"] < 50 {
		t.Errorf("%+v", r)
	}
}
