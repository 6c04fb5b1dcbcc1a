package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

// review finds the rules that can never fire, and the jobs that have none.
type review[T any] struct {
	translator[T]
	solver
	warnings *faults
	rules    []reviewed
	// jobs has, by the bit of each job's symbol, the formula that says that it is on.
	jobs map[int]*formula
}

type reviewed struct {
	holds, fails *formula
	mentions     map[*meaning]bool
}

func newReview[T any](c *compiler[T], warnings *faults) *review[T] {
	r := &review[T]{translator: translator[T]{compiler: c, variables: map[string]*variable{}}, warnings: warnings, jobs: map[int]*formula{}}
	byText := map[string]reviewed{}
	for i, rule := range c.set.rules {
		text := c.set.source.rules[i].condition.text
		if _, known := byText[text]; !known {
			r.mentioned = map[*meaning]bool{}
			all := &formula{operator: "and"}
			for _, term := range rule.terms {
				all.parts = append(all.parts, r.formula(term.node))
			}
			byText[text] = reviewed{holds: all, fails: negation(all), mentions: r.mentioned}
		}
		r.rules = append(r.rules, byText[text])
	}
	for _, m := range c.scope.meanings {
		if m.job {
			r.jobs[m.index] = r.hasJob(m.index)
		}
	}
	for _, v := range r.variables {
		v.settleValues()
	}
	return r
}

func (r *review[T]) warnOfDeadRules() {
	var live []int
	hiddenBy := map[int][]int{}
	for i := range r.rules {
		if r.warnings.full() {
			break
		}
		rule, text := &r.rules[i], r.set.source.rules[i]
		if r.impossible(rule.holds) {
			r.warnings.add(text.condition.at(0), "warning: this condition cannot hold, so %s never fires%s", r.name(i, text.at), r.rangesIn(rule))
		} else if shadows := r.toBlame(i, r.shadows(rule.holds, live)); len(shadows) == 1 {
			hiddenBy[shadows[0]] = append(hiddenBy[shadows[0]], i)
		} else if shadows != nil {
			r.warnOfShadowed(i, shadows)
		} else {
			live = append(live, i)
		}
	}
	for _, i := range live {
		r.warnOfShadowing(i, hiddenBy[i])
	}
}

// toBlame narrows the rules that shadow an included one to the writer's own, which is the one that they can move.
func (r *review[T]) toBlame(hidden int, shadows []int) []int {
	isIncluded := func(i int) bool { return r.set.source.rules[i].at.File != r.set.source.name }
	own := slices.DeleteFunc(slices.Clone(shadows), isIncluded)
	if isIncluded(hidden) && len(own) == 1 {
		return own
	}
	return shadows
}

func (r *review[T]) warnOfShadowed(i int, by []int) {
	text := r.set.source.rules[i]
	r.warnings.add(text.condition.at(0), "warning: %s never fires, as it is shadowed: %s comes first and holds whenever it does; move it up, or narrow what is above it",
		r.name(i, text.at), r.some(by, " or ", text.at))
}

// warnOfShadowing gives one warning for a rule that hides several, or any in another file, as the slip is then more likely its own.
func (r *review[T]) warnOfShadowing(i int, hidden []int) {
	const several = 3
	text := r.set.source.rules[i]
	elsewhere := func(j int) bool { return r.set.source.rules[j].at.File != text.at.File }
	if isOutermost := text.at.File == r.set.source.name; len(hidden) >= several && (isOutermost || !slices.ContainsFunc(hidden, elsewhere)) || isOutermost && slices.ContainsFunc(hidden, elsewhere) {
		r.warnings.add(text.condition.at(0), "warning: %s holds whenever some later rules do, and so they never fire: %s; move it down, or narrow it",
			r.name(i, text.at), r.some(hidden, ", ", text.at))
		return
	}
	for _, j := range hidden {
		r.warnOfShadowed(j, []int{i})
	}
}

