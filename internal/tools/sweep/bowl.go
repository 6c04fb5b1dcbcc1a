package sweep

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
)

// bowlTerms are those of a quadratic in some offsets.
func bowlTerms(offsets []float64) []float64 {
	terms := append([]float64{1}, offsets...)
	for i, a := range offsets {
		for _, b := range offsets[i:] {
			terms = append(terms, a*b)
		}
	}
	return terms
}

// bottomOfBowl fits a quadratic to the cheapest of some tries, and returns the shares at which it is lowest, not far from the best of them.
// That follows a narrow ridge in few steps. It is nil if the tries are too few or too alike.
func bottomOfBowl(tries []try, reach float64) (shares []float64) {
	terms := len(bowlTerms(tries[0].shares))
	if len(tries) <= terms {
		return nil
	}
	tries = slices.Clone(tries)
	slices.SortStableFunc(tries, func(a, b try) int { return cmp.Compare(a.cost, b.cost) })
	tries = tries[:terms+1]
	best := tries[0].shares
	offsets := make([]float64, len(best))
	design, costs := mat.NewDense(len(tries), terms, nil), mat.NewVecDense(len(tries), nil)
	for i, each := range tries {
		design.SetRow(i, bowlTerms(floats.SubTo(offsets, each.shares, best)))
		costs.SetVec(i, each.cost)
	}
	var fit mat.VecDense
	if fit.SolveVec(design, costs) != nil {
		return nil
	}
	within := func(x []float64) []float64 { return floats.ScaleTo(offsets, reach/max(reach, floats.Norm(x, 2)), x) }
	height := func(x []float64) float64 { return floats.Dot(fit.RawVector().Data, bowlTerms(within(x))) }
	lowest, err := optimize.Minimize(optimize.Problem{Func: height}, make([]float64, len(best)),
		&optimize.Settings{FuncEvaluations: 100 * len(best)}, &optimize.NelderMead{SimplexSize: reach / 2})
	if err != nil {
		return nil
	}
	return floats.AddTo(make([]float64, len(best)), best, within(lowest.X))
}
