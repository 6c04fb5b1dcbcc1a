package rules_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/rules"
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
	symbols := set.SymbolsNamed([]string{"job_chop"})
	for i := range 4 {
		set.Step(&worker{atTree: i%2 == 0, energy: float64(i)}, &symbols)
	}
	if !symbols.Has(jobChopBit) || set.SymbolsNamed(set.NamesOf(symbols)) != symbols {
		t.Errorf("the symbols became %v", set.NamesOf(symbols))
	}
	if converted, wasText := set.ToYAML(); wasText {
		if before, after := behaviour(set), behaviour(mustParse(t, string(converted))); before != after {
			t.Errorf("as text:\n%s\nas\n%s\n%s", before, converted, after)
		}
	}
}

// behaviour is all that some rules do in a fixed series of situations.
func behaviour(set *rules.Set[*worker]) (told string) {
	var symbols rules.Symbols
	for i := range 24 {
		w := worker{atTree: i%2 == 0, atHome: i%3 == 0, energy: float64(i%5) / 4, logs: float64(i % 7)}
		symbols.Set(jobChopBit, i < 16)
		told += fmt.Sprintln(set.Step(&w, &symbols), w.did, set.NamesOf(symbols))
	}
	return told
}

func TestConvertingKeepsCommentsAndQuotesOnlyWhatNeedsIt(t *testing.T) {
	got, _ := mustParse(t, "# first\nIF !null AND\n  at_tree # why\nTHEN null\n\n# second\nIf TRUE Then take(\"it's #1:  AND\", 2)\n# last").ToYAML()
	want := `symbols: ['null']

rules:
  # first
  # why
  - if: '!null and at_tree'
    then: 'null'
  # second
  - if: true
    then: 'take("it''s #1:  AND", 2)'
  # last
`
	if string(got) != want {
		t.Errorf("got\n%s", got)
	}
}

func FuzzYAMLForm(f *testing.F) {
	f.Add(chopperYAML)
	f.Add("params: &p {a: 1}\njobs: [{id: x}]\nrules:\n- &r {if: &c energy < a, then: [move]}\n- {<<: *r, name: *c}\n- include: builtin")
	f.Fuzz(parseAndRun)
}

func FuzzTextForm(f *testing.F) {
	f.Add(chopperText)
	f.Add("IF !null THEN null AND take('a: \\' #\tb', 1) # c\nIF -energy < 0 THEN NOT null")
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