// shadows returns some earlier rules, one of which holds whenever a condition does, or nil.
func (r *review[T]) shadows(condition *formula, earlier []int) []int {
	covered := func(by []int) bool {
		all := []*formula{condition}
		for _, i := range by {
			all = append(all, r.rules[i].fails)
		}
		return r.impossible(all...)
	}
	// One at a time comes first, as that stays within reach when all together do not.
	for _, i := range earlier {
		if r.spent < effortForAFile && covered([]int{i}) {
			return []int{i}
		}
	}
	if len(earlier) < 2 || r.spent >= effortForAFile || !covered(earlier) {
		return nil
	}
	needed := slices.Clone(earlier)
	for i := len(needed) - 1; i >= 0 && r.spent < effortForAFile; i-- {
		if fewer := slices.Delete(slices.Clone(needed), i, i+1); covered(fewer) {
			needed = fewer
		}
	}
	return needed
}

// name describes a rule to someone who is looking at a place.
func (r *review[T]) name(i int, from yamlfile.Pos) string {
	label := r.set.Label(i + 1)
	name := fmt.Sprint("rule ", label.Number)
	if label.Name != "" {
		name += fmt.Sprintf(" %.60q", label.Name)
	}
	switch {
	case label.At.File != from.File:
		name += fmt.Sprintf(" at %s:%d", label.At.File, label.At.Line)
	case label.At != from:
		name += fmt.Sprintf(" (line %d)", label.At.Line)
	}
	return name
}

// some names the first few of some rules.
func (r *review[T]) some(rules []int, between string, from yamlfile.Pos) string {
	const mostNamed = 3
	var names []string
	for _, i := range rules[:min(len(rules), mostNamed)] {
		names = append(names, r.name(i, from))
	}
	if len(rules) > mostNamed {
		names = append(names, fmt.Sprint(len(rules)-mostNamed, " more"))
	}
	return strings.Join(names, between)
}

// rangesIn reminds the writer of what the numbers in a condition can be.
func (r *review[T]) rangesIn(rule *reviewed) (notes string) {
	for _, m := range r.scope.meanings {
		if m.kind == numberKind && rule.mentions[m] {
			if within := r.set.vocabulary.Builtins[m.index].Range; within != (Range{}) {
				notes += fmt.Sprintf("; %s runs %s", m.name, within.describe())
			}
		}
	}
	return notes
}

// warnOfJobs says nothing of the host's jobs to a file that names none, and so treats everyone alike.
func (r *review[T]) warnOfJobs() {
	for _, job := range r.set.source.jobs {
		if m := r.scope.find("job_" + job.ID); !r.served(m.index, func(other *meaning) bool { return other == m }) {
			r.warnings.add(job.node.At("id"), "warning: the job %s has no rules; write one that starts `if: %s`", job.ID, m.name)
		}
	}
	first := slices.IndexFunc(r.rules, func(rule reviewed) bool { return rule.mentionsAny(func(m *meaning) bool { return m.job }) })
	if first < 0 {
		return
	}
	var idle []string
	for bit, symbol := range r.set.vocabulary.Symbols {
		serves := func(m *meaning) bool { return m.job || m.fromHost && slices.Contains(symbol.JobWords, m.name) }
		if symbol.Job && len(symbol.JobWords) > 0 && !r.served(bit, serves) {
			idle = append(idle, symbol.Name)
		}
	}
	if len(idle) > 0 {
		r.warnings.add(r.set.source.rules[first].condition.at(0), "warning: other jobs have no rules of their own: %s", strings.Join(idle, ", "))
	}
}

func (r reviewed) mentionsAny(wanted func(*meaning) bool) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(r.mentions)), wanted)
}

// served reports whether some rule that uses a wanted word may hold for one who has a job. If it is shadowed, that has its own warning.
// A rule that speaks of other jobs and waits on something that may stay unknown is a diversion, and gives no work.
func (r *review[T]) served(job int, wanted func(*meaning) bool) bool {
	isOwn := func(m *meaning) bool { return m.job && m.index == job }
	mayBeUnknown := func(m *meaning) bool { return m.kind == numberKind && r.set.vocabulary.Builtins[m.index].MayBeUnknown }
	runs := func(e effect[T]) bool { return e.action != nil && wanted(r.scope.meanings[e.word]) }
	for i, rule := range r.rules {
		if rule.mentionsAny(mayBeUnknown) && !rule.mentionsAny(isOwn) {
			continue
		}
		if (rule.mentionsAny(wanted) || slices.ContainsFunc(r.set.rules[i].effects, runs)) && !r.impossible(r.jobs[job], rule.holds) {
			return true
		}
	}
	return false
}
