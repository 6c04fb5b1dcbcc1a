package main

import (
	"reflect"
	"strings"
	"testing"

	"pedalvale/internal/session"
	"pedalvale/internal/testkit/programtest"
)

func TestAStoredRideAndItsReplayShowWhatItsSummaryDid(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Refuse(2, "is not a ride", "rides", "show", "first")
	p.Succeed("riders", "add", "Ada", "--level=150")
	putFile(t, p, "pedal.txt", "0s pedal 84")
	ride := func(more ...string) session.Summary {
		return rideHeadless(t, p, append(more, "--bike=sim", "--rider=Ada", "--seed=1", "--script=pedal.txt", "--hands-free")...)
	}
	first := ride("--shape=hills", "--length=30m", "--for=30m")
	if first.Plan != "hills" || first.Kept != nil || first.Cadence < 83 || first.Cadence > 84 || len(first.Passes) == 0 {
		t.Fatalf("%+v", first)
	}
	query(t, p, "UPDATE valleys SET seed = 2") // so that the same valley is founded again, and ridden by the same road
	second := ride("--shape=hills", "--length=30m", "--for=30m", "--record=ride.rec")
	if len(second.Passes) == 0 || second.Passes[0].BestBefore == 0 || second.Passes[0].IsBest {
		t.Errorf("the same ride again gave %+v", second.Passes)
	}
	shown := fromJSON[shownRide](t, p.Succeed("rides", "show", "last", "--json"))
	replayed := fromJSON[session.Summary](t, p.Succeed("replay", "ride.rec", "--headless", "--json"))
	if !reflect.DeepEqual(shown.Performance, second.Performance) || !reflect.DeepEqual(replayed.Performance, second.Performance) {
		t.Errorf("ridden: %+v\nstored: %+v\nreplayed: %+v", second.Performance, shown.Performance, replayed.Performance)
	}
	for _, text := range []string{p.Succeed("rides", "show", "1"), p.Succeed("rides", "summary")} {
		if !strings.Contains(text, first.Passes[0].Name) {
			t.Errorf("%+v is not in %s", first.Passes[0], text)
		}
	}

	workout := ride("--workout=three-hills", "--for=2m")
	shown = fromJSON[shownRide](t, p.Succeed("rides", "show", "3", "--json"))
	asked := query(t, p, "SELECT count(asked_w) FROM samples WHERE ride_id = 3")
	if shown.Plan != "Three hills" || shown.Kept == nil || *shown.Kept < 90 || !reflect.DeepEqual(shown.Kept, workout.Kept) || asked < 118 {
		t.Errorf("%+v is stored as %+v, with a target for %v s", workout, shown, asked)
	}
}
