package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/testkit/diskfault"
	"pedalvale/internal/testkit/programtest"
)

// losses are the states in which a restore may find the database.
var losses = map[string]func(*programtest.Program){
	"whole":   func(*programtest.Program) {},
	"emptied": func(p *programtest.Program) { must(0, os.Truncate(database(p), 0)) },
	"gone":    func(p *programtest.Program) { must(0, os.Remove(database(p))) },
	"fresh":   func(p *programtest.Program) { p.Succeed("restore", "--fresh") },
}

func ridersIn(t *testing.T, p *programtest.Program) map[string]config.Rider {
	t.Helper()
	all := map[string]config.Rider{}
	for _, r := range fromJSON[[]listedRider](t, p.Succeed("riders", "--json")) {
		all[r.Name] = r.Rider
	}
	return all
}

func TestABackupRestoresChoicesAndWorkoutsOnANewComputer(t *testing.T) {
	t.Parallel()
	old := programtest.New(t, programtest.NoCgo)
	for name, text := range sampleFiles {
		if !strings.Contains(name, "/") {
			writeUnder(t, dataFolder(old), name, text)
		}
	}
	writeUnder(t, dataFolder(old), "a-later-menu.yaml", "format: 1\ncode: [left, right]\n")
	writeUnder(t, dataFolder(old), "workouts/Mäki 1.zwo", "<workout_file/>")
	writeUnder(t, dataFolder(old), "console-token", "a secret")
	old.Succeed(oneSecond...)
	old.Succeed("backup", stick)
	automatic := must(filepath.Glob(dataFolder(old) + "/backups/auto-*"))[0]
	for _, backup := range []string{filepath.Join(old.Home, stick), automatic} {
		p := programtest.New(t, programtest.NoCgo)
		p.Succeed("restore", backup)
		restored := diskfault.ImageOf(dataFolder(p))
		for name, content := range diskfault.ImageOf(dataFolder(old)) {
			if isCarried := strings.HasSuffix(name, ".yaml") || strings.HasPrefix(name, "workouts/"); isCarried && !bytes.Equal(restored[name], content) {
				t.Errorf("%s came back from %s as %q", name, backup, restored[name])
			}
		}
		if restored["console-token"] != nil {
			t.Error("the console's token was carried")
		}
	}
}

func TestARestoreKeepsPresentChoicesAndTheStricterTopLevel(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	devices := bikes.MemoryFile(dataFolder(p))
	p.Succeed(oneSecond...)
	must(0, devices.Write(bikes.Memory{Bike: bikes.Choice{Kind: "kettler", Port: "a"}, Tunings: map[string]bikes.Tuning{"a": {TopLevel: 12}, "b": {TopLevel: 4}, "c": {TopLevel: 7}}}))
	writeUnder(t, dataFolder(p), "workouts/mine.erg", "first")
	p.Succeed("backup", stick)
	must(0, devices.Write(bikes.Memory{Bike: bikes.BuiltIn, Tunings: map[string]bikes.Tuning{"a": {TopLevel: 6}, "b": {TopLevel: 9}}}))
	writeUnder(t, dataFolder(p), "workouts/mine.erg", "second")
	for range 2 {
		said := p.Succeed("restore", stick)
		if now := must(devices.Read()); now.Bike != bikes.BuiltIn || now.Tunings["a"].TopLevel != 6 || now.Tunings["b"].TopLevel != 4 || now.Tunings["c"].TopLevel != 7 {
			t.Errorf("the devices are %+v", now)
		}
		if !strings.Contains(said, "the bike at a: top level 6, where the backup has 12") {
			t.Errorf("the restore said %s", said)
		}
	}
	if workouts := diskfault.ImageOf(dataFolder(p) + "/workouts"); len(workouts) != 2 || string(workouts["mine.erg"]) != "second" || string(workouts["mine-2.erg"]) != "first" {
		t.Errorf("the workouts are %q", workouts)
	}
}

