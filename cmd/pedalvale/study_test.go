package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/mode/launch"
	"pedalvale/internal/testkit/programtest"
)

func readTable(t *testing.T, path ...string) (rows []map[string]string) {
	t.Helper()
	lines := must(csv.NewReader(bytes.NewReader(readFile(t, filepath.Join(path...)))).ReadAll())
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, name := range lines[0] {
			row[name] = line[i]
		}
		rows = append(rows, row)
	}
	return rows
}

func rehearse(t *testing.T, p *programtest.Program, code string, more ...string) launch.VisitResult {
	t.Helper()
	return fromJSON[launch.VisitResult](t, p.Succeed(append([]string{"study", "run", "--participant", code, "--autopilot", "--headless", "--json", "--set=valley.size=257"}, more...)...))
}

func asPerson(bike quickBike, code string, more ...string) []string {
	return append([]string{"study", "run", "--participant", code, "--headless", "--json", "--bike", bike.file, "--port", bike.link}, more...)
}

// rideAsPerson rides in real time, on an emulated bike.
func rideAsPerson(t *testing.T, p *programtest.Program, bike quickBike, code string, more ...string) launch.VisitResult {
	t.Helper()
	return fromJSON[launch.VisitResult](t, p.Succeed(asPerson(bike, code, more...)...))
}

// validateExport returns the number of rows in each table.
func validateExport(t *testing.T, folder string) map[string]int {
	t.Helper()
	validate := exec.Command("node", "scripts/validate-package.js", filepath.Join(folder, "datapackage.json"))
	validate.Dir = programtest.Root()
	said, err := validate.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	return fromJSON[map[string]int](t, string(said))
}

func TestTheExampleStudyRunsForSixAndItsExportIsValid(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed("study", "init", ".")
	if r := p.Run("study", "check"); r.Code != 0 || r.Stderr != "" {
		t.Fatalf("%+v", r)
	}
	if cut := rehearse(t, p, "P01", "--for=5m"); cut.Outcome != "interrupted" {
		t.Errorf("%+v", cut)
	}
	hashes, balance := map[string]string{}, map[string]int{}
	for who := 1; who <= 6; who++ {
		before := "nothing"
		for visit := 1; visit <= 3; visit++ {
			v := rehearse(t, p, fmt.Sprintf("P%02d", who))
			if v.Visit != visit || v.Outcome != "complete" || (v.Ride.Distance > 0) == (v.Condition == "plain") {
				t.Fatalf("%+v", v)
			}
			balance[fmt.Sprint(v.Condition, " in visit ", visit)]++
			balance[v.Condition+" after "+before]++
			before, hashes[fmt.Sprint(who, visit)] = v.Condition, v.Ride.Hash
		}
	}
	for what, n := range balance {
		if n != 2 || len(balance) != 18 {
			t.Errorf("%s %d times, among %d kinds", what, n, len(balance))
		}
	}
	p.Refuse(1, "P01 has no visit left", "study", "run", "--participant=p01", "--autopilot", "--headless")

	p.Succeed("study", "export", "--out", "out")
	out := filepath.Join(p.Home, "out")
	if rows := validateExport(t, out); rows["participants"] != 6 || rows["visits"] != 19 || rows["means"] != 18*11 || rows["answers"] != 18*4 || rows["derived"] < 18*960 {
		t.Errorf("the tables have these rows: %v", rows)
	}
	last := readTable(t, filepath.Join(out, "visits.csv"))[18]
	if got := replayHeadless(t, p, filepath.Join(out, last["replay"])); got.Hash != hashes["6 3"] || last["driver"] != "autopilot" || last["device"] != "sim" {
		t.Errorf("%v replays as %+v", last, got)
	}
	if page := string(readFile(t, filepath.Join(out, "report.html"))); !strings.Contains(page, "village − plain") || !strings.Contains(page, "n = 6") ||
		!strings.Contains(page, "say nothing about people") || strings.Count(page, "<figure>") < 10 {
		t.Error("the report lacks its comparisons, its plots or its warning")
	}
}

const shortStudy = `name: short
seed: 3
participants: 2
phases: [{name: first, for: 10s, level_share: 0.5}, {name: second, for: 10s}]
conditions: [{name: only, village: {seed: 1, reset: true}}]
`

