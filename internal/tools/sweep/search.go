package sweep

import (
	"fmt"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat/distmv"
	"gonum.org/v1/gonum/stat/samplemv"
)

// search looks for the values of some parameters that cost least. The same costs give the same tries, which is how it is resumed.
type search struct {
	spans []span
	// cost may be noisy and may go in steps. A search ends early at one that is no more than enough.
	cost   func(values []float64) (float64, error)
	enough float64
	// budget is the most tries. Values that have been tried before cost none.
	budget int

	tries []try
	best  int
	known map[string]float64
	// asked counts repeats too, which are all that is left when every value has been tried.
	asked int
	err   error
}

type try struct {
	// shares say how far along its span each of the values lies.
	values, shares []float64
	cost           float64
}

// run tries some first values, and then others that are spread evenly. It follows the slope from the best of those
// by Nelder and Mead's method, which needs no gradient, and polishes the result. Then it looks somewhere new and sets off again.
func (s *search) run(first []float64) error {
	s.known = map[string]float64{}
	spread := mat.NewDense(s.budget, len(s.spans), nil)
	samplemv.Halton{Kind: samplemv.Owen, Q: distmv.NewUnitUniform(len(s.spans), nil), Src: rand.NewPCG(1, 1)}.Sample(spread)
	s.weigh(first)
	for next, round := 0, 0; !s.isOver(); round++ {
		for range len(s.spans) + 2 {
			s.weighShares(spread.RawRowView(next % s.budget))
			next++
		}
		s.descend([...]float64{0.18, -0.12, 0.06, -0.35}[round%4])
		s.polish()
	}
	return s.err
}

func (s *search) isOver() bool {
	const repeatsForATry = 20
	isGoodEnough := len(s.tries) > 0 && s.tries[s.best].cost <= s.enough
	return s.err != nil || isGoodEnough || len(s.tries) >= s.budget || s.asked > repeatsForATry*s.budget
}

// descend begins with steps of a share of each span, and makes as many tries as a bowl needs to be fitted.
func (s *search) descend(step float64) {
	if s.isOver() {
		return
	}
	from := s.tries[s.best].shares
	problem := optimize.Problem{Func: s.weighShares, Status: func() (optimize.Status, error) {
		if s.isOver() {
			return optimize.FunctionEvaluationLimit, nil
		}
		return optimize.NotTerminated, nil
	}}
	settings := &optimize.Settings{FuncEvaluations: len(bowlTerms(from))}
	// The method's first coefficients need fewer tries, with a few parameters, than gonum's for many.
	method := &optimize.NelderMead{SimplexSize: step, Expansion: 2, Contraction: 0.5, Shrink: 0.5}
	if _, err := optimize.Minimize(problem, from, settings, method); s.err == nil {
		s.err = err
	}
}

// polish tries the bottom of a fitted bowl, for as long as that mostly pays.
func (s *search) polish() {
	const mostMisses, drawingIn = 5, 0.7
	reach := 0.2
	for misses := 0; misses < mostMisses && !s.isOver(); {
		bottom, before := bottomOfBowl(s.tries, reach), s.best
		if bottom == nil {
			return
		}
		s.weighShares(bottom)
		if s.best == before {
			misses++
			reach *= drawingIn
		} else {
			misses = 0
		}
	}
}

// weighShares turns a share that has passed an end of its span back from there.
func (s *search) weighShares(shares []float64) float64 {
	const takenAsTheEnd = 0.04
	values := make([]float64, len(shares))
	for i, share := range shares {
		if share < -takenAsTheEnd || share > 1+takenAsTheEnd {
			share = math.Abs(math.Remainder(share, 2))
		}
		values[i] = s.spans[i].valueAt(share)
	}
	return s.weigh(values)
}

func (s *search) weigh(values []float64) float64 {
	s.asked++
	key := fmt.Sprint(values)
	cost, isKnown := s.known[key]
	if isKnown || s.isOver() {
		return cost
	}
	cost, s.err = s.cost(values)
	if s.err != nil {
		return 0
	}
	s.known[key] = cost
	shares := make([]float64, len(values))
	for i, value := range values {
		shares[i] = s.spans[i].shareOf(value)
	}
	s.tries = append(s.tries, try{values, shares, cost})
	if cost < s.tries[s.best].cost {
		s.best = len(s.tries) - 1
	}
	return cost
}
