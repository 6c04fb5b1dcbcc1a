package workout

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
)

func zwoOf(steps string) string {
	return "<workout_file><workout>\n" + steps + "\n</workout></workout_file>"
}

func courseOf(columns, rows string) string {
	return "[COURSE HEADER]\n" + columns + "\n[END COURSE HEADER]\n[COURSE DATA]\n" + rows + "\n[END COURSE DATA]\n"
}

func timed(kind Kind, seconds, from, to, cadence float64) Step {
	return Step{Kind: kind, Seconds: seconds, From: from, To: to, Cadence: cadence}
}

func TestScalingTurnsWattsIntoShares(t *testing.T) {
	written := &Workout{WrittenFor: 300, Steps: []Step{timed(Watts, 60, 150, 270, 90), timed(Share, 60, 1, 1, 0)}}
	want := &Workout{Steps: []Step{timed(Share, 60, 0.5, 0.9, 90), timed(Share, 60, 1, 1, 0)}}
	if got := written.Scaled(); !reflect.DeepEqual(got, want) || written.Steps[0].Kind != Watts {
		t.Errorf("got %+v from %+v", got, written)
	}
}

func TestSteps(t *testing.T) {
	for _, c := range []struct {
		file, text string
		want       []Step
	}{
		{"a.zwo", zwoOf(`<Cooldown Duration="60" PowerLow="0.25" PowerHigh="0.75"/><Cooldown Duration="60" PowerLow="0.75" PowerHigh="0.25"/>`),
			[]Step{timed(Share, 60, 0.75, 0.25, 0), timed(Share, 60, 0.75, 0.25, 0)}},
		{"a.zwo", zwoOf(`<SteadyState Duration="60" PowerLow="0.43" PowerHigh="0.75"/>`), []Step{timed(Share, 60, 0.59, 0.59, 0)}},
		{"a.zwo", zwoOf(`<Ramp Duration="30.5" PowerLow="0.9" PowerHigh="0.5"/><Freeride duration="60.000004" Cadence="80"></FREERIDE><maxeffort DURATION='10,25'/>`),
			[]Step{timed(Share, 30.5, 0.9, 0.5, 0), timed(Free, 60, 0, 0, 80), timed(Max, 10.25, 0, 0, 0)}},
		{"a.zwo", zwoOf(`<IntervalsT Repeat="2" OnDuration="20" OffDuration="10" PowerOnLow="1" PowerOnHigh="1.5" PowerOffLow="0.25" PowerOffHigh="0.75" CadenceLow="90" CadenceHigh="100" CadenceResting="70"/>`),
			slices.Repeat([]Step{timed(Share, 20, 1.25, 1.25, 95), timed(Share, 10, 0.5, 0.5, 70)}, 2)},
		{"a.zwo", zwoOf(`<IntervalsT OnDuration="20" OffDuration="0" OnPower="1"/><Warmup Duration="5" Zone="2"/>`), []Step{timed(Share, 20, 1, 1, 0), timed(Share, 5, 0.65, 0.65, 0)}},
		{"a.xml", `<workout_file><workout><Warmup Duration="9" PowerLow=".5" PowerHigh="1"/></workout><ftpOverride>150</ftpOverride></workout_file>`, []Step{timed(Watts, 9, 75, 150, 0)}},
		{"a.erg", courseOf("MINUTES PERCENT", "0 50\n1 60"), []Step{timed(Share, 60, 0.5, 0.6, 0)}},
		{"a.mrc", courseOf("Minutes\tWatts", "0;50\n; a note\n0,5;60,5;\n0.5 LAP\n0.5,70%\n1, 80 % easy"), []Step{timed(Watts, 30, 50, 60.5, 0), timed(Share, 30, 0.7, 0.8, 0)}},
		{"a.erg", courseOf("FTP = 300", "1 100\n2 120"), []Step{timed(Watts, 60, 100, 100, 0), timed(Watts, 60, 100, 120, 0)}},
	} {
		if got := parse(t, c.file, c.text).Steps; !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s\ngave %v, want %v", c.text, got, c.want)
		}
	}
}

func TestTargetsAreNotRounded(t *testing.T) {
	for file, c := range map[string]struct {
		rows string
		want float64
	}{"a.mrc": {"0 88\n1 88", 187.44}, "a.erg": {"0 150.5\n1 150.5", 150.5}} {
		if got, _ := parse(t, file, courseOf("", c.rows)).At(time.Second, 213); math.Abs(got.Watts-c.want) > 1e-9 {
			t.Errorf("%s gives %v W, want %v", file, got.Watts, c.want)
		}
	}
}

func TestTheTargetFollowsTheSteps(t *testing.T) {
	w := parse(t, "a.zwo", zwoOf(`<Warmup Duration="100" PowerLow="0.5" PowerHigh="1"/><FreeRide Duration="10"/><SteadyState Duration="10" Power="2"/>`))
	for seconds, want := range map[time.Duration]Target{
		-5: {0, 100, 100 * time.Second}, 25: {0, 125, 75 * time.Second}, 100: {1, 0, 10 * time.Second}, 119: {2, 400, time.Second}, 120: {Step: 3},
	} {
		if got, running := w.At(seconds*time.Second, 200); got != want || running != (seconds < 120) {
			t.Errorf("at %d s: %+v, %v", seconds, got, running)
		}
	}
}

func TestCuesCountFromTheirStep(t *testing.T) {
	w := parse(t, "a.zwo", zwoOf(`<textevent timeoffset="75" message="Late"/><FreeRide Duration="60"/>
		<IntervalsT Repeat="2" OnDuration="5" OffDuration="5" OnPower="1" OffPower="1"><TextEvent TimeOffset="12" Duration="20" message="Up & away"/><gameplayevent type="x"/></IntervalsT>`))
	for seconds, want := range map[time.Duration]string{71: "", 72: "Up & away", 75: "Late", 85: "Up & away", 92: ""} {
		if got := w.CueAt(seconds * time.Second); got != want {
			t.Errorf("at %d s: %q, want %q", seconds, got, want)
		}
	}
	w = parse(t, "a.mrc", courseOf("", "0 50\n9 50")+"[COURSE TEXT]\n30\tCadence 90\n10\tGo on\t5\n50 Two words 7\n[END COURSE TEXT]")
	if want := []Cue{{10, 5, "Go on"}, {30, 10, "Cadence 90"}, {50, 7, "Two words"}}; !reflect.DeepEqual(w.Cues, want) || w.Name != "a" {
		t.Errorf("got %+v", w)
	}
}

func TestWindows1252KeepsItsAccentsAndDashes(t *testing.T) {
	for _, declared := range []string{"", `<?xml version="1.0" encoding="windows-1252"?>`, `<?xml version="1.0" encoding="UTF-8"?>`} {
		w := parse(t, "a.zwo", encoded(t, charmap.Windows1252, declared+
			`<workout_file><name>Côte – été</name><description>Über<br>50 €</description><workout><FreeRide Duration="1"/></workout></workout_file>`))
		if w.Name != "Côte – été" || w.Description != "Über 50 €" {
			t.Errorf("with %q: %+v", declared, w)
		}
	}
}

func TestTextHoldsNothingThatATerminalWouldObey(t *testing.T) {
	if got := parse(t, "a.zwo", zwoOf(`<FreeRide Duration="9"><textevent message="Red&#155;31m hill"/></FreeRide>`)).Cues[0].Text; got != "Red 31m hill" {
		t.Errorf("got %q", got)
	}
}
