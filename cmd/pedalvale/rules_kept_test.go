package main

import (
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

func TestCheckFindsAMisspeltCounterTimerOrRule(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	file := putFile(t, p, "r.yaml", `rules:
  - {name: Knock, if: counter("leters") > 3 and since("Round") > 1 and since_heard("knok") > 9, then: mark("rond")}
  - {if: counter("letters") > 5 and since_heard("knock") > 1, then: 'add_to("Letters", 1) and add_to("doors", 1) and mark("round")'}`)
	r := p.Run("rules", "check", file)
	for _, want := range []string{
		`r.yaml:2:31: warning: no rule changes counter("leters"), so it is always the same; did you mean "letters"?`,
		`warning: no rule has the name "knok"; did you mean "knock"?`,
		`warning: no rule reads since("rond"); did you mean "round"?`,
		"3 warnings",
	} {
		if !strings.Contains(r.Stdout+r.Stderr, want) {
			t.Errorf("no %s in %+v", want, r)
		}
	}
	p.Refuse(exitFailure, `have no part "crowd"; did you mean "crowds"?`, "simulate", "--rules", putFile(t, p, "part.yaml", "rules: [include: builtin/crowd]"))
}

func TestATraceFollowsCountersAndTimers(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	rules := putFile(t, p, "r.yaml", `rules:
  - {name: full, if: counter("n") >= 4 and since("rest") > 9, then: clear("n") and mark("rest")}
  - {name: count, if: not (rider_pulse > 0), then: 'add_to("n", 2)'}`)
	r := p.Run("rules", "trace", rules, "--facts", putFile(t, p, "f.yaml", `[[], [], [], [counter("n"): 7], [since("rest"): 10]]`))
	want := `STEP RULE SYMBOLS ACTIONS 1 2 count counter("n"): 2 add_to("n", 2) 2 2 count counter("n"): 4 add_to("n", 2) ` +
		`3 1 full counter("n"): 0, since("rest"): 0 clear("n"), mark("rest") 4 2 count counter("n"): 9 add_to("n", 2) ` +
		`5 1 full counter("n"): 0, since("rest"): 0 clear("n"), mark("rest")`
	if got := strings.Join(strings.Fields(r.Stdout+r.Stderr), " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestEachPartOfTheShippedRulesCanBeCopiedAndMeansTheSame(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed("rules", "init")
	for _, part := range []string{"greetings", "coaching", "company", "crowds", "leisure"} {
		p.Succeed("rules", "init", "--part", part, part+".yaml")
		putFile(t, p, "rules.yaml", strings.Replace(fileText(t, p.Home, "rules.yaml"), "include: builtin/"+part, "include: "+part+".yaml", 1))
	}
	run := []string{"--rider=fading", "--villagers=12", "--for=3m", smallValley}
	if own, shipped := simulated(t, p, append(run, "--rules=rules.yaml")...), simulated(t, p, run...); own.Hash != shipped.Hash {
		t.Errorf("%+v differs from %+v", own, shipped)
	}
}
