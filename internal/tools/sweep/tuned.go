package sweep

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/records/report"
	"pedalvale/internal/tools/lab"
)

// TuningOutcome is what `sweep tune --json` prints.
type TuningOutcome struct {
	Measure string `json:"measure"`
	Tries   int    `json:"tries"`
	// Params are the best values. Searched is the measure's mean with them, on the seeds that chose them, which flatters it.
	Params   map[string]float64 `json:"params"`
	Searched float64            `json:"searched"`
	// Tuned and Untuned are on other seeds, with those values and with the rules' own.
	Tuned     interval `json:"tuned"`
	Untuned   interval `json:"untuned"`
	Confirmed bool     `json:"confirmed"`
	// Effects has how far each parameter alone moves the measure, over its range.
	Effects map[string]float64 `json:"effects"`
	// Runs are all that the answer needed. Kept were found done.
	Runs  int      `json:"runs"`
	Kept  int      `json:"kept"`
	Files []string `json:"files"`

	text string
}

type interval struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"ci_low"`
	High float64 `json:"ci_high"`
}

func intervalOf(values []float64) interval {
	e := report.Estimated(values)
	return interval{e.Mean, e.Low, e.High}
}

func (o TuningOutcome) String() string {
	runs := report.Count(o.Runs, "run")
	if o.Kept > 0 {
		runs += fmt.Sprintf(", %d of them done before", o.Kept)
	}
	return fmt.Sprintf("%s%s. Wrote %s", o.text, runs, strings.Join(o.Files, ", "))
}

func (t *tuned) outcome() TuningOutcome {
	o := TuningOutcome{
		Measure: t.plan.measures[t.measure].Name, Tries: len(t.tries), Params: map[string]float64{}, Searched: stat.Mean(t.measured[t.best], nil),
		Tuned: intervalOf(t.confirmed), Untuned: intervalOf(t.ownConfirmed), Effects: map[string]float64{},
	}
	for i, name := range t.names {
		o.Params[name] = t.answer[i]
		o.Effects[name] = t.effectOf(i)
	}
	var verdict string
	o.Confirmed, verdict = t.verdict()
	o.text = fmt.Sprintf("Best of %d tried for %s: %s\nOn %d other seeds: %v, against %v untuned\n%s\n", len(t.tries), t.describeGoal(), t.describe(t.answer),
		t.confirmSeeds, report.Estimated(t.confirmed), report.Estimated(t.ownConfirmed), verdict)
	for _, caution := range t.cautions() {
		o.text += caution + "\n"
	}
	if t.plan.variants[0].scenario.Rider != nil {
		o.text += lab.Caution + "\n"
	}
	return o
}

func (t *Tuning) describe(values []float64) string {
	var parts []string
	for i, name := range t.names {
		parts = append(parts, name+" "+report.Number(values[i]))
	}
	return strings.Join(parts, ", ")
}

// verdict goes only by the seeds that were not searched.
func (t *tuned) verdict() (isConfirmed bool, words string) {
	const withinShare = 0.1
	if t.goal.hasTarget() {
		if t.goal.costOf(stat.Mean(t.confirmed, nil)) <= withinShare*math.Abs(t.goal.target) {
			return true, "Confirmed: that is within 10% of the target."
		}
		return false, "Not confirmed: that is more than 10% from the target. Widen the ranges, or give more tries or seeds."
	}
	if slices.Equal(t.answer, t.own) {
		return false, "Not confirmed: nothing that was tried beat the rules' own values."
	}
	gain := report.Estimated(minus(slices.Clone(t.confirmed), t.ownConfirmed))
	if t.goal.isMost && gain.Low > 0 || t.goal.isLeast && gain.High < 0 {
		return true, fmt.Sprintf("Confirmed: the paired difference is %v.", gain)
	}
	return false, fmt.Sprintf("Not confirmed: the paired difference is %v, which shows no sure gain. Give more seeds.", gain)
}

// effectOf is from the least to the most of a span's slice.
func (t *tuned) effectOf(span int) float64 {
	var means []float64
	for _, point := range t.slices[span] {
		means = append(means, stat.Mean(point.measured, nil))
	}
	return floats.Max(means) - floats.Min(means)
}

func (t *tuned) cautions() (cautions []string) {
	for i, s := range t.spans {
		switch best := t.answer[i]; {
		case t.effectOf(i) == 0 && best == t.own[i]:
			cautions = append(cautions, t.names[i]+" made no difference, so it keeps the rules' own value.")
		case t.effectOf(i) == 0:
			cautions = append(cautions, t.names[i]+" made no difference within its range.")
		case best == s.valueAt(0) || best == s.valueAt(1):
			cautions = append(cautions, t.names[i]+" is at an end of its range, so a better value may lie beyond.")
		}
	}
	return cautions
}

const (
	tunedHeading = "# Written by pedalvale sweep tune, for "
	tuningFact   = "Goal"
)

// A rule file to which someone has added rules is not replaced.
var tuningFiles = []resultFile[*tuned]{
	{"tuned.yaml", `^` + tunedHeading + `.*\n#.*\nparams:\n(  .*\n)*rules:\n  - include: .*\n$`, nil},
	{"tries.csv", `^try,(?s:.*?)measure,n,mean,ci_low,ci_high\n`, asCSV((*tuned).tryRows)},
	{"report.html", `^<!doctype html>(?s:.*)<dl><dt>` + tuningFact + `</dt>`, func(t *tuned, to io.Writer) error { return t.page().Write(to) }},
}

