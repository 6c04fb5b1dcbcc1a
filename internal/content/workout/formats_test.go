package workout

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/muktihari/fit/encoder"
	"github.com/muktihari/fit/profile/mesgdef"
	"github.com/muktihari/fit/profile/typedef"
	"github.com/muktihari/fit/proto"

	"pedalvale/internal/testkit/programtest"
)

func steady(kind Kind, seconds, load float64) Step { return timed(kind, seconds, load, load, 0) }

func sloped(seconds, grade float64) Step { return Step{Kind: Grade, Seconds: seconds, GradePct: grade} }

func road(metres, grade, seconds float64) Step {
	return Step{Kind: Grade, Metres: metres, GradePct: grade, Seconds: seconds}
}

func expect(t *testing.T, what string, got *Workout, want Workout) {
	t.Helper()
	if !reflect.DeepEqual(got.Steps, want.Steps) || !reflect.DeepEqual(got.Cues, want.Cues) || got.WrittenFor != want.WrittenFor {
		t.Errorf("%s\ngave %+v\nwant %+v", what, *got, want)
	}
}

func TestFilesFromPublicReports(t *testing.T) {
	for file, want := range map[string]Workout{
		"zwo-two-line-cue.zwo":     {Steps: []Step{steady(Share, 60, 0.5)}, Cues: []Cue{{1, 10, "If your knees hurt, do not push harder on the next hill"}}},
		"erg-ftp-header.erg":       {Steps: []Step{steady(Watts, 120, 150), steady(Watts, 120, 270)}, WrittenFor: 300},
		"mrc-cue-style-fields.mrc": {Steps: []Step{steady(Share, 120, 0.5)}, Cues: []Cue{{30, 8, "Relax your shoulders"}}},
		"mrc-interval-data.mrc":    {Steps: []Step{steady(Share, 120, 0.5)}},
		"zwo-absolute-watts.zwo":   {Steps: []Step{steady(Watts, 300, 140)}},
		"zwo-slope-only.zwo":       {Steps: []Step{steady(Share, 60, 0.5), sloped(60, 4)}},
		"workout.fit":              {Steps: []Step{steady(Share, 300, 0.55)}},
		"workout-intervals-icu.txt": {Steps: append([]Step{steady(Share, 300, 0.5)},
			slices.Repeat([]Step{steady(Watts, 60, 120), steady(Watts, 60, 60)}, 3)...)},
		"course.crs": {Steps: []Step{road(500, 1, 90), road(800, 3, 201.6)}},
		"route.gpx":  {Steps: []Step{road(1112, 3.6, 304.243)}},
	} {
		w, err := Load(programtest.SharedFile(t, "cases/"+file))
		if err != nil {
			t.Error(err)
			continue
		}
		expect(t, file, w, want)
	}
	if _, err := Load(programtest.SharedFile(t, "cases/zwo-curly-quotes.zwo")); err == nil || !strings.Contains(err.Error(), ":5:38: “ is a curly quote") {
		t.Errorf("curly quotes gave %v", err)
	}
}

