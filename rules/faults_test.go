package rules_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/rules"
)

// expectAt checks that errs are exactly one at each ‸ in marked, with the given causes.
func expectAt(t *testing.T, marked string, errs []error, causes ...string) {
	t.Helper()
	pieces := strings.Split(marked, "‸")
	if len(errs) != len(causes) || len(pieces) != len(causes)+1 {
		t.Errorf("%.200s\ngot %v, want %q", marked, errs, causes)
		return
	}
	for i, err := range errs {
		lines := strings.Split(strings.Join(pieces[:i+1], ""), "\n")
		want := yamlfile.Pos{File: "r", Line: len(lines), Col: 1 + len([]rune(lines[len(lines)-1]))}
		if fault, ok := errors.AsType[*yamlfile.Error](err); !ok || fault.Pos != want || !strings.Contains(fault.Cause, causes[i]) {
			t.Errorf("%.200s\ngot %v, want %v: %s", marked, err, want, causes[i])
		}
	}
}

func unmarked(marked string) []byte { return []byte(strings.ReplaceAll(marked, "‸", "")) }

func each(err error) []error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return joined.Unwrap()
	}
	if err == nil {
		return nil
	}
	return []error{err}
}

func expectFaults(t *testing.T, marked string, causes ...string) {
	t.Helper()
	_, err := rules.Parse("r", unmarked(marked), vocabulary())
	expectAt(t, marked, each(err), causes...)
}

func TestFaultsInAConditionPointAtTheWord(t *testing.T) {
	for condition, cause := range map[string]string{
		`move and ‸at_tre()`:            `unknown name "at_tre"; did you mean "at_tree"?`,
		`count("bûche") > 1 and ‸x > 2`: `unknown name "x"`,
		`move and ‸energy`:              "is a built-in number, and is neither true nor false; compare it",
		`move and ‸drop_wood`:           "belongs after then",
		`energy ‸+ 1`:                   "compare it",
		`energy < ‸at_tree`:             "a number is needed",
		`energy == ‸true`:               "a number is needed",
		`1 < ‸move < 3`:                 "a number is needed",
		`move or ‸NOT energy < 1`:       "put the comparison in brackets",
		`move or ‸"yes"`:                "can only be an argument",
		`energy ‸= 1`:                   "compare with ==",
		`move ‸& at_tree`:               "write and",
		`energy ‸** 2 > 1`:              "multiply instead",
		`energy > 4 ‸// 2`:              `cannot use "//"`,
		`energy ‸/* a */ > 4`:           `cannot use "/*"`,
		`energy ‸in 1..3`:               `cannot use "in"`,
		`all(‸[1], true)`:               `cannot use "["`,
		`move‸.x`:                       `cannot use "."`,
		`‸let x = 1; x > 0`:             `cannot use "let"`,
		`‸len("a") > 0`:                 `unknown name "len"`,
		`‸nil`:                          "neither true nor false",
		`energy < 0‸,5`:                 "decimals with a point",
		`move ‸at_tree`:                 `missing before "at_tree"`,
		`move ‸NOT at_tree`:             `"and" or "or" is missing`,
		`move and ‸or at_tree`:          `missing before "or"`,
		`move ‸AND`:                     `something must follow "AND"`,
		`move and ‸(at_tree or (move)`:  "never closed",
		`move‸)`:                        "never opened",
		`at(‸“home”)`:                   "write straight quotes",
		`energy ‸≥ 1`:                   "write >=",
		`energy ‸=> 1`:                  "write >=",
		`energy ‸<> 1`:                  "write !=",
		`energy ‸=== 1`:                 "write ==",
		`energy > 5‸s`:                  "no unit",
		`(energy < 30‸%)`:               "as a fraction",
		`energy < 30‸%`:                 "as a fraction",
		`move ‸is true`:                 `there is no "is"`,
		`move or ‸at tree`:              `did you mean "at_tree"?`,
		`move or ‸at-tree`:              `did you mean "at_tree"?`,
		`‸at`:                           `write at("place")`,
		`‸at_tree(1)`:                   "wrong number of arguments",
		`at(‸home)`:                     `text in quotes, as in at("home")`,
		`at(‸"hoem")`:                   `at has no place "hoem"; did you mean "home"?`,
		`‸move()`:                       "without brackets",
		`energy ‸/ (2 - 2) > 1`:         "divides by zero",
		`energy < 1e200 ‸* 1e200`:       "too large",
	} {
		expectFaults(t, "# é\nIF true THEN move\n  if\t"+condition+"\n  then move", cause)
		expectFaults(t, "rules:\n- then: move\n  if: "+condition+"\n", cause)
		expectFaults(t, "rules:\n- then: move\n  if: '"+condition+"'\n", cause)
		expectFaults(t, "rules:\n- then: move\n  if: >\n    "+strings.Replace(condition, " ", "\n    ", 1)+"\n", cause)
	}
}

