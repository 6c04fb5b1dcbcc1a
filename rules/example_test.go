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
		fmt.Println(fired, set.Names(symbols), billy.hunger)
	}
	// Output:
	// 1 [grazing] 3
	// 2 [grazing] 1.5
	// 2 [grazing] 0
	// 3 [] 0
	// 0 [] 0
}