func TestARestoreKeepsTheStricterOfEachLimitAndSaysSo(t *testing.T) {
	t.Parallel()
	for name, lose := range losses {
		p := programtest.New(t, programtest.NoCgo)
		p.Succeed("riders", "add", "Ada", "--ceiling=200", "--weight=60")
		p.Succeed("riders", "add", "Bea", "--level=250", "--pulse-limit=120")
		p.Succeed("backup")
		p.Succeed("backup", stick)
		p.Succeed("riders", "set", "Ada", "--ceiling=50", "--pulse-limit=130", "--weight=70", "--rename=Ada L")
		p.Succeed("riders", "set", "Bea", "--level=100", "--pulse-limit=160")
		lose(p)
		kept := fromJSON[restoreResult](t, p.Succeed("restore", stick, "--json")).KeptLimits
		riders := ridersIn(t, p)
		if riders["Ada"] != (config.Rider{Weight: 60, Ceiling: 50, PulseLimit: 130}) || riders["Bea"] != (config.Rider{Level: 100, PulseLimit: 120}) {
			t.Errorf("%s: the riders are %+v", name, riders)
		}
		if !slices.Equal(kept, []string{
			"Ada: ceiling 50 W, where the backup has 200 W", "Ada: pulse limit 130 bpm, where the backup has none",
			"Bea: ceiling 120 W, where the backup has 300 W", "Bea: level 100 W, where the backup has 250 W",
		}) {
			t.Errorf("%s: it kept %q", name, kept)
		}
	}
}

func TestNoRestoreBringsBackSomeoneWhoWasDeletedOrWithdrawn(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	writeUnder(t, p.Home, "study.yaml", shortStudy)
	writeUnder(t, dataFolder(p), "reserve", "which is quick to copy")
	rideAs(p, "Secret-Sam")
	rehearse(t, p, "Gone-77", "--level=100", tinyValley)
	rehearse(t, p, "Stays", "--level=100", tinyValley)
	p.Succeed("backup", stick)
	p.Succeed("riders", "delete", "Secret-Sam", "--yes")
	p.Succeed("study", "withdraw", "--participant=Gone-77", "--yes")
	p.Succeed("backup", "later.db")
	expectGone := func(p *programtest.Program, when string) {
		t.Helper()
		writeUnder(t, p.Home, "study.yaml", shortStudy)
		p.Succeed("study", "export", "--out=export")
		h := household{p, t}
		for _, err := range []error{h.checkNoTraceOf("Secret-Sam", ""), h.checkNoTraceOf("Gone-77", "")} {
			if err != nil {
				t.Errorf("%s: %v", when, err)
			}
		}
		if n := query(t, p, "SELECT sum(withdrawn) FROM studies"); n != 1 || len(listRides(t, p)) != 1 {
			t.Errorf("%s: %v are withdrawn, and the rides are %+v", when, n, listRides(t, p))
		}
	}
	before := diskfault.ImageOf(p.Home)
	for name, lose := range losses {
		must(0, before.PutIn(p.Home))
		lose(p)
		if said := p.Succeed("restore", stick); !strings.Contains(said, "Left out 2 riders") {
			t.Errorf("%s: the restore said %s", name, said)
		}
		expectGone(p, name)
	}

	another := programtest.New(t, programtest.NoCgo)
	another.Succeed("restore", filepath.Join(p.Home, "later.db"))
	must(0, os.Remove(database(another)))
	another.Succeed("restore", filepath.Join(p.Home, stick))
	expectGone(another, "on another computer")

	rideAs(p, "Secret-Sam")
	rehearse(t, p, "Gone-77", "--level=100", tinyValley)
	p.Succeed("backup", "newest.db")
	p.Succeed("restore", "newest.db")
	if replays := must(filepath.Glob(dataFolder(p) + "/studies/*/Gone-77/*")); len(listRides(t, p)) != 3 || len(replays) != 1 {
		t.Errorf("newcomers with those names have the rides %+v, and the replays %q", listRides(t, p), replays)
	}
}

