package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"

	"pedalvale/internal/base/yamlfile"
)

// nameOf returns the name in `name` or `name(...)`.
func nameOf(n ast.Node) (name string, ok bool) {
	switch n := n.(type) {
	case *ast.IdentifierNode:
		return n.Value, true
	case *ast.CallNode:
		return nameOf(n.Callee)
	}
	return "", false
}

// resolve returns the meaning of the name in n if it is of a wanted kind, and
// otherwise nil. The complaint ends a sentence about a name of another kind.
func (c *compiler[T]) resolve(n ast.Node, complaint string, wanted ...kind) *meaning {
	name, _ := nameOf(n)
	_, called := n.(*ast.CallNode)
	couldBeSymbol := !called && slices.Contains(wanted, symbolKind)
	m := c.scope.find(name)
	switch {
	case c.found.full():
	case m == nil && couldBeSymbol && c.inferSymbols:
		m = &meaning{name: name, kind: symbolKind, inferred: true}
		err := c.scope.declare(m)
		if err == nil {
			return m
		}
		c.fail(n, "%v", err)
	case m == nil:
		c.failUnknown(n, name, called, wanted)
	case !slices.Contains(wanted, m.kind):
		c.fail(n, "%s is %v, and %s", m.name, m.kind, complaint)
	case called && (m.kind == symbolKind || m.kind == paramKind):
		c.fail(n, "%s is %v; write it without brackets", m.name, m.kind)
	default:
		return m
	}
	return nil
}

func (c *compiler[T]) failUnknown(n ast.Node, name string, called bool, wanted []kind) {
	advice := yamlfile.Suggest(name, c.scope.names(wanted...))
	switch job := c.scope.find("job_" + name); {
	case job != nil && job.readOnly:
		advice = fmt.Sprintf("; did you mean %q?", job.name)
	case isGuess(advice) || called:
	case c.undeclared[name]:
		return
	case strings.EqualFold(name, "job"):
		advice = "; each job has a symbol of its own, which starts job_"
	case slices.Contains(wanted, symbolKind):
		advice, c.undeclared[name] = "; if it is a symbol of your own, add it to symbols", true
	default:
		advice, c.undeclared[name] = "; if it is a number of your own, add it to params", true
	}
	c.fail(n, "unknown name %.40q%s", name, advice)
}

// isGuess tells yamlfile.Suggest's nearest word from its list of all words.
func isGuess(advice string) bool { return strings.HasSuffix(advice, "?") }

// guessAmong suggests the nearest of some names, or nothing.
func guessAmong(name string, names []string) string {
	if advice := yamlfile.Suggest(name, names); isGuess(advice) {
		return advice
	}
	return ""
}

// call checks the arguments in n against the built-in that m names.
func (c *compiler[T]) call(n ast.Node, m *meaning) (Builtin[T], []Arg) {
	builtin := c.set.vocabulary.Builtins[m.index]
	var given []ast.Node
	if call, ok := n.(*ast.CallNode); ok {
		given = call.Arguments
	}
	args := make([]Arg, len(builtin.Params))
	if len(given) != len(args) {
		c.fail(n, "wrong number of arguments; write %s", builtin.Usage())
		return builtin, args
	}
	for i, p := range builtin.Params {
		if p.isText() {
			args[i] = c.textArgument(given[i], p, builtin)
			continue
		}
		x := c.quantity(given[i])
		if x.read != nil {
			c.fail(given[i], "the %s in %s is fixed when the rules load; use numbers and parameters only", p.Name, builtin.Usage())
		} else if !p.Range.holds(x.constant) {
			c.fail(given[i], "the %s in %s runs %s, and this is %v", p.Name, builtin.Usage(), p.Range.describe(), x.constant)
		}
		args[i].Number = x.constant
	}
	return builtin, args
}

func (c *compiler[T]) textArgument(n ast.Node, p Param, builtin Builtin[T]) Arg {
	text, ok := n.(*ast.StringNode)
	if !ok {
		example := builtin.Usage()
		if bare, is := n.(*ast.IdentifierNode); is {
			example = strings.Replace(example, strconv.Quote(p.Name), strconv.Quote(bare.Value), 1)
		}
		c.fail(n, "this must be text in quotes, as in %s", example)
		return Arg{}
	}
	if p.Names != NoName {
		return Arg{Text: c.noteName(text, p, builtin)}
	}
	if len(p.OneOf) == 0 {
		c.noteStrayBlanks(text, p)
		return Arg{Text: text.Value}
	}
	choice := indexFold(p.OneOf, text.Value)
	if choice < 0 {
		c.fail(n, "%s has no %s %.40q%s", builtin.Name, p.Name, text.Value, yamlfile.Suggest(text.Value, p.OneOf))
		return Arg{}
	}
	return Arg{Text: p.OneOf[choice], Choice: choice}
}
