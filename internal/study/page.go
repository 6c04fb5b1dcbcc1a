package study

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"pedalvale/internal/report"
	"pedalvale/internal/store"
)

func (r Roster) page(everyone []participantFigures, record store.StudyRecord) report.Page {
	var all results
	outcomes, orders := map[string]int{}, map[string]int{}
	for _, p := range everyone {
		byCondition := map[string][]visitFigures{}
		for i, v := range p.Visits {
			if outcomes[cmp.Or(v.Outcome, "not begun")]++; v.Outcome == Complete {
				byCondition[p.Conditions[i]] = append(byCondition[p.Conditions[i]], p.figures[i])
			}
		}
		all = append(all, byCondition)
		orders[strings.Join(p.Conditions, " > ")]++
	}
	page := report.Page{Title: cmp.Or(r.Title, r.Name), Facts: append([][2]string{
		{"Design", fmt.Sprintf("%s participants, seed %d", r.Design, r.Seed)},
		{"Participants", fmt.Sprintf("%d enrolled, of %d planned", len(everyone), r.Size)},
		{"Withdrawn", strconv.Itoa(record.Withdrawn)},
	}, r.cautions(everyone)...)}
	page.Sections = []report.Section{
		{Heading: "Attendance", Tables: []report.Table{counts("Visits", outcomes), counts("Order", orders)}},
		{Heading: "Through a visit", Text: "The mean over participants, from complete visits only. Pauses are left out.", Plots: r.curves(all)},
	}
	for i := range r.Phases {
		page.Sections = append(page.Sections, r.phaseSection(&r.Phases[i], all))
	}
	return page
}

// cautions are what a reader must know before trusting the means.
func (r Roster) cautions(everyone []participantFigures) (facts [][2]string) {
	rehearsed, skipped, gone := 0, 0, map[string]bool{}
	for _, p := range everyone {
		for i, v := range p.Visits {
			if slices.ContainsFunc(v.parts, func(p part) bool { return !p.ride.Counted && p.ride.Pedalling > 0 }) {
				rehearsed++
			}
			if v.Outcome == Complete && p.figures[i].skipped {
				skipped++
			}
			if v.parts != nil && r.Condition(p.Conditions[i]) == nil {
				gone["the condition "+p.Conditions[i]] = true
			}
			for _, m := range p.figures[i].measures {
				if r.phaseIndex(m.phase) < 0 {
					gone["the phase "+m.phase] = true
				}
			}
		}
	}
	if rehearsed > 0 {
		facts = append(facts, [2]string{"Rehearsals", report.Count(rehearsed, "visit") + " by a bot or on the built-in bike. Rehearsals say nothing about people."})
	}
	if skipped > 0 {
		facts = append(facts, [2]string{"Cut short", report.Count(skipped, "complete visit") + " had a phase skipped, whose means are of the part that was ridden. See protocol.csv."})
	}
	if changed := r.changes(everyone); len(changed) > 0 {
		facts = append(facts, [2]string{"Changed", "Not every visit had the same " + strings.Join(changed, ", ") + ". See files.csv and visits.csv."})
	}
	if len(gone) > 0 {
		facts = append(facts, [2]string{"Left out", "The study file no longer has " + strings.Join(slices.Sorted(maps.Keys(gone)), ", or ") + ". The CSV files do."})
	}
	return facts
}

