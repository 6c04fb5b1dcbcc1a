package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"pedalvale/rules"
)

type worker struct {
	atTree, atHome bool
	energy, logs   float64
	did            []string
}

const (
	jobChopBit = iota
	moveBit
)

var places = []string{"tree", "home"}

func vocabulary() rules.Vocabulary[*worker] {
	place := rules.Param{Name: "place", Text: true, OneOf: places}
	good := rules.Param{Name: "good", Text: true}
	action := func(name string, params ...rules.Param) rules.Builtin[*worker] {
		return rules.Builtin[*worker]{Name: name, Params: params, Action: func(w *worker, args []rules.Arg) {
			w.did = append(w.did, fmt.Sprint(name, args))
		}}
	}
	return rules.Vocabulary[*worker]{
		Symbols: []rules.Symbol{{Name: "job_chop", ReadOnly: true}, {Name: "move"}},
		Builtins: []rules.Builtin[*worker]{
			{Name: "at_tree", Predicate: func(w *worker, _ []rules.Arg) bool { return w.atTree }},
			{Name: "at", Params: []rules.Param{place}, Predicate: func(w *worker, a []rules.Arg) bool {
				return [...]bool{w.atTree, w.atHome}[a[0].Choice]
			}},
			{Name: "energy", Number: func(w *worker, _ []rules.Arg) float64 { return w.energy }},
			// count and take are also built into expr.
			{Name: "count", Params: []rules.Param{good}, Number: func(w *worker, _ []rules.Arg) float64 { return w.logs }},
			action("take", good, rules.Param{Name: "amount"}), action("go_to", place), action("drop_wood"),
		},
	}
}

func mustParse(t testing.TB, text string) *rules.Set[*worker] {
	t.Helper()
	set, err := rules.Parse("r", []byte(text), vocabulary())
	if err != nil {
		t.Fatal(err)
	}
	return set
}

const (
	chopperYAML = `params: {tired: 0.2, load: 3}
symbols: [chop, move]
rules:
  - name: rest
    if: energy < tired
    then: go_to("home") AND move and NOT chop
  - if: job_chop and at_tree() and not chop
    then: [chop, not move]
  - if: >
      chop and
      count("log") >= load
    then:
      - 'take("a # IF", load * 2 - 1)'
      - drop_wood and not chop
`
	chopperText = `# IF this were a rule, it's a bad one
IF energy < 0.2 THEN go_to('Home') AND move AND NOT chop
If job_chop And AT_TREE   # a comment between lines
   and !chop
Then chop && not move if chop and count("log") >= 3 then take("a # IF", 5) and drop_wood() and not chop`
)

func TestBothFormsFireTheFirstRuleThatHolds(t *testing.T) {
	for _, text := range []string{chopperYAML, chopperText} {
		set := mustParse(t, text)
		var symbols rules.Symbols
		symbols.Set(jobChopBit, true)
		for i, step := range []struct {
			worker       worker
			rule         int
			did, symbols string
		}{
			{worker{energy: 1}, 0, "", "job_chop"},
			{worker{energy: 0.1, atTree: true}, 1, "go_to[{0 home 1}]", "job_chop move"},
			{worker{energy: 1, atTree: true, logs: 3}, 2, "", "chop job_chop"},
			{worker{energy: 1, atTree: true, logs: 2}, 0, "", "chop job_chop"},
			{worker{energy: 1, logs: 3}, 3, "take[{0 a # IF 0} {5  0}] drop_wood[]", "job_chop"},
		} {
			fired := set.Step(&step.worker, &symbols)
			did, on := strings.Join(step.worker.did, " "), strings.Join(set.NamesOf(symbols), " ")
			if fired != step.rule || did != step.did || on != step.symbols || symbols.Has(moveBit) != (fired == 1) {
				t.Errorf("step %d of %.10q: rule %d, did %q, symbols %q; want %+v", i+1, text, fired, did, on, step)
			}
		}
		if set.Len() != 3 || len(set.Warnings()) > 0 {
			t.Errorf("%d rules, warnings %v", set.Len(), set.Warnings())
		}
	}
}

