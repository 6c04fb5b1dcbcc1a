package export

import (
	"bytes"
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/muktihari/fit/decoder"
	"github.com/muktihari/fit/profile/filedef"
)

// troubledRide lasts a minute. The bike is silent from 20 s to 27 s, and the strap is lost at 40 s.
func troubledRide() Ride {
	ride := Ride{
		Rider: "=Zoë <3 & co", Start: time.Date(2026, 3, 1, 9, 0, 0, 7e8, time.FixedZone("", 3600)),
		Duration: time.Minute, Moving: 50 * time.Second, DistanceM: 300, ClimbM: 12, WorkKJ: 5.3, Calories: 7,
	}
	for second := range 60 {
		at := float64(second)
		s := Sample{time.Duration(second) * time.Second, 5 * at, 18, at/5 - 2, -0.04, new(79.6), new(100.4), new(120.5), new(105.0)}
		switch {
		case second >= 20 && second < 28:
			continue
		case second >= 50:
			s.PulseBPM = nil
		case second >= 40:
			s.PulseBPM = new(float64(second % 2))
		}
		ride.Samples = append(ride.Samples, s)
	}
	return ride
}

func bareRide() Ride { return Ride{Start: troubledRide().Start, Samples: []Sample{{}}} }

func written(t *testing.T, format Format, ride Ride) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	if err := Write(&file, format, ride); err != nil {
		t.Fatal(err)
	}
	return &file
}

func decodedFIT(t *testing.T, ride Ride) *filedef.Activity {
	t.Helper()
	file, err := decoder.New(written(t, FIT, ride)).Decode()
	if err != nil {
		t.Fatal(err)
	}
	a := filedef.NewActivity(file.Messages...)
	if a.FileId.Type.String() != "activity" || len(a.Records) != len(ride.Samples) || len(a.Laps) != 1 || len(a.Sessions) != 1 || a.Activity == nil {
		t.Fatalf("a message is missing: %+v", a)
	}
	return a
}

func TestFITHasEveryMessageThatSitesRequire(t *testing.T) {
	a := decodedFIT(t, troubledRide())
	s := a.Sessions[0]
	got := []float64{s.TotalElapsedTimeScaled(), s.TotalTimerTimeScaled(), s.TotalMovingTimeScaled(), s.TotalDistanceScaled(), float64(s.TotalAscent),
		float64(s.TotalWork), float64(s.TotalCalories), float64(s.AvgHeartRate), float64(s.AvgCadence), float64(s.AvgPower), s.MaxSpeedScaled()}
	if want := []float64{60, 52, 50, 300, 12, 5300, 7, 121, 80, 100, 5}; !slices.Equal(got, want) {
		t.Errorf("the session holds %v, want %v", got, want)
	}
	var timer []string
	for _, e := range a.Events {
		timer = append(timer, e.Timestamp.Format("15:04:05 ")+e.EventType.String())
	}
	if want := []string{"08:00:00 start", "08:00:20 stop_all", "08:00:28 start", "08:01:00 stop_all"}; !slices.Equal(timer, want) {
		t.Errorf("the timer: %v", timer)
	}
	if a.UserProfile.FriendlyName != troubledRide().Rider || a.Activity.LocalTimestamp.Sub(a.Activity.Timestamp) != time.Hour {
		t.Errorf("rider %q, at %v", a.UserProfile.FriendlyName, a.Activity.LocalTimestamp)
	}
}

func TestWhatIsUnknownIsLeftOut(t *testing.T) {
	a := decodedFIT(t, bareRide())
	if s, r := a.Sessions[0], a.Records[0]; s.AvgHeartRate != 0xff || s.AvgPower != 0xffff || s.TotalCalories != 0xffff || r.HeartRate != 0xff || r.Cadence != 0xff {
		t.Errorf("FIT: %+v, %+v", s, r)
	}
	for _, element := range []string{"HeartRate", "Cadence", "Watts", "Notes"} {
		if strings.Contains(written(t, TCX, bareRide()).String(), element) {
			t.Errorf("TCX holds %s", element)
		}
	}
}

func TestCSVHasARowForEachSample(t *testing.T) {
	rows := strings.Split(written(t, CSV, troubledRide()).String(), "\n")
	for i, want := range map[int]string{
		0:  "time,t_s,distance_m,speed_kmh,altitude_m,grade_pct,cadence_rpm,power_w,hr_bpm,target_w,rider",
		20: "2026-03-01T08:00:19Z,19,95.0,18.00,1.8,0.0,80,100,121,105,'=Zoë <3 & co",
		21: "2026-03-01T08:00:28Z,28,140.0,18.00,3.6,0.0,80,100,121,105,'=Zoë <3 & co",
		34: "2026-03-01T08:00:41Z,41,205.0,18.00,6.2,0.0,80,100,,105,'=Zoë <3 & co",
	} {
		if rows[i] != want {
			t.Errorf("row %d is %s", i, rows[i])
		}
	}
}

func TestNoNameBecomesAFormula(t *testing.T) {
	for name, want := range map[string]string{"+1": "'+1", " @a": " '@a", "-2": "'-2", "\t=1": "\t'=1", "a;=1": "a;'=1", `Ann-Marie, "Jr"`: `Ann-Marie, "Jr"`} {
		ride := bareRide()
		ride.Rider = name
		if rows, err := csv.NewReader(written(t, CSV, ride)).ReadAll(); err != nil || rows[1][10] != want {
			t.Errorf("%q became %q, %v", name, rows, err)
		}
	}
}

func TestARefusedRideLeavesTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "ride.FIT")
	if err := WriteFile(path, troubledRide()); err != nil {
		t.Fatal(err)
	}
	for want, spoil := range map[string]func(*Ride){
		"no samples":                   func(r *Ride) { r.Samples = nil },
		"sample 3 of the ride is at":   func(r *Ride) { r.Samples[2].Elapsed = time.Second },
		"at 4s, holds a value that is": func(r *Ride) { r.Samples[4].SpeedKMH = math.NaN() },
		"a total":                      func(r *Ride) { r.ClimbM = math.Inf(1) },
		"dated 1970":                   func(r *Ride) { r.Start = time.Unix(1e6, 0) },
	} {
		ride := troubledRide()
		spoil(&ride)
		if err := WriteFile(path, ride); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for name, want := range map[string]string{"ride.gpx": "must end in .fit, .tcx or .csv", "none/ride.csv": "none/ride.csv cannot be written: no such file"} {
		if err := WriteFile(filepath.Join(folder, name), troubledRide()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	files, _ := os.ReadDir(folder)
	if kept, _ := os.ReadFile(path); len(files) != 1 || !bytes.Equal(kept, written(t, FIT, troubledRide()).Bytes()) {
		t.Errorf("the folder holds %v", files)
	}
}
