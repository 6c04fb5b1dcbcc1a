package rules

import "github.com/expr-lang/expr/ast"

// test is part of a condition. It takes the symbols by value, because a pointer
// handed to a closure would move the caller's variable to the heap.
type test[T any] func(T, Symbols) bool

const notATest = "is neither true nor false"

func (c *compiler[T]) test(n ast.Node) test[T] {
	if inner, positive := withoutNot(n); inner != n {
		holds := c.test(inner)
		if positive {
			return holds
		}
		return func(t T, s Symbols) bool { return !holds(t, s) }
	}
	switch n := n.(type) {
	case *ast.BoolNode:
		value := n.Value
		return func(T, Symbols) bool { return value }
	case *ast.IdentifierNode, *ast.CallNode:
		return c.namedTest(n)
	case *ast.BinaryNode:
		switch n.Operator {
		case "and", "&&", "or", "||":
			return c.logic(n)
		case "==", "!=":
			if !c.isQuantity(n.Left) && !c.isQuantity(n.Right) {
				return c.logic(n)
			}
			return c.comparison(n)
		case "<", "<=", ">", ">=":
			return c.comparison(n)
		}
	case *ast.StringNode:
		c.fail(n, "text in quotes can only be an argument of a built-in")
		return nil
	}
	c.fail(n, "this %s; compare it with something", notATest)
	return nil
}

func (c *compiler[T]) namedTest(n ast.Node) test[T] {
	complaint := notATest + "; it belongs after then"
	if c.isQuantity(n) {
		complaint = notATest + "; compare it with something"
	}
	m := c.resolve(n, complaint, predicateKind, symbolKind)
	if m == nil {
		return nil
	}
	if m.kind == predicateKind {
		builtin, args := c.call(n, m)
		holds := builtin.Predicate
		return func(t T, _ Symbols) bool { return holds(t, args) }
	}
	if m.read == nil {
		m.read = c.place(n)
	}
	bit := m.index
	return func(_ T, s Symbols) bool { return s.Has(bit) }
}

func (c *compiler[T]) logic(n *ast.BinaryNode) test[T] {
	a, b := c.test(n.Left), c.test(n.Right)
	switch n.Operator {
	case "and", "&&":
		return func(t T, s Symbols) bool { return a(t, s) && b(t, s) }
	case "or", "||":
		return func(t T, s Symbols) bool { return a(t, s) || b(t, s) }
	case "==":
		return func(t T, s Symbols) bool { return a(t, s) == b(t, s) }
	}
	return func(t T, s Symbols) bool { return a(t, s) != b(t, s) }
}

func (c *compiler[T]) comparison(n *ast.BinaryNode) test[T] {
	left, right := c.quantity(n.Left), c.quantity(n.Right)
	a, b := left.reader(), right.reader()
	switch n.Operator {
	case "<":
		return func(t T, _ Symbols) bool { return a(t) < b(t) }
	case "<=":
		return func(t T, _ Symbols) bool { return a(t) <= b(t) }
	case ">":
		return func(t T, _ Symbols) bool { return a(t) > b(t) }
	case ">=":
		return func(t T, _ Symbols) bool { return a(t) >= b(t) }
	case "==":
		return func(t T, _ Symbols) bool { return a(t) == b(t) }
	}
	if left.mayBeUnknown || right.mayBeUnknown {
		return func(t T, _ Symbols) bool { return a(t) < b(t) || a(t) > b(t) }
	}
	return func(t T, _ Symbols) bool { return a(t) != b(t) }
}
