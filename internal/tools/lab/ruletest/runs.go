package ruletest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/tools/lab"
)

// runCheck is one expectation of a run. wrong returns "" if it is met.
type runCheck struct {
	at    yamlfile.Pos
	wrong func(lab.Report) string
}

func (c *testCase) prepareRun(t test, path string) {
	c.run = t.Run
	if err := c.run.resolve(path); err != nil {
		c.fault(c.node.At("run"), "%v", err)
	}
	if t.Expect != nil && t.Expect.Kind != yamlfile.Map {
		c.fault(t.Expect.Pos, "expect gives measures their values, as in `delivered_wood: {at_least: 20}`")
	} else if t.Expect != nil {
		for i, key := range t.Expect.Keys {
			c.expectMeasure(key, t.Expect.Items[i])
		}
	}
	for i, n := range slices.Concat(t.Fires, t.NeverFires) {
		if rule, ok := c.rule(n); ok {
			c.checks = append(c.checks, runCheck{n.Pos, firingCheck(rule, i < len(t.Fires))})
		}
	}
	if len(c.checks)+len(c.faults) == 0 {
		c.fault(c.node.Pos, "this test expects nothing; give it expect, fires or never_fires")
	}
}

// resolve finds what a run in a file names.
func (r *run) resolve(file string) (err error) {
	if r.RiderName != "" {
		r.Rider, err = lab.RiderNamed(r.RiderName, file)
	}
	return cmp.Or(err, r.Anchor(file), r.CheckShape())
}

func firingCheck(rule lab.Rule, must bool) func(lab.Report) string {
	return func(r lab.Report) string {
		count := r.Unanswered
		if rule.Number > 0 {
			count = r.Firings[rule.Number-1].Count
		}
		if count > 0 == must {
			return ""
		}
		return fmt.Sprintf("%v fired %d times", rule, count)
	}
}

func (c *testCase) expectMeasure(key, value *yamlfile.Node) {
	measures := lab.MeasuresOf(c.setup.Catalogue.Goods, c.setup.Rules)
	which, err := measures.Find(key.Text)
	if err != nil {
		c.fault(key.Pos, "%v", err)
		return
	}
	var b bounds
	if value.Kind == yamlfile.Scalar {
		err = value.Decode(&b.Least)
		b.Most = b.Least
	} else {
		err = value.Decode(&b)
	}
	if err != nil || b == (bounds{}) || b.Least != nil && b.Most != nil && *b.Least > *b.Most {
		if err == nil || value.Kind != yamlfile.Map {
			err = key.Pos.Errorf("%.40s needs a number, or bounds in order such as {at_least: 20, at_most: 40}", key.Text)
		}
		c.faults = append(c.faults, err)
	} else {
		c.checks = append(c.checks, runCheck{key.Pos, func(r lab.Report) string { return b.wrong(measures[which].Name, measures[which].Of(r)) }})
	}
}

func (b bounds) wrong(measure string, value float64) string {
	switch {
	case b.Least == b.Most && value != *b.Least:
		return fmt.Sprintf("%s was %v, not %v", measure, value, *b.Least)
	case b.Least != nil && value < *b.Least:
		return fmt.Sprintf("%s was %v, not at least %v", measure, value, *b.Least)
	case b.Most != nil && value > *b.Most:
		return fmt.Sprintf("%s was %v, not at most %v", measure, value, *b.Most)
	}
	return ""
}

func (c *testCase) simulate(ctx context.Context, founder lab.Founder, progress func(share float64)) error {
	for i := range max(1, c.run.Seeds) {
		progress(float64(i) / float64(max(1, c.run.Seeds)))
		seed := *cmp.Or(c.run.FirstSeed, new(uint64(1))) + uint64(i)
		report, err := founder.Tallied(ctx, c.run.Scenario, c.setup, seed)
		if err != nil {
			return c.node.At("run").Errorf("with seed %d: %v", seed, err)
		}
		for _, check := range c.checks {
			if wrong := check.wrong(report); wrong != "" {
				c.fail(check.at, "with seed %d, %s", seed, wrong)
			}
		}
	}
	return nil
}

// Results is what `rules test --json` prints.
type Results struct {
	Passed int      `json:"passed"`
	Failed int      `json:"failed"`
	Tests  []Result `json:"tests"`
}

// Result is how one test went.
type Result struct {
	Name     string    `json:"name"`
	Line     int       `json:"line"`
	OK       bool      `json:"ok"`
	Failures []Failure `json:"failures"`
}

// Failure is an expectation that was not met, and where it is written.
type Failure struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

// Run fails only if a village cannot be run. It tells progress the share done.
func (s *Suite) Run(ctx context.Context, founder lab.Founder, progress func(share float64)) (results Results, err error) {
	for i, c := range s.cases {
		if c.run != nil {
			if err := c.simulate(ctx, founder, func(share float64) { progress((float64(i) + share) / float64(len(s.cases))) }); err != nil {
				return results, err
			}
		}
		c.OK = len(c.Failures) == 0
		if c.OK {
			results.Passed++
		} else {
			results.Failed++
		}
		results.Tests = append(results.Tests, c.Result)
	}
	return results, nil
}

func (r Results) String() string {
	var text strings.Builder
	for _, t := range r.Tests {
		fmt.Fprintf(&text, "%s  %s\n", map[bool]string{true: "ok  ", false: "FAIL"}[t.OK], t.Name)
		for _, f := range t.Failures {
			fmt.Fprintf(&text, "      %v: %s\n", yamlfile.Pos{File: f.File, Line: f.Line, Col: f.Column}, f.Message)
		}
	}
	return fmt.Sprintf("%s%d passed, %d failed", &text, r.Passed, r.Failed)
}
