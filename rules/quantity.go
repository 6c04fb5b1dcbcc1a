package rules

import (
	"math"

	"github.com/expr-lang/expr/ast"
)

// quantity is a number in a rule: read from the subject or, if read is nil, constant.
type quantity[T any] struct {
	read     func(T) float64
	constant float64
	// mayBeUnknown is true of such a built-in, and of any sum that has one.
	mayBeUnknown bool
}

func (q quantity[T]) reader() func(T) float64 {
	if q.read != nil {
		return q.read
	}
	constant := q.constant
	return func(T) float64 { return constant }
}

// arithmetic rounds after each operation, so no processor can fuse two.
var arithmetic = map[string]func(a, b float64) float64{
	"+": func(a, b float64) float64 { return a + b },
	"-": func(a, b float64) float64 { return a - b },
	"*": func(a, b float64) float64 { return float64(a * b) },
	"/": func(a, b float64) float64 { return float64(a / b) },
	"%": math.Mod,
}

// isQuantity looks only at the top of n.
func (c *compiler[T]) isQuantity(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.IntegerNode, *ast.FloatNode:
		return true
	case *ast.UnaryNode:
		return arithmetic[n.Operator] != nil
	case *ast.BinaryNode:
		return arithmetic[n.Operator] != nil
	}
	name, _ := nameOf(n)
	m := c.scope.find(name)
	return m != nil && (m.kind == numberKind || m.kind == paramKind)
}

// quantity never descends into a comparison. That matters, as a < b < c shares
// b between two nodes, and nesting those would double the work at each level.
func (c *compiler[T]) quantity(n ast.Node) quantity[T] {
	faulty := quantity[T]{constant: 1} // harmless in any sum, so it causes no second fault
	switch n := n.(type) {
	case *ast.IntegerNode:
		return quantity[T]{constant: float64(n.Value)}
	case *ast.FloatNode:
		return quantity[T]{constant: n.Value}
	case *ast.IdentifierNode, *ast.CallNode:
		m := c.resolve(n, "a number is needed here", numberKind, paramKind)
		if m == nil {
			return faulty
		}
		if m.kind == paramKind {
			m.used = true
			return quantity[T]{constant: m.value}
		}
		builtin, args := c.call(n, m)
		read := builtin.Number
		return quantity[T]{read: func(t T) float64 { return read(t, args) }, mayBeUnknown: builtin.MayBeUnknown}
	case *ast.UnaryNode:
		switch n.Operator {
		case "+":
			return c.quantity(n.Node)
		case "-":
			return c.combine(n, "*", quantity[T]{constant: -1}, c.quantity(n.Node))
		}
		c.fail(n, "%q takes only the word after it; put the comparison in brackets, as in not (a < b)", n.Operator)
		return faulty
	case *ast.BinaryNode:
		if c.isQuantity(n) {
			return c.combine(n, n.Operator, c.quantity(n.Left), c.quantity(n.Right))
		}
	}
	c.fail(n, "a number is needed here")
	return faulty
}

func (c *compiler[T]) combine(n ast.Node, operator string, a, b quantity[T]) quantity[T] {
	apply := arithmetic[operator]
	if (operator == "/" || operator == "%") && b.read == nil && b.constant == 0 {
		c.fail(n, "this divides by zero")
		return a
	}
	if a.read != nil || b.read != nil {
		readA, readB := a.reader(), b.reader()
		return quantity[T]{read: func(t T) float64 { return apply(readA(t), readB(t)) }, mayBeUnknown: a.mayBeUnknown || b.mayBeUnknown}
	}
	result := apply(a.constant, b.constant)
	if math.IsInf(result, 0) {
		c.fail(n, "this gives a number that is too large")
		return a
	}
	return quantity[T]{constant: result}
}