func TestEachDialectOfTheTextFormats(t *testing.T) {
	half := []Step{steady(Share, 120, 0.5)}
	for _, c := range []struct {
		file, text string
		want       Workout
	}{
		{"a.zwo", zwoOf(`<SteadyState Duration="120" Power="0.5"><textevent y="270" message="stand up"/><textevent y="240" duration="20" message="Do not"/>
			<TextNotification timeOffset="30" y="240" text="Never"/><TextNotification timeOffset="32" y="270" text="sprint"/><TextNotification timeOffset="35" y="240" text="Now"/>
			<textevent timeoffset="60" mssage="One"/><textevent timeoffset="60" message="two"/><textevent timeoffset="60" message="two"/><textevent timeoffset="62" message="Other"/></SteadyState>`),
			Workout{Steps: half, Cues: []Cue{{0, 20, "Do not stand up"}, {30, 10, "Never"}, {32, 10, "Never sprint"}, {35, 10, "Now sprint"}, {60, 10, "One two"}, {62, 10, "Other"}}}},
		{"a.zwo", zwoOf(`<Warmup Duration="9" PowerLow="0" PowerHigh="150"/><IntervalsT OnDuration="5" OffDuration="6" OnPower="200 W" OffPower="50%"/><SteadyState Duration="7" PowerLow="100" PowerHigh="120"/>`),
			Workout{Steps: []Step{timed(Watts, 9, 0, 150, 0), steady(Watts, 5, 200), steady(Share, 6, 0.5), steady(Watts, 7, 110)}}},
		{"a.zwo", zwoOf(`<IntervalsT OnDuration="5" OffDuration="6" OnSlopeTarget="9" OffSlope="-1,5"/><SteadyState Duration="7" Power="0.5" Slope="3"/><FreeRide Duration="8" Slope="0"/><Ramp Duration="10" SlopeLow="1" SlopeHigh="3"/>`),
			Workout{Steps: []Step{sloped(5, 9), sloped(6, -1.5), steady(Share, 7, 0.5), sloped(8, 0), sloped(3.333, 1), sloped(3.334, 2), sloped(3.333, 3)}}},
		{"a.erg", courseOf(";MINUTES\tPERCENT\nFTP = 250", "0 50\n2 50"), Workout{Steps: half}},
		{"a.mrc", courseOf("# minutes watts\nFTP=250W", "0 50\n2 50"), Workout{Steps: []Step{steady(Watts, 120, 50)}, WrittenFor: 250}},
		{"a.erg", courseOf("DESCRIPTION = Two\nlines of it.\nMINUTES PERCENT\n;MINUTES WATTS", "0 50\n2 50") + "[PERFPRO]\n1\tx\n[COURSE TEXT]\n" +
			"5\tCadence 90\t8\t0\t0\t72\t255\t0\n30 Cadence 80 6 0 0 72 255 0\n[END COURSE TEXT]\n[MODE DATA]\n0\t1\n[END MODE DATA]",
			Workout{Steps: half, Cues: []Cue{{5, 8, "Cadence 90"}, {30, 6, "Cadence 80"}}}},
		{"a.txt", courseOf("UNITS = ENGLISH\nDISTANCE GRADE WIND", "1\t0\t0\nLAP Top\n0.5,-10,0") + "[COURSE TEXT]\n0.5\tHalfway\t5\n",
			Workout{Steps: []Step{road(1609.344, 0, 231.746), road(804.672, -10, 64.374)}, Cues: []Cue{{115.873, 5, "Halfway"}}}},
		{"a.txt", "Sweet spot 2x20\n\n- 1h2m30s ramp 50%-75% 85-95rpm\n- bring water\n\nMain set 2x\n\n- Go at 95% soon 1m30 200-240w\n- 30\" Z1\n\n- 1'30\" freeride\n-2 min recovery at 40%\n- 5m 70% HR\n- Sit 20^Stand <!> 45s Z2-Z3",
			Workout{
				Steps: []Step{
					timed(Share, 3750, 0.5, 0.75, 90), steady(Watts, 90, 220), steady(Share, 30, 0.5), steady(Watts, 90, 220), steady(Share, 30, 0.5),
					steady(Free, 90, 0), steady(Share, 120, 0.4), steady(Free, 300, 0), steady(Share, 45, (zoneShares[1]+zoneShares[2])/2),
				},
				Cues: []Cue{{3750, 10, "Go at"}, {3870, 10, "Go at"}, {4200, 10, "70% HR"}, {4500, 10, "Sit"}, {4520, 10, "Stand"}},
			}},
	} {
		expect(t, c.text, parse(t, c.file, c.text), c.want)
	}
}

