package rules

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"
)

// formula is a condition as logic over variables. It may allow more than the condition
// does, never less: whatever is not understood becomes a variable that is free.
type formula struct {
	operator string // "and", "or", "not", "same", or else a comparison of variable with constant
	parts    []*formula
	variable *variable
	constant float64
}

// variable is a symbol or a predicate (0 or 1), the job (its symbol's bit), or a number.
type variable struct {
	within Range
	// mayBeNaN is for an unknown number, and for arithmetic such as 0 / 0.
	mayBeNaN bool
	// values has one from each stretch that the comparisons tell apart.
	values []float64

	value   float64
	decided bool
}

func (v *variable) tellApart(constant float64) {
	for _, x := range []float64{math.Nextafter(constant, math.Inf(-1)), constant, math.Nextafter(constant, math.Inf(1))} {
		if v.within.holds(x) {
			v.values = append(v.values, x)
		}
	}
}

func (v *variable) settleValues() {
	slices.Sort(v.values)
	v.values = slices.Compact(v.values)
	if v.mayBeNaN {
		v.values = append(v.values, math.NaN())
	}
}

func negation(f *formula) *formula { return &formula{operator: "not", parts: []*formula{f}} }

// translator makes formulas of conditions that have compiled.
type translator[T any] struct {
	*compiler[T]
	variables map[string]*variable
	// mentioned collects the names that are met.
	mentioned map[*meaning]bool
}

const jobVariable, noJob = "the job", -1

func (t *translator[T]) variable(key string, fresh variable) *variable {
	if t.variables[key] == nil {
		t.variables[key] = &fresh
	}
	return t.variables[key]
}

func (t *translator[T]) flag(key string) *formula {
	return &formula{operator: "==", variable: t.variable(key, variable{values: []float64{0, 1}}), constant: 1}
}

func (t *translator[T]) hasJob(bit int) *formula {
	job := t.variable(jobVariable, variable{values: []float64{noJob}})
	job.values = append(job.values, float64(bit))
	return &formula{operator: "==", variable: job, constant: float64(bit)}
}

func always(holds bool) *formula {
	if holds {
		return &formula{operator: "and"}
	}
	return &formula{operator: "or"}
}

var connectives = map[string]string{"and": "and", "&&": "and", "or": "or", "||": "or", "==": "same", "!=": "same"}

func (t *translator[T]) formula(n ast.Node) *formula {
	switch n := n.(type) {
	case *ast.BoolNode:
		return always(n.Value)
	case *ast.UnaryNode:
		return negation(t.formula(n.Node))
	case *ast.BinaryNode:
		if t.isQuantity(n.Left) {
			return t.compared(n)
		}
		f := &formula{operator: connectives[n.Operator], parts: []*formula{t.formula(n.Left), t.formula(n.Right)}}
		if n.Operator == "!=" {
			return negation(f)
		}
		return f
	}
	if m := t.meaning(n); m.job {
		return t.hasJob(m.index)
	}
	return t.flag(t.spelling(n))
}

func (t *translator[T]) meaning(n ast.Node) *meaning {
	name, _ := nameOf(n)
	m := t.scope.find(name)
	t.mentioned[m] = true
	return m
}

var mirrored = map[string]string{"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}

func (t *translator[T]) compared(n *ast.BinaryNode) *formula {
	subject, operator, a, b := n.Left, n.Operator, t.quantity(n.Left), t.quantity(n.Right)
	mayBeUnknown := a.mayBeUnknown || b.mayBeUnknown
	switch {
	case a.read == nil && b.read == nil:
		return always(compare(a.constant, operator, b.constant))
	case a.read == nil:
		subject, operator, b = n.Right, mirrored[operator], a
	case b.read != nil:
		left, right := t.spelling(n.Left), t.spelling(n.Right)
		if left > right {
			left, operator, right = right, mirrored[operator], left
		}
		return t.flag(left + operator + right)
	}
	fresh := variable{mayBeNaN: true, values: []float64{0}}
	if _, named := nameOf(subject); named {
		builtin := t.set.vocabulary.Builtins[t.meaning(subject).index]
		fresh = variable{within: builtin.Range, mayBeNaN: builtin.MayBeUnknown, values: []float64{builtin.Range.Min}}
	}
	v := t.variable(t.spelling(subject), fresh)
	v.tellApart(b.constant)
	compared := func(operator string) *formula { return &formula{operator: operator, variable: v, constant: b.constant} }
	if operator == "!=" && mayBeUnknown {
		return &formula{operator: "or", parts: []*formula{compared("<"), compared(">")}}
	}
	return compared(operator)
}

func compare(a float64, operator string, b float64) bool {
	switch operator {
	case "<":
		return a < b
	case "<=":
		return a <= b
	case ">":
		return a > b
	case ">=":
		return a >= b
	case "==":
		return a == b
	}
	return a != b
}

// spelling is the same for two names or sums only if their values are always the same.
func (t *translator[T]) spelling(n ast.Node) string {
	var text strings.Builder
	t.spell(&text, n)
	return text.String()
}

func (t *translator[T]) spell(text *strings.Builder, n ast.Node) {
	switch n := n.(type) {
	case *ast.UnaryNode:
		text.WriteString("(" + n.Operator)
		t.spell(text, n.Node)
		text.WriteString(")")
	case *ast.BinaryNode:
		text.WriteString("(")
		t.spell(text, n.Left)
		text.WriteString(n.Operator)
		t.spell(text, n.Right)
		text.WriteString(")")
	case *ast.IntegerNode, *ast.FloatNode:
		text.WriteString(strconv.FormatFloat(t.quantity(n).constant, 'g', -1, 64))
	default:
		if m := t.meaning(n); m.kind == predicateKind || m.kind == numberKind {
			builtin, args := t.call(n, m)
			text.WriteString(builtin.spellCall(args))
		} else {
			text.WriteString(m.name)
		}
	}
}
