package study

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/records/report"
)

func (f *findings) title() string {
	title := cmp.Or(f.Title, f.Name)
	if f.ofRehearsals {
		return "Rehearsal: " + title
	}
	return title
}

func (f *findings) page() report.Page {
	arms := f.arms()
	adherence := f.adherenceTopic()
	rules := f.rulesTopic()
	phases := f.phaseTopics()
	questionnaires := f.questionnaireTopics()
	sections := []report.Section{f.flowSection()}
	if f.Design == design.Between {
		sections = append(sections, f.headlineSection(slices.Concat([]topic{adherence}, phases, questionnaires, []topic{rules})))
	}
	sections = append(sections, adherence.Section, rules.Section, report.Section{
		Heading: "Through a visit", Text: "The mean over participants, from complete visits only. Pauses are left out.", Plots: f.curves(arms),
	})
	for i, p := range f.Phases {
		if f.Design == design.Within {
			sections = append(sections, f.phaseSection(p.Name, arms))
		}
		if f.Design == design.Between || f.Schedule != nil {
			sections = append(sections, phases[i].Section)
		}
	}
	for _, each := range questionnaires {
		sections = append(sections, each.Section)
	}
	sections = append(sections, f.methodSections()...)
	isEmpty := func(s report.Section) bool { return len(s.Tables)+len(s.Plots)+len(s.Parts) == 0 }
	return report.Page{Title: f.title(), Facts: append(f.facts(), f.cautions()...), Sections: slices.DeleteFunc(sections, isEmpty)}
}

func (f *findings) facts() [][2]string {
	participants := fmt.Sprintf("%d enrolled, of %d planned", len(f.everyone), f.Size)
	if f.ofRehearsals {
		participants = fmt.Sprintf("None yet, of %d planned; %s rehearsed", f.Size, report.Count(len(f.everyone), "code"))
	}
	facts := [][2]string{{"Design", fmt.Sprintf("%s participants, seed %d", f.Design, f.Seed)}}
	if f.Allocation != nil {
		facts = [][2]string{{"Design", f.Design + " participants"}, {"Allocation", f.Allocation.String()}}
	}
	if f.Schedule != nil {
		facts = append(facts, [2]string{"Schedule", f.Schedule.String()})
	}
	return append(facts, [][2]string{{"Participants", participants}, {"Withdrawn", strconv.Itoa(f.withdrawn)}}...)
}

func (f *findings) curves(arms []arm) (plots []report.Plot) {
	step := f.curveStep()
	for _, s := range signals {
		plot := report.Plot{Title: s.name, XLabel: "Minutes", YLabel: s.unit}
		known := false
		for _, a := range arms {
			curve := report.Series{Name: a.name, Line: true}
			for at := 0; float64(at)*step < design.LengthOf(f.Phases).Seconds(); at++ {
				mean := report.Estimated(a.means(func(v visitFigures) []float64 { return v.byTime[s.key][at] }))
				curve.Points = append(curve.Points, report.Point{X: (float64(at) + 0.5) * step / 60, Y: mean.Mean})
				known = known || mean.N > 0
			}
			plot.Series = append(plot.Series, curve)
		}
		if known {
			plots = append(plots, plot)
		}
	}
	return plots
}

// comparison is of two arms, by their places.
type comparison struct{ arm, reference int }

// comparisons pairs each arm with those of the first condition. Among several versions, it keeps the pairs that someone has ridden.
func (f *findings) comparisons(arms []arm) (all []comparison) {
	if f.Design != design.Within {
		return nil
	}
	first, oneVersionEach := arms[0].condition, len(arms) == len(f.Conditions)
	for i, a := range arms {
		for j, reference := range arms {
			if a.condition != first && reference.condition == first && (oneVersionEach || a.pairedWith(reference)) {
				all = append(all, comparison{i, j})
			}
		}
	}
	return all
}

func (f *findings) phaseSection(phase string, arms []arm) report.Section {
	section := report.Section{Heading: "Phase: " + phase, Text: "Means of the participants' means over their complete visits, with 95% confidence intervals. Grey marks are participants, whose own means are in means.csv."}
	var names []string
	for _, a := range arms {
		names = append(names, a.name)
	}
	means := report.Table{append([]string{"Measure"}, names...)}
	differences := report.Table{{"Paired difference"}}
	comparisons := f.comparisons(arms)
	for _, c := range comparisons {
		differences[0] = append(differences[0], names[c.arm]+" − "+names[c.reference])
	}
	for _, s := range f.phaseSignals() {
		var byArm [][]float64
		for _, a := range arms {
			byArm = append(byArm, a.means(func(v visitFigures) []float64 { return v.byMeasure[measure{phase, s.key}] }))
		}
		if report.Estimated(slices.Concat(byArm...)).N == 0 {
			continue
		}
		label := s.label()
		means = append(means, append([]string{label}, meanCells(byArm...)...))
		differences = append(differences, append([]string{label}, meanCells(pairedDifferences(byArm, comparisons)...)...))
		section.Plots = append(section.Plots, report.Plot{Title: s.name, YLabel: s.unit, Categories: names, Series: byParticipant(byArm)})
	}
	section.Tables = []report.Table{means}
	if len(comparisons) > 0 {
		section.Tables = append(section.Tables, differences)
		section.Text += " The intervals are not corrected for the number of comparisons, or for order."
	}
	return section
}

func meanCell(values []float64) string {
	e := report.Estimated(values)
	return fmt.Sprintf("%v, n = %d", e, e.N)
}

func meanCells(columns ...[]float64) (cells []string) {
	for _, values := range columns {
		cells = append(cells, meanCell(values))
	}
	return cells
}

func pairedDifferences(byArm [][]float64, comparisons []comparison) (columns [][]float64) {
	for _, c := range comparisons {
		columns = append(columns, minus(byArm[c.arm], byArm[c.reference]))
	}
	return columns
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