func (t *tuned) write(dir string) ([]string, error) {
	files := slices.Clone(tuningFiles)
	files[0].write = func(t *tuned, to io.Writer) error { return t.writeRules(to, dir) }
	return writeResults(t, files, dir)
}

// writeRules writes a file for a folder, which gives the best values to the rules that were tuned.
func (t *tuned) writeRules(to io.Writer, dir string) error {
	include := "builtin"
	if path := t.plan.variants[0].setup.Settings.Files.Rules; path != "" {
		include = outfile.Resolve(path)
		if relative, err := filepath.Rel(outfile.Resolve(dir), include); err == nil {
			include = relative
		}
	}
	_, verdict := t.verdict()
	text := fmt.Sprintf("%s%s.\n# %s\nparams:\n", tunedHeading, t.describeGoal(), verdict)
	params := t.paramsWith(t.answer)
	for _, name := range slices.Sorted(maps.Keys(params)) {
		text += fmt.Sprintf("  %s: %s\n", name, strconv.FormatFloat(params[name], 'f', -1, 64))
	}
	_, err := fmt.Fprintf(to, "%srules:\n  - include: %q\n", text, filepath.ToSlash(include))
	return err
}

func (t *tuned) tryRows(write func(...[]string)) {
	heading := []string{"try"}
	for _, name := range t.names {
		heading = append(heading, "params."+name)
	}
	write(heading, []string{"measure", "n", "mean", "ci_low", "ci_high"})
	for i, each := range t.tries {
		e := report.Estimated(t.measured[i])
		write([]string{strconv.Itoa(i + 1)}, figures(each.values...), []string{t.plan.measures[t.measure].Name}, figures(float64(e.N), e.Mean, e.Low, e.High))
	}
}

func (t *tuned) page() report.Page {
	p := t.plan
	seeds := func(first uint64, n int) string { return fmt.Sprintf("seeds %d to %d", first, first+uint64(n)-1) }
	facts := slices.Concat([][2]string{
		{tuningFact, t.describeGoal()},
		{firstFact, p.describeRun()},
		{"Search", fmt.Sprintf("%d sets of values, by Nelder and Mead's method and fitted quadratics, each with %s", len(t.tries), seeds(p.FirstSeed, p.Seeds))},
		{"Check", "The best values and the rules' own, each with " + seeds(t.firstConfirmSeed(), t.confirmSeeds)},
	}, p.factorFacts(), [][2]string{{"In brackets", "95% confidence intervals over the seeds, by Student's t."}})
	return report.Page{Title: p.Title, Facts: facts, Sections: []report.Section{t.answerSection(), t.whatMattered(), t.progress()}}
}

