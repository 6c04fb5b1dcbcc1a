package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/tools/sweep"
)

// A village's two people each score once. The most is 100, at 0.62, 37 and 2.3, on a ridge that lies across the axes.
const (
	hill = `params: {a: 0.1, b: 90, c: 9, idle: 1}
rules:
  - if: since("scored") > 1000 * idle
    then: mark("scored") and add_to("score", 50 / (1 + 30 * (a - 0.62 + (b - 37) / 100) * (a - 0.62 + (b - 37) / 100) + (b - 37) * (b - 37) / 1000 + (c - 2.3) * (c - 2.3) / 5))
`
	hillTuning = `for: 1s
rules: hill.yaml
settings: {valley.size: 129}
params: {a: {from: 0, to: 1}, b: {from: 0, to: 100}, c: {from: 0, to: 10}}
measure: counter.score
goal: most
seeds: 1
confirm_seeds: 2
`
)

// runsOfAGridOnTheHill is for the coarsest even grid that has a point within 5% of the best.
func runsOfAGridOnTheHill() int {
	for side := 2; ; side++ {
		for point := range side * side * side {
			at := func(n int) float64 { return float64(n%side) / float64(side-1) }
			a, b, c := at(point)-0.62, 100*at(point/side)-37, 10*at(point/side/side)-2.3
			ridge := a + b/100
			if 100/(1+30*ridge*ridge+b*b/1000+c*c/5) >= 95 {
				return side * side * side
			}
		}
	}
}

func TestTuningFindsAKnownBestInAFifthOfAGridsRunsAndResumes(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	putFile(t, p, "hill.yaml", hill)
	tune := func(out string, tries int) sweep.TuningOutcome {
		file := putFile(t, p, "tune.yaml", fmt.Sprint(hillTuning, "tries: ", tries))
		return fromJSON[sweep.TuningOutcome](t, p.Succeed("sweep", "tune", file, "--json", "--out", out))
	}
	fifth := runsOfAGridOnTheHill() / 5
	whole := tune("whole", fifth)
	t.Logf("%d tries reach %v", whole.Tries, whole.Tuned.Mean)
	if whole.Tuned.Mean < 95 || whole.Tries > fifth || !whole.Confirmed || whole.Untuned.Mean > 20 {
		t.Errorf("%#v", whole)
	}
	if r := simulated(t, p, "--rules=whole/tuned.yaml", "--for=1s", "--measure=counter.score", tinyValley); r.Measured["counter.score"] != whole.Tuned.Mean {
		t.Errorf("the rule file gives %+v", r)
	}

	journal := fileText(t, p.Home, "whole/tuning.jsonl")
	putFile(t, p, "cut/tuning.jsonl", journal[:len(journal)/2])
	if resumed := tune("cut", fifth); resumed.Kept < whole.Runs/3 || resumed.Kept > 2*whole.Runs/3 {
		t.Errorf("%+v", resumed)
	}
	for _, name := range []string{"tuned.yaml", "tries.csv", "report.html"} {
		if fileText(t, p.Home, "cut", name) != fileText(t, p.Home, "whole", name) {
			t.Errorf("%s differs after a stop", name)
		}
	}
	if longer := tune("whole", fifth+10); longer.Kept < fifth || longer.Searched < whole.Searched {
		t.Errorf("with more tries: %+v", longer)
	}
}

func TestTuningSaysWhatItCouldNotDoAndKeepsAnEditedAnswer(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	putFile(t, p, "hill.yaml", hill)
	with := func(oldAndNew ...string) string {
		return putFile(t, p, "tune.yaml", strings.NewReplacer(oldAndNew...).Replace(hillTuning))
	}
	said := p.Succeed("sweep", "tune", with("goal: most", "goal: 500\ntries: 25", "a: {from: 0, to: 1}, b: {from: 0, to: 100}", "a: 0.62, b: 37, idle: {from: 0.5, to: 2}", "from: 0, to: 10", "from: 5, to: 9"))
	for _, want := range []string{"Not confirmed", "idle 1,", "idle made no difference, so it keeps", "c is at an end of its range"} {
		if !strings.Contains(said, want) {
			t.Errorf("no %q in\n%s", want, said)
		}
	}
	answer := filepath.Join(p.Home, "tune-tuned", "tuned.yaml")
	must(0, os.WriteFile(answer, []byte(fileText(t, answer)+"  - {if: night, then: sleep}\n"), 0o600))
	p.Refuse(exitFailure, "left as it is", "sweep", "tune", with())

	for want, change := range map[string][]string{
		"tune.yaml:6:7: the goal is most, least, or a number": {"goal: most", "goal: best"},
		`did you mean "counter.score"?`:                       {"counter.score", "score"},
		"tune.yaml:4:10: a needs a from that is less":         {"from: 0, to: 1}", "from: 1, to: 0}"},
		"a list is for `sweep run`":                           {"{from: 0, to: 1}", "[1, 2]"},
		`no parameter "d"`:                                    {"a: {", "d: {"},
		"valley.size takes one value here":                    {"129", "[129, 257]"},
	} {
		p.Refuse(exitFailure, want, "sweep", "tune", "--out=other", with(change...))
	}
}
