package rules_test

import (
	"fmt"

	"pedalvale/rules"
)

func Example() {
	type goat struct{ hunger float64 }
	vocabulary := rules.Vocabulary[*goat]{Builtins: []rules.Builtin[*goat]{
		{Name: "hunger", Number: func(g *goat, _ []rules.Arg) float64 { return g.hunger }},
		{Name: "eat", Params: []rules.Param{{Name: "amount"}},
			Action: func(g *goat, args []rules.Arg) { g.hunger -= args[0].Number }},
	}}
	set, err := rules.Parse("goat.txt", []byte(`
		IF hunger > 2 AND NOT grazing THEN grazing
		IF grazing AND hunger > 0     THEN eat(1.5)
		IF grazing                    THEN NOT grazing
	`), vocabulary)
	if err != nil {
		fmt.Println(err)
		return
	}

	billy := &goat{hunger: 3}
	var symbols rules.Symbols
	for range 5 {
		fired := set.Step(billy, &symbols)
		fmt.Println(fired, set.NamesOf(symbols), billy.hunger)
	}
	// Output:
	// 1 [grazing] 3
	// 2 [grazing] 1.5
	// 2 [grazing] 0
	// 3 [] 0
	// 0 [] 0
}

func ExampleSet_Trace() {
	vocabulary := rules.Vocabulary[any]{Builtins: []rules.Builtin[any]{
		{Name: "hunger", Number: func(any, []rules.Arg) float64 { return 0 }},
		{Name: "eat", Action: func(any, []rules.Arg) {}},
	}}
	set, _ := rules.Parse("goat.txt", []byte("IF hunger > 2 THEN eat"), vocabulary)
	trace, _ := set.Trace("facts.yaml", []byte("[[hunger: 1], [hunger: 3]]"))
	for _, step := range trace {
		fmt.Printf("%d %v %q\n", step.Rule, step.Actions, step.Explain()[0].Failed)
	}
	// Output:
	// 0 [] "hunger > 2 (1 > 2)"
	// 1 [eat] ""
}