func (t *tuned) answerSection() report.Section {
	values := report.Table{{"Parameter", "Best", "The rules' own", "Range"}}
	for i, s := range t.spans {
		values = append(values, slices.Concat([]string{t.names[i]}, figures(t.answer[i], t.own[i]), []string{strings.Join(figures(s.From, s.To), " to ")}))
	}
	_, verdict := t.verdict()
	return report.Section{Heading: "The answer", Text: strings.Join(append([]string{verdict}, t.cautions()...), " "), Tables: []report.Table{values, {
		{"Values and seeds", t.plan.measures[t.measure].Name},
		{"The best, on the seeds of the search", report.Estimated(t.measured[t.best]).String()},
		{"The best, on other seeds", report.Estimated(t.confirmed).String()},
		{"The rules' own, on those other seeds", report.Estimated(t.ownConfirmed).String()},
	}}}
}

// whatMattered puts the parameter that mattered most first. Every plot has the dots of all the tries, so their scales are much alike.
func (t *tuned) whatMattered() report.Section {
	s := report.Section{
		Heading: "What mattered", Tables: []report.Table{{{"Parameter", "How far it moves " + t.plan.measures[t.measure].Name}}},
		Text: "Each line varies one parameter, with the others at their best. The grey dots are the search's tries, in which they all vary.",
	}
	order := make([]int, len(t.spans))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(t.effectOf(b), t.effectOf(a)) })
	for _, i := range order {
		s.Tables[0] = append(s.Tables[0], []string{t.names[i], report.Estimated([]float64{t.effectOf(i)}).String()})
		tries, slice := report.Series{Dots: true}, report.Series{Name: "others at their best", Line: true, Dots: true}
		for n, each := range t.tries {
			tries.Points = append(tries.Points, report.Point{X: each.values[i], Y: stat.Mean(t.measured[n], nil)})
		}
		for _, point := range t.slices[i] {
			slice.Points = append(slice.Points, report.Estimated(point.measured).At(point.value))
		}
		best := report.Series{Name: "best", Dots: true, Points: []report.Point{{X: t.answer[i], Y: tries.Points[t.best].Y}}}
		s.Plots = append(s.Plots, t.plot(t.names[i], t.names[i], t.spans[i].From, t.spans[i].To, tries, slice, best))
	}
	return s
}

func (t *tuned) progress() report.Section {
	tries, best := report.Series{Dots: true}, report.Series{Name: "best so far", Line: true}
	leader := 0
	for n, each := range t.tries {
		if each.cost < t.tries[leader].cost {
			leader = n
		}
		tries.Points = append(tries.Points, report.Point{X: float64(n + 1), Y: stat.Mean(t.measured[n], nil)})
		best.Points = append(best.Points, report.Point{X: float64(n + 1), Y: stat.Mean(t.measured[leader], nil)})
	}
	return report.Section{Heading: "The search", Text: "If the line is still moving at its end, give more tries and run the same command.",
		Plots: []report.Plot{t.plot("Each try", "try", 1, float64(len(t.tries)), tries, best)}}
}

// plot draws any target as a line between two places along its foot.
func (t *tuned) plot(title, along string, from, to float64, series ...report.Series) report.Plot {
	if t.goal.hasTarget() {
		series = append(series, report.Series{Name: "target", Line: true, Points: []report.Point{{X: from, Y: t.goal.target}, {X: to, Y: t.goal.target}}})
	}
	return report.Plot{Title: title, XLabel: along, YLabel: t.plan.measures[t.measure].Unit, Series: series}
}