// The sample was written by the first release. Its folder is used as it lies, with no restore, and then its backup is restored over it.
func TestAFolderOfTheFirstReleaseOpensWholeAndItsWithdrawalStaysCounted(t *testing.T) {
	t.Parallel()
	const sample = "testdata/first-release"
	p := programtest.New(t, programtest.NoCgo)
	unpackSample(t, sample+"/home.tar.gz", p.Home)
	said := fromJSON[map[string]any](t, string(readFile(t, sample+"/said.json")))
	expectWhole := func(when string) {
		t.Helper()
		for command, want := range said {
			for _, difference := range lacking(command, fromJSON[any](t, p.Succeed(strings.Fields(command)...)), want) {
				t.Errorf("%s: %s", when, difference)
			}
		}
		must(0, os.RemoveAll(filepath.Join(p.Home, "export")))
		p.Succeed("study", "export", "--out=export")
		replays := must(filepath.Glob(p.Home + "/export/replays/*/*"))
		if withdrawn := query(t, p, "SELECT sum(withdrawn) FROM studies"); withdrawn != 1 || len(replays) != 1 {
			t.Errorf("%s: %v are withdrawn, and the replays are %q", when, withdrawn, replays)
		}
		// Its second ride was on an emulated Daum, and its third on an emulated Kettler.
		for ride, wantMeasured := range map[int]bool{2: false, 3: true} {
			measured := query(t, p, fmt.Sprint("SELECT count(*) FROM samples WHERE power_w > 0 AND NOT power_estimated AND ride_id = ", ride))
			isBest := query(t, p, fmt.Sprint("SELECT count(*) FROM bests WHERE feat = 'work' AND ride_id = ", ride))
			if measured > 0 != wantMeasured || isBest > 0 != wantMeasured {
				t.Errorf("%s: ride %d has %v seconds of measured power, and %v bests in work", when, ride, measured, isBest)
			}
		}
	}
	expectWhole("in place")
	kept := must(filepath.Glob(dataFolder(p) + "/backups/backup-format1-*.db"))
	const userVersionEnd = 63 // in SQLite's header
	if len(kept) != 1 || readFile(t, kept[0])[userVersionEnd] != 1 {
		t.Fatalf("the upgrade kept %q", kept)
	}
	p.Succeed("restore", kept[0])
	expectWhole("from the copy that the upgrade kept")
	must(0, os.RemoveAll(dataFolder(p)))
	p.Succeed("restore", "after.db")
	expectWhole("from its backup")
	if said := p.Succeed("restore", "before.db"); !strings.Contains(said, "may undo 1 withdrawal") || query(t, p, "SELECT sum(withdrawn) FROM studies") != 1 {
		t.Errorf("a backup from before the withdrawal: %s", said)
	}
}

func TestSomeoneWhomARestoreHasForgottenCanStillWithdraw(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	writeUnder(t, p.Home, "study.yaml", shortStudy)
	p.Succeed("riders", "add", "Ada")
	p.Succeed("backup", "early.db")
	rehearse(t, p, "Rode-7", "--level=100", tinyValley)
	p.Succeed("study", "export", "--out=export")
	p.Succeed("study", "enrol", "--participant=Enrolled-7")
	p.Succeed("restore", "early.db")

	p.Refuse(1, "has no participant", "study", "withdraw", "--participant=Never-7", "--yes")
	for _, code := range []string{"Rode-7", "Enrolled-7"} {
		p.Succeed("study", "withdraw", "--participant", strings.ToLower(code), "--yes")
		must(0, filepath.WalkDir(p.Home, func(path string, entry fs.DirEntry, err error) error {
			if strings.Contains(path, code) || err == nil && !entry.IsDir() && strings.Contains(fileText(t, path), code) {
				t.Errorf("%s is still in %s", code, path)
			}
			return err
		}))
	}
}

func TestAWithdrawalNeverCostsAnExportTheOnlyCopyOfAnothersVisit(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	writeUnder(t, p.Home, "study.yaml", shortStudy)
	rehearse(t, p, "Gone-7", "--level=100", tinyValley)
	p.Succeed("backup", "early.db")
	rehearse(t, p, "Stays-7", "--level=100", tinyValley)
	p.Succeed("study", "export", "--out=export")
	p.Succeed("restore", "early.db")

	said := p.Run("study", "withdraw", "--participant=Gone-7", "--yes").Stderr
	export := filepath.Join(p.Home, "export")
	if !strings.Contains(fileText(t, filepath.Join(export, "visits.csv")), "Stays-7") || !strings.Contains(said, export+" was left as it is") {
		t.Errorf("the other visit is lost, or the export is not named in %q", said)
	}
	if left := must(filepath.Glob(export + "/replays/*")); len(left) != 1 || filepath.Base(left[0]) != "Stays-7" {
		t.Errorf("the replays are %v", left)
	}
}
