package crowd

import (
	"math"
	"math/rand/v2"
	"testing"

	"pedalvale/geom"
)

func TestNoSampledVelocityBeatsTheChosenOne(t *testing.T) {
	const speed, play = 2.0, 1e-6
	random := rand.New(rand.NewPCG(4, 4))
	worst := func(limits []limit, v geom.Vec2) (most float64) {
		for _, l := range limits {
			most = max(most, l.shortfall(v))
		}
		return most
	}
	outcomes := map[bool]int{}
	for trial := range 600 {
		limits, firm := make([]limit, 2+random.IntN(10)), random.IntN(3)
		for i := range limits {
			heading := float64(random.IntN(24)) * math.Pi / 12 // so that some are parallel
			if limits[i] = (limit{geom.Dir(heading), 2.5*random.Float64() - 1.8}); i < firm {
				limits[i].least = -random.Float64()
			}
		}
		want := geom.Spiral(random.IntN(9))
		got, found := choose(limits, firm, want, speed)
		if outcomes[found]++; got.Len() > speed+play || worst(limits[:firm], got) > play || found && worst(limits, got) > play {
			t.Fatalf("trial %d: %v is not allowed", trial, got)
		}
		for n := range 900 {
			v := geom.Spiral(n).Scale(speed / 30)
			nearer := worst(limits, v) == 0 && v.Dist(want) < got.Dist(want)-play
			if safer := worst(limits[:firm], v) == 0 && worst(limits, v) < worst(limits, got)-play; nearer || safer {
				t.Fatalf("trial %d: %v beats %v", trial, v, got)
			}
		}
	}
	if min(outcomes[true], outcomes[false]) < 100 {
		t.Errorf("outcomes: %v", outcomes)
	}
}
