package rules

import (
	"slices"

	"pedalvale/internal/base/yamlfile"
)

// Set is a checked rule file, ready to run. It never changes.
type Set[T any] struct {
	rules    []rule[T]
	needs    []needs  // for each rule
	common   uint64   // the bits of the questions that are common
	symbols  []string // by bit
	actions  []string // those that some rule runs
	jobs     []Job
	namings  []naming
	warnings func() []error

	// What it was built from, so that it can be built again for a trace.
	source     *document
	vocabulary Vocabulary[T]
}

type rule[T any] struct {
	first   *check[T]
	effects []effect[T]
	terms   []term[T]
	isAside bool
}

// effect runs an action or, if it has none, sets or clears a symbol.
type effect[T any] struct {
	action func(T, []Arg)
	args   []Arg
	word   int // the action's place among the built-ins
	bit    int
	on     bool
}

// Parse reads a rule file in either form, told apart by content; name is for
// messages. The faults in it are returned together, in the file's order, as an
// errors.Join of [*yamlfile.Error].
func Parse[T any](name string, data []byte, v Vocabulary[T]) (*Set[T], error) {
	return ParseIncluding(name, data, v, nil)
}

// ParseIncluding is [Parse] for a file that may include others.
func ParseIncluding[T any](name string, data []byte, v Vocabulary[T], include Includer) (*Set[T], error) {
	if err := v.check(); err != nil {
		return nil, err
	}
	text, err := yamlfile.Text(name, data)
	if err != nil {
		return nil, err
	}
	var found faults
	set := compile((&gatherer{include: include, found: &found}).gather(name, text), v, &found).set
	if err := found.err(); err != nil {
		return nil, err
	}
	return set, nil
}

// Step fires the first rule whose condition holds, and returns its number, from
// 1, or 0 if none does. Effects happen left to right. Step does not allocate,
// and is safe to call for different subjects at once.
func (s *Set[T]) Step(subject T, symbols *Symbols) int {
	return s.StepInTurn(subject, symbols, new(Answers))
}

// StepInTurn is Step for one of several subjects, between whom the answers of the built-ins that are IsCommon are kept.
func (s *Set[T]) StepInTurn(subject T, symbols *Symbols, common *Answers) int {
	known, fired := *common, 0
	for i := range s.needs {
		if n := &s.needs[i]; n.contradict(known) || symbols.words[0]&n.mask != n.want {
			continue
		}
		r := &s.rules[i]
		var holds bool
		for k := r.first; k != nil; {
			switch {
			case k.kind == symbolsCheck:
				holds = symbols.words[k.word%uint8(len(symbols.words))]&k.mask == k.want
			case k.bit&(known.yes|known.no) != 0:
				holds = k.bit&known.yes != 0
			case k.kind == predicateCheck:
				holds = k.predicate(subject, k.args)
			case k.kind == numberCheck:
				x := k.number(subject, k.args)
				holds = k.within.Min <= x && x <= k.within.Max
			default:
				holds = k.other(subject, *symbols)
			}
			known.note(k.bit, holds)
			if holds {
				k, holds = k.yes, k.holdsIfYes
			} else {
				k, holds = k.no, k.holdsIfNo
			}
		}
		if holds {
			r.fire(subject, symbols)
			fired = i + 1
			break
		}
	}
	*common = Answers{known.yes & s.common, known.no & s.common}
	return fired
}

func (r *rule[T]) fire(subject T, symbols *Symbols) {
	for j := range r.effects {
		if e := &r.effects[j]; e.action != nil {
			e.action(subject, e.args)
		} else {
			symbols.Set(e.bit, e.on)
		}
	}
}

// Calls reports whether any rule runs the action of this name.
func (s *Set[T]) Calls(action string) bool { return slices.Contains(s.actions, action) }

// IsAside reports whether all the effects of the rule with a number are asides. It is false for 0.
func (s *Set[T]) IsAside(number int) bool { return number > 0 && s.rules[number-1].isAside }

// Runs reports whether the rule with a number runs the action of this name.
func (s *Set[T]) Runs(number int, action string) bool {
	return slices.ContainsFunc(s.rules[number-1].effects, func(e effect[T]) bool {
		return e.action != nil && s.vocabulary.Builtins[e.word].Name == action
	})
}

// Vocabulary returns the one that the rules were read with.
func (s *Set[T]) Vocabulary() Vocabulary[T] { return s.vocabulary }

// SymbolNames returns the names of all the symbols, by bit: the vocabulary's, and then the file's.
func (s *Set[T]) SymbolNames() []string { return slices.Clone(s.symbols) }

// Len returns the number of rules.
func (s *Set[T]) Len() int { return len(s.rules) }

// Warnings returns a [*yamlfile.Error] for each thing that is allowed but probably a slip.
// Each cause begins "warning: ". The first call does the work, which is bounded.
func (s *Set[T]) Warnings() []error { return slices.Clone(s.warnings()) }

// NamesOf returns the names of the symbols that are on, sorted, and never nil.
func (s *Set[T]) NamesOf(symbols Symbols) []string {
	names := []string{}
	for bit, name := range s.symbols {
		if symbols.Has(bit) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// SymbolsNamed is the reverse of [Set.NamesOf]. It ignores names that s does not have, so
// that symbols can be carried over from other rules.
func (s *Set[T]) SymbolsNamed(names []string) Symbols {
	var symbols Symbols
	for _, name := range names {
		if bit := indexFold(s.symbols, name); bit >= 0 {
			symbols.Set(bit, true)
		}
	}
	return symbols
}
