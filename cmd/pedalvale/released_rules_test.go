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

// The sample has each built-in file of the first release, as someone who translated or edited all of it would have it.
// If this fails on a key of the words that has gone, add that to the retired keys in internal/content/words.
func TestTheEditableFilesOfTheFirstReleaseStillLoad(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	unpackSample(t, "testdata/first-release/content.tar.gz", p.Home)
	args := []string{"--config=defaults.yaml", "--bike=sim", "--autopilot", "--for=2m", smallValley}
	for _, name := range []string{"words", "buildings", "story", "sounds"} {
		args = append(args, "--set=files."+name+"="+name+".yaml")
	}
	if s := rideHeadless(t, p, args...); s.Logs == 0 {
		t.Errorf("%+v", s)
	}
	p.Succeed("config", "check", "--set=files.words="+putFile(t, p, "today.yaml", p.Succeed("config", "words")))
}
