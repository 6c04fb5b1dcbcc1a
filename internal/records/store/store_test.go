package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// checkFile returns the rides of a database that is whole.
func checkFile(path string) (rides int, err error) { return checkOpened(openBackup(path)) }

// friday is in a zone where the week turns at another moment than in UTC.
var friday = time.Date(2026, 12, 25, 10, 0, 0, 0, time.FixedZone("", 13*3600))

func newRider(t testing.TB, name string) (*Store, *Rider) {
	s := must(Open(t.TempDir()))
	t.Cleanup(func() { s.Close() })
	must(s.db.Exec("PRAGMA synchronous = OFF"))
	return s, settle(t, s, name)
}

func settle(t testing.TB, s *Store, name string) *Rider {
	r := must(s.AddRider(name, &config.Rider{Age: 40}))
	v := must(r.Hold(1))
	defer v.Release()
	succeed(t, v.Found(&Village{State: []byte("{}"), Land: []byte("the land of " + name)}))
	return r
}

func realRide(started time.Time, minutes int) Ride {
	length := time.Duration(minutes) * time.Minute
	return Ride{Started: started, Bike: "kettler", Driver: "person", Counted: true, Duration: length, Ended: true,
		Figures: Figures{Pedalling: length, Distance: 300 * float64(minutes), Work: 6000 * float64(minutes), InZone: length / 2}}
}

// add stores a ride, by way of each of the states given.
func add(r *Rider, samples []Sample, states ...Ride) (id int64) {
	v := must(r.Hold(1))
	defer v.Release()
	for _, ride := range states {
		id = must(v.Save(Progress{Ride: ride, Samples: samples, Village: &sim.Saved{}}))
	}
	return id
}

func steady(from, to int, power hw.Watts) (samples []Sample) {
	for second := from; second <= to; second++ {
		samples = append(samples, Sample{Second: second, Power: hw.Measured(power), Cadence: hw.Measured[hw.RPM](80)})
	}
	return samples
}

func TestWeeksAndBestsHoldOnlyRealRides(t *testing.T) {
	_, ada := newRider(t, "Ada")
	monday := Monday(friday)
	add(ada, nil, realRide(monday.AddDate(0, -6, 0), 45))
	add(ada, nil, realRide(monday.Add(-time.Minute), 20))
	// 10 minutes at 100 W, a pause of one, and 2 minutes at 200 W.
	peak := add(ada, append(steady(1, 600, 100), steady(661, 780, 200)...), realRide(monday, 5), realRide(monday, 30))
	turnedToSim := realRide(friday, 90)
	turnedToSim.Counted = false
	add(ada, steady(1, 100, 400), realRide(friday, 60), turnedToSim)
	longest := add(ada, nil, realRide(friday, 50))

	h := must(ada.History(friday))
	if last, this := h.Weeks[6], h.Weeks[7]; last.Pedalling != 20*time.Minute || this.Rides != 2 || this.Pedalling != 80*time.Minute ||
		this.InZone != 40*time.Minute || this.Monday.Day() != 21 || h.AllTime.Rides != 4 || h.AllTime.Distance != 300*145 || len(h.Rides) != 5 {
		t.Errorf("%+v", h)
	}
	var bests []string
	for _, b := range h.Bests {
		bests = append(bests, fmt.Sprint(b.Feat, " ", b.Value, " ", b.RideID))
	}
	if want := []string{"time 3000 5", "distance 15000 5", "work 300 5", "power_1min 200 3", "power_5min 120 3"}; !slices.Equal(bests, want) {
		t.Errorf("the bests are %q", bests)
	}
	if first, beaten := must(ada.Beaten(peak)), must(ada.Beaten(longest)); len(first) > 0 || !slices.Equal(beaten, []string{"distance", "time", "work"}) {
		t.Errorf("a first figure beat %q, and the longest ride %q", first, beaten)
	}
}

