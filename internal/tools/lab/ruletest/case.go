package ruletest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/play"
	"pedalvale/internal/tools/lab"
)

// testCase is one test. A fault is a mistake in the test, and a failure one in the rules.
type testCase struct {
	Result
	node   *yamlfile.Node
	setup  play.Setup
	faults []error

	// These are of a whole run. Steps need no world, and are judged as they are read.
	run    *run
	checks []runCheck
}

func (c *testCase) fault(at yamlfile.Pos, format string, args ...any) {
	c.faults = append(c.faults, at.Errorf(format, args...))
}

func (c *testCase) fail(at yamlfile.Pos, format string, args ...any) {
	c.Failures = append(c.Failures, Failure{at.File, at.Line, at.Col, fmt.Sprintf(format, args...)})
}

func (c *testCase) prepare(t test, path string) {
	set, err := c.setup.Rules.WithParams(t.Params)
	if err != nil {
		c.fault(c.node.At("params"), "%v", err)
		return
	}
	c.setup.Rules, c.Failures = set, []Failure{}
	single, ofRun := t.Only.Facts != nil || t.Only.expects(), t.Expect != nil || t.Fires != nil || t.NeverFires != nil
	switch {
	case t.Run != nil && (single || t.Steps != nil || t.StartWith != nil), single && t.Steps != nil:
		c.fault(c.node.Pos, "a test has one of facts, steps and run; split this one")
	case t.Run != nil:
		c.prepareRun(t, path)
	case ofRun:
		c.fault(c.node.Pos, "expect, fires and never_fires need a run, such as `run: {for: 10m}`")
	case single:
		c.rehearse(t.StartWith, []step{t.Only})
	default:
		c.rehearse(t.StartWith, t.Steps)
	}
}

// rule finds the one that a node names, and is false after a fault.
func (c *testCase) rule(n *yamlfile.Node) (lab.Rule, bool) {
	var names []string
	var found []lab.Rule
	for number := 1; number <= c.setup.Rules.Len(); number++ {
		name := c.setup.Rules.Label(number).Name
		if strconv.Itoa(number) == n.Text || name != "" && strings.EqualFold(name, n.Text) {
			found = append(found, lab.Rule{Number: number, Name: name})
		} else if name != "" {
			names = append(names, name)
		}
	}
	switch {
	case len(found) == 1:
		return found[0], true
	case len(found) > 1:
		c.fault(n.Pos, "%.60q could be rule %d or %d; rename one, or give its number", n.Text, found[0].Number, found[1].Number)
	case n.Text == "0" || strings.EqualFold(n.Text, "none"):
		return lab.Rule{}, true
	default:
		c.fault(n.Pos, "none of the %d rules has the name or number %.60q%s", c.setup.Rules.Len(), n.Text, yamlfile.Suggest(n.Text, names))
	}
	return lab.Rule{}, false
}

// word returns the known spelling of a word, or "" after a fault.
func (c *testCase) word(at yamlfile.Pos, text, kind string, known []string) string {
	i := slices.IndexFunc(known, func(name string) bool { return strings.EqualFold(name, strings.TrimSpace(text)) })
	if i < 0 {
		c.fault(at, "there is no %s %.40q%s", kind, text, yamlfile.Suggest(text, known))
		return ""
	}
	return known[i]
}
