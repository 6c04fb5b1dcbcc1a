package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/village"
)

func TestStricterLoosensNothingOfEither(t *testing.T) {
	chance := rand.New(rand.NewPCG(9, 16))
	maybe := func(least, most int) int { return chance.IntN(2) * (least + chance.IntN(most-least)) }
	someone := func() config.Rider {
		r := config.Rider{Level: hw.Watts(maybe(10, 400)), Ceiling: hw.Watts(maybe(20, 400)), PulseLimit: hw.BPM(maybe(90, 200)), TopLevel: maybe(1, 30)}
		r.Floor = min(hw.Watts(maybe(1, 100)), r.MostLoad())
		return r
	}
	within := func(got, limit float64) bool { return limit == 0 || got > 0 && got <= limit }
	for range 5000 {
		a, b := someone(), someone()
		got := Stricter(a, b)
		if got.Check() != nil || Stricter(a, a) != a {
			t.Fatalf("%+v and %+v give %+v", a, b, got)
		}
		for _, r := range []config.Rider{a, b} {
			if got.MostLoad() > r.MostLoad() || got.Scale() > r.Scale() || got.Floor > r.Floor ||
				!within(float64(got.PulseLimit), float64(r.PulseLimit)) || !within(float64(got.TopLevel), float64(r.TopLevel)) {
				t.Fatalf("%+v and %+v give %+v", a, b, got)
			}
		}
	}
}

func TestARestoreKeepsTheGuestsLimitsThoughItsBackupHadNoGuest(t *testing.T) {
	s, _ := newRider(t, "Ada")
	backup := must(s.BackUp("", friday)).Path
	succeed(t, must(s.Rider(Guest)).SetProfile(config.Rider{Ceiling: 45}))
	succeed(t, s.Close())
	kept := must(Restore(s.dir, backup, friday)).KeptLimits
	s = must(Open(s.dir))
	defer s.Close()
	if guest := must(s.Rider(Guest)); guest.Profile == nil || guest.Profile.Ceiling != 45 || !slices.Equal(kept, []string{"guest: ceiling 45 W, where the backup has none"}) {
		t.Errorf("the guest has %+v, and the restore kept %q", guest.Profile, kept)
	}
}

// Rides come and go at random. Each must stay somewhere in the folder, until it is pruned or deleted.
func TestNoRotationTakesTheOnlyBackupOfARide(t *testing.T) {
	for seed := range uint64(3) {
		chance := rand.New(rand.NewPCG(seed, 1))
		dir := t.TempDir()
		succeed(t, os.WriteFile(filepath.Join(dir, reserveName), nil, privateFile))
		day := friday
		var ridden []string
		for step := range 12 {
			if step > 0 && chance.IntN(3) == 0 {
				backups := append(automaticBackups(dir), Backup{})
				succeed(t, os.Truncate(filepath.Join(dir, fileName), 0))
				must(Restore(dir, backups[chance.IntN(len(backups))].Path, day))
			}
			s := must(Open(dir))
			ada, err := s.KnownRider("Ada")
			if err != nil {
				ada = settle(t, s, "Ada")
			}
			day = day.AddDate(0, 0, chance.IntN(2)).Add(time.Minute)
			add(ada, nil, realRide(day, 1))
			ridden = append(ridden, day.Format(time.RFC3339))
			succeed(t, s.BackUpAutomatically(2, day))
			succeed(t, s.Close())
		}
		for _, path := range databasesIn(dir) {
			for _, ride := range must(ridesOfBackup(path)) {
				ridden = slices.DeleteFunc(ridden, func(started string) bool { return started == ride.started })
			}
		}
		if len(ridden) > 0 || len(automaticBackups(dir)) > 2 {
			t.Errorf("seed %d: the rides of %q are lost, and the backups are %q", seed, ridden, databasesIn(dir))
		}
	}
}

func TestRidesThatWerePrunedOrDeletedAgeOutOfTheBackups(t *testing.T) {
	s, ada := newRider(t, "Ada")
	bea := settle(t, s, "Bea")
	add(bea, nil, realRide(friday, 1))
	for day := range 4 {
		add(ada, nil, realRide(friday.AddDate(0, 0, day), 1))
		succeed(t, ada.Prune(1))
		if day == 1 {
			must(bea.Delete())
		}
		succeed(t, s.BackUpAutomatically(1, friday.AddDate(0, 0, day)))
	}
	if all := databasesIn(s.dir); len(all) != 1 || must(checkFile(all[0])) != 1 {
		t.Errorf("the backups are %q", all)
	}
}

func TestAJournalLeftFromAnEarlierBackupDoesNotRollALaterOneBack(t *testing.T) {
	s, ada := newRider(t, "Ada")
	add(ada, steady(1, 2000, 100), realRide(friday, 10))
	path := must(s.BackUp("", friday)).Path
	// With a cache this small, the edit reaches the file before it is committed.
	editor := must(connect(path, "_pragma=cache_size(1)&"+editing))
	edit := must(editor.db.Begin())
	must(edit.Exec("DELETE FROM riders"))
	journal := must(os.ReadFile(path + journalSuffix))
	torn := must(os.ReadFile(path))
	succeed(t, edit.Rollback())
	succeed(t, editor.Close())

	add(ada, nil, realRide(friday, 20))
	later := must(s.BackUp("", friday)).Path
	succeed(t, os.WriteFile(path, torn, privateFile))
	for backup, want := range map[string]int{path: 1, later: 2} {
		succeed(t, os.WriteFile(backup+journalSuffix, journal, privateFile))
		dir := t.TempDir()
		must(Restore(dir, backup, friday))
		if rides := must(Check(dir)); rides != want {
			t.Errorf("%s gave %d rides, and has %d", backup, rides, want)
		}
	}
	must(ada.Delete())
	if left := filesIn(filepath.Join(s.dir, backupsName), ""); len(left) != 2 {
		t.Errorf("a deletion left %q", left)
	}
}

