package rules_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/expr-lang/expr"
)

// conditionMaker writes random conditions, with brackets only here and there so that precedence is tested.
type conditionMaker struct{ *rand.Rand }

func (m conditionMaker) pick(words ...string) string { return words[m.IntN(len(words))] }

func (m conditionMaker) bracket(text string) string { return m.pick(text, "("+text+")") }

func (m conditionMaker) number(depth int) string {
	switch {
	case depth <= 0 || m.IntN(4) == 0:
		return m.pick("energy", `count("log")`, "tired", "0", "1", "2", "0.1", "2.5", "1e-3")
	case m.IntN(6) == 0:
		return m.pick("-", "+") + "(" + m.number(depth-1) + ")"
	case m.IntN(4) == 0:
		return m.bracket(m.number(depth-1) + " / " + m.pick("energy", "tired", "3"))
	}
	return m.bracket(m.number(depth-1) + m.pick(" + ", " - ", " * ") + m.number(depth-1))
}

func (m conditionMaker) truth(depth int) string {
	if depth == 0 {
		return m.pick("", "", "not ", "!") + m.pick("move", "job_chop", "a", "b", "at_tree", `at("home")`, "true", "false")
	}
	switch m.IntN(8) {
	case 0:
		return m.pick("not ", "!", "not not ") + "(" + m.truth(depth-1) + ")"
	case 1:
		return m.number(depth) + m.pick(" < ", " <= ", " > ", " >= ", " == ", " != ") + m.number(depth-1)
	case 2:
		return m.number(1) + m.pick(" < ", " >= ") + m.number(depth) + m.pick(" <= ", " > ") + m.number(1)
	case 3:
		return "(" + m.truth(depth-1) + ")" + m.pick(" == ", " != ") + "(" + m.truth(depth-1) + ")"
	}
	return m.bracket(m.truth(m.IntN(depth)) + m.pick(" and ", " && ", " and ", " or ", " || ") + m.truth(depth-1))
}

func TestConditionsAgreeWithExprsOwnMachine(t *testing.T) {
	m := conditionMaker{rand.New(rand.NewPCG(1, 2))}
	values := []float64{0, 0.1, 0.2, 1, 2, -3, 1e300}
	const conditions, situations = 2000, 10
	held := 0
	for range conditions {
		condition := m.truth(1 + m.IntN(4))
		set := mustParse(t, fmt.Sprintf("params: {tired: 0.2}\nsymbols: [a, b]\nrules: [{if: %q, then: move}]", condition))
		for range situations {
			w := &worker{atTree: m.IntN(2) == 0, atHome: m.IntN(2) == 0, energy: values[m.IntN(len(values))], logs: values[m.IntN(len(values))]}
			env := map[string]any{
				"tired": 0.2, "energy": w.energy, "at_tree": w.atTree,
				"at": func(string) bool { return w.atHome }, "count": func(string) float64 { return w.logs },
			}
			var on []string
			for _, name := range []string{"move", "job_chop", "a", "b"} {
				if env[name] = m.IntN(2) == 0; env[name] == true {
					on = append(on, name)
				}
			}
			program, err := expr.Compile(condition, expr.Env(env), expr.Optimize(false))
			if err != nil {
				t.Fatal(err)
			}
			want, err := expr.Run(program, env)
			symbols := set.SymbolsNamed(on)
			fired := set.Step(w, &symbols)
			if err != nil || want != (fired == 1) {
				t.Fatalf("%s with %+v and %v: rule %d fired, and expr gives %v, %v", condition, *w, on, fired, want, err)
			}
			held += fired
		}
	}
	if share := float64(held) / (conditions * situations); share < 0.3 || share > 0.7 {
		t.Errorf("a share of %.2f held, which tests one outcome too little", share)
	}
}

func TestArithmetic(t *testing.T) {
	for condition, energy := range map[string]float64{
		// The exact square has a last bit that a fused multiply-add would keep.
		"energy * energy - 1 == 1 / 536870912": 1 + math.Ldexp(1, -30),
		"energy % 2 == 1.5 AND -7 % 2 == -1":   5.5,
		"1 / 2 == energy":                      0.5,
		"1 / energy > 1e308":                   0,
	} {
		set := mustParse(t, "IF "+condition+" THEN move")
		if symbols := set.SymbolsNamed(nil); set.Step(&worker{energy: energy}, &symbols) != 1 {
			t.Errorf("%s does not hold for %v", condition, energy)
		}
	}
}
