package workout

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"pedalvale/internal/base/yamlfile"
)

var faulty = []struct{ file, text, want string }{
	{"a.zwo", " \n", "a.zwo:1:1: is empty"},
	{"a.zwo", "hello", "a.zwo:1:1: is not a .zwo workout"},
	{"a.zwo", zwoOf(""), "a.zwo:1:1: has no steps"},
	{"a.zwo", zwoOf(`  <SteadyStat Duration="1" Power="1"/>`), `a.zwo:2:3: unknown step <SteadyStat>; did you mean "SteadyState"?`},
	{"a.zwo", zwoOf(`<Ramp Duration="1" Power="1"><Ramp/></Ramp>`), "a.zwo:2:30: <Ramp> is inside the step"},
	{"a.zwo", zwoOf(`<SteadyState Duration="1" Power="7500"/>`), "a.zwo:2:27: Power: 7500 is out of range; write a share of FTP or watts from 0 to 3000, such as 0.75"},
	{"a.zwo", zwoOf(`<Ramp Duration="1" PowerLow="0.5" PowerHigh="200"/>`), "a.zwo:2:1: a ramp goes between watts and a percentage"},
	{"a.zwo", zwoOf(`<SteadyState Duration="1" Slope="45"/>`), "a.zwo:2:27: Slope: 45 is out of range; write a grade in percent from -40 to 40"},
	{"a.zwo", zwoOf(`<SteadyState Duration="1" Power=“0.6”/>`), "a.zwo:2:33: “ is a curly quote"},
	{"a.zwo", zwoOf(`<SteadyState Duration="1” Power="0.6"/>`), "a.zwo:2:25: ” is a curly quote"},
	{"a.zwo", zwoOf(`<SteadyState Duration=‘1’ Power=‘0.6’/>`), "a.zwo:2:23: ‘ is a curly quote"},
	{"a.zwo", zwoOf(`<FreeRide><textevent message="Say “go”"/></FreeRide>`), "a.zwo:2:1: <FreeRide> has no Duration"},
	{"a.zwo", "<!DOCTYPE html>\n<html><body>", "a.zwo: is a web page"},
	{"a.zwo", "{\\rtf1 <workout_file>", "a.zwo: is a rich text"},
	{"a.zip", "PK\x03\x04", "a.zip: is a ZIP archive"},
	{"a.fit.gz", "\x1f\x8b\x08", "a.fit.gz: is packed with gzip"},
	{"a.tcx", `<?xml version="1.0"?><TrainingCenterDatabase>`, "a.tcx: is a Garmin TCX file; export"},
	{"a.json", `{ "steps": [] }`, "a.json: is a JSON file; export"},
	{"a.fit", "\x0e\x10\x00\x00\xff\x00\x00\x00.FIT\x00\x00", "a.fit: this FIT file is damaged or cut short"},
	{"a.gpx", `<gpx><trk><trkseg><trkpt lat="1" lon="1"/><trkpt lat="1.1" lon="1"/></trkseg></trk></gpx>`, "a.gpx: this GPX route has no heights"},
	{"a.gpx", "<gpx><trk>\n<trkseg>", "a.gpx:2:9: this GPX file is damaged or cut short"},
	{"a.gpx", `<gpx><rte><rtept lat="1" lon="1"><ele>5</ele></rtept><rtept lat="41" lon="1"><ele>5</ele></rtept></rte></gpx>`, "a.gpx: this GPX route is 4448 km long"},
	{"a.txt", "- 5m 50%\n- 2km 80%", "a.txt:2:1: this step is measured in distance"},
	{"a.txt", "- 5m 50%\n- 5n 80%", "a.txt:2:1: this step has no time"},
	{"a.txt", "- 5m 50", `a.txt:1:1: "50" is no load`},
	{"a.txt", "- 5m 80% Pace", "a.txt:1:1: a pace is for running"},
	{"a.txt", "- 5m 60% MMP 5m", "a.txt:1:1: only intervals.icu knows this target; download the workout from there as .zwo"},
	{"a.txt", "Main 99999x\n- 1m 50%", "a.txt:1:1: the workout passes the limit of 24 hours"},
	{"a.crs", courseOf("", "1 55 0"), "a.crs:5:3: 55 is out of range; write a grade"},
	{"a.zwo", zwoOf(`<SteadyState Duration="1" Power="NaN"/>`), `a.zwo:2:27: Power: "NaN" is not a number`},
	{"a.zwo", zwoOf(`<SteadyState Duration="1" Powr="1"/>`), "a.zwo:2:1: <SteadyState> has no Power"},
	{"a.zwo", zwoOf(`<SteadyState Duration="1" Power="1" power="2"/>`), "a.zwo:2:27: power is given twice"},
	{"a.zwo", zwoOf(`<FreeRide/>`), "a.zwo:2:1: <FreeRide> has no Duration"},
	{"a.zwo", zwoOf(`<FreeRide Duration="-1"/>`), "a.zwo:2:11: Duration: -1 is out of range"},
	{"a.zwo", zwoOf(`<FreeRide Duration="1,200"/>`), `a.zwo:2:11: Duration: "1,200" can be read two ways; write 1200 or 1.200`},
	{"a.zwo", zwoOf(`<FreeRide Duration="1">`), "a.zwo:2:1: <FreeRide> is still open at </workout>"},
	{"a.zwo", zwoOf(`<FreeRide Duration="1/>`), "a.zwo:3:1: is not XML here"},
	{"a.zwo", zwoOf(`<Ramp Duration="1" PowerLow="1"/>`), "a.zwo:2:1: <Ramp> has only one end"},
	{"a.zwo", zwoOf(`<IntervalsT Repeat="2.5"/>`), "a.zwo:2:13: Repeat: 2.5 is not a count"},
	{"a.zwo", zwoOf(`<IntervalsT Repeat="99999" OnDuration=".1" OffDuration=".1" OnPower="1" OffPower="1"/>`), "a.zwo:2:1: the workout passes the limit of 100000 steps"},
	{"a.zwo", zwoOf(`<FreeRide Duration="86400"/><FreeRide Duration="1"/>`), "a.zwo:2:29: the workout passes the limit of 24 hours"},
	{"a.zwo", "<workout_file>\n<workout><FreeRide Duration='1'/>", "a.zwo:2:1: <workout> is never closed"},
	{"a.zwo", "<workout_file><sportType>run</sportType></workout_file>", "a.zwo:1:15: this workout is for running"},
	{"a.zwo", "<workout_file><durationType>distance</durationType></workout_file>", "a.zwo:1:15: these steps are measured in distance"},
	{"a.zwo", "<workout_file><FreeRide Duration='1'/></workout_file>", "a.zwo:1:15: <FreeRide> is outside <workout>"},
	{"a.zwo", strings.Repeat("<a>", 40), "a.zwo:1:97: elements are nested past the limit of 32"},
	{"a.erg", "a shopping list", "a.erg:1:1: has no steps"},
	{"a.erg", "0 100\n1 100", "a.erg:1:1: this row is in no section"},
	{"a.erg", "[COURSE DATA]\n0 100\n1 10", "a.erg:3:5: the file ends among its data"},
	{"a.erg", "[COURSE DTA]", `a.erg:1:1: unknown section [COURSE DTA]; did you mean "[COURSE DATA]"?`},
	{"a.erg", courseOf("DESCRIPTION = Easy\nMINUTS PERCENT", ""), `a.erg:3:1: "MINUTS PERCENT" is neither`},
	{"a.erg", courseOf("", "0 100\n2 100\n1 100"), "a.erg:7:1: the time goes back from 2 to 1 minutes"},
	{"a.erg", courseOf("", " 0  1O0"), `a.erg:5:5: "1O0" is not a number; write watts`},
	{"a.erg", courseOf("", "0 9000"), "a.erg:5:3: 9000 is out of range"},
	{"a.erg", courseOf("", "0"), "a.erg:5:1: a row needs minutes and a load"},
	{"a.erg", courseOf("", "0 1 200"), "a.erg:5:5: a third number"},
	{"a.erg", courseOf("", "0 100\n1 50%"), "a.erg:6:3: a ramp goes between watts and a percentage"},
	{"a.txt", courseOf("", "0 100"), "a.txt:5:3: the load has no unit"},
	{"a.erg", "[COURSE TEXT]\nsoon Go", `a.erg:2:1: "soon" is not a number`},
}

