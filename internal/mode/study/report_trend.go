package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/records/report"
)

// group is a column of a trend: a condition, in one version if it had several.
type group struct{ condition, version string }

// trend is one measure, by group and week. Every figure of it has one value for each participant, or pair.
type trend struct {
	*findings
	signal
	observed []observation
	groups   []group
	weeks    []int
}

// trendOf returns nil for a measure that no one has a value of.
func (f *findings) trendOf(phase string, s signal) *trend {
	t := &trend{findings: f, signal: s}
	for _, o := range f.observations {
		if o.measure != (measure{phase, s.key}) {
			continue
		}
		t.observed = append(t.observed, o)
		t.weeks = append(t.weeks, o.week)
		if g := (group{o.condition, o.version}); !slices.Contains(t.groups, g) {
			t.groups = append(t.groups, g)
		}
	}
	if t.observed == nil {
		return nil
	}
	t.weeks = slices.Compact(slices.Sorted(slices.Values(t.weeks)))
	slices.SortFunc(t.groups, func(a, b group) int {
		return cmp.Or(f.ConditionIndex(a.condition)-f.ConditionIndex(b.condition), cmp.Compare(a.condition, b.condition), cmp.Compare(a.version, b.version))
	})
	return t
}

func (t *trend) nameOf(g group) string {
	if g.version == "" {
		return cmp.Or(g.condition, everyoneTogether)
	}
	return armName(g.condition, g.version, len(t.history.versions[g.condition]))
}

// everyoneTogether heads a column that belongs to no one condition.
const everyoneTogether = "Everyone"

// means gives each participant's mean of some of their observations in a group, or NaN.
func (t *trend) means(g group, counts func(observation) bool) []float64 {
	values := make([][]float64, len(t.everyone))
	for _, o := range t.observed {
		if (group{o.condition, o.version}) == g && counts(o) {
			unit := t.unitOf(o.who)
			values[unit] = append(values[unit], o.value)
		}
	}
	means := make([]float64, len(values))
	for who := range values {
		means[who] = report.Mean(values[who])
	}
	return means
}

// trendRow is a row of a trend's table. Its values are each participant's in a group.
type trendRow struct {
	label  string
	values func(group) []float64
}

func (t *trend) where(label string, counts func(observation) bool) trendRow {
	return trendRow{label, func(g group) []float64 { return t.means(g, counts) }}
}

func (t *trend) inWeek(week int) trendRow {
	return t.where(t.weekName(week), func(o observation) bool { return o.week == week })
}

// isInOverall leaves out a baseline, unless there is nothing else.
func (t *trend) isInOverall(o observation) bool { return o.week > 0 || len(t.weeks) == 1 }

func (t *trend) hasBaseline() bool { return t.weeks[0] == 0 && len(t.weeks) > 1 }

// hasOneFollowUp is true of a measure that is taken only at the baseline and in one later week.
func (t *trend) hasOneFollowUp() bool { return t.hasBaseline() && len(t.weeks) == 2 }

func (t *trend) overall() trendRow {
	switch {
	case t.hasOneFollowUp():
		return t.inWeek(t.weeks[1])
	case t.hasBaseline():
		return t.where("All after the baseline", t.isInOverall)
	}
	return t.where("All", t.isInOverall)
}

// change is from the first week that has values to the last, in those who have both.
func (t *trend) change() trendRow {
	first, last := t.inWeek(t.weeks[0]), t.inWeek(t.weeks[len(t.weeks)-1])
	return trendRow{last.label + " − " + first.label, func(g group) []float64 { return minus(last.values(g), first.values(g)) }}
}

func minus(values, others []float64) []float64 {
	differences := slices.Clone(values)
	for who := range differences {
		differences[who] -= others[who]
	}
	return differences
}

func (t *trend) rows() (all []trendRow) {
	for _, week := range t.weeks {
		all = append(all, t.inWeek(week))
	}
	if len(t.weeks) > 1 && !t.hasOneFollowUp() {
		all = append(all, t.overall())
	}
	if len(t.weeks) > 1 && t.ConditionsEach() == 1 {
		all = append(all, t.change())
	}
	isWhole := func(o observation) bool { return o.outcome == "" || o.outcome == Complete }
	if slices.ContainsFunc(t.observed, func(o observation) bool { return !isWhole(o) }) {
		all = append(all, t.where("Complete visits only", func(o observation) bool { return t.isInOverall(o) && isWhole(o) }))
	}
	return all
}