func fitOf(t *testing.T, kind typedef.File, messages ...proto.Message) string {
	t.Helper()
	var file bytes.Buffer
	all := append([]proto.Message{mesgdef.NewFileId(nil).SetType(kind).ToMesg(nil)}, messages...)
	if err := encoder.New(&file).Encode(&proto.FIT{Messages: all}); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestFITWorkouts(t *testing.T) {
	lasting := func(seconds uint32, target typedef.WktStepTarget) *mesgdef.WorkoutStep {
		return mesgdef.NewWorkoutStep(nil).SetDurationType(typedef.WktStepDurationTime).SetDurationValue(1000 * seconds).SetTargetType(target)
	}
	repeating := func(from, times uint32) proto.Message {
		return mesgdef.NewWorkoutStep(nil).SetDurationType(typedef.WktStepDurationRepeatUntilStepsCmplt).SetDurationValue(from).SetTargetValue(times).ToMesg(nil)
	}
	const power, open = typedef.WktStepTargetPower, typedef.WktStepDurationOpen
	w := parse(t, "a.fit", fitOf(t, typedef.FileWorkout,
		mesgdef.NewWorkout(nil).SetWktName("Ladder").SetSport(typedef.SportCycling).ToMesg(nil),
		lasting(0, power).SetDurationType(open).SetIntensity(typedef.IntensityWarmup).SetTargetValue(1).ToMesg(nil),
		lasting(20, power).SetCustomTargetValueLow(1190).SetCustomTargetValueHigh(1210).
			SetSecondaryTargetType(typedef.WktStepTargetCadence).SetSecondaryCustomTargetValueLow(90).SetSecondaryCustomTargetValueHigh(100).ToMesg(nil),
		repeating(1, 2),
		lasting(60, typedef.WktStepTargetHeartRate).SetCustomTargetValueLow(220).SetCustomTargetValueHigh(230).SetWktStepName("Rest").ToMesg(nil),
		repeating(1, 2),
		lasting(0, power).SetDurationType(open).SetTargetValue(7).ToMesg(nil),
	))
	hard, rest := timed(Watts, 20, 200, 200, 95), steady(Free, 60, 0)
	expect(t, "a FIT workout", w, Workout{
		Steps: []Step{steady(Share, 300, 0.5), hard, hard, rest, hard, hard, rest, steady(Free, 300, 0)},
		Cues:  []Cue{{340, 10, "Rest 120-130 bpm"}, {440, 10, "Rest 120-130 bpm"}},
	})
	if w.Name != "Ladder" {
		t.Errorf("it is named %q", w.Name)
	}

	for want, file := range map[string]string{
		"is a workout for running":            fitOf(t, typedef.FileWorkout, mesgdef.NewWorkout(nil).SetSport(typedef.SportRunning).ToMesg(nil)),
		"at step 1: it ends by distance":      fitOf(t, typedef.FileWorkout, lasting(1, power).SetDurationType(typedef.WktStepDurationDistance).ToMesg(nil)),
		"at step 1: it repeats steps that do": fitOf(t, typedef.FileWorkout, repeating(5, 2)),
		"its power is out of range":           fitOf(t, typedef.FileWorkout, lasting(1, power).SetCustomTargetValueLow(90).SetCustomTargetValueHigh(1200).ToMesg(nil)),
		"has no heights":                      fitOf(t, typedef.FileActivity),
		"is no workout, course":               fitOf(t, typedef.FileSettings),
	} {
		if _, err := Parse("a.fit", []byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFITCourseIsRiddenAsItsGrades(t *testing.T) {
	var records []proto.Message
	for metres := 0.0; metres <= 1000; metres += 50 {
		records = append(records, mesgdef.NewRecord(nil).SetDistanceScaled(metres).SetAltitudeScaled(100+metres/25).ToMesg(nil))
	}
	expect(t, "a FIT course", parse(t, "a.fit", fitOf(t, typedef.FileCourse, records...)), Workout{Steps: []Step{road(1000, 4, 288)}})
}

const metresPerDegree = 111_194.9

// gpxOf returns a track that goes east along the 60th parallel, where a degree is half as long as at the equator.
func gpxOf(points int, apart float64, height func(metres float64) float64) string {
	var text strings.Builder
	text.WriteString(`<?xml version="1.0" encoding="ISO-8859-1"?><gpx xmlns="http://www.topografix.com/GPX/1/1"><wpt lat="1" lon="1"><name>Cafe</name></wpt><trk><name>Hill</name><trkseg>`)
	for i := range points {
		metres := float64(i) * apart
		fmt.Fprintf(&text, `<trkpt lat="60" lon="%.7f"><ele>%.1f</ele><time>2020-01-01T10:00:00Z</time><extensions><hr>120</hr></extensions></trkpt>`+"\n",
			math.Remainder(179.99+2*metres/metresPerDegree, 360), height(metres))
	}
	return text.String() + `</trkseg></trk></gpx>`
}

func TestNoiseInARecordedRideMakesNoHills(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 1))
		// Up at 5% for 2 km and then level, with 2 m of noise and a spike of 60 m now and then.
		w := parse(t, "a.gpx", gpxOf(572, 7, func(metres float64) float64 {
			height := 300 + min(metres, 2000)/20 + 2*random.NormFloat64()
			if random.IntN(100) == 0 {
				height += 60
			}
			return height
		}))
		if w.Name != "Hill" || math.Abs(w.Metres()-3997) > 2 || math.Abs(w.Climb()-100) > 8 {
			t.Errorf("seed %d: %s is %g m long and climbs %g m", seed, w.Name, w.Metres(), w.Climb())
		}
		end := 0.0
		for _, step := range w.Steps {
			end += step.Metres
			if end <= 1800 && math.Abs(step.GradePct-5) > 2.5 || end > 2300 && math.Abs(step.GradePct) > 2.5 {
				t.Errorf("seed %d: the grade is %g%% at %g m", seed, step.GradePct, end)
			}
		}
	}
}

func TestGapsInATrackAreNotRidden(t *testing.T) {
	point := func(latitude, height float64) string {
		return fmt.Sprintf(`<trkpt lat="%g" lon="6"><ele>%g</ele></trkpt>`, latitude, height)
	}
	w := parse(t, "a.gpx", `<gpx><rte><rtept lat="1" lon="1"><ele>1</ele></rtept><rtept lat="1.1" lon="1"><ele>900</ele></rtept></rte><trk><trkseg>`+
		point(50, 100)+`<trkpt lat="0" lon="0"><ele>0</ele></trkpt><trkpt lat="50.005" lon="6"/>`+point(50.01, 100)+`</trkseg><trkseg>`+point(51, 700)+point(51.01, 700)+`</trkseg></trk></gpx>`)
	expect(t, "two level segments", w, Workout{Steps: []Step{road(2224, 0, 320.256)}})
}

func TestOnlyAGPXMayBeLarge(t *testing.T) {
	long := programtest.WriteFile(t, "long.gpx", gpxOf(36_000, 7, func(float64) float64 { return 50 }))
	if w, err := Load(long); err != nil || math.Abs(w.Metres()-251_993) > 50 {
		t.Errorf("ten hours' recording gave %v", err)
	}
	if err := os.Truncate(long, 1<<36); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(long); err == nil || !strings.Contains(err.Error(), "larger than the limit of 32 MiB") {
		t.Errorf("got %v", err)
	}
}
