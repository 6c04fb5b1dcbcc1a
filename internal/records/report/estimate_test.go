package report_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"pedalvale/internal/records/report"
)

func TestAbout95In100IntervalsHoldTheTrueMean(t *testing.T) {
	const studies, trueMean = 4000, 120
	chance := rand.New(rand.NewPCG(1, 2))
	for _, participants := range []int{2, 6, 24} {
		held := 0.0
		for range studies {
			values := make([]float64, participants)
			for i := range values {
				values[i] = trueMean + 15*chance.NormFloat64()
			}
			if e := report.Estimated(values); e.Low < trueMean && trueMean < e.High {
				held++
			}
		}
		if share := held / studies; math.Abs(share-0.95) > 0.01 {
			t.Errorf("with %d participants, %g of the intervals hold it", participants, share)
		}
	}
}
