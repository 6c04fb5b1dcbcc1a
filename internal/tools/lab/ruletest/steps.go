package ruletest

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/tools/lab"
	"pedalvale/rules"
)

func (c *testCase) rehearse(startWith []*yamlfile.Node, steps []step) {
	if !slices.ContainsFunc(steps, step.expects) {
		c.fault(c.node.Pos, "this test expects nothing; give a step a rule, actions, symbols_on or symbols_off")
		return
	}
	var on []string
	for _, n := range startWith {
		on = append(on, c.symbol(n))
	}
	var facts []*yamlfile.Node
	for _, s := range steps {
		facts = append(facts, s.Facts)
	}
	trace, err := c.setup.Rules.TraceFrom(c.setup.Rules.SymbolsNamed(on), facts)
	if err != nil {
		c.faults = append(c.faults, err)
		return
	}
	for i, s := range steps {
		c.judge(s, trace[i])
	}
}

func (c *testCase) symbol(n *yamlfile.Node) string {
	return c.word(n.Pos, n.Text, "symbol", c.setup.Rules.SymbolNames())
}

func (c *testCase) action(at yamlfile.Pos, name string) string {
	var actions []string
	for _, b := range c.setup.Rules.Vocabulary().Builtins {
		if b.Action != nil {
			actions = append(actions, b.Name)
		}
	}
	return c.word(at, name, "action", actions)
}

func (c *testCase) judge(want step, got rules.TraceStep) {
	fired := lab.Rule{Number: got.Rule, Name: got.Name}
	if want.Rule != nil {
		if rule, ok := c.rule(want.Rule); ok && rule != fired {
			c.fail(want.Rule.Pos, "expected %v, but %v fired%s", rule, fired, whyNot(rule, got))
		}
	}
	ran := cmp.Or(strings.Join(got.Actions, ", "), "nothing")
	if want.Actions != nil && len(want.Actions) == 0 && len(got.Actions) > 0 {
		c.fail(cmp.Or(want.Facts, c.node).Pos, "expected no action, but %v ran %s", fired, ran)
	}
	for _, n := range want.Actions {
		name, _, _ := strings.Cut(n.Text, "(")
		if c.action(n.Pos, name) != "" && !slices.ContainsFunc(got.Actions, func(call string) bool { return isCall(n.Text, call) }) {
			c.fail(n.Pos, "expected %s, but %v ran %s", n.Text, fired, ran)
		}
	}
	for i, n := range slices.Concat(want.On, want.Off) {
		on := i < len(want.On)
		switch name := c.symbol(n); {
		case name == "":
		case mentions(want.Facts, name): // a trace leaves it out of the symbols, whatever the rules do
			c.fault(n.Pos, "%s is among this step's facts, so it says nothing of the rules; expect a symbol that they change", name)
		case slices.Contains(got.Symbols, name) != on:
			c.fail(n.Pos, "expected %s to be %s after %v fired", name, map[bool]string{true: "on", false: "off"}[on], fired)
		}
	}
}

var quotedOrName = regexp.MustCompile(`"[^"]*"|'[^']*'|[\pL\p{Nd}_]+`)

// mentions reports whether some facts, which may be nil, have a name outside quotes.
func mentions(facts *yamlfile.Node, name string) bool {
	if facts == nil {
		return false
	}
	return slices.ContainsFunc(quotedOrName.FindAllString(facts.Text, -1), func(word string) bool { return strings.EqualFold(word, name) }) ||
		slices.ContainsFunc(slices.Concat(facts.Keys, facts.Items), func(part *yamlfile.Node) bool { return mentions(part, name) })
}

func whyNot(wanted lab.Rule, got rules.TraceStep) (why string) {
	switch verdicts := got.Explain(); {
	case wanted.Number == 0:
	case wanted.Number <= len(verdicts):
		why = fmt.Sprintf("; %s did not hold", verdicts[wanted.Number-1].Failed)
	default:
		why = " first"
	}
	if strings.Contains(why, "("+rules.Unknown+" ") || strings.Contains(why, " "+rules.Unknown+")") {
		why += "; a number is unknown until a fact gives it"
	}
	return why
}

var withoutMarks = strings.NewReplacer(" ", "", `"`, "", "'", "", `\`, "", "()", "")

// isCall overlooks quotes, spaces and letter case. A bare name is any call of it.
func isCall(written, call string) bool {
	written = withoutMarks.Replace(written)
	if !strings.Contains(written, "(") {
		call, _, _ = strings.Cut(call, "(")
	}
	return strings.EqualFold(written, withoutMarks.Replace(call))
}
