package sweep

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// hill is 1 at its top. Its ridges lie at random, and it halves within a tenth to a half of the range.
type hill struct {
	top    []float64
	ridges [][]float64
}

func newHill(dimensions int, chance *rand.Rand) (h hill) {
	for i := range dimensions {
		h.top = append(h.top, 0.1+0.8*chance.Float64())
		ridge, steepness := make([]float64, dimensions), 2+6*chance.Float64()
		for j := range ridge {
			ridge[j] = steepness * (chance.Float64() - 0.5)
		}
		ridge[i] = steepness
		h.ridges = append(h.ridges, ridge)
	}
	return h
}

func (h hill) at(point []float64) float64 {
	down := 1.0
	for _, ridge := range h.ridges {
		across := 0.0
		for i, x := range point {
			across += ridge[i] * (x - h.top[i])
		}
		down += across * across
	}
	return 1 / down
}

// gridRuns is for the coarsest even grid that has a point within 5% of the top, which no one could know beforehand.
func (h hill) gridRuns() int {
	point := make([]float64, len(h.top))
	for side := 2; ; side++ {
		runs := int(math.Pow(float64(side), float64(len(point))))
		for n := range runs {
			for i := range point {
				point[i], n = float64(n%side)/float64(side-1), n/side
			}
			if h.at(point) >= 0.95 {
				return runs
			}
		}
	}
}

func TestASearchNeedsAFractionOfAGridsRuns(t *testing.T) {
	const hills = 101
	chance := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct{ dimensions, timesFewer int }{{2, 2}, {3, 5}, {4, 50}} {
		var ours, grids []int
		for range hills {
			h := newHill(c.dimensions, chance)
			s := search{spans: slices.Repeat([]span{{To: 1, Step: 0.01}}, c.dimensions), budget: 400, enough: -0.95,
				cost: func(values []float64) (float64, error) { return -h.at(values), nil }}
			if err := s.run(make([]float64, c.dimensions)); err != nil || s.tries[s.best].cost > s.enough {
				t.Fatalf("%+v: got to %+v, %v", h, s.tries[s.best], err)
			}
			ours, grids = append(ours, len(s.tries)), append(grids, h.gridRuns())
		}
		slices.Sort(ours)
		slices.Sort(grids)
		t.Logf("%d parameters: a median of %d tries, and %d for nine hills in ten; a grid needs a median of %d", c.dimensions, ours[hills/2], ours[9*hills/10], grids[hills/2])
		if c.timesFewer*ours[hills/2] > grids[hills/2] {
			t.Errorf("that is not %d times fewer", c.timesFewer)
		}
	}
}

func TestASearchEndsWhenEveryValueHasBeenTriedAndKeepsToItsSteps(t *testing.T) {
	s := search{spans: []span{{From: 0.1, To: 0.45, Step: 0.1}}, budget: 50, enough: math.Inf(-1), cost: func(values []float64) (float64, error) { return -values[0], nil }}
	if err := s.run([]float64{0.1}); err != nil || len(s.tries) != 4 || s.tries[s.best].values[0] != 0.4 {
		t.Errorf("%+v, %v", s.tries, err)
	}
}