func TestAnUnsavedRideIsTakenInOnceWhateverTheDatabaseHasOfIt(t *testing.T) {
	note := func(n int) []Note { return []Note{{Stream: "s", Data: fmt.Appendf(nil, `{"n":%d}`, n)}} }
	passes := []Pass{timed("fell", 30), timed("dash", 20)}
	for _, alsoSaved := range []bool{false, true} {
		s, ada := newRider(t, "Ada")
		v := must(ada.Hold(1))
		begun := realRide(friday, 1)
		begun.Ended = false
		id := must(v.Save(Progress{Ride: begun, Samples: steady(1, 40, 100), Passes: passes[:1], Notes: note(1)}))
		end := Progress{Ride: realRide(friday, 2), Samples: steady(41, 80, 100), Passes: passes, Notes: note(2), Village: &sim.Saved{Saved: village.Saved{Tick: 7}}}
		path := must(v.SaveElsewhere(end))
		spare := must(os.ReadFile(path))
		if alsoSaved {
			must(v.Save(end))
			succeed(t, placeBytes(path, spare))
		}
		s.TakeInUnsaved()
		if !exists(path) {
			t.Error("a ride that was still going on was taken in")
		}
		v.Release()
		s.TakeInUnsaved()
		history := must(ada.History(friday))
		if exists(path) || history.AllTime.Rides != 1 || !history.Rides[0].Ended || len(must(s.Samples(id))) != 80 || len(must(s.Notes(id, "s"))) != 2 {
			t.Errorf("the history is %+v, with the notes %+v", history, must(s.Notes(id, "s")))
		}
		if stored := must(s.Passes(id)); !reflect.DeepEqual(stored, passes) {
			t.Errorf("the passes are %+v", stored)
		}
		if best := history.Bests[len(history.Bests)-1]; best.Feat != Power1Min || best.Value != 100 {
			t.Errorf("the minute that spans both parts gave %+v", best)
		}
	}
}

func TestADeletionReachesAnUnsavedRide(t *testing.T) {
	s, ada := newRider(t, "Ada")
	v := must(ada.Hold(1))
	path := must(v.SaveElsewhere(Progress{Ride: realRide(friday, 2)}))
	v.Release()
	must(ada.Delete())
	s.TakeInUnsaved()
	if exists(path) || len(must(s.Riders())) > 0 {
		t.Error("Ada, or her ride, is still there")
	}
}

func TestABackupCannotPlaceAFileOutsideTheFolder(t *testing.T) {
	s, _ := newRider(t, "Ada")
	for _, name := range []string{"../outside.yaml", "workouts/../../outside", "pedalvale.db", "/outside.yaml", "workouts/"} {
		backup := must(s.BackUp("", friday)).Path
		succeed(t, editDraft(backup, func(b *Store) error { return b.exec("INSERT INTO belongings VALUES (?, x'00')", name) }))
		parent := t.TempDir()
		if _, err := Restore(filepath.Join(parent, "data"), backup, friday); err == nil || len(filesIn(parent, "")) != 1 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestADaumsStoredPowerBecomesAnEstimateAndTheBestsThatItHidReturn(t *testing.T) {
	s, ada := newRider(t, "Ada")
	ride := func(bike string, power hw.Watts) int64 {
		r := realRide(friday, 6)
		r.Bike = bike
		r.Work = 360 * float64(power)
		return add(ada, append(steady(1, 200, power), steady(231, 360, power)...), r)
	}
	ride("kettler", 100)
	daum := ride("daum", 300)
	hidden := ride("daumlike", 150)
	ride("kettler", 120)
	mixed := ride("kettler + daum-4800", 400)
	// Taking away what later versions added leaves the rows as version 1 wrote them.
	must(s.db.Exec(undoSinceSecond + "; DROP INDEX ride_by_uid; ALTER TABLE rides DROP COLUMN uid; DROP TABLE erasures; DROP TABLE belongings; PRAGMA user_version = 1"))
	succeed(t, s.transact(migrate))

	for id, want := range map[int64]bool{daum: true, hidden: false, mixed: true} {
		if sample := must(s.Samples(id))[0]; sample.Power.Estimated != want || must(s.Ride(id)).Estimated != want {
			t.Errorf("ride %d begins with %+v", id, sample)
		}
	}
	history := must(ada.History(friday))
	var bests []string
	for _, b := range history.Bests {
		bests = append(bests, fmt.Sprint(b.Feat, " ", b.Value, " ", b.RideID))
	}
	if want := []string{"time 360 1", "distance 1800 1", "work 54 3", "power_1min 150 3", "power_5min 135 3"}; !slices.Equal(bests, want) || history.AllTime.Rides != 5 {
		t.Errorf("the bests are %q, of %d rides", bests, history.AllTime.Rides)
	}
}
