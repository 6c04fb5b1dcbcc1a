package villagers

import (
	"math"
	"testing"

	"pedalvale/geom"
)

func TestAVillagerTurnsTheShortWayToFaceAnyDirection(t *testing.T) {
	for from := -3.1; from < math.Pi; from += 0.4 {
		for degrees := range 360 {
			v, to := Villager{Heading: from}, geom.Radians(float64(degrees))
			v.turnToward(geom.Dir(to).Scale(7))
			for range int(math.Abs(geom.Wrap(to-from))/0.3) + 2 {
				v.turn(0.3)
			}
			if math.Abs(geom.Wrap(v.Heading-to)) > geom.Radians(0.5) || math.Abs(v.Heading) > math.Pi {
				t.Fatalf("from %.1f toward %d°: %v", from, degrees, v.Heading)
			}
		}
	}
}