func TestFaultsInEffectsPointAtTheWord(t *testing.T) {
	for effects, cause := range map[string]string{
		`move ‸or drop_wood`:           "an effect is a symbol",
		`move and ‸at_tree`:            "at_tree is a built-in predicate, and cannot be an effect",
		`move ‸= true`:                 "a symbol alone turns it on",
		`move‸; drop_wood`:             "write and",
		`move ‸else drop_wood`:         "write a second rule",
		`‸drop-wood`:                   `did you mean "drop_wood"?`,
		`not ‸drop_wood`:               "cannot undo",
		`not ‸job_chop`:                "read-only",
		`‸goto("home")`:                `did you mean "go_to"?`,
		`take("log", ‸energy)`:         "fixed when the rules load",
		`take("log", ‸"two")`:          "a number is needed",
		`take("log", 1)‸, move`:        "join terms with and",
		`move and take(‸1, 2)`:         "text in quotes",
		`move and not (move ‸&& move)`: "an effect is a symbol",
	} {
		expectFaults(t, "IF true THEN "+effects, cause)
		expectFaults(t, "rules:\n- if: true\n  then: "+effects, cause)
	}
}

func TestFaultsInTheShapeOfAFile(t *testing.T) {
	for text, cause := range map[string]string{
		"‸":                            "the file is empty",
		"‸- {if: move, then: move}":    "needs the line `rules:`",
		"rules:‸":                      "no rules are listed",
		"rules:\n- ‸IF move THEN move": "this is not a rule",
		"rules:\n- {if: move, then: move}\n- ‸then: move":                       "remove the dash",
		"rules:\n- {if: ‸chop, then: move}":                                     `did you mean "job_chop"?`,
		"rules:\n- {if: ‸sleepy, then: not sleepy}\n- {if: sleepy, then: move}": "add it to symbols",
		"rules:\n- {if: energy < ‸weary, then: move}":                           "add it to params",
		"‸My rules\nIF move THEN move":                                          "a rule starts with IF",
		"‸IF move\nIF move THEN move":                                           "has no THEN",
		"‸IF THEN move":                                                         "has no condition",
		"IF move ‸THEN # later":                                                 "nothing follows",
		"IF move THEN move\n‸THEN move":                                         "has no IF",
		"IF move THEN ‸False_()":                                                "unknown name",
		"IF ‸$env THEN move":                                                    "is not a name",
		"rules:\n- if: move\n  ‸thne: move":                                     `did you mean "then"?`,
		"rules:\n- ‸if: move":                                                   `"then" is missing`,
		"rules:\n- if: ‸!move\n  then: move":                                    "write `not move`",
		"rules:\n- if: ‸[move]\n  then: move":                                   "one expression",
		"rules:\n- if: '‸'\n  then: move":                                       "empty",
		"rules:\n- if: move\n  then: ‸[]":                                       "names no symbol or action",
		"rules:\n- if: move\n  then: [‸[move]]":                                 "an effect is a symbol or an action",
		"rules:\n- if: ‸hungry\n  then: move":                                   "add it to symbols",
		"rules:\n- if: >\n   move ‸# so\n   and at_tree\n  then: move":          "comment",
		"symbols: [‸at_tree]\nrules: []":                                        "already a built-in predicate",
		"symbols: ‸a, b\nrules: [{if: a, then: b}]":                             "square brackets",
		"symbols: [‸NOT]\nrules: []":                                            "reserved",
		"params: {‸move: 1}\nrules: []":                                         "already a symbol",
		"params: {x: 1, ‸X: 2}\nrules: []":                                      "already a parameter",
		"params: {x: ‸.nan}\nrules: []":                                         "must be a number",
		"params: {x: ‸a}\nrules:\n- {if: 1 / x > 1, then: move}":                "must be a number",
	} {
		expectFaults(t, text, cause)
	}
}

