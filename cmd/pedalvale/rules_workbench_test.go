package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/tools/lab/rulebench"
	"pedalvale/internal/tools/lab/ruletest"
)

func TestRulesCheckAsJSON(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	r := p.Run("rules", "check", "--json", putFile(t, p, "bad.yaml", "rules:\n  - {if: at_tre, then: chpo}\n"))
	if got := fromJSON[ruleCheck](t, r.Stdout); r.Code != 1 || got.OK || len(got.Errors) != 2 || got.Errors[1] != (finding{"bad.yaml", 2, 24, `unknown name "chpo"; did you mean "chop"?`}) {
		t.Errorf("%+v", r)
	}
	// A parameter can be what makes a rule dead.
	putFile(t, p, "odd.yaml", "params: {low: 0.2}\nrules:\n  - {if: energy < low, then: sit}\n")
	for value, warnings := range map[string]int{"low=0.1": 0, "low=0": 1} {
		if got := fromJSON[ruleCheck](t, p.Succeed("rules", "check", "--json", "odd.yaml", "--param", value)); !got.OK || *got.Rules != 1 || len(got.Warnings) != warnings {
			t.Errorf("%s: %+v", value, got)
		}
	}
	p.Refuse(1, `no parameter "lw"; did you mean "low"?`, "rules", "check", "odd.yaml", "--param=lw=1")
	p.Refuse(2, "decimal point", "rules", "check", "odd.yaml", "--param=low=0,2")
}

func TestRulesThatShipRaiseNoWarning(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	for _, file := range []string{"assets/goats.yaml", "examples/study/eager.yaml"} {
		if r := p.Run("rules", "check", filepath.Join(programtest.Root(), file)); r.Code != 0 || r.Stderr != "" {
			t.Errorf("%s: %+v", file, r)
		}
	}
	p.Succeed("rules", "test", filepath.Join(programtest.Root(), "examples/rules/builtin.test.yaml"), smallValley)
	noHauler := strings.Replace(fileText(t, programtest.Root(), "assets/rules.yaml"), "if: job_haul", "if: job_idle and hour < 7", 1)
	if r := p.Run("rules", "check", putFile(t, p, "less.yaml", noHauler)); !strings.HasSuffix(r.Stderr, "no rules of their own: job_haul\n") {
		t.Errorf("%+v", r)
	}
}

func TestRulesConvertKeepsTheWoodcuttersTrace(t *testing.T) {
	t.Parallel()
	original, facts := programtest.SharedFile(t, "rules/woodcutter.txt"), programtest.SharedFile(t, "rules/woodcutter.facts.yaml")
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed("rules", "convert", original, "--out=new.yaml")
	before, after := p.Run("rules", "trace", original, "--facts", facts), p.Run("rules", "trace", "new.yaml", "--facts", facts)
	if before != after || after.Stderr != "" || fileText(t, p.Home, "new.yaml") != p.Succeed("rules", "convert", original) {
		t.Errorf("%+v\n%+v", before, after)
	}
	p.Refuse(1, "already exists", "rules", "convert", original, "--out=new.yaml")
	p.Refuse(1, "in the YAML form already", "rules", "convert", "new.yaml")
}

func TestRulesTestSaysWhatWasNotMet(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	putFile(t, p, "sub/mine.yaml", "rules:\n- {name: sit, if: energy < 0.2, then: sit}\n- {name: roam, if: true, then: go_to('green') and move}")
	r := p.Run("rules", "test", "--json", tinyValley, putFile(t, p, "sub/t.yaml", `rules: mine.yaml
tests:
- {facts: [], rule: sit, actions: ["go_to('home')", go_to], symbols_off: move}
- {facts: [energy: 0], rule: roam, actions: [], symbols_on: move}
- {run: {for: 5s, first_seed: 7}, fires: sit, never_fires: [2, none], expect: {delivered: {at_least: 1}, villagers: 3, buildings: {at_most: 0}, stuck: 0}}
- {facts: [energy: 1], rule: 2, actions: go_to(green)}
`))
	results := fromJSON[ruletest.Results](t, r.Stdout)
	var got []string
	for _, test := range results.Tests {
		for _, f := range test.Failures {
			got = append(got, f.Message)
		}
	}
	want := []string{
		"expected 1 sit, but 2 roam fired; energy < 0.2 (unknown < 0.2) did not hold; a number is unknown until a fact gives it",
		`expected go_to('home'), but 2 roam ran go_to("green")`, "expected move to be off after 2 roam fired",
		"expected 2 roam, but 1 sit fired first", "expected no action, but 1 sit ran sit", "expected move to be on after 1 sit fired",
		"with seed 7, delivered was 0, not at least 1", "with seed 7, villagers was 2, not 3", "with seed 7, buildings was 2, not at most 0",
		"with seed 7, 1 sit fired 0 times", "with seed 7, 2 roam fired 100 times",
	}
	if r.Code != 1 || results.Passed != 1 || results.Failed != 3 || !slices.Equal(got, want) {
		t.Errorf("exit %d\n%s", r.Code, strings.Join(got, "\n"))
	}
	for test, cause := range map[string]string{
		"{facts: [], rule: slep}":                        `t.yaml:1:27: none of the`,
		"{facts: [], symbols_off: restng}":               `did you mean "resting"?`,
		"{facts: [], actions: slep}":                     `did you mean "sleep"?`,
		"{facts: [nigt], rule: 1}":                       `did you mean "night"?`,
		"{facts: [job_chop], symbols_off: job_chop}":     "t.yaml:1:42: job_chop is among this step's facts",
		"{facts: [night]}":                               "expects nothing",
		"{run: {for: 1s}}":                               "expects nothing",
		"{run: {for: 1s}, rule: 1}":                      "split this one",
		"{fires: 1}":                                     "need a run",
		"{run: {for: 1s}, expect: {stuk: 0}}":            `did you mean "stuck"?`,
		"{run: {for: 1s}, expect: {stuck: few}}":         "stuck needs a number",
		"{run: {for: 1s}, expect: {stuck: {atmost: 1}}}": `did you mean "at_most"?`,
		"{params: {tird: 1}, rule: 1}":                   `did you mean "tired"?`,
	} {
		p.Refuse(1, cause, "rules", "test", putFile(t, p, "t.yaml", "tests: ["+test+"]"))
	}
}

