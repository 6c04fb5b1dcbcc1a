package rules_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/rules"
)

// withJobs has two jobs, and an energy that keeps from 0 to 1.
func withJobs(t *testing.T, text string) (*rules.Set[*worker], error) {
	t.Helper()
	v := vocabulary()
	v.Symbols[jobChopBit].Job, v.Symbols[jobChopBit].JobWords = true, []string{"at_tree"}
	v.Symbols = append(v.Symbols, rules.Symbol{Name: "job_haul", ReadOnly: true, Job: true, JobWords: []string{"take"}})
	v.Builtins[2].Range, v.Tools = rules.Range{Max: 1}, []string{"hands", "axe"}
	v.Builtins = append(v.Builtins, rules.Builtin[*worker]{
		Name: "chance", Params: []rules.Param{{Name: "share", Range: rules.Range{Max: 1}}}, Predicate: func(*worker, []rules.Arg) bool { return true },
	})
	return rules.Parse("r", unmarked(text), v)
}

func TestRulesThatCanNeverFireAndJobsWithNone(t *testing.T) {
	const both = "\nIF job_chop OR job_haul THEN move"
	for text, causes := range map[string][]string{
		"IF ‸move AND NOT move THEN move":                        {"cannot hold"},
		`IF ‸at("home") AND NOT at('HOME') THEN move`:            {"cannot hold"},
		`IF ‸count("log") < 2 AND 3 < count("log") THEN move`:    {"cannot hold"},
		"IF ‸energy > 20 THEN move":                              {"cannot hold, so rule 1 never fires; energy runs from 0 to 1"},
		"IF ‸job_chop AND job_haul THEN move" + both:             {"cannot hold"},
		"params: {a: 1}\nrules: [{if: ‸a > 2, then: move}]":      {"cannot hold"},
		"IF at_tree THEN move\nIF ‸move AND at_tree() THEN move": {"rule 2 never fires, as it is shadowed: rule 1 (line 1) comes first"},
		"IF energy < 0.5 THEN move\nIF ‸energy <= 0.2 THEN move": {"rule 1 (line 1)"},
		"IF energy < 0.2 THEN move\nIF energy <= 0.2 THEN move":  nil,

		"IF energy < 0.5 THEN move\nIF move THEN move\nIF energy >= 0.5 THEN move\nIF ‸true THEN move": {"rule 1 (line 1) or rule 3 (line 3) comes"},
		"IF ‸true THEN move" + strings.Repeat("\nIF at_tree THEN move", 60):                            {"rule 1 holds whenever some later rules do, and so they never fire: rule 2 (line 2), rule 3 (line 3), rule 4 (line 4), 57 more"},
		// 0 / 0 is neither.
		"IF energy / energy < 1 THEN move\nIF energy / energy >= 1 THEN move\nIF true THEN move": nil,

		"IF ‸job_chop THEN move":                                            {"other jobs have no rules of their own: job_haul"},
		"IF job_chop THEN move\nIF true THEN take('log', 1)":                nil,
		"IF NOT job_chop THEN move\nIF at_tree THEN move":                   nil,
		"jobs: [{id: ‸watch}]\nrules: [{if: move, then: move}]":             {"the job watch has no rules"},
		"jobs: [{id: watch}]\nrules: [{if: job_watch or move, then: move}]": nil,
	} {
		set, err := withJobs(t, text)
		if err != nil {
			t.Fatal(err)
		}
		expectAt(t, text, set.Warnings(), causes...)
	}
}

func TestAnArgumentKeepsToItsRange(t *testing.T) {
	const text = "IF chance(1) AND chance(0) AND chance(‸50) THEN move"
	_, err := withJobs(t, text)
	expectAt(t, text, each(err), "the share in chance(share) runs from 0 to 1, and this is 50")
}

func TestAFileCanDeclareJobs(t *testing.T) {
	set, err := withJobs(t, "symbols: [a]\njobs: [{id: watch}, {id: carve, title: Carver, tool: Axe, hands: 2}]\nrules: []")
	if err != nil {
		t.Fatal(err)
	}
	want := []rules.Job{{ID: "watch", Title: "watch", Tool: "hands", Hands: 1}, {ID: "carve", Title: "Carver", Tool: "axe", Hands: 2}}
	if !slices.Equal(set.Jobs(), want) || !set.SymbolsNamed([]string{"job_carve"}).Has(4) {
		t.Errorf("%+v", set.Jobs())
	}
	for text, cause := range map[string]string{
		"jobs: [{id: ‸chop}]\nrules: []":                     "job_chop is already",
		"jobs: [{id: ‸Night Watch}]\nrules: []":              "small letters",
		"jobs: [{id: a, tool: ‸ax}]\nrules: []":              `did you mean "axe"?`,
		"jobs: [{id: a, hands: ‸0.5}]\nrules: []":            "whole number",
		"jobs: [{id: a}]\nrules: [{if: true, then: ‸job_a}]": "read-only",
	} {
		_, err := withJobs(t, text)
		expectAt(t, text, each(err), cause)
	}
}