func TestAWithdrawnParticipantIsNowhereInTheFoldersAndTheirPlaceIsFree(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	writeUnder(t, p.Home, "study.yaml", shortStudy)
	failsWith := func(want string, args ...string) {
		t.Helper()
		if r := p.Run(append([]string{"study", "run", "--headless"}, args...)...); r.Code != 1 || !strings.Contains(r.Stderr, want) {
			t.Errorf("%v: %+v", args, r)
		}
	}
	failsWith("give it with --level", "--participant=X1", "--autopilot")
	failsWith("no bike is named or remembered", "--participant=X2", "--level=100")
	rehearse(t, p, "Gone-77", "--level=100")
	rehearse(t, p, "Stays", "--level=100")
	failsWith("all 2 slots are taken", "--participant=Late", "--level=100", "--autopilot")
	p.Succeed("backup")
	p.Succeed("study", "export", "--out=one")
	p.Succeed("study", "export", "--out=two")
	p.Refuse(1, "holds other files", "study", "export", "--out=.")
	description := fileText(t, p.Home, "two/datapackage.json")
	putFile(t, p, "two/datapackage.json", strings.Replace(description, `export": 1`, `export": 2`, 1))
	p.Refuse(1, "use a newer Pedalvale", "study", "export", "--out=two")
	putFile(t, p, "two/datapackage.json", description)
	putFile(t, p, "one/.readings.csv.123", "Gone-77, in the draft of an export that was killed")
	p.Refuse(2, "add --yes", "study", "withdraw", "--participant=gone-77")
	p.Succeed("study", "withdraw", "--participant=gone-77", "--yes")

	stays := 0
	must(0, filepath.WalkDir(p.Home, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content := append(readFile(t, path), path...)
		if stays += min(1, bytes.Count(content, []byte("Stays"))); bytes.Contains(content, []byte("Gone-77")) {
			t.Errorf("%s still has them", path)
		}
		return nil
	}))
	rehearse(t, p, "Late", "--level=100")
	if status := fromJSON[studyStatus](t, p.Succeed("study", "status", "--json")); status.Withdrawn != 1 || status.Participants[0].Participant != "Late" || stays < 20 {
		t.Errorf("%+v, and %d files have the one who stays", status, stays)
	}
}

func TestARestoreCostsNoOneTheirBackupsOrTheirReplays(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	writeUnder(t, p.Home, "study.yaml", shortStudy)
	rehearse(t, p, "A", "--level=100")
	rehearse(t, p, "B", "--level=100")
	p.Succeed("study", "export", "--out=out")
	backup := fromJSON[backupResult](t, p.Succeed("backup", "--json")).Path
	p.Succeed("restore", "--fresh")
	p.Run("study", "run", "--participant=A", "--level=100", "--script=mistyped")
	rehearse(t, p, "A", "--level=100", "--set=records.backups=0")
	if replays := must(filepath.Glob(filepath.Join(p.Home, "data/pedalvale/studies/short/A/*"))); len(replays) != 2 {
		t.Errorf("A has the replays %v", replays)
	}
	p.Succeed("restore", backup)
	must(0, os.RemoveAll(filepath.Join(p.Home, "data/pedalvale/studies")))
	p.Succeed("study", "withdraw", "--participant=A", "--yes")
	if replays := must(filepath.Glob(filepath.Join(p.Home, "out/replays/*/*"))); len(replays) != 1 || !strings.Contains(replays[0], "/B/") {
		t.Errorf("the export has the replays %v", replays)
	}
}

func TestAKilledVisitResumesWhereItWas(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newQuickBike(t)
	writeUnder(t, p.Home, "study.yaml", shortStudy)
	r := startPlaying(t, p, "study", "run", "--participant=P1", "--level=100", "--headless", "--bike", bike.file, "--port", bike.link)
	r.poll("some of the visit stored", func() bool {
		return exists(database(p)) && query(t, p, "SELECT max(data ->> 'visit_s') FROM notes") >= 2
	})
	_ = r.cmd.Process.Kill()
	<-r.ended
	before := fromJSON[studyStatus](t, p.Succeed("study", "status", "--json")).Participants[0].Visits[0]
	if whole := rehearse(t, p, "P1", "--bike=sim"); !whole.Rehearsal || whole.Ride.Pedalling < 19.8 {
		t.Errorf("a bot went on with the person's visit: %+v", whole)
	}
	rideAsPerson(t, p, newQuickBike(t), "P1", "--for=100ms", smallValley)
	p.Succeed("study", "export", "--out=out")
	parts := readTable(t, p.Home, "out/visits.csv")
	if before.Outcome != "interrupted" || len(parts) != 2 || parts[1]["part"] != "2" || parts[1]["resumed_at_s"] != fmt.Sprint(before.Done) {
		t.Errorf("%+v, and then %v", before, parts)
	}
}