func TestSimulateTalliesAndTracesWithoutChangingTheVillage(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	plain := simulate(t, p, "--for=1m", "--villagers=140")
	r := simulate(t, p, "--for=1m", "--villagers=140", "--tally", "--trace=chop", "--workers=2")
	if plain.Tally != nil || plain.Trace != nil || r.Hash != plain.Hash || r.Hash == simulate(t, p, "--for=1m", "--villagers=140", "--param=tired=0.85").Hash {
		t.Fatalf("%+v\n%+v", plain, r)
	}
	steps, seconds := r.Unanswered, 0.0
	for _, f := range r.Firings {
		if steps += f.Count; (f.Count == 0) != slices.Contains(r.NeverFired, f.Number) || f.Name == "sleep" && f.Count > 0 {
			t.Errorf("%v fired %d times, and never_fired is %v", f.Rule, f.Count, r.NeverFired)
		}
	}
	for _, s := range r.Seconds {
		seconds += s
	}
	if steps != 140*60*10 || seconds < 140*60-1 || seconds > 140*60+1 || r.Seconds["chopping"] == 0 {
		t.Errorf("%d steps, and %v", steps, r.Seconds)
	}
	first, second := r.Trace.Turns[0], r.Trace.Turns[1]
	if first.Seconds > 0.11 || first.Name != "walk to a tree" || second.Name != "chop" || len(first.Failed) != first.Number-1 || first.Failed[second.Number-1] != "at_tree" {
		t.Errorf("%+v", r.Trace)
	}
	p.Refuse(1, `no villager had the number, name or job "chpo"; did you mean "chop"?`, "simulate", tinyValley, "--for=1s", "--trace=chpo")
}

func TestRulesCanAddAJobThatIsStaffedStoredAndReplayed(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	rules := putFile(t, p, "watch.yaml", "jobs: [{id: watch, hands: 2}]\nparams: {from: 99}\nrules:\n- {if: job_watch and timer > from, then: wave}\n- include: builtin")
	if r := simulate(t, p, "--rules", rules, "--param=from=-1", "--villagers=12", "--for=10s", "--tally"); r.Firings[0].Count != 2*10*10 {
		t.Errorf("in a hamlet: %+v", r.Firings[0])
	}
	p.Succeed("ride", "--headless", "--autopilot", "--for=20s", tinyValley, "--rules", rules, "--param=from=0", "--record=r.rec")
	p.Succeed("replay", "--headless", "r.rec")
	p.Succeed("village", "export", "--rider=autopilot", "--out=v.json")
	if r := simulate(t, p, "--village=v.json", "--rules", rules, "--for=1s", "--trace=watch"); r.Trace.Turns[0].Seconds > 0.11 {
		t.Errorf("in the stored village: %+v", r.Trace)
	}
	if r := simulate(t, p, "--village=v.json", "--for=1s", "--trace=chop"); r.Villagers < 2 {
		t.Errorf("without the job: %+v", r)
	}
}

func TestBenchRulesAgreesWithExprAndAllocatesNothing(t *testing.T) {
	t.Parallel()
	f := fromJSON[rulebench.Figures](t, programtest.New(t, programtest.NoCgo).Succeed("bench", "rules", "--json", "--for=1ms"))
	if pairs := f.Conditions * f.Situations; f.Conditions < 20 || f.Held < pairs/5 || f.Held > pairs*4/5 || f.Allocations != 0 || f.Ratio <= 0 {
		t.Errorf("%+v", f)
	}
}