// changes names what differed between visits that should be alike. Files go by their last names, since a study can be run from any folder.
func (r Roster) changes(everyone []participantFigures) []string {
	type subject struct{ condition, name string }
	first, changed := map[subject]string{}, map[string]bool{}
	compare := func(s subject, version string) {
		if _, seen := first[s]; !seen {
			first[s] = version
		} else if first[s] != version {
			changed[s.name] = true
		}
	}
	for _, p := range everyone {
		for _, v := range p.Visits {
			for _, each := range v.parts {
				compare(subject{name: "game logic"}, strconv.Itoa(each.Logic))
				for name, digests := range each.filesByName() {
					s := subject{each.Condition, name}
					if name == filepath.Base(r.path) {
						s.condition = ""
					}
					compare(s, strings.Join(digests, " "))
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(changed))
}

// filesByName gives the sorted digests of those with each last name.
func (b beginning) filesByName() map[string][]string {
	byName := map[string][]string{}
	for path, digest := range b.Files {
		name := filepath.Base(path)
		byName[name] = append(byName[name], digest)
		slices.Sort(byName[name])
	}
	return byName
}

func counts(heading string, of map[string]int) report.Table {
	t := report.Table{{heading, "Count"}}
	for _, name := range slices.Sorted(maps.Keys(of)) {
		t = append(t, []string{name, strconv.Itoa(of[name])})
	}
	return t
}

func (r Roster) curves(all results) (plots []report.Plot) {
	step := r.curveStep()
	for _, s := range signals {
		plot, known := report.Plot{Title: s.name, XLabel: "Minutes", YLabel: s.unit}, false
		for _, c := range r.Conditions {
			curve := report.Series{Name: c.Name, Line: true}
			for at := 0; float64(at)*step < r.Length().Seconds(); at++ {
				mean := report.Estimated(all.means(c.Name, func(f visitFigures) []float64 { return f.byTime[s.key][at] }))
				curve.Points, known = append(curve.Points, report.Point{X: (float64(at) + 0.5) * step / 60, Y: mean.Mean}), known || mean.N > 0
			}
			plot.Series = append(plot.Series, curve)
		}
		if known {
			plots = append(plots, plot)
		}
	}
	return plots
}

func (r Roster) phaseSection(p *Phase, all results) report.Section {
	section := report.Section{Heading: "Phase: " + p.Name, Text: "Means of the participants' means, with 95% confidence intervals. Grey marks are participants, whose own means are in means.csv."}
	means, differences := report.Table{{"Measure"}}, report.Table{{"Paired difference"}}
	var names []string
	for i, c := range r.Conditions {
		if names, means[0] = append(names, c.Name), append(means[0], c.Name); i > 0 {
			differences[0] = append(differences[0], c.Name+" − "+names[0])
		}
	}
	measured := slices.Clone(signals)
	for _, q := range p.questions {
		if asked := answerSignal(q.prompt); !slices.Contains(measured, asked) {
			measured = append(measured, asked)
		}
	}
	for _, s := range measured {
		var byCondition [][]float64
		for _, name := range names {
			byCondition = append(byCondition, all.means(name, func(f visitFigures) []float64 { return f.byMeasure[measure{p.Name, s.key}] }))
		}
		if report.Estimated(slices.Concat(byCondition...)).N == 0 {
			continue
		}
		label := s.name + ", " + s.unit
		meanCells, differenceCells := compare(byCondition)
		means, differences = append(means, append([]string{label}, meanCells...)), append(differences, append([]string{label}, differenceCells...))
		section.Plots = append(section.Plots, report.Plot{Title: s.name, YLabel: s.unit, Categories: names, Series: byParticipant(byCondition)})
	}
	if section.Tables = []report.Table{means}; r.Design == "within" && len(names) > 1 {
		section.Tables = append(section.Tables, differences)
		section.Text += " The intervals are not corrected for the number of comparisons, or for order."
	}
	return section
}

func compare(byCondition [][]float64) (means, differences []string) {
	withCount := func(values []float64) string {
		e := report.Estimated(values)
		return fmt.Sprintf("%v, n = %d", e, e.N)
	}
	for i, values := range byCondition {
		if means = append(means, withCount(values)); i > 0 {
			paired := slices.Clone(values)
			for who := range paired {
				paired[who] -= byCondition[0][who]
			}
			differences = append(differences, withCount(paired))
		}
	}
	return means, differences
}

func byParticipant(byCondition [][]float64) []report.Series {
	series := make([]report.Series, len(byCondition[0]))
	mean := report.Series{Name: "Mean", Dots: true}
	for i, values := range byCondition {
		for who, value := range values {
			series[who] = report.Series{Line: true, Dots: true, Points: append(series[who].Points, report.Point{X: float64(i), Y: value})}
		}
		mean.Points = append(mean.Points, report.Estimated(values).At(float64(i)))
	}
	return append(series, mean)
}
