package rules_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"pedalvale/rules"
)

var warmth = rules.Vocabulary[float64]{Builtins: []rules.Builtin[float64]{
	{Name: "heat", Number: func(heat float64, _ []rules.Arg) float64 { return heat }},
}}

func parseAmong(files map[string]string) (*rules.Set[float64], error) {
	return rules.ParseIncluding("main", []byte(files["main"]), warmth, func(_, name string) (string, []byte, error) {
		if text, has := files[name]; has {
			return name, []byte(text), nil
		}
		return name, nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	})
}

func TestIncludedRulesStandInPlaceAndTheOuterParameterWins(t *testing.T) {
	set, err := parseAmong(map[string]string{
		"main": "params: {hot: 30}\nrules:\n- {name: first, if: heat > 90 and not shaded, then: shaded}\n- include: sun\n- include: old\n- include: sun\n",
		"sun":  "params: {Hot: 20, mild: 10}\nsymbols: [shaded]\nrules:\n- {if: not shaded and heat > hot, then: shaded}\n",
		"old":  "IF heat > mild THEN humming",
	})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, v := range set.Explain(25, rules.Symbols{}) {
		got = append(got, fmt.Sprint(v.Number, " ", v.Name, " ", v.At, " ", v.Failed))
	}
	want := []string{"1 first main:3:3 heat > 90 (25 > 90)", "2  sun:4:3 heat > hot (25 > 30)", "3  old:1:1 "}
	if !slices.Equal(got, want) || set.Len() != 3 || set.Step(25, new(rules.Symbols)) != 3 {
		t.Errorf("got %q", got)
	}
}

func TestAFaultyIncludeIsReportedWhereItStands(t *testing.T) {
	chain := map[string]string{"main": "rules: [include: f0]"}
	for i := range 200 {
		chain[fmt.Sprint("f", i)] = fmt.Sprintf("rules: [include: f%d]", i+1)
	}
	for want, files := range map[string]map[string]string{
		"b:1:18: these files include each other: main > a > b > main": {"main": "rules: [include: a]", "a": "rules: [include: b]", "b": "rules: [include: main]"},
		"main:1:18: cannot include gone: file does not exist":         {"main": "rules: [include: gone, {if: its_symbol, then: its_symbol}]"},
		`a:1:14: unknown name "haet"`:                                 {"main": "rules: [include: a]", "a": "rules: [{if: haet > 1, then: x}]\nsymbols: [x]"},
		"main:1:9: an include stands alone":                           {"main": "rules: [{include: a, if: true}]", "a": "IF true THEN x"},
		"main:1:1: an include goes in the list of rules":              {"main": "include: a\nrules: []"},
		"f62:1:18: no more files can be included here":                chain,
	} {
		if _, err := parseAmong(files); err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("want only %s, got %v", want, err)
		}
	}
}

func TestAnIncludedRuleThatIsShadowedIsBlamedOnTheWritersOwn(t *testing.T) {
	set, err := parseAmong(map[string]string{
		"main": "rules:\n- {name: mine, if: heat > 20 and not shaded, then: shaded}\n- include: sun\n",
		"sun":  "symbols: [shaded]\nrules:\n- {if: shaded, then: not shaded}\n- {name: theirs, if: heat > 30, then: shaded}\n",
	})
	if err != nil {
		t.Fatal(err)
	}
	const want = `[main:2:20: warning: rule 1 "mine" holds whenever some later rules do, and so they never fire: rule 3 "theirs" at sun:4; move it down, or narrow it]`
	if got := fmt.Sprint(set.Warnings()); got != want {
		t.Error(got)
	}
}