func TestASampleComesBackWithWhatWasUnknownStillUnknown(t *testing.T) {
	s, ada := newRider(t, "Ada")
	want := []Sample{{Second: 1, Distance: 1.5, Grade: -0.02, Power: hw.Measure[hw.Watts]{Value: 50, Known: true, Estimated: true}, Target: 55},
		{Second: 9, Cadence: hw.Measured[hw.RPM](0), Pulse: hw.Measured[hw.BPM](101)}}
	if got := must(s.Samples(add(ada, want, realRide(friday, 1)))); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestNamesDifferByMoreThanCaseOrHowTheyAreComposed(t *testing.T) {
	s, zoe := newRider(t, "Zoë")
	if _, err := s.AddRider(" ZOE\u0308 ", nil); !errors.Is(err, ErrNameTaken) || !must(s.Rider("zoË")).Is(zoe) {
		t.Errorf("a second Zoë: %v", err)
	}
	if succeed(t, zoe.Rename("ZOË")); must(s.Riders())[0].Name != "ZOË" {
		t.Error("a change of case was not kept")
	}
}

func TestADeletedRiderLeavesNoTraceEvenUnderAnOlderName(t *testing.T) {
	s, rider := newRider(t, "Maiden-name")
	add(rider, steady(1, 500, 100), realRide(friday, 10))
	add(settle(t, s, "Bea"), nil, realRide(friday, 10))
	succeed(t, s.BackUpAutomatically(3, friday))
	succeed(t, rider.Rename("Married-name"))
	must(s.BackUp("", friday))
	riding := must(rider.Hold(2))
	if _, err := rider.Delete(); err == nil {
		t.Error("a rider was deleted in mid-ride")
	}
	riding.Release()
	if untouched := must(rider.Delete()); len(untouched) > 0 {
		t.Errorf("untouched: %v", untouched)
	}
	for _, path := range append(filesIn(filepath.Join(s.dir, backupsName), ""), s.path) {
		if content := must(os.ReadFile(path)); bytes.Contains(content, []byte("-name")) || must(checkFile(path)) != 1 {
			t.Errorf("%s still has the rider, or has lost Bea", path)
		}
	}
	var left int
	succeed(t, s.db.QueryRow("SELECT (SELECT count(*) FROM samples) + (SELECT count(*) FROM tallies WHERE rider_id = 1) + (SELECT count(*) FROM bests WHERE rider_id = 1)").Scan(&left))
	if left > 0 {
		t.Errorf("%d rows are left", left)
	}
}

func TestDeletingARiderSparesANamesakeInTheBackups(t *testing.T) {
	s, first := newRider(t, "Ada")
	add(first, nil, realRide(friday, 10))
	backup := must(s.BackUp("", friday)).Path
	succeed(t, first.Rename("Ada L"))
	if must(settle(t, s, "Ada").Delete()); must(checkFile(backup)) != 1 {
		t.Error("the first Ada's ride has left the backup")
	}
}

func TestAutomaticBackupsKeepTheLastDaysWhateverTheClockDoes(t *testing.T) {
	s, ada := newRider(t, "Ada")
	for _, days := range []int{0, 1, 2, 2, -9000} {
		add(ada, nil, realRide(friday, 1))
		succeed(t, s.BackUpAutomatically(3, friday.AddDate(0, 0, days)))
	}
	var rides []int
	for _, b := range automaticBackups(s.dir) {
		rides = append(rides, must(checkFile(b.Path)))
	}
	if !slices.Equal(rides, []int{5, 4, 2}) {
		t.Errorf("the backups hold %v rides", rides)
	}
	succeed(t, os.Truncate(automaticBackups(s.dir)[0].Path, 9000))
	if last, _ := LastBackup(s.dir); must(checkFile(last.Path)) != 4 {
		t.Errorf("a damaged backup was offered: %s", last.Path)
	}
}

func TestAFullDiskSpendsTheReserveAndThenLosesNothingThatIsOfferedAgain(t *testing.T) {
	s, ada := newRider(t, "Ada")
	v := must(ada.Hold(2))
	defer v.Release()
	must(s.db.Exec("PRAGMA max_page_count = 1"))
	progress := Progress{Ride: realRide(friday, 10), Samples: steady(1, 600, 100), Village: &sim.Saved{}}
	founding := v.Found(&Village{State: []byte("{}"), Land: make([]byte, 100_000)})
	if _, err := v.Save(progress); founding != nil || !errors.Is(err, ErrFull) || !v.NearlyFull() || exists(filepath.Join(s.dir, reserveName)) {
		t.Fatalf("founding gave %v, and saving %v", founding, err)
	}
	must(s.db.Exec("PRAGMA max_page_count = 100000"))
	if id := must(v.Save(progress)); len(must(s.Samples(id))) != 600 || len(must(ada.Village(2)).Land) != 100_000 || must(ada.History(friday)).AllTime.Rides != 1 {
		t.Error("something was lost, or counted twice")
	}
}

// BenchmarkHistory opens the store and reads the history, with a ride a day of 5 minutes' samples.
func BenchmarkHistory(b *testing.B) {
	var dirs [2]string
	for i, rides := range [...]int{20, 2000} {
		s, ada := newRider(b, "Ada")
		for day := range rides {
			add(ada, steady(1, 300, hw.Watts(100+day/10)), realRide(friday.AddDate(0, 0, day+1-rides), 30))
		}
		dirs[i] = s.dir
	}
	var spent [2]time.Duration
	for b.Loop() {
		for i, dir := range dirs {
			began, s := time.Now(), must(Open(dir))
			must(must(s.KnownRider("Ada")).History(friday))
			s.Close()
			spent[i] += time.Since(began)
		}
	}
	b.ReportMetric(spent[0].Seconds()*1000/float64(b.N), "ms/20rides")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "ratio/2000rides")
}

func TestAMigrationKeepsTheRowsAndOneThatFailsChangesNothing(t *testing.T) {
	s, ada := newRider(t, "Ada")
	add(ada, nil, realRide(friday, 10))
	released := migrations
	defer func() { migrations = released }()
	const addColumn = "ALTER TABLE rides ADD COLUMN weather TEXT NOT NULL DEFAULT 'fair'"
	migrations = append(slices.Clone(released), addColumn, "no such statement")
	if _, err := Open(s.dir); err == nil || must(readVersion(s.db)) != len(released) {
		t.Fatalf("a broken migration gave %v", err)
	}
	migrations = migrations[:len(released)+1]
	later := must(Open(s.dir))
	defer later.Close()
	var weather string
	if succeed(t, later.db.QueryRow("SELECT weather FROM rides").Scan(&weather)); weather != "fair" || must(readVersion(s.db)) != len(migrations) {
		t.Errorf("the ride's weather is %q", weather)
	}
}

func TestABackupIntoAFolderThatIsNotThereWritesNoFileOfItsName(t *testing.T) {
	s, _ := newRider(t, "Ada")
	absent, file := filepath.Join(t.TempDir(), "stick"), filepath.Join(t.TempDir(), "notes")
	succeed(t, os.WriteFile(file, []byte("mine"), 0o600))
	for _, path := range []string{absent + "/", file + "/", file + "/."} {
		if _, err := s.BackUp(path, friday); err == nil || !strings.Contains(err.Error(), "there is no folder "+path) {
			t.Errorf("%s: %v", path, err)
		}
	}
	if exists(absent) || string(must(os.ReadFile(file))) != "mine" {
		t.Error("a file was written in a folder's place")
	}
}