func TestFaultsNameTheirPlaceAndCause(t *testing.T) {
	for _, c := range append(faulty, []struct{ file, text, want string }{
		{"a.erg", "[COURSE TEXT]\n" + strings.Repeat("1 Go\n", MaxCues+1), "a.erg:10002:1: the workout passes the limit of 10000 cues"},
		{"a.erg", strings.Repeat(" ", yamlfile.MaxBytes+1), "a.erg: is larger than the limit of 4 MiB"},
	}...) {
		if _, err := Parse(c.file, []byte(c.text)); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got  %v\nwant %s", err, c.want)
		}
	}
}

func fuzzReader(f *testing.F, file, sound string) {
	f.Add([]byte(sound))
	for _, c := range faulty {
		if c.file == file && !strings.Contains(c.want, "limit") {
			f.Add([]byte(c.text))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		w, err := Parse(file, data)
		if err != nil {
			if fault, ok := errors.AsType[*yamlfile.Error](err); !ok || fault.Pos.File != file || strings.Contains(err.Error(), "\n") {
				t.Fatalf("not one line with a place: %v", err)
			}
			return
		}
		if w.Duration() <= 0 || w.Duration() > MaxDuration || !reflect.DeepEqual(throughJSON(t, w), w) {
			t.Fatalf("%+v", w)
		}
		if target, running := w.At(w.Duration()-1, MaxWatts/MaxShare); !running || target.Step != len(w.Steps)-1 || !(target.Watts >= 0 && target.Watts <= MaxWatts) {
			t.Fatalf("its last moment is %+v", target)
		}
	})
}

func FuzzZwo(f *testing.F) {
	fuzzReader(f, "a.zwo", zwoOf(`<IntervalsT Repeat="2" OnDuration="5" OffDuration="5" OnPower="1" PowerOffZone="1"><textevent timeoffset="1" message="Go"/></IntervalsT>`))
}

func FuzzCourse(f *testing.F) {
	fuzzReader(f, "a.erg", courseOf("DESCRIPTION = x\nMINUTES WATTS", "0 50\n1,5 60\n1.5 LAP")+"[COURSE TEXT]\n1\tGo\t5\n")
}

func FuzzOutline(f *testing.F) {
	fuzzReader(f, "a.txt", "Main 2x\n- Go 5^On <!> 1m30 ramp 50-75% 90rpm\n- 30s Z1 HR\n")
}

func FuzzGPX(f *testing.F) {
	fuzzReader(f, "a.gpx", gpxOf(3, 40, func(metres float64) float64 { return 100 + metres/20 }))
}
