package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// shortRide takes more flags.
func shortRide(flags ...string) []string {
	return append([]string{"ride", "--bike=sim", "--headless", "--autopilot", "--for=2s", tinyValley, "--size=320x180", "--quality=low"}, flags...)
}

// digestsUnder describes every file under a folder, by its path there.
func digestsUnder(t *testing.T, dir string) map[string]string {
	t.Helper()
	digests := map[string]string{}
	must(0, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			digests[must(filepath.Rel(dir, path))] = fmt.Sprintf("%x", sha256.Sum256(readFile(t, path)))
		}
		return err
	}))
	return digests
}

func expectUnchanged(t *testing.T, dir string, before map[string]string) {
	t.Helper()
	if after := digestsUnder(t, dir); !maps.Equal(before, after) {
		t.Errorf("the files were %v, and are now %v", before, after)
	}
}

func TestNoOutputReplacesAFileOfAnotherKindOrBeginsItsWork(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed(shortRide("--record=ride.rec")...)
	p.Succeed("backup", "stick.db")
	putFile(t, p, "accounts.csv", "month,euros\nMay,12\n")
	putFile(t, p, "s.yaml", "for: 2s\nseeds: 1")
	putFile(t, p, "capture", "0.1 > 01\n")
	putFile(t, p, "notes.csv", "t_s,cadence_rpm,power_w,hr_bpm,target_w\n1,60,50,,50\n")

	// Each output gets a link with the name that it needs.
	outputs := map[string]func(path string) []string{
		"log":         func(path string) []string { return shortRide("--log", path) },
		"rec":         func(path string) []string { return shortRide("--record", path) },
		"shot.png":    func(path string) []string { return shortRide("--screenshot", path) },
		"a.csv":       func(path string) []string { return []string{"rides", "export", "last", "--out", path} },
		"a.fit":       func(path string) []string { return []string{"rides", "export", "last", "--out", path} },
		"a.tcx":       func(path string) []string { return []string{"rides", "export", "last", "--out", path} },
		"preview.png": func(path string) []string { return []string{"map", "preview", tinyValley, "--out", path} },
		"village":     func(path string) []string { return []string{"village", "export", "--rider=autopilot", "--out", path} },
		"rules.yaml":  func(path string) []string { return []string{"rules", "init", path} },
		"ridge.png":   func(path string) []string { return []string{"gallery", "--out", filepath.Dir(path)} },
		"runs.csv":    func(path string) []string { return []string{"sweep", "s.yaml", "--out", filepath.Dir(path)} },
		"00015s-standard.png": func(path string) []string {
			return shortRide("--screenshots", filepath.Dir(path))
		},
		"scripted.png": func(path string) []string {
			return shortRide("--script", programtest.WriteFile(t, "script", "1s screenshot "+path))
		},
		"bike.yaml": func(path string) []string {
			return []string{"bike", "learn", "capture", "--notes=notes.csv", "--force", "--out", path}
		},
		"report.txt": func(path string) []string { return []string{"bike", "report", "--out", path} },
		"sniffed": func(path string) []string {
			return []string{"bike", "sniff", "--port=no-port", "--link=no-link", "--force", "--out", path}
		},
	}
	reasons := map[string]string{
		"data/pedalvale/pedalvale.db": "is one of the", "stick.db": "already exists", "ride.rec": "already exists", "accounts.csv": "already exists",
	}
	before := digestsUnder(t, p.Home)
	for victim, reason := range reasons {
		for _, link := range []func(target, name string) error{os.Symlink, os.Link} {
			folder := t.TempDir()
			for name, command := range outputs {
				path := filepath.Join(folder, name)
				must(0, link(filepath.Join(p.Home, victim), path))
				p.Refuse(1, path+" "+reason, command(path)...)
				must(0, os.Remove(path))
			}
		}
	}
	expectUnchanged(t, p.Home, before)
}

func TestNoOutputTakesAnInputOrOneOfTheDataFoldersNames(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	// An empty file is the only text that the check of kinds would let go.
	putFile(t, p, "words.yaml", "")
	writeUnder(t, p.Home, "config/pedalvale/settings.yaml", "")
	putFile(t, p, "script", "1s screenshot both")
	valley := smallMap(60).Write(t)
	otherCondition := fmt.Sprintf("}, {name: other, village: {map: %q, reset: true}}]\n", valley)
	putFile(t, p, "study.yaml", strings.TrimSuffix(shortStudy, "}]\n")+otherCondition+"settings: {files: {words: words.yaml}}\n")
	before := digestsUnder(t, p.Home)
	drawn := digestsUnder(t, valley)

	const beingRead = "is one of the files being read"
	p.Refuse(1, beingRead, shortRide("--set=files.words=words.yaml", "--log=words.yaml")...)
	p.Refuse(1, beingRead, shortRide("--record=config/pedalvale/settings.yaml")...)
	for flag, want := range map[string]string{
		"--log=words.yaml": beingRead,
		"--log=study.yaml": "is not a ride's log",
		"--screenshot=" + filepath.Join(valley, "trees.png"): "would be taken for one",
	} {
		if r := p.Run("study", "run", "--participant=P1", "--autopilot", "--headless", flag); r.Code != 1 || !strings.Contains(r.Stderr, want) {
			t.Errorf("%s: %+v", flag, r)
		}
	}
	p.Refuse(1, "is not a screenshot", shortRide("--map", valley, "--screenshot", filepath.Join(valley, "height.png"))...)
	p.Refuse(1, "would be taken for one", shortRide("--map", valley, "--screenshot", filepath.Join(valley, "trees.png"))...)
	p.Refuse(1, "both is already to hold a ride's log", shortRide("--log=both", "--script=script")...)
	for _, name := range []string{"pedalvale.db", "pedalvale.db-wal", "written.json", "backups/auto-000001-2026-01-01.db"} {
		p.Refuse(1, "one of the data folder's own files", shortRide("--screenshot", "data/pedalvale/"+name)...)
	}
	expectUnchanged(t, p.Home, before)
	expectUnchanged(t, valley, drawn)
	p.Succeed(shortRide("--map", valley, "--log", filepath.Join(valley, "trees.jsonl"))...)
}

