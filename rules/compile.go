package rules

import (
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"

	"pedalvale/internal/base/yamlfile"
)

// compiler gives a document's words their meanings, and turns expr's trees into
// closures. After a fault it carries on with nil in place of the faulty part,
// to find the rest; such a set is never run.
type compiler[T any] struct {
	set    *Set[T]
	scope  *scope
	found  *faults
	phrase phrase // the one being compiled

	// These are of the rule being compiled.
	inferSymbols, isShipped bool
	// undeclared has the names that one line in symbols or params would mend, which are reported once.
	undeclared map[string]bool
	// sides keeps what has been compiled, since aliases can repeat one long text in every rule.
	sides map[side]compiledSide[T]
	// strayBlanks wait for the warnings.
	strayBlanks []strayBlank
	// namings has the first use of each key of named.
	namings []naming
	named   map[namingKey]bool
}

type side struct {
	text                                 string
	isCondition, inferSymbols, isShipped bool
}

type compiledSide[T any] struct {
	rule[T]
	at    yamlfile.Pos
	sound bool
}

func compile[T any](doc *document, v Vocabulary[T], found *faults) *compiler[T] {
	c := &compiler[T]{set: &Set[T]{source: doc, vocabulary: v}, scope: newScope(v), found: found, undeclared: map[string]bool{}, sides: map[side]compiledSide[T]{}, named: map[namingKey]bool{}}
	if doc.incomplete {
		return c
	}
	c.declareJobs(doc.jobs)
	for i, p := range doc.params {
		if i == maxParams {
			found.add(p.name.at(0), "more than the limit of %d parameters", maxParams)
			return c
		}
		param := &meaning{name: p.name.text, kind: paramKind, value: p.value, overridable: v.ships(p.name.at(0))}
		c.declare(p.name, param)
		if param.overridable {
			c.scope.byName[asShipped+param.name] = param
		}
	}
	for _, name := range doc.symbols {
		c.declare(name, &meaning{name: name.text, kind: symbolKind})
	}
	c.declareClaimed(doc.rules)
	for _, text := range doc.rules {
		c.inferSymbols = text.inferSymbols
		c.isShipped = v.ships(text.at)
		c.set.rules = append(c.set.rules, c.rule(text))
	}
	c.set.shareAnswers()
	c.set.symbols = c.scope.symbols
	c.set.namings = c.namings
	c.set.warnings = sync.OnceValue(c.warnings)
	return c
}

func (c *compiler[T]) declare(at phrase, m *meaning) {
	if c.found.full() {
		return
	}
	if err := c.scope.declare(m); err != nil {
		c.found.add(at.at(0), "%v", err)
	}
}

func (c *compiler[T]) rule(text ruleText) rule[T] {
	var r rule[T]
	if text.condition != nil {
		r = c.side(*text.condition, true)
	}
	length := 0
	for _, p := range text.effects {
		length += utf8.RuneCountInString(p.text)
		if length > maxSideLength && !c.found.full() {
			c.found.add(p.at(0), tooLong, maxSideLength)
			break
		}
		if effects := c.side(p, false).effects; r.effects == nil {
			r.effects = slices.Clip(effects)
		} else {
			r.effects = append(r.effects, effects...)
		}
	}
	r.isAside = !slices.ContainsFunc(r.effects, func(e effect[T]) bool { return e.action == nil || !c.set.vocabulary.Builtins[e.word].IsAside })
	return r
}

// side returns a rule that has only a condition, or only effects. A faulty text is compiled again in each new place, to be reported there.
func (c *compiler[T]) side(p phrase, isCondition bool) rule[T] {
	key := side{p.text, isCondition, c.inferSymbols, c.isShipped}
	if known, is := c.sides[key]; is && (known.sound || known.at == p.at(0)) || c.found.full() {
		return known.rule
	}
	var compiled compiledSide[T]
	p.isEffects = !isCondition
	for _, term := range c.terms(p) {
		if isCondition {
			compiled.terms = append(compiled.terms, c.term(term, c.test(term)))
		} else {
			compiled.effects = append(compiled.effects, c.effect(term))
		}
	}
	compiled.sound = len(*c.found) == 0
	if !compiled.sound {
		compiled.at = p.at(0)
	} else if isCondition {
		compiled.first = c.program(compiled.terms)
	}
	c.sides[key] = compiled
	return compiled.rule
}

// terms makes p the current phrase, and returns the parts of it that `and` joins.
func (c *compiler[T]) terms(p phrase) []ast.Node {
	if c.found.full() {
		return nil
	}
	c.phrase = p
	tree := syntaxTree(p, c.scope, c.found)
	if c.isShipped && tree != nil {
		ast.Walk(&tree, reclaimer{c.scope})
	}
	return appendTerms(nil, tree)
}

func appendTerms(terms []ast.Node, n ast.Node) []ast.Node {
	if and, ok := n.(*ast.BinaryNode); ok && (and.Operator == "and" || and.Operator == "&&") {
		return appendTerms(appendTerms(terms, and.Left), and.Right)
	}
	if n == nil {
		return terms
	}
	return append(terms, n)
}

// withoutNot returns what is under any number of nots, and whether they cancel.
func withoutNot(n ast.Node) (inner ast.Node, positive bool) {
	if not, ok := n.(*ast.UnaryNode); ok && (not.Operator == "not" || not.Operator == "!") {
		inner, positive = withoutNot(not.Node)
		return inner, !positive
	}
	return n, true
}

func (c *compiler[T]) effect(term ast.Node) effect[T] {
	n, on := withoutNot(term)
	if _, named := nameOf(n); !named {
		c.fail(n, `an effect is a symbol, "not" and a symbol, or an action; join several with "and"`)
		return effect[T]{}
	}
	switch m := c.resolve(n, "cannot be an effect; name a symbol or an action", actionKind, symbolKind); {
	case m == nil:
	case m.kind == actionKind && !on:
		c.fail(n, `%s is an action, which "not" cannot undo`, m.name)
	case m.kind == actionKind:
		builtin, args := c.call(n, m)
		if !c.set.Calls(builtin.Name) {
			c.set.actions = append(c.set.actions, builtin.Name)
		}
		return effect[T]{action: builtin.Action, args: args, word: m.index}
	case m.readOnly:
		c.fail(n, "%s is read-only: rules can test it, but cannot change it", m.name)
	default:
		if on && m.set == nil {
			m.set = c.place(n)
		}
		if m.written == nil {
			m.written = c.place(n)
		}
		return effect[T]{bit: m.index, on: on}
	}
	return effect[T]{}
}

// place defers finding n in the file, which is slow and seldom needed.
func (c *compiler[T]) place(n ast.Node) func() yamlfile.Pos {
	p := c.phrase
	return func() yamlfile.Pos { return p.at(n.Location().From) }
}

func (c *compiler[T]) fail(n ast.Node, format string, args ...any) {
	if !c.found.full() {
		c.found.add(c.place(n)(), format, args...)
	}
}