func TestAllFaultsComeAtOnceInTheFilesOrder(t *testing.T) {
	expectFaults(t, `rules:
  - then: [‸mvoe, ‸at_tree]
    if: ‸enrgy < ‸tierd
  - ‸nmae: second
    if: move ‸and
    then: move
params: {tired: ‸low}
`, `"move"?`, "cannot be an effect", `"energy"?`, `"tired"?`, `"name"?`, "must follow", "must be a number")
}

func TestLimits(t *testing.T) {
	series := func(format string, count int) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, format, i)
		}
		return text.String()
	}
	expectFaults(t, strings.Repeat("IF true THEN move\n", 2000)+"‸IF true THEN move", "limit of 2000 rules")
	expectFaults(t, "rules:\n"+strings.Repeat("- {if: true, then: move}\n", 2000)+"- ‸{if: true, then: move}", "limit of 2000 rules")
	expectFaults(t, series("IF true THEN s%d\n", 254)+"IF true THEN ‸more", "limit of 256 symbols")
	expectFaults(t, "rules: []\nparams:\n"+series("  p%d: 1\n", 1000)+"  ‸more: 1", "limit of 1000 parameters")
	expectFaults(t, "IF ‸"+strings.Repeat("(", 1e6)+" THEN move", "limit of 4000 characters")
	expectFaults(t, "rules:\n- if: true\n  then: ["+strings.Repeat("move, ", 1000)+"‸move]", "limit of 4000 characters")

	// Each level shares its middle between two comparisons, so following both would never end.
	nested := strings.Repeat("1 < (", 300) + "1" + strings.Repeat(") < 1", 300)
	_, err := rules.Parse("r", []byte(strings.Repeat("IF "+nested+" THEN move\n", 200)), vocabulary())
	if n := len(each(err)); n != 50 {
		t.Errorf("%d faults were reported", n)
	}
}

func TestWarnings(t *testing.T) {
	for text, cause := range map[string]string{
		"IF ‸at_tre AND at_tre THEN move":        `warning: at_tre is read but never set, so it is always false; did you mean "at_tree"?`,
		"IF ‸job_chp THEN move":                  `did you mean "job_chop"?`,
		"IF ‸hungry THEN NOT hungry":             "read but never set",
		"IF move THEN ‸drop_wod":                 `did you mean "drop_wood"?`,
		"IF NOT laden THEN laden AND NOT ‸ladne": `did you mean "laden"?`,
		"‸rules: []":                             "there are no rules",
		"params: {‸tird: 1, tired: 2}\nrules:\n- {if: tired > 1, then: move}": `no rule reads the parameter tird, so it changes nothing; did you mean "tired"?`,
		"IF move THEN ‸whistling":                              "set but never read",
		"symbols: [moved]\nrules:\n- {if: move, then: ‸moved}": "set but never read",
		"symbols: [a]\nrules:\n- {if: not ‸a, then: move}":     "read but never set",
	} {
		expectAt(t, text, mustParse(t, string(unmarked(text))).Warnings(), cause)
	}
	for _, text := range []string{
		"IF NOT drop_off_wood THEN drop_off_wood", "IF job_chop THEN NOT move",
	} {
		expectAt(t, text, mustParse(t, text).Warnings())
	}
}

func TestAFaultyVocabularyIsRefused(t *testing.T) {
	yes := func(int, []rules.Arg) bool { return true }
	for cause, v := range map[string]rules.Vocabulary[int]{
		"exactly one":   {Builtins: []rules.Builtin[int]{{Name: "a", Predicate: yes, Action: func(int, []rules.Arg) {}}}},
		`"A" twice`:     {Builtins: []rules.Builtin[int]{{Name: "a", Predicate: yes}}, Symbols: []rules.Symbol{{Name: "A"}}},
		"reserved":      {Symbols: []rules.Symbol{{Name: "in"}}},
		"more than 256": {Symbols: make([]rules.Symbol, 257)},
	} {
		if _, err := rules.Parse("r", []byte("rules: []"), v); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}
