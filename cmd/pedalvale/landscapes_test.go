package main

import "testing"

func TestAVillageGrowsOnTheCoastAndInTheHighlands(t *testing.T) {
	t.Parallel()
	for _, landscape := range []string{"coast", "highlands"} {
		expectGoodRides(t, playtest(t, "--rides=1", "--set=valley.landscape="+landscape))
	}
}
