package rules

import (
	"math"
	"strconv"

	"github.com/expr-lang/expr/ast"

	"pedalvale/internal/base/yamlfile"
)

// Label tells a reader which rule is meant.
type Label struct {
	// Number counts from 1, through any included files. Name may be empty.
	Number int
	Name   string
	At     yamlfile.Pos
}

// Label returns that of the rule with a number, as [Set.Step] gives it.
func (s *Set[T]) Label(number int) Label {
	text := &s.source.rules[number-1]
	return Label{number, text.name, text.at}
}

// Verdict is what became of one rule in a step.
type Verdict struct {
	Label
	// Failed is the first term of its condition that did not hold, with its
	// values if it compares numbers. It is empty for the rule that fired.
	Failed string
}

// term is a part of a condition that `and` joins, kept to explain it.
type term[T any] struct {
	node  ast.Node
	holds test[T]
	// left and right are nil unless it compares numbers.
	left, right func(T) float64
}

// Explain returns what [Set.Step] would do now, and does none of it: a verdict
// for each rule up to the one that would fire, or for all if none would.
func (s *Set[T]) Explain(subject T, symbols Symbols) (verdicts []Verdict) {
	for i := range s.rules {
		verdict := Verdict{Label: s.Label(i + 1)}
		for _, t := range s.rules[i].terms {
			if !t.holds(subject, symbols) {
				verdict.Failed = t.describe(subject)
				break
			}
		}
		verdicts = append(verdicts, verdict)
		if verdict.Failed == "" {
			break
		}
	}
	return verdicts
}

// Unknown stands in a [Verdict] for a number that has no value.
const Unknown = "unknown"

func (t term[T]) describe(subject T) string {
	if t.left == nil {
		return t.node.String()
	}
	figure := func(read func(T) float64) string {
		switch value := read(subject); {
		case math.IsNaN(value):
			return Unknown
		case math.IsInf(value, 1):
			return "never"
		default:
			return strconv.FormatFloat(value, 'g', 4, 64)
		}
	}
	return t.node.String() + " (" + figure(t.left) + " " + t.node.(*ast.BinaryNode).Operator + " " + figure(t.right) + ")"
}

func (c *compiler[T]) term(n ast.Node, holds test[T]) term[T] {
	t := term[T]{node: n, holds: holds}
	if both, is := n.(*ast.BinaryNode); is && len(*c.found) == 0 && c.isQuantity(both.Left) && c.isQuantity(both.Right) {
		t.left, t.right = c.quantity(both.Left).reader(), c.quantity(both.Right).reader()
	}
	return t
}