func (t *trend) weekName(week int) string {
	switch {
	case week == 0:
		return "Baseline"
	case week > t.lastWeek():
		return "Exit"
	}
	return t.weekNoun() + " " + strconv.Itoa(week)
}

func (t *trend) weekNoun() string {
	if t.Schedule == nil {
		return "Visit"
	}
	return "Week"
}

// contrast is of a group with one of the first condition.
type contrast struct{ group, reference group }

// contrasts keeps, among several versions, the pairs that were ridden at the same stage.
func (t *trend) contrasts() (all []contrast) {
	first := t.Conditions[0].Name
	for _, g := range t.groups {
		for _, reference := range t.groups {
			if g.condition != first && g.condition != "" && reference.condition == first && (t.hasOneVersionEach() || t.shareAWeek(g, reference)) {
				all = append(all, contrast{g, reference})
			}
		}
	}
	return all
}

func (t *trend) hasOneVersionEach() bool {
	return len(slices.CompactFunc(slices.Clone(t.groups), func(a, b group) bool { return a.condition == b.condition })) == len(t.groups)
}

func (t *trend) shareAWeek(a, b group) bool {
	has := func(g group, week int) bool { return !math.IsNaN(report.Mean(t.inWeek(week).values(g))) }
	return slices.ContainsFunc(t.weeks, func(week int) bool { return has(a, week) && has(b, week) })
}

func (t *trend) contrastName(c contrast) string {
	return t.nameOf(c.group) + " − " + t.nameOf(c.reference)
}

const effectSizeHeading = "Hedges' g"

// compare gives the difference and the effect size between groups, or else the paired difference within participants.
func (t *trend) compare(c contrast, row trendRow) []string {
	values, reference := row.values(c.group), row.values(c.reference)
	if t.Design == design.Within {
		return meanCells(minus(values, reference))
	}
	return []string{report.Difference(values, reference).String(), report.EffectSize(values, reference).Fixed(2)}
}

func (t *trend) table() report.Table {
	head, contrasts := []string{t.label()}, t.contrasts()
	for _, g := range t.groups {
		head = append(head, t.nameOf(g))
	}
	for _, c := range contrasts {
		head = append(head, t.contrastName(c))
		if t.Design == design.Between {
			head = append(head, effectSizeHeading)
		}
	}
	table := report.Table{head}
	for _, row := range t.rows() {
		cells := []string{row.label}
		for _, g := range t.groups {
			cells = append(cells, meanCell(row.values(g)))
		}
		for _, c := range contrasts {
			cells = append(cells, t.compare(c, row)...)
		}
		table = append(table, cells)
	}
	return table
}

func (t *trend) plot() report.Plot {
	const mostNamed, apart = 12, 0.08
	plot := report.Plot{Title: t.name, YLabel: t.unit}
	isNamed := len(t.weeks) <= mostNamed
	for i, g := range t.groups {
		series := report.Series{Name: t.nameOf(g), Line: true, Dots: true}
		aside := apart * (float64(i) - float64(len(t.groups)-1)/2) // so that no bar hides another
		for place, week := range t.weeks {
			if !isNamed {
				place = week
			}
			series.Points = append(series.Points, report.Estimated(t.inWeek(week).values(g)).At(float64(place)+aside))
		}
		plot.Series = append(plot.Series, series)
	}
	for _, week := range t.weeks {
		if isNamed {
			plot.Categories = append(plot.Categories, t.weekName(week))
		}
	}
	if !isNamed {
		plot.XLabel = t.weekNoun()
	}
	return plot
}

func (t *trend) section() report.Section {
	return report.Section{Heading: t.name, IsDense: true, Tables: []report.Table{t.table()}, Plots: []report.Plot{t.plot()}}
}

// headlines are its rows in the table of all measures, for one contrast.
func (t *trend) headlines(topic string, c contrast) (rows [][]string) {
	over := []trendRow{t.overall()}
	if t.hasBaseline() {
		over = append(over, t.change())
	}
	for _, row := range over {
		name := fmt.Sprintf("%s: %s", topic, t.label())
		if len(over) > 1 {
			name += " (" + row.label + ")"
		}
		means := meanCells(row.values(c.reference), row.values(c.group))
		rows = append(rows, slices.Concat([]string{name}, means, t.compare(c, row)))
	}
	return rows
}