func TestASweepAndAStudyKeepOutOfEachOthersFolders(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	putFile(t, p, "s.yaml", "for: 2s\nseeds: 1")
	putFile(t, p, "study.yaml", shortStudy)
	rehearse(t, p, "P1", "--level=100")
	for range 2 {
		p.Succeed("study", "export", "--out=out/study")
		p.Succeed("sweep", "s.yaml", tinyValley, "--out=out/sweep")
	}
	out := filepath.Join(p.Home, "out")
	before := digestsUnder(t, out)
	p.Refuse(1, "is not a sweep's report.html", "sweep", "s.yaml", tinyValley, "--out=out/study")
	p.Refuse(1, "is not a sweep's report.html", "sweep", "merge", "s.yaml", tinyValley, "--out=out/study", "out/sweep")
	p.Refuse(1, "holds other files", "study", "export", "--out=out/sweep")
	expectUnchanged(t, out, before)
}

func TestPersonalOutputsReplaceTheirOwnKindAndArePrivate(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.Full)
	putFile(t, p, "study.yaml", shortStudy)
	rehearse(t, p, "P1", "--level=100")
	out := filepath.Join(p.Home, "out")
	must(0, os.MkdirAll(filepath.Join(out, "study"), 0o755))
	for round := range 2 {
		for name := range digestsUnder(t, out) {
			must(0, os.Chmod(filepath.Join(out, name), 0o644))
		}
		p.Succeed(shortRide("--log=out/log", "--screenshot=out/shot.png", fmt.Sprint("--record=ride", round))...)
		p.Succeed("village", "export", "--rider=autopilot", fmt.Sprint("--out=village", round))
		p.Succeed("study", "export", "--out=out/study")
		for _, format := range []string{"fit", "tcx", "csv"} {
			p.Succeed("rides", "export", "last", "--out=out/ride."+format)
		}
	}
	names := slices.AppendSeq([]string{"../ride0", "../village0"}, maps.Keys(digestsUnder(t, out)))
	for _, name := range names {
		if mode := must(os.Stat(filepath.Join(out, name))).Mode(); mode != 0o600 {
			t.Errorf("%s has the mode %v", name, mode)
		}
	}
	if log := readLog(t, filepath.Join(out, "log")); len(log) != 2 || len(names) < 15 {
		t.Errorf("the log has %d lines, among %v", len(log), names)
	}
}

func TestAnOutputCanGoToStandardOutputWhetherThatIsAPipeOrAFile(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	ride := shortRide("--log=/dev/stdout", "--json")
	piped := p.Succeed(ride...)
	if strings.Count(piped, `{"t_s":`) != 2 || strings.Count(piped, "\n") != 3 {
		t.Errorf("the pipe got %q", piped)
	}

	file := must(os.Create(filepath.Join(p.Home, "out.txt")))
	defer file.Close()
	must(file.WriteString("earlier\n"))
	redirected := p.Command(ride...)
	redirected.Stdout = file
	must(0, redirected.Run())
	if got := readFile(t, file.Name()); !bytes.HasPrefix(got, []byte("earlier\n{\"t_s\":1,")) || bytes.Count(got, []byte("\n")) != 4 {
		t.Errorf("the file holds %q", got)
	}

	inherited := p.Command(shortRide("--log=/dev/fd/3")...)
	inherited.ExtraFiles = []*os.File{file}
	must(0, inherited.Run())
	if got := readFile(t, file.Name()); bytes.Count(got, []byte("\n")) != 6 {
		t.Errorf("the file now holds %q", got)
	}

	must(0, os.Symlink("/dev/stdout", filepath.Join(p.Home, "piped.csv")))
	if table := p.Succeed("rides", "export", "last", "--out=piped.csv"); !strings.HasPrefix(table, "time,t_s,") {
		t.Errorf("the export is %q", table)
	}
}

func TestAPauseAtTheEndOfARideIsNotTimed(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	ride := rideHeadless(t, p, tinyValley, "--script", programtest.WriteFile(t, "s", "0s pedal 80\n6s press pause\n66s quit"))
	p.Succeed("rides", "export", "last", "--out=ride.tcx")
	var lap struct {
		Seconds float64 `xml:"Activities>Activity>Lap>TotalTimeSeconds"`
		Speed   float64 `xml:"Activities>Activity>Lap>Extensions>LX>AvgSpeed"`
	}
	must(0, xml.Unmarshal(readFile(t, filepath.Join(p.Home, "ride.tcx")), &lap))
	if ride.Duration != 66 || lap.Seconds != 6 || math.Abs(lap.Speed-ride.Distance/6) > 0.02 {
		t.Errorf("%+v is exported as %+v", ride, lap)
	}
}

func TestAStoredWorkoutTitleIsListedShort(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed(shortRide()...)
	query(t, p, "UPDATE rides SET plan = hex(zeroblob(1400000)) RETURNING 1")
	if list := p.Succeed("rides", "list"); len(list) > 400 || !strings.Contains(list, "000...") {
		t.Errorf("the list has %d bytes: %.400s", len(list), list)
	}
}
