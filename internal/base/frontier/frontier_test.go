package frontier

import (
	"math/rand/v2"
	"testing"
)

func TestNodesComeOutInTheOrderOfTheirEstimates(t *testing.T) {
	var f Frontier[float64]
	for _, node := range rand.New(rand.NewPCG(1, 2)).Perm(200) {
		f.Add(node, float64(node)/7)
	}
	for want := 0; len(f) > 0; want++ {
		if got := f.Take(); got != want {
			t.Fatalf("%d came out in place %d", got, want)
		}
	}
}
