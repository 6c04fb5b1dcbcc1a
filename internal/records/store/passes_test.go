package store

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/terrain/lanes"
)

const undoSinceSecond = "DROP TABLE pruned_hours; DROP TABLE entries; ALTER TABLE riders DROP COLUMN training_plan; ALTER TABLE riders DROP COLUMN training_after; " +
	"DROP TABLE passes; ALTER TABLE samples DROP COLUMN asked_w; ALTER TABLE rides DROP COLUMN kept; ALTER TABLE rides DROP COLUMN cadence_rpm"

func timed(segment string, seconds time.Duration) Pass {
	return Pass{Key: segment, Name: "The " + segment, Kind: lanes.Climb, Length: 500, Gain: 30, Splits: play.Splits{seconds * time.Second / 4, seconds * time.Second}}
}

// addPasses stores a ride, which counts or not at each of its saves.
func addPasses(r *Rider, passes []Pass, counted ...bool) (id int64) {
	v := must(r.Hold(1))
	defer v.Release()
	for _, counts := range counted {
		ride := realRide(friday, 10)
		ride.Counted = counts
		id = must(v.Save(Progress{Ride: ride, Passes: passes}))
	}
	return id
}

func expectTimes(t *testing.T, times []BestTime, want ...string) {
	t.Helper()
	var got []string
	for _, b := range times {
		got = append(got, fmt.Sprint(b.Rider, " ", b.Key, " ", b.Time().Seconds(), " ", b.Counted, " ride ", b.RideID))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the times are %q, not %q", got, want)
	}
}

func TestBestTimesKeepPracticeApartAndOutlastPruning(t *testing.T) {
	s, ada := newRider(t, "Ada")
	addPasses(ada, []Pass{timed("fell", 100), timed("dash", 20), timed("fell", 90)}, true, true)
	addPasses(ada, []Pass{timed("fell", 50)}, true, false) // which went on to the built-in bike
	addPasses(ada, []Pass{timed("fell", 90)}, true)
	last := addPasses(ada, []Pass{timed("fell", 95)}, true)
	for range 2 {
		expectTimes(t, must(ada.BestTimes()), "Ada dash 20 true ride 1", "Ada fell 90 true ride 1", "Ada fell 50 false ride 2")
		succeed(t, ada.Prune(1))
	}
	if len(must(s.Passes(1))) != 2 || len(must(s.Passes(3))) != 0 || len(must(s.Passes(last))) != 1 {
		t.Error("pruning should leave the bests, and the passes of the rides that are kept")
	}
}

func TestAHouseholdIsTheOtherNamedRidersUntilTheyAreDeleted(t *testing.T) {
	s, ada := newRider(t, "Ada")
	bo := settle(t, s, "Bo")
	succeed(t, s.Enrol("trial", "P1", 1, nil))
	participant := must(s.Participants("trial"))[0].Rider
	v := must(participant.Hold(1))
	succeed(t, v.Found(&Village{State: []byte("{}"), Land: []byte{0}}))
	v.Release()
	for _, r := range []*Rider{ada, bo, participant, settle(t, s, "GUEST"), settle(t, s, Bot), settle(t, s, Kiosk)} {
		addPasses(r, []Pass{timed("fell", 100)}, true)
	}
	expectTimes(t, must(ada.HouseholdTimes()), "Bo fell 100 true ride 2")
	expectTimes(t, must(participant.HouseholdTimes()))

	path := must(s.BackUp("", friday)).Path
	must(bo.Delete())
	expectTimes(t, must(ada.HouseholdTimes()))
	backup := must(openBackup(path))
	defer backup.db.Close()
	for _, each := range []*Store{s, backup} {
		if len(must(each.Passes(2))) != 0 || len(must(each.Passes(1))) != 1 {
			t.Errorf("%s should have Ada's pass, and not Bo's", each.path)
		}
	}
}

func TestDamagedSplitsBecomeAnEvenPace(t *testing.T) {
	s, ada := newRider(t, "Ada")
	id := addPasses(ada, []Pass{timed("fell", 100)}, true)
	for _, text := range []string{"[]", "[", "[9, 1]", "[-1, 100]", "null"} {
		must(s.db.Exec("UPDATE passes SET splits_s = ?", text))
		if got := must(s.Passes(id))[0].Splits; !reflect.DeepEqual(got, play.Splits{100 * time.Second}) {
			t.Errorf("%s gives %v", text, got)
		}
	}
}

func TestARideOfVersionTwoGetsItsMeanCadenceAndNothingThatItNeverHad(t *testing.T) {
	s, ada := newRider(t, "Ada")
	samples := steady(1, 4, 100)
	samples[0].Cadence, samples[1].Cadence, samples[2].Cadence = hw.Measure[hw.RPM]{}, hw.Measured[hw.RPM](0), hw.Measured[hw.RPM](90)
	samples[3].Asked = hw.Measured[hw.Watts](150)
	ride := realRide(friday, 6)
	ride.Cadence, ride.Kept = 77, hw.Measured(0.0)
	id, empty := add(ada, samples, ride), add(ada, nil, ride)
	if stored := must(s.Ride(id)); stored.Cadence != 77 || stored.Kept != ride.Kept || !slices.Equal(must(s.Samples(id)), samples) {
		t.Errorf("it is stored as %+v", stored)
	}
	before := must(ada.History(friday)).AllTime

	must(s.db.Exec(undoSinceSecond + "; PRAGMA user_version = 2"))
	succeed(t, s.transact(migrate))
	if old := must(s.Ride(id)); old.Cadence != 85 || old.Kept.Known || must(s.Samples(id))[3].Asked.Known || must(s.Ride(empty)).Cadence != 0 {
		t.Errorf("it opens as %+v", old)
	}
	if after := must(ada.History(friday)).AllTime; after != before {
		t.Errorf("the totals went from %+v to %+v", before, after)
	}
}