func TestNoRuleThatCanFireIsCalledDead(t *testing.T) {
	m := conditionMaker{rand.New(rand.NewPCG(3, 4))}
	const files, rulesInEach = 300, 5
	dead := 0
	for range files {
		text := "params: {tired: 0.2}\nsymbols: [a, b]\nrules:\n"
		for range rulesInEach {
			text += fmt.Sprintf("- {if: %q, then: a and b}\n", m.truth(m.IntN(3))+m.pick("", " and job_haul", " and not a", " and energy >= tired"))
		}
		set, err := withJobs(t, text)
		if err != nil {
			t.Fatal(err)
		}
		flagged := map[int]error{}
		for _, warning := range set.Warnings() {
			if w, _ := errors.AsType[*yamlfile.Error](warning); strings.Contains(w.Cause, "never fires") {
				flagged[w.Pos.Line-3] = w
			}
		}
		dead += len(flagged)
		for _, energy := range []float64{0, 1e-3, 0.05, 0.1, math.Nextafter(0.2, 0), 0.2, 0.5, 1} {
			for _, logs := range []float64{-3, 0, 0.1, 0.2, 1, 2, 2.5, math.Inf(1)} {
				for bits := range 3 << 5 {
					symbols := set.SymbolsNamed([]string{[]string{"", "job_chop", "job_haul"}[bits>>5]})
					for i, bit := range []int{moveBit, 3, 4} {
						symbols.Set(bit, bits>>i&1 == 1)
					}
					w := worker{atTree: bits&8 != 0, atHome: bits&16 != 0, energy: energy, logs: logs}
					if warning := flagged[set.Step(&w, &symbols)]; warning != nil {
						t.Fatalf("%s%v\nbut it fired for %+v, %b", text, warning, w, bits)
					}
				}
			}
		}
	}
	if share := float64(dead) / (files * rulesInEach); share < 0.15 || share > 0.7 {
		t.Errorf("a share of %.2f was flagged, which tests one outcome too little", share)
	}
}

// aliasedFile repeats the longest condition and effects that are allowed in as many rules as are allowed.
func aliasedFile(term string) []byte {
	return fmt.Appendf(nil, "rules:\n- {if: &c %strue, then: &e %smove}\n%s",
		strings.Repeat(term+" or ", 3990/(len(term)+4)), strings.Repeat("move and ", 440), strings.Repeat("- {if: *c, then: *e}\n", 1999))
}

func TestAnAliasIsCompiledOnce(t *testing.T) {
	for term, reports := range map[string]int{"energy < 1": 1, "1 and move": 50} {
		file := aliasedFile(term)
		// Compiling every copy would take thousands of allocations for each.
		allocations := testing.AllocsPerRun(1, func() {
			set, err := rules.Parse("r", file, vocabulary())
			if err == nil {
				err = errors.Join(set.Warnings()...)
			}
			if len(each(err)) != reports {
				t.Errorf("%d reports", len(each(err)))
			}
		})
		if allocations > 200*2000 {
			t.Errorf("%s: %.0f allocations", term, allocations)
		}
	}
}

func BenchmarkCheckingTheLargestFiles(b *testing.B) {
	var distinct []byte
	for i := range 2000 {
		distinct = fmt.Appendf(distinct, "IF energy == %d AND (move OR at_tree) AND count('log') < 3 THEN move\n", i)
	}
	for name, file := range map[string][]byte{"aliased": aliasedFile("energy < 1"), "distinct": distinct} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mustParse(b, string(file)).Warnings()
			}
		})
	}
}

func TestParametersCanBeGivenOtherValues(t *testing.T) {
	set := mustParse(t, "params: {tired: 0.2}\nrules: [{if: energy < 0.04 / tired, then: move}]")
	changed, err := set.WithParams(map[string]float64{"Tired": 0.1})
	if err != nil || changed.Step(&worker{energy: 0.3}, new(rules.Symbols)) != 1 || set.Step(&worker{energy: 0.3}, new(rules.Symbols)) != 0 {
		t.Errorf("the new value does not count, or has reached the old rules: %v", err)
	}
	for cause, values := range map[string]map[string]float64{
		`did you mean "tired"?`: {"tird": 1}, "divides by zero": {"tired": 0}, "twice": {"tired": 1, "TIRED": 2}, "must be a number": {"tired": math.NaN()},
	} {
		if _, err := set.WithParams(values); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}
