package main

import (
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// The sample has the first release's rule files, and its program's trace of them over 300 steps of random facts.
func TestTheRuleFilesOfTheFirstReleaseMeanTheSame(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	unpackSample(t, "testdata/first-release/rules.tar.gz", p.Home)
	if got, want := p.Succeed("rules", "trace", "rules.yaml", "--facts=facts.yaml", "--json"), fileText(t, p.Home, "trace.jsonl"); got != want {
		t.Errorf("the trace is\n%s", got)
	}
	p.Succeed("rules", "test", "builtin.test.yaml", "--rules=rules.yaml", smallValley)

	// These took names that the built-in rules have used since, for built-ins and for parameters.
	putFile(t, p, "own.yaml", `symbols: [time_off, whim]
params: {keenness: 2}
rules: [{if: not time_off and not whim and hour > keenness, then: time_off and whim}, include: own.txt, include: builtin]`)
	putFile(t, p, "own.txt", "IF night AND NOT easy_pace AND NOT shout THEN easy_pace AND shout")
	for _, file := range []string{"rules.yaml", "goats.yaml", "eager.yaml", "own.yaml"} {
		if r := p.Run("rules", "check", file); r.Code != 0 || r.Stderr != "" {
			t.Errorf("%s: %+v", file, r)
		}
	}
}
