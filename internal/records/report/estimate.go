// Package report writes results for researchers: estimates, tidy CSV, and one HTML page with plots that needs nothing else.
package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Estimate is a mean with its 95% confidence interval, by Student's t. What too few values cannot give is NaN.
type Estimate struct {
	N               int
	Mean, Low, High float64
}

// upperTail is the share of a distribution that lies below the top of a 95% interval.
const upperTail = 0.975

// Mean is that of [Estimated], without the work of an interval.
func Mean(values []float64) float64 { return sampleOf(values).mean }

// Estimated leaves out values that are NaN. For a paired comparison, give it the differences.
func Estimated(values []float64) Estimate {
	known := slices.DeleteFunc(slices.Clone(values), math.IsNaN)
	// Given weights, gonum adds the values in their order, and so every processor rounds alike.
	mean, deviation := stat.MeanStdDev(known, slices.Repeat([]float64{1}, len(known)))
	e := Estimate{N: len(known), Mean: mean, Low: math.NaN(), High: math.NaN()}
	if e.N < 2 {
		return e
	}
	t := distuv.StudentsT{Sigma: 1, Nu: float64(e.N - 1)}.Quantile(upperTail)
	margin := t * stat.StdErr(deviation, float64(e.N))
	e.Low = e.Mean - margin
	e.High = e.Mean + margin
	return e
}

// String gives it as "12.3 (10.1 to 14.5)", with the decimals that show two digits of the margin, up to three.
func (e Estimate) String() string {
	if e.N < 2 {
		return figure(e.Mean)
	}
	if margin := e.High - e.Mean; margin >= 0.0005 {
		return e.Fixed(min(max(1-int(math.Floor(math.Log10(margin))), 0), 3))
	}
	return fmt.Sprintf("%s (%s to %s)", figure(e.Mean), figure(e.Low), figure(e.High))
}

// Fixed is like [Estimate.String], with a given number of decimals.
func (e Estimate) Fixed(decimals int) string {
	if e.N < 2 {
		return figure(e.Mean)
	}
	write := func(x float64) string {
		scale := math.Pow10(decimals)
		return strconv.FormatFloat(math.Round(x*scale)/scale+0, 'f', decimals, 64)
	}
	return fmt.Sprintf("%s (%s to %s)", write(e.Mean), write(e.Low), write(e.High))
}

// Count gives a number with its noun, which takes an s unless the number is 1.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// figure writes a number for a reader, to three digits or the nearest whole. NaN is a dash.
func figure(x float64) string {
	const noise = 1e-9
	switch size := math.Abs(x); {
	case math.IsNaN(x):
		return "–"
	case size < noise:
		return "0"
	case size >= 100:
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 3, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
