package rules

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"pedalvale/internal/base/yamlfile"
)

// fact is a predicate, a number or a symbol, with the value that one step gives it.
type fact struct {
	meaning *meaning
	call    string
	holds   bool
	number  float64
}

func (f fact) apply(s *stage, symbols *Symbols) {
	switch f.meaning.kind {
	case predicateKind:
		s.holding[f.call] = f.holds
	case numberKind:
		s.numbers[f.call] = f.number
	default:
		symbols.Set(f.meaning.index, f.holds)
	}
}

// factReader reads facts with the names, and the checks, that the rules were compiled with.
type factReader struct {
	*compiler[*stage]
	step []fact
}

func readSteps(nodes []*yamlfile.Node, c *compiler[*stage]) [][]fact {
	c.inferSymbols, c.isShipped = false, false
	steps := make([][]fact, len(nodes))
	for i, n := range nodes {
		r := factReader{compiler: c}
		if n != nil {
			r.read(n)
		}
		steps[i] = r.step
	}
	return steps
}

func textBytes(n *yamlfile.Node) int {
	total := len(n.Text)
	for _, child := range slices.Concat(n.Keys, n.Items) {
		total += textBytes(child)
	}
	return total
}

// read takes a step, or any part of one: `name`, `name: value`, or a list of those.
func (r *factReader) read(n *yamlfile.Node) {
	switch n.Kind {
	case yamlfile.Scalar:
		r.add(n, nil)
	case yamlfile.Map:
		for i, key := range n.Keys {
			r.add(key, n.Items[i])
		}
	default:
		for _, item := range n.Items {
			if item.Kind == yamlfile.List {
				r.found.add(item.Pos, "a fact is a name, not a list; start each step with its own dash")
			} else {
				r.read(item)
			}
		}
	}
}

func (r *factReader) add(name, value *yamlfile.Node) {
	for _, term := range r.terms(phraseOf(name)) {
		n, holds := withoutNot(term)
		f, ok := r.subject(n)
		if !ok {
			continue
		}
		f.holds = holds
		switch given := value != nil && value.Kind != yamlfile.Null; {
		case f.meaning.kind == numberKind && (!given || !holds):
			r.fail(n, "%s is a number; give its value, as in `%[1]s: 0.5`", f.call)
		case f.meaning.kind == numberKind:
			f.number = valueOf[float64](value, r.found)
		case given:
			f.holds = valueOf[bool](value, r.found) == holds
		case value != nil:
			r.fail(n, "%s has a colon but no value; remove the colon", f.call)
		}
		switch {
		case slices.ContainsFunc(r.step, func(other fact) bool { return other.call == f.call && other != f }):
			r.fail(n, "%s already has another value in this step", f.call)
		case len(r.step) == maxFacts:
			r.fail(n, "more than the limit of %d facts in one step", maxFacts)
		default:
			r.step = append(r.step, f)
		}
	}
}

// subject returns a fact about what n names, with no value yet.
func (r *factReader) subject(n ast.Node) (f fact, ok bool) {
	name, named := nameOf(n)
	if !named {
		r.fail(n, "a fact is a name such as at_tree, or a name and a value such as `energy: 0.5`")
		return fact{}, false
	}
	if r.scope.find(name) == nil {
		r.fail(n, "unknown fact %.40q%s", name, yamlfile.Suggest(name, r.scope.names(predicateKind, numberKind, symbolKind)))
		return fact{}, false
	}
	switch m := r.resolve(n, "cannot be a fact", predicateKind, numberKind, symbolKind); {
	case m == nil:
	case m.kind != symbolKind:
		builtin, args := r.call(n, m)
		return fact{meaning: m, call: builtin.spellCall(args)}, true
	case m.set != nil:
		r.fail(n, "%s is a symbol that the rules set, and cannot be a fact", m.name)
	default:
		return fact{meaning: m, call: m.name}, true
	}
	return fact{}, false
}

func valueOf[V any](n *yamlfile.Node, found *faults) (value V) {
	found.adopt(n.Decode(&value))
	return value
}
