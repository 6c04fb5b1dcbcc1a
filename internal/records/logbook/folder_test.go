package logbook_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/records/logbook"
	"pedalvale/internal/records/store"
)

// storeRide stores a person's ride of three seconds and then a long pause, with the pulses 25, 120 and 240.
func storeRide(t *testing.T, name string) (*store.Store, *store.Rider, store.Ride) {
	data := must(store.Open(t.TempDir()))
	t.Cleanup(func() { data.Close() })
	rider := must(data.Rider(name))
	valley := must(rider.Hold(1))
	defer valley.Release()
	must(0, valley.Found(&store.Village{State: []byte("{}"), Land: []byte("land")}))
	progress := store.Progress{Ride: store.Ride{
		Started: time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC), Duration: time.Minute, Driver: "person", Counted: true, Ended: true,
		Figures: store.Figures{Pedalling: 3 * time.Second, Distance: 15},
	}}
	for i, pulse := range []hw.BPM{25, 120, 240} {
		progress.Samples = append(progress.Samples, store.Sample{Second: i + 1, Speed: 5, Pulse: hw.Measure[hw.BPM]{Value: pulse, Known: true}})
	}
	must(valley.Save(progress))
	return data, rider, must(rider.Rides(1))[0]
}

func namesIn(folder string) (names []string) {
	for _, entry := range must(os.ReadDir(folder)) {
		names = append(names, entry.Name())
	}
	return names
}

func TestAStoredPulseThatNoOneCanHaveIsLeftOut(t *testing.T) {
	data, _, ride := storeRide(t, "Ada")
	path := filepath.Join(t.TempDir(), "ride.csv")
	must(0, logbook.Export(data, ride, path))
	var pulses []string
	for row := range strings.Lines(string(must(os.ReadFile(path)))) {
		pulses = append(pulses, strings.Split(row, ",")[8])
	}
	if want := []string{"hr_bpm", "", "120", ""}; !slices.Equal(pulses, want) {
		t.Errorf("got %q, want %q", pulses, want)
	}
}

func TestAnAutomaticExportSpellsItsRidersName(t *testing.T) {
	for name, want := range map[string]string{
		"श्रीराम": "श्रीराम", "น้ำ": "น้ำ", "علی\u200cرضا": "علی\u200cرضا", "../Ann: \u202eMarie": "Ann_Marie",
		strings.Repeat("𠮷", 60): strings.Repeat("𠮷", 40),
	} {
		data, _, ride := storeRide(t, name)
		to := config.Records{ExportFolder: t.TempDir(), ExportFormat: "fit"}
		must(0, logbook.ExportToFolder(data, ride, to))
		if got := namesIn(to.ExportFolder); !slices.Equal(got, []string{"2026-03-01-0900-" + want + "-1.fit"}) {
			t.Errorf("%q is exported as %q", name, got)
		}
	}
}

func TestDeletingARiderRemovesTheirAutomaticExportsEvenAfterARename(t *testing.T) {
	data, rider, ride := storeRide(t, "Ada")
	to := config.Records{ExportFolder: t.TempDir(), ExportFormat: "tcx"}
	must(0, logbook.ExportToFolder(data, ride, to))
	must(0, rider.Rename("Grace"))
	untouched := must(logbook.DeleteRider(data, rider, config.Records{}))
	if left := namesIn(to.ExportFolder); len(untouched) > 0 || len(left) > 0 {
		t.Errorf("named %v, and left %v", untouched, left)
	}
}

// The first release wrote the files under testdata for the ride of storeRide.
func TestDeletingARiderReachesTheFirstReleasesAutomaticExports(t *testing.T) {
	const edited, anothers = "2026-03-01-0900-Ada_edited-1.csv", "2026-03-01-0900-Ada-2.csv"
	data, rider, _ := storeRide(t, "Ada")
	folder := must(filepath.EvalSymlinks(t.TempDir()))
	must(0, os.CopyFS(folder, os.DirFS("testdata/first-release")))
	table := must(os.ReadFile(filepath.Join(folder, "2026-03-01-0900-Ada-1.csv")))
	must(0, os.WriteFile(filepath.Join(folder, edited), append(table, "my notes\n"...), 0o600))
	must(0, os.WriteFile(filepath.Join(folder, anothers), table, 0o600))

	untouched := must(logbook.DeleteRider(data, rider, config.Records{ExportFolder: folder}))
	if left := namesIn(folder); !slices.Equal(untouched, []string{filepath.Join(folder, edited)}) || !slices.Equal(left, []string{anothers, edited}) {
		t.Errorf("named %v, and left %v", untouched, left)
	}
}
