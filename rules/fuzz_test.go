package rules_test

import (
	"errors"
	"strings"
	"testing"

	"pedalvale/rules"
	"pedalvale/yamlfile"
)

// checkPlaced requires each of errs to be one line that starts with a place.
func checkPlaced(t *testing.T, errs []error) {
	t.Helper()
	for _, err := range errs {
		if fault, ok := errors.AsType[*yamlfile.Error](err); !ok || fault.Pos.Line < 1 || fault.Pos.Col < 1 || strings.Contains(fault.Cause, "\n") {
			t.Errorf("not one placed line: %q", err)
		}
	}
}

func parseAndRun(t *testing.T, text string) {
	set, err := rules.Parse("r", []byte(text), vocabulary())
	if err != nil {
		checkPlaced(t, each(err))
		return
	}
	checkPlaced(t, set.Warnings())
	symbols := set.Lookup([]string{"job_chop"})
	for i := range 4 {
		set.Step(&worker{atTree: i%2 == 0, energy: float64(i)}, &symbols)
	}
	if !symbols.Has(jobChopBit) || set.Lookup(set.Names(symbols)) != symbols {
		t.Errorf("the symbols became %v", set.Names(symbols))
	}
}

func FuzzFile(f *testing.F) {
	f.Add(chopperYAML)
	f.Add(chopperText)
	f.Fuzz(parseAndRun)
}

func FuzzRule(f *testing.F) {
	f.Add(`NOT (move || at('home')) and 0 < -energy % 2 <= count("é") / 0x10`, `take("log", 1e3) AND NOT chop`)
	f.Add("a == !b", "(go_to(`tree`) && not not a)")
	f.Fuzz(func(t *testing.T, condition, effects string) { parseAndRun(t, "IF "+condition+" THEN "+effects) })
}

func FuzzFacts(f *testing.F) {
	set := mustParse(f, chopperYAML)
	f.Add("- []\n- [job_chop, at_tree, energy: 1, count('log'): 4]\n- not at(\"home\")")
	f.Fuzz(func(t *testing.T, facts string) {
		_, err := set.Trace("r", []byte(facts))
		checkPlaced(t, each(err))
	})
}
