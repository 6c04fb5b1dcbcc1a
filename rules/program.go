package rules

import (
	"fmt"
	"math"

	"github.com/expr-lang/expr/ast"
)

// check is one question in a condition, and says which to ask next. So `and`, `or` and `not` cost nothing when a rule runs.
type check[T any] struct {
	kind checkKind
	// yes and no are the next check, or nil when the answer settles the condition as holdsIfYes or holdsIfNo says.
	holdsIfYes, holdsIfNo bool
	word                  uint8
	yes, no               *check[T]
	// question is the text of what is asked. bit stands for it in [Answers], or is 0 if its answer is not worth keeping.
	question string
	bit      uint64
	isCommon bool

	mask, want uint64 // within a word of the symbols
	predicate  func(T, []Arg) bool
	number     func(T, []Arg) float64
	args       []Arg
	within     Range
	other      test[T]
}

type checkKind uint8

const (
	symbolsCheck checkKind = iota
	predicateCheck
	numberCheck
	otherCheck
)

// branch is where an answer leads: to a check or, if that is nil, to a verdict.
type branch[T any] struct {
	to    *check[T]
	holds bool
}

func (k check[T]) leading(yes, no branch[T]) branch[T] {
	k.yes, k.holdsIfYes, k.no, k.holdsIfNo = yes.to, yes.holds, no.to, no.holds
	return branch[T]{to: &k}
}

// program is for terms that have compiled. Their symbols are asked first and together, as most conditions end there.
func (c *compiler[T]) program(terms []term[T]) *check[T] {
	var on, off Symbols
	start, fails := branch[T]{holds: true}, branch[T]{}
	for i := len(terms) - 1; i >= 0; i-- {
		n, positive := withoutNot(terms[i].node)
		name, _ := nameOf(n)
		switch m := c.scope.find(name); {
		case m == nil || m.kind != symbolKind || on.Has(m.index) || off.Has(m.index):
			start = c.branch(terms[i].node, start, fails)
		case positive:
			on.Set(m.index, true)
		default:
			off.Set(m.index, true)
		}
	}
	for word := range on.words {
		if mask := on.words[word] | off.words[word]; mask != 0 {
			start = check[T]{word: uint8(word), mask: mask, want: on.words[word]}.leading(start, fails)
		}
	}
	return start.to
}

func (c *compiler[T]) branch(n ast.Node, yes, no branch[T]) branch[T] {
	switch n := n.(type) {
	case *ast.UnaryNode:
		return c.branch(n.Node, no, yes)
	case *ast.IdentifierNode, *ast.CallNode:
		name, _ := nameOf(n)
		m := c.scope.find(name)
		if m.kind == symbolKind {
			bit := uint64(1) << (m.index & 63)
			return check[T]{word: uint8(m.index >> 6), mask: bit, want: bit}.leading(yes, no)
		}
		builtin, args := c.call(n, m)
		return check[T]{kind: predicateCheck, question: n.String(), isCommon: builtin.IsCommon, predicate: builtin.Predicate, args: args}.leading(yes, no)
	case *ast.BinaryNode:
		switch connectives[n.Operator] {
		case "and":
			return c.branch(n.Left, c.branch(n.Right, yes, no), no)
		case "or":
			return c.branch(n.Left, yes, c.branch(n.Right, yes, no))
		}
		if k, is := c.numberCheck(n.Left, n.Operator, n.Right); is {
			return k.leading(yes, no)
		} else if k, is = c.numberCheck(n.Right, mirrored[n.Operator], n.Left); is {
			return k.leading(yes, no)
		}
	}
	return check[T]{kind: otherCheck, other: c.test(n)}.leading(yes, no)
}

// numberCheck is for a built-in number that is compared with a constant.
func (c *compiler[T]) numberCheck(subject ast.Node, operator string, other ast.Node) (k check[T], is bool) {
	name, _ := nameOf(subject)
	m := c.scope.find(name)
	if m == nil || m.kind != numberKind || operator == "!=" {
		return k, false
	}
	bound, down, up := c.quantity(other), math.Inf(-1), math.Inf(1)
	builtin, args := c.call(subject, m)
	x := bound.constant
	within := map[string]Range{"<": {down, math.Nextafter(x, down)}, "<=": {down, x}, "==": {x, x}, ">=": {x, up}, ">": {math.Nextafter(x, up), up}}
	question := fmt.Sprint(subject.String(), within[operator])
	return check[T]{kind: numberCheck, question: question, isCommon: builtin.IsCommon, number: builtin.Number, args: args, within: within[operator]}, bound.read == nil
}
