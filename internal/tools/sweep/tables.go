package sweep

import (
	"encoding/csv"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/records/report"
	"pedalvale/internal/tools/lab"
)

// findings are the results of all of a plan's runs, by number. Nothing written from them tells when, where or in what order they ran.
type findings struct {
	*Plan
	results []*result
}

// resultFile is one of the files that a whole sweep or a tuning writes.
type resultFile[T any] struct {
	name string
	// shape is a pattern that an earlier one matches, whatever its factors were.
	shape string
	write func(T, io.Writer) error
}

var resultFiles = []resultFile[findings]{
	{"runs.csv", `^variant,(?s:.*?)seed,.*,state_hash\n`, asCSV(findings.runRows)},
	{"firings.csv", `^variant,(?s:.*?)seed,rule,name,firings\n`, asCSV(findings.firingRows)},
	{"summary.csv", `^variant,(?s:.*?)measure,n,mean,ci_low,ci_high,diff,`, asCSV(findings.summaryRows)},
	{"report.html", `^<!doctype html>(?s:.*)<dl><dt>` + firstFact + `</dt>`, func(f findings, to io.Writer) error { return f.page().Write(to) }},
}

func (r resultFile[T]) kind() outfile.Kind {
	return outfile.Kind{Name: "a sweep's " + r.name, Replaces: outfile.Matching(r.shape), MakesFolders: true}
}

func (f findings) write(dir string) ([]string, error) { return writeResults(f, resultFiles, dir) }

func writeResults[T any](found T, files []resultFile[T], dir string) (paths []string, err error) {
	for _, file := range files {
		path := filepath.Join(dir, file.name)
		outfile.RemoveDrafts(path)
		if err := file.kind().Write(path, func(to io.Writer) error { return file.write(found, to) }); err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func (f findings) resultOf(v *variant, seed int) *result {
	return f.results[seed*len(f.variants)+v.number-1]
}

// values returns a measure of a variant for each seed.
func (f findings) values(v *variant, measure int) []float64 {
	values := make([]float64, f.Seeds)
	for seed := range values {
		values[seed] = f.resultOf(v, seed).Measures[measure]
	}
	return values
}

// differences pairs a variant with the first, seed by seed.
func (f findings) differences(v *variant, measure int) []float64 {
	return minus(f.values(v, measure), f.values(&f.variants[0], measure))
}

func minus(a, b []float64) []float64 {
	for i := range a {
		a[i] -= b[i]
	}
	return a
}

func asCSV[T any](rows func(f T, write func(cells ...[]string))) func(T, io.Writer) error {
	return func(f T, to io.Writer) error {
		table := csv.NewWriter(to)
		rows(f, func(cells ...[]string) { _ = table.Write(slices.Concat(cells...)) }) // Error has any that fails
		table.Flush()
		return table.Error()
	}
}

func (f findings) factorHeadings() []string {
	cells := []string{"variant"}
	for _, each := range f.factors {
		cells = append(cells, report.Text(each.name()))
	}
	return cells
}

func (f findings) factorCells(v *variant) []string {
	cells := []string{strconv.Itoa(v.number)}
	for i, each := range f.factors {
		text := each.levels[v.levels[i]].Text
		if _, err := strconv.ParseFloat(text, 64); err != nil || each.isNamed() {
			text = report.Text(text)
		}
		cells = append(cells, text)
	}
	return cells
}

func figures(values ...float64) (cells []string) {
	for _, x := range values {
		cells = append(cells, report.Number(x))
	}
	return cells
}

func (f findings) eachRun(do func(v *variant, start []string, r *result)) {
	for i := range f.variants {
		v := &f.variants[i]
		for seed := range f.Seeds {
			do(v, append(f.factorCells(v), fmt.Sprint(f.FirstSeed+uint64(seed))), f.resultOf(v, seed))
		}
	}
}

func (f findings) runRows(write func(...[]string)) {
	tabled := f.tabled()
	write(f.factorHeadings(), []string{"seed"}, pick(f.measures.Names(), tabled), []string{"state_hash"})
	f.eachRun(func(_ *variant, start []string, r *result) {
		write(start, figures(pick(r.Measures, tabled)...), []string{r.Hash})
	})
}

func pick[T any](all []T, indexes []int) (some []T) {
	for _, i := range indexes {
		some = append(some, all[i])
	}
	return some
}

func (f findings) firingRows(write func(...[]string)) {
	write(f.factorHeadings(), []string{"seed", "rule", "name", "firings"})
	f.eachRun(func(v *variant, start []string, r *result) {
		for number, count := range r.Firings {
			write(start, []string{strconv.Itoa(number), report.Text(v.rule(number).Name), fmt.Sprint(count)})
		}
	})
}

func (v *variant) rule(number int) lab.Rule {
	if number == 0 {
		return lab.Rule{}
	}
	return lab.Rule{Number: number, Name: v.setup.Rules.Label(number).Name}
}

func (f findings) summaryRows(write func(...[]string)) {
	write(f.factorHeadings(), []string{"measure", "n", "mean", "ci_low", "ci_high", "diff", "diff_ci_low", "diff_ci_high"})
	for i := range f.variants {
		v := &f.variants[i]
		for _, m := range f.tabled() {
			own, paired := report.Estimated(f.values(v, m)), report.Estimated(nil)
			if i > 0 {
				paired = report.Estimated(f.differences(v, m))
			}
			write(f.factorCells(v), []string{f.measures[m].Name}, figures(float64(own.N), own.Mean, own.Low, own.High, paired.Mean, paired.Low, paired.High))
		}
	}
}
