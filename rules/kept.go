package rules

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"

	"pedalvale/internal/base/yamlfile"
)

// Change is what an action does to a number that the rules keep by name, such as a counter. The name is the first argument of both.
// It lets a trace follow the number, and a check find a misspelt name.
type Change struct {
	// Number is the built-in that reads it.
	Number string
	// To returns its new value. For one that has never been changed, was is the built-in's Initial.
	To func(was float64, args []Arg) float64
}

// naming is a place where a rule gives a name to a built-in.
type naming struct {
	// number is the built-in that reads what is named.
	number, name       string
	isChange, isOfRule bool
	at                 func() yamlfile.Pos
}

func (c *compiler[T]) noteName(text *ast.StringNode, p Param, b Builtin[T]) (name string) {
	n := naming{number: b.Name, name: NameAsKept(text.Value), isOfRule: p.Names == RuleName}
	if b.Changes != nil {
		n.number, n.isChange = b.Changes.Number, true
	}
	if n.name == "" {
		c.fail(text, "the %s in %s is empty; fill it in", p.Name, b.Usage())
	}
	if key := (namingKey{n.number, n.name, n.isChange}); !c.named[key] {
		n.at = c.place(text)
		c.named[key] = true
		c.namings = append(c.namings, n)
	}
	return n.name
}

type namingKey struct {
	number, name string
	isChange     bool
}

// NameAsKept is the one spelling of the name of a rule, a counter or a timer: in small letters, with single spaces.
func NameAsKept(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

// Kept returns the names that the rules change and that a built-in number reads, such as those of their counters, in the order of first use.
func (s *Set[T]) Kept(number string) (names []string) {
	for _, n := range s.namings {
		if n.isChange && n.number == number {
			names = append(names, n.name)
		}
	}
	return names
}

// warnOfNames lets a number be changed and never read, since it may be a measure, unless its name is like one that is read.
func (c *compiler[T]) warnOfNames(found *faults) {
	var ruleNames []string
	for _, rule := range c.set.source.rules {
		ruleNames = append(ruleNames, NameAsKept(rule.name))
	}
	for _, n := range c.set.namings {
		if found.full() {
			return
		}
		var counterparts []string
		for _, other := range c.set.namings {
			if other.number == n.number && other.isChange != n.isChange {
				counterparts = append(counterparts, other.name)
			}
		}
		if n.isOfRule {
			counterparts = ruleNames
		}
		if slices.Contains(counterparts, n.name) {
			continue
		}
		switch guess := guessAmong(n.name, counterparts); {
		case n.isOfRule:
			found.add(n.at(), "warning: no rule has the name %.60q%s", n.name, guess)
		case !n.isChange:
			found.add(n.at(), "warning: no rule changes %s(%.60q), so it is always the same%s", n.number, n.name, guess)
		case guess != "":
			found.add(n.at(), "warning: no rule reads %s(%.60q)%s", n.number, n.name, guess)
		}
	}
}

// KeptValues are numbers that rules keep, by the calls that read them.
type KeptValues map[string]float64

// List gives each as a fact is written, such as counter("letters"): 3.
func (k KeptValues) List() (facts []string) {
	for _, call := range slices.Sorted(maps.Keys(k)) {
		facts = append(facts, call+": "+strconv.FormatFloat(k[call], 'f', -1, 64))
	}
	return facts
}
