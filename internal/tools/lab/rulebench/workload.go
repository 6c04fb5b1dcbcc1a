package rulebench

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/vm"

	"pedalvale/assets"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content"
	"pedalvale/rules"
	"pedalvale/villagers"
)

// situation is what one villager senses, in the form that each side reads. Neither pays for working it out.
type situation struct {
	values  []float64
	symbols rules.Symbols
	filled  map[string]any
}

// workload is the shipped conditions, compiled both ways. For expr's sake, a call such as at("home") is a plain name.
type workload struct {
	conditions []string
	// ours has one rule for each condition, so that every one is weighed in every situation.
	ours       []*rules.Set[*situation]
	theirs     []*vm.Program
	situations []*situation
}

const situations = 64

var (
	call    = regexp.MustCompile(`\w+\([^()]*\)`)
	notWord = regexp.MustCompile(`\W+`)
	name    = regexp.MustCompile(`\b[a-z]\w*`)
)

func newWorkload() (*workload, error) {
	root, err := yamlfile.Parse("the built-in rules", assets.Rules)
	if err != nil {
		return nil, err
	}
	var params map[string]float64
	if err := root.Get("params").Decode(&params); err != nil {
		return nil, err
	}
	w := new(workload)
	for _, rule := range root.Get("rules").Items {
		if rule.Get("include") != nil {
			continue
		}
		w.conditions = append(w.conditions, call.ReplaceAllStringFunc(rule.Get("if").Text, func(c string) string { return notWord.ReplaceAllString(c, "_") }))
	}
	vocabulary, head := w.invent(params)
	for _, condition := range w.conditions {
		set, err := rules.Parse("a condition", fmt.Appendf(nil, "%srules: [{if: %q, then: held}]", head, condition), vocabulary)
		if err != nil {
			return nil, err
		}
		program, err := expr.Compile(condition, expr.Env(w.situations[0].filled), expr.AsBool())
		if err != nil {
			return nil, err
		}
		w.ours, w.theirs = append(w.ours, set), append(w.theirs, program)
	}
	return w, nil
}

// invent makes seeded situations, and returns the words that read them, with the head of a rule file.
func (w *workload) invent(params map[string]float64) (v rules.Vocabulary[*situation], head string) {
	for range situations {
		w.situations = append(w.situations, &situation{filled: map[string]any{}})
	}
	chance, game := rand.New(rand.NewPCG(1, 1)), villagers.Vocabulary(content.BuiltIn().Catalogue).Builtins
	names := name.FindAllString(strings.Join(w.conditions, " "), -1)
	slices.Sort(names)
	v.Symbols, head = []rules.Symbol{{Name: "held"}}, "params:\n"
	for _, word := range slices.Compact(names) {
		kind := slices.IndexFunc(game, func(b rules.Builtin[*villagers.Mind]) bool {
			return word == b.Name || len(b.Params) > 0 && strings.HasPrefix(word, b.Name+"_") && strings.HasSuffix(word, "_")
		})
		slot := len(v.Builtins)
		var fill func(s *situation) any
		switch value, isParam := params[word]; {
		case word == "and" || word == "or" || word == "not":
			continue
		case isParam:
			head += fmt.Sprintf("  %s: %v\n", word, value)
			fill = func(*situation) any { return value }
		case kind < 0:
			v.Symbols = append(v.Symbols, rules.Symbol{Name: word})
			fill = func(s *situation) any {
				on := chance.IntN(2) == 0
				s.symbols.Set(len(v.Symbols)-1, on)
				return on
			}
		case game[kind].Number != nil:
			v.Builtins = append(v.Builtins, rules.Builtin[*situation]{Name: word, Number: func(s *situation, _ []rules.Arg) float64 { return s.values[slot] }})
			fill = func(s *situation) any {
				s.values = append(s.values, []float64{0, 0.1, 0.5, 1, 10, 200}[chance.IntN(6)])
				return s.values[slot]
			}
		default:
			v.Builtins = append(v.Builtins, rules.Builtin[*situation]{Name: word, Predicate: func(s *situation, _ []rules.Arg) bool { return s.values[slot] != 0 }})
			fill = func(s *situation) any {
				s.values = append(s.values, float64(chance.IntN(2)))
				return s.values[slot] != 0
			}
		}
		for _, s := range w.situations {
			s.filled[word] = fill(s)
		}
	}
	return v, head
}
