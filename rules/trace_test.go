package rules_test

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestTrace(t *testing.T) {
	trace, err := mustParse(t, chopperYAML).Trace("r", []byte(`
-
- [job_chop, AT_TREE, energy: 1]
- [at_tree]
- count('log'): 3
- {job_chop: yes, at_tree: false}
- [at_tree, not job_chop]
- - energy: 0.1
  - at("home")
- job_chop and at_tree
`))
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Split(`{"rule":0,"actions":[],"symbols":[],"unknown":["energy"]}
{"rule":2,"actions":[],"symbols":["chop"]}
{"rule":0,"actions":[],"symbols":["chop"],"unknown":["count(\"log\")"]}
{"rule":3,"actions":["take(\"a # IF\", 5)","drop_wood"],"symbols":[]}
{"rule":0,"actions":[],"symbols":[]}
{"rule":0,"actions":[],"symbols":[]}
{"rule":1,"name":"rest","actions":["go_to(\"home\")"],"symbols":["move"]}
{"rule":1,"name":"rest","actions":["go_to(\"home\")"],"symbols":["move"]}`, "\n")
	if len(trace) != len(want) {
		t.Fatalf("%d steps", len(trace))
	}
	for i, step := range trace {
		if got, _ := json.Marshal(step); string(got) != want[i] {
			t.Errorf("step %d: got %s, want %s", i+1, got, want[i])
		}
	}
}

func TestATraceTellsCallsApartByTheirArguments(t *testing.T) {
	trace, err := mustParse(t, `IF at("home") THEN move IF at("tree") AND hungry THEN move`).
		Trace("r", []byte(`[[at('Home')], [at("tree"), hungry], [at("tree")]]`))
	if err != nil || trace[0].Rule != 1 || trace[1].Rule != 2 || trace[2].Rule != 0 {
		t.Errorf("got %+v, %v", trace, err)
	}
}

func TestFaultsInFacts(t *testing.T) {
	for facts, cause := range map[string]string{
		"‸":                           "facts are a list",
		"‸at_tree: true":              "facts are a list",
		"- []\n- [at_tree, ‸at_tre]":  `unknown fact "at_tre"; did you mean "at_tree"?`,
		"- [‸!chop, at_tree]":         "write `not chop`",
		"- [‸chop]":                   "a symbol that the rules set",
		"- [‸drop_wood]":              "cannot be a fact",
		"- [‸energy]":                 "`energy: 0.5`",
		"- [energy ‸< 1]":             "a fact is a name",
		"- [energy: ‸low]":            "energy must be a number",
		"- [at_tree: ‸2]":             "at_tree must be true or false",
		"- ‸at_tree:":                 "no value",
		`- [at(‸"hoem")]`:             `did you mean "home"?`,
		"- [‸[at_tree]]":              "not a list",
		"- [at_tree, not ‸at_tree]":   "another value",
		"- [energy: 1, ‸energy(): 2]": "another value",
	} {
		for _, text := range []string{chopperYAML, chopperText} {
			_, err := mustParse(t, text).Trace("r", unmarked(facts))
			expectAt(t, facts, each(err), cause)
		}
	}
}

func TestLimitsOnFacts(t *testing.T) {
	for facts, cause := range map[string]string{
		"- [" + strings.Repeat("at_tree, ", 1000) + "‸at_tree]":                                       "limit of 1000 facts",
		"‸- &a " + strings.Repeat("at_tree and ", 300) + "at_tree\n" + strings.Repeat("- *a\n", 2000): "limit of 4 MiB",
	} {
		_, err := mustParse(t, chopperYAML).Trace("r", unmarked(facts))
		expectAt(t, facts, each(err), cause)
	}
}
