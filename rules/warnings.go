package rules

import (
	"regexp"
	"slices"

	"github.com/expr-lang/expr/ast"

	"pedalvale/internal/base/yamlfile"
)

// warnings is for a file with no faults.
func (c *compiler[T]) warnings() []error {
	var found faults
	if len(c.set.rules) == 0 {
		found.add(yamlfile.Pos{File: c.set.source.name, Line: 1, Col: 1}, "warning: there are no rules, so nothing ever happens")
	}
	warnOfSymbols(c.scope, &found)
	warnOfParams(c.set.source.params, c.scope, &found)
	for _, b := range c.strayBlanks {
		found.add(b.at(), "warning: {%.40s} is not filled in, and is shown as it stands%s", b.name, yamlfile.Suggest(b.name, b.known))
	}
	c.warnOfNames(&found)
	review := newReview(c, &found)
	review.warnOfDeadRules()
	review.warnOfJobs()
	return found.inOrder()
}

// warnOfSymbols looks for slips among the file's own symbols. One that is both read
// and set is taken to be meant, however much it resembles another name.
func warnOfSymbols(s *scope, found *faults) {
	for _, m := range s.meanings {
		switch {
		case m.kind != symbolKind || m.fromHost || m.job:
		case m.read != nil && m.set == nil:
			found.add(m.read(), "warning: %s is read but never set, so it is always false%s", m.name, lookalike(s, m, predicateKind))
		case m.read == nil && m.written != nil:
			found.add(m.written(), "warning: %s is set but never read, so it changes nothing%s", m.name, lookalike(s, m, actionKind))
		}
	}
}

// warnOfParams catches a misspelling of an included file's parameter, which would leave that at its own value.
func warnOfParams(params []paramText, s *scope, found *faults) {
	used := slices.DeleteFunc(s.names(paramKind), func(name string) bool { return !s.param(name).used })
	for _, p := range params {
		if name := p.name.text; !s.param(name).used && !found.full() {
			found.add(p.name.at(0), "warning: no rule reads the parameter %s, so it changes nothing%s", name, guessAmong(name, used))
		}
	}
}

// lookalike suggests the symbol, or the built-in of the given kind, that m may be a misspelling of.
func lookalike(s *scope, m *meaning, builtin kind) string {
	others := slices.DeleteFunc(s.names(builtin, symbolKind), func(name string) bool {
		other := s.find(name)
		return other == m || !other.fromHost && other.read == nil
	})
	return guessAmong(m.name, others)
}

// strayBlank is a name in braces that is none of its parameter's Blanks.
type strayBlank struct {
	name  string
	known []string
	at    func() yamlfile.Pos
}

var inBraces = regexp.MustCompile(`\{([^{}\n]*)\}`)

func (c *compiler[T]) noteStrayBlanks(text *ast.StringNode, p Param) {
	if len(p.Blanks) == 0 {
		return
	}
	for _, match := range inBraces.FindAllStringSubmatch(text.Value, -1) {
		if name := match[1]; !slices.Contains(p.Blanks, name) && len(c.strayBlanks) < maxFaults {
			c.strayBlanks = append(c.strayBlanks, strayBlank{name, p.Blanks, c.place(text)})
		}
	}
}
