package sweep

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/internal/records/report"
	"pedalvale/internal/sim"
	"pedalvale/internal/tools/lab"
)

func (f findings) page() report.Page {
	page := report.Page{Title: f.Title, Facts: f.facts()}
	shown := f.shown()
	for _, m := range shown {
		page.Sections = append(page.Sections, f.comparison(m))
	}
	if len(f.variants) > 1 {
		page.Sections = slices.Insert(page.Sections, 1, f.effects(shown))
	}
	page.Sections = append(page.Sections, f.idleRules())
	return page
}

// firstFact also tells a sweep's report from any other page.
const firstFact = "Each run"

func (p *Plan) describeRun() string {
	village := "a new village"
	if path := cmp.Or(p.Village, p.Map); path != "" {
		village = filepath.Base(path)
	}
	if p.Villagers > 0 {
		village += fmt.Sprintf(" with %d villagers", p.Villagers)
	}
	if p.Shape != "" {
		village += ", on a ride of the shape " + p.Shape
	}
	if p.variants[0].scenario.Rider != nil {
		village += ", with the autopilot steering for the rider. " + lab.Caution
	} else if p.Autopilot {
		village += ", ridden by the autopilot"
	}
	return fmt.Sprint(p.For, " of ", village)
}

func (p *Plan) factorFacts() (facts [][2]string) {
	for _, each := range p.factors {
		facts = append(facts, [2]string{each.name(), strings.Join(each.texts(), ", ")})
	}
	return facts
}

func (f findings) facts() [][2]string {
	facts := [][2]string{
		{firstFact, f.describeRun()},
		{"Runs", fmt.Sprintf("%s, each with seeds %d to %d", report.Count(len(f.variants), "variant"), f.FirstSeed, f.FirstSeed+uint64(f.Seeds)-1)},
	}
	facts = append(facts, f.factorFacts()...)
	return append(facts,
		[2]string{"In brackets", "95% confidence intervals over the seeds, by Student's t, not corrected for the number of comparisons. * marks a difference whose interval leaves out 0."},
		[2]string{"Fingerprint", fmt.Sprint(f.fingerprint, ", game logic ", sim.Logic)})
}

func (f factor) texts() (texts []string) {
	for _, level := range f.levels {
		texts = append(texts, level.Text)
	}
	return texts
}

// shown returns the measures that the file asks for, or else the first and all that vary.
func (f findings) shown() (measures []int) {
	for _, m := range f.tabled() {
		varies := slices.ContainsFunc(f.results, func(r *result) bool { return r.Measures[m] != f.results[0].Measures[m] })
		if slices.Contains(f.asked, m) || len(f.Measures) == 0 && (m == 0 || varies) {
			measures = append(measures, m)
		}
	}
	return measures
}

func difference(values []float64) string {
	e := report.Estimated(values)
	if e.Low > 0 || e.High < 0 {
		return e.String() + " *"
	}
	return e.String()
}

func (f findings) effects(measures []int) report.Section {
	s := report.Section{Heading: "What each factor does", Text: "Each value less the factor's first, paired by seed and averaged over the other factors."}
	for i, each := range f.factors {
		if len(each.levels) == 1 {
			continue
		}
		table := report.Table{{each.name(), each.levels[0].Text + ": mean"}}
		for _, level := range each.levels[1:] {
			table[0] = append(table[0], level.Text+": difference")
		}
		for _, m := range measures {
			first := f.marginal(i, 0, m)
			row := []string{f.measures[m].Name, report.Estimated(first).String()}
			for level := 1; level < len(each.levels); level++ {
				row = append(row, difference(minus(f.marginal(i, level, m), first)))
			}
			table = append(table, row)
		}
		s.Tables = append(s.Tables, table)
	}
	return s
}

// marginal returns, for each seed, the mean of a measure over the variants that have one level of a factor.
func (f findings) marginal(factor, level, measure int) []float64 {
	means := make([]float64, f.Seeds)
	for seed := range means {
		for i := range f.variants {
			if v := &f.variants[i]; v.levels[factor] == level {
				means[seed] += f.resultOf(v, seed).Measures[measure]
			}
		}
		means[seed] /= float64(len(f.variants) / len(f.factors[factor].levels))
	}
	return means
}

func (f findings) comparison(m int) report.Section {
	table := report.Table{{"Variant", "Mean, " + f.measures[m].Unit, "Paired difference from variant 1"}}
	for i := range f.variants {
		v, paired := &f.variants[i], ""
		if i > 0 {
			paired = difference(f.differences(v, m))
		}
		table = append(table, []string{f.heading(v), report.Estimated(f.values(v, m)).String(), paired})
	}
	s := report.Section{Heading: f.measures[m].Name, Tables: []report.Table{table}, Plots: []report.Plot{f.plot("Means", m, f.values)}}
	if len(f.variants) > 1 {
		paired := f.plot("Paired differences from variant 1", m, f.differences)
		zero := report.Series{Line: true, Points: []report.Point{{X: -0.5}, {X: float64(len(paired.Categories)) - 0.5}}}
		paired.Series = append(paired.Series, zero)
		s.Plots = append(s.Plots, paired)
	}
	return s
}

func (f findings) heading(v *variant) string {
	return strings.TrimSuffix(fmt.Sprint(v.number, ": ", f.label(v, -1)), ": ")
}

// plot has the factor with the most levels along its foot, and a series for each mix of the others.
func (f findings) plot(title string, m int, values func(*variant, int) []float64) report.Plot {
	plot, along := report.Plot{Title: title, YLabel: f.measures[m].Unit, Categories: []string{"all"}}, -1
	for i, each := range f.factors {
		if len(each.levels) > len(plot.Categories) {
			along, plot.XLabel, plot.Categories = i, each.name(), each.texts()
		}
	}
	mixes := len(f.variants) / len(plot.Categories)
	for i := range f.variants {
		v := &f.variants[i]
		name := cmp.Or(f.label(v, along), "mean and 95% interval")
		at := slices.IndexFunc(plot.Series, func(s report.Series) bool { return s.Name == name })
		if at < 0 {
			at, plot.Series = len(plot.Series), append(plot.Series, report.Series{Name: name, Dots: true, Line: along >= 0 && !f.factors[along].isNamed()})
		}
		const spread = 0.3 // of a category's width, so that bars do not hide each other
		x := float64(len(plot.Series[at].Points)) + spread*((float64(at)+0.5)/float64(mixes)-0.5)
		plot.Series[at].Points = append(plot.Series[at].Points, report.Estimated(values(v, m)).At(x))
	}
	return plot
}

// idleRules puts variants with the same idle rules in one row.
func (f findings) idleRules() report.Section {
	table := report.Table{{"Variants", "Rules"}}
	for i := range f.variants {
		v := &f.variants[i]
		var idle []string
		for number := 1; number <= v.setup.Rules.Len(); number++ {
			var firings int64
			for seed := range f.Seeds {
				firings += f.resultOf(v, seed).Firings[number]
			}
			if firings == 0 {
				idle = append(idle, v.rule(number).String())
			}
		}
		list := cmp.Or(strings.Join(idle, "; "), "–")
		if same := slices.IndexFunc(table, func(row []string) bool { return row[1] == list }); same > 0 {
			table[same][0] += fmt.Sprint(", ", v.number)
		} else {
			table = append(table, []string{fmt.Sprint(v.number), list})
		}
	}
	return report.Section{Heading: "Rules that never fired", Text: "With any seed. firings.csv has the counts of the rest.", Tables: []report.Table{table}}
}