func TestAnActionSeesOnlyTheEffectsToItsLeft(t *testing.T) {
	var seen []bool
	set, err := rules.Parse("r", []byte("IF true THEN look AND move AND look AND NOT move"), rules.Vocabulary[*rules.Symbols]{
		Symbols:  []rules.Symbol{{Name: "move"}},
		Builtins: []rules.Builtin[*rules.Symbols]{{Name: "look", Action: func(s *rules.Symbols, _ []rules.Arg) { seen = append(seen, s.Has(0)) }}},
	})
	if err != nil {
		t.Fatal(err)
	}
	var symbols rules.Symbols
	set.Step(&symbols, &symbols)
	if !slices.Equal(seen, []bool{false, true}) || symbols != (rules.Symbols{}) {
		t.Errorf("saw %v and left %v", seen, set.NamesOf(symbols))
	}
}

func TestSymbolsCarryOverByName(t *testing.T) {
	before, after := mustParse(t, "IF true THEN b AND gone AND a AND move"), mustParse(t, "IF a AND b AND fresh THEN move")
	var symbols rules.Symbols
	before.Step(&worker{}, &symbols)
	if got := after.NamesOf(after.SymbolsNamed(before.NamesOf(symbols))); !slices.Equal(got, []string{"a", "b", "move"}) {
		t.Errorf("carried over %v", got)
	}
}

func TestEverySymbolUpToTheLimitHasItsOwnBit(t *testing.T) {
	var text strings.Builder
	const own = 254
	for i := range own {
		fmt.Fprintf(&text, "IF NOT s%d THEN s%[1]d\n", i)
	}
	set := mustParse(t, text.String())
	var symbols rules.Symbols
	for want := 1; want <= own+1; want++ {
		if fired := set.Step(&worker{}, &symbols); fired != want%(own+1) {
			t.Fatalf("step %d fired rule %d", want, fired)
		}
	}
}

func TestStepDoesNotAllocate(t *testing.T) {
	set := mustParse(t, `IF (move OR at("home")) AND energy * 2 > count("log") THEN NOT move`+"\nIF true THEN move")
	w := &worker{energy: 1}
	if n := testing.AllocsPerRun(100, func() {
		var symbols rules.Symbols
		if set.Step(w, &symbols) != 2 || set.Step(w, &symbols) != 1 {
			t.Error("the wrong rule fired")
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestOneSetServesManyGoroutines(t *testing.T) {
	set := mustParse(t, "IF energy + 1 > 1.5 THEN move")
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			for range 1000 {
				if fired := set.Step(&worker{energy: float64(i % 2)}, new(rules.Symbols)); fired != i%2 {
					t.Errorf("goroutine %d fired rule %d", i, fired)
					return
				}
			}
		})
	}
	group.Wait()
}

func BenchmarkStep(b *testing.B) {
	set, w := mustParse(b, chopperYAML), &worker{energy: 1}
	symbols := set.SymbolsNamed([]string{"job_chop", "chop"})
	for b.Loop() {
		set.Step(w, &symbols)
	}
}

func TestAStepAsksAQuestionOnceAndOnlyCommonAnswersPassToTheNextSubject(t *testing.T) {
	asked := map[string]int{}
	v := vocabulary()
	v.Builtins = append(v.Builtins,
		rules.Builtin[*worker]{Name: "night", IsCommon: true, Predicate: func(*worker, []rules.Arg) bool { asked["night"]++; return true }},
		rules.Builtin[*worker]{Name: "tired", Predicate: func(w *worker, _ []rules.Arg) bool { asked["tired"]++; return w.energy < 0.2 }})
	set, err := rules.Parse("r", []byte(`rules:
  - {if: not night and at_tree, then: drop_wood}
  - {if: tired and at_tree, then: drop_wood}
  - {if: night and tired, then: drop_wood}
  - {if: not tired and night, then: drop_wood}
`), v)
	if err != nil {
		t.Fatal(err)
	}
	var common rules.Answers
	var fired []int
	for _, energy := range []float64{0.1, 0.9, 0.1} {
		fired = append(fired, set.StepInTurn(&worker{energy: energy}, new(rules.Symbols), &common))
	}
	if !slices.Equal(fired, []int{3, 4, 3}) || asked["night"] != 1 || asked["tired"] != 3 {
		t.Errorf("rules %v fired, and the questions were asked %v times", fired, asked)
	}
}
