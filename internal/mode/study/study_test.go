package study_test

import (
	"slices"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/testkit/programtest"
)

const sound = `name: s
seed: 1
codes: [010, P2]
prompts: {effort: {text: How hard?, scale: {to: 10}}}
phases:
  - {name: ride, for: 20m, ask: [{prompt: effort, every: 1m}]}
conditions:
  - {name: a, village: {seed: 1, reset: true}}
  - {name: b, game: false}
`

func prepare(t *testing.T, text string, base config.Settings) (*design.Study, error) {
	return design.Prepare(programtest.WriteFile(t, "s.yaml", text), base, nil)
}

func TestEachSlipInAStudyIsPlaced(t *testing.T) {
	if s, err := prepare(t, sound, config.Defaults()); err != nil || !slices.Equal(s.Codes, []string{"010", "P2"}) {
		t.Fatalf("%+v, %v", s, err)
	}
	for _, c := range [][3]string{
		{"P2]", "Ada Lovelace]", `3:14: "Ada Lovelace" is not a code`},
		{"P2]", "P2, p2]", "3:18: the code p2 is listed twice"},
		{"name: s", "name: ../s", `1:7: "../s" cannot be a name`},
		{"prompt: effort", "prompt: efort", `6:43: there is no prompt "efort"; did you mean "effort"?`},
		{"every: 1m", "at: 21m", "6:34: ask this within the phase's 20m0s"},
		{"every: 1m", "every: 30m, at_end: true", "6:58: every 30m0s never falls within the phase's 20m0s"},
		{"scale: {to: 10}", "scale: {to: 100}", "4:19: a prompt has 2 to 21 answers"},
		{", reset: true", "", "8:24: name the starting village and say whether it resets"},
		{"name: b", "name: a", `9:12: there is a "a" already`},
		{"game: false", "game: false, figures: [pluse]", `9:38: there is no figure "pluse"; did you mean "pulse"?`},
		{"game: false", "game: false, settings: {load: {gaers: 1}}", `9:46: unknown key "gaers"`},
		{"game: false", "game: false, watts: 50, hold_pulse: light", "9:5: give only one of"},
		{"game: false", "game: false, workout: first-spin", "9:37: this workout lasts 10m0s, and the phase ride 20m0s"},
		{"game: false", "game: false, rules: gone.yaml", "gone.yaml: cannot be read"},
	} {
		if _, err := prepare(t, strings.Replace(sound, c[0], c[1], 1), config.Defaults()); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: want %s, got %v", c[1], c[2], err)
		}
	}
}

func TestAParticipantHasTheStudysFiguresAndTheComputersLimitsOnly(t *testing.T) {
	owners := config.Defaults()
	owners.Load.Difficulty, owners.Load.TorqueCap = 3, 20
	owners.Rider = config.Rider{Level: 300, Ceiling: 200, Weight: 90}
	for _, c := range []struct {
		settings string
		own      config.Rider
		ceiling  float64
	}{{"{}", config.Rider{}, 120}, {"{ceiling_w: 150}", config.Rider{}, 150}, {"{ceiling_w: 150}", config.Rider{Ceiling: 180}, 150}, {"{}", config.Rider{Level: 250}, 200}} {
		s, err := prepare(t, sound+"settings: {rider: "+c.settings+"}", owners)
		if err != nil {
			t.Fatal(err)
		}
		if got, load := s.RiderFor(c.own, &s.Conditions[0]), s.Conditions[0].InForce.Load; float64(got.MostLoad()) != c.ceiling || got.Weight != 0 || load.Difficulty != 1 || load.TorqueCap != 20 {
			t.Errorf("%+v: %+v", c, got)
		}
	}
}

func TestAConditionCanSetParametersAndItsMissingFilesAreNamedInPlace(t *testing.T) {
	const head = "name: s\nseed: 1\nparticipants: 1\nprompts: {spare: {text: a, choices: [a, b]}}\nphases: [{name: a, for: 1m}]\nconditions:\n- name: c\n  game: false\n  "
	s := must(prepare(t, head+"rules: builtin\n  params: {tired: 0.5}", config.Defaults()))
	if s.Conditions[0].Content.Bundle.Params["tired"] != 0.5 || !slices.Contains(s.Warnings(), "no phase asks the prompt spare") {
		t.Errorf("%v, %q", s.Conditions[0].Content.Bundle.Params, s.Warnings())
	}
	for more, want := range map[string]string{
		"params: {tird: 1}": ":9:11: ", "rules: absent.yaml": ":9:10: ", "workout: absent.zwo": ":9:12: ", "village: {file: absent}": ":9:19: ",
	} {
		if _, err := prepare(t, head+more, config.Defaults()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", more, err)
		}
	}
}

func TestWhatAConditionSetsInVainIsWarnedOf(t *testing.T) {
	const head = "name: s\nseed: 1\nparticipants: 1\nstop: {pulse_bpm: 170}\n"
	for text, want := range map[string]string{
		"phases: [{name: a, for: 1m, watts: 40}]\nconditions: [{name: c, game: false, watts: 90}]":                            "the load of c is never used, since every phase has its own",
		"phases: [{name: a, for: 1m, game: true}]\nconditions: [{name: c, game: false, params: {tired: 0.5}}]":                "the rules and params of c are never used, since it has no phase with the game",
		"phases: [{name: a, for: 1m, game: false}]\nconditions: [{name: c, village: {seed: 1, reset: true}, rules: builtin}]": "the rules and params of c are never used, since it has no phase with the game",
		"phases: [{name: a, for: 1m}]\nconditions: [{name: c, village: {seed: 1, reset: true}, rules: builtin, watts: 90}]":   "",
	} {
		if got := strings.Join(must(prepare(t, head+text, config.Defaults())).Warnings(), "; "); got != want {
			t.Errorf("%s\ngot %q", text, got)
		}
	}
}
