package store

import (
	"fmt"
	"testing"
	"time"
)

func TestFootfallGoesByTheWallClockAndOutlastsPruning(t *testing.T) {
	s, visitors := newRider(t, "Visitors")
	add(settle(t, s, "Ada"), nil, realRide(friday, 50))
	for _, after := range []time.Duration{0, 59 * time.Minute, 30 * time.Minute, time.Hour, 14 * time.Hour} {
		add(visitors, nil, realRide(friday.Add(after), 2))
	}
	for _, keep := range []int{5, 4, 3, 1} {
		succeed(t, visitors.Prune(keep))
		got := ""
		for _, hour := range must(visitors.Footfall()) {
			got += fmt.Sprintln(hour.From.Format(time.DateTime), hour.Rides, hour.Pedalling, hour.Distance)
		}
		if want := "2026-12-25 10:00:00 3 6m0s 1800\n2026-12-25 11:00:00 1 2m0s 600\n2026-12-26 00:00:00 1 2m0s 600\n"; got != want {
			t.Errorf("with %d rides kept:\n%s", keep, got)
		}
	}
}

func TestADaysBestsAreItsFastestClimbsAndItsHighestRide(t *testing.T) {
	_, visitors := newRider(t, "Visitors")
	sprint := timed("dash", 10)
	sprint.Kind = "sprint"
	addPasses(visitors, []Pass{timed("fell", 100), sprint}, true)
	addPasses(visitors, []Pass{timed("fell", 90), timed("knoll", 40)}, true)
	for i, climb := range []float64{30, 80, 50} {
		ride := realRide(friday.Add(time.Duration(i)*time.Hour), 5)
		ride.Climb = climb
		add(visitors, nil, ride)
	}
	bests := must(visitors.BestsOn(friday, 2))
	expectTimes(t, bests.Climbs, "Visitors fell 90 true ride 2", "Visitors knoll 40 true ride 2")
	if high := bests.Highest; len(high) != 2 || high[0].Metres != 80 || high[0].Started.Hour() != 11 || high[1].Metres != 50 {
		t.Errorf("%+v", bests)
	}
	if next := must(visitors.BestsOn(friday.AddDate(0, 0, 1), 2)); len(next.Climbs) > 0 || len(next.Highest) > 0 {
		t.Errorf("the next day has %+v", next)
	}
}
