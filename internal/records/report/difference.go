package report

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// sample is the values of one group that are not NaN.
type sample struct{ n, mean, variance float64 }

func sampleOf(values []float64) sample {
	known := slices.DeleteFunc(slices.Clone(values), math.IsNaN)
	mean, variance := stat.MeanVariance(known, slices.Repeat([]float64{1}, len(known)))
	return sample{float64(len(known)), mean, variance}
}

// haveSpread is false where there is nothing to take an interval from, but perhaps rounding errors.
func haveSpread(a, b sample) bool {
	const noise = 1e-18
	return min(a.n, b.n) >= 2 && a.variance+b.variance > noise
}

// Difference is the mean of one group less that of another, with Welch's interval, which lets their variances differ.
// The groups must be of different people. Its N is 0 if it has no interval.
func Difference(group, reference []float64) Estimate {
	a, b := sampleOf(group), sampleOf(reference)
	e := Estimate{Mean: a.mean - b.mean, Low: math.NaN(), High: math.NaN()}
	if !haveSpread(a, b) {
		return e
	}
	ofA, ofB := a.variance/a.n, b.variance/b.n
	freedom := (ofA + ofB) * (ofA + ofB) / (ofA*ofA/(a.n-1) + ofB*ofB/(b.n-1))
	margin := distuv.StudentsT{Sigma: 1, Nu: freedom}.Quantile(upperTail) * math.Sqrt(ofA+ofB)
	return Estimate{N: int(a.n + b.n), Mean: e.Mean, Low: e.Mean - margin, High: e.Mean + margin}
}

// EffectSize is Hedges' g: the [Difference] in pooled standard deviations, less its bias in small groups.
// Its interval is the exact one for the true effect, from the noncentral t distribution.
func EffectSize(group, reference []float64) Estimate {
	a, b := sampleOf(group), sampleOf(reference)
	if !haveSpread(a, b) {
		return Estimate{Mean: math.NaN(), Low: math.NaN(), High: math.NaN()}
	}
	freedom := a.n + b.n - 2
	d := (a.mean - b.mean) / math.Sqrt(((a.n-1)*a.variance+(b.n-1)*b.variance)/freedom)
	upper, _ := math.Lgamma(freedom / 2)
	lower, _ := math.Lgamma((freedom - 1) / 2)
	unbiasing := math.Exp(upper-lower) / math.Sqrt(freedom/2)
	scale := math.Sqrt(1/a.n + 1/b.n)
	return Estimate{
		N: int(a.n + b.n), Mean: unbiasing * d,
		Low: scale * noncentrality(d/scale, freedom, upperTail), High: scale * noncentrality(d/scale, freedom, 1-upperTail),
	}
}

// noncentrality finds, by halving, the one under which some share of the t distribution lies below t.
func noncentrality(t, freedom, share float64) float64 {
	const halvings = 50
	if t < 0 { // gonum takes the wrong tail of a large negative t
		return -noncentrality(-t, freedom, 1-share)
	}
	reach := 10 + 3*math.Abs(t)
	low, high := t-reach, t+reach
	for range halvings {
		middle := (low + high) / 2
		if (distuv.NoncentralT{Nu: freedom, Mu: middle}).CDF(t) > share {
			low = middle
		} else {
			high = middle
		}
	}
	return (low + high) / 2
}
