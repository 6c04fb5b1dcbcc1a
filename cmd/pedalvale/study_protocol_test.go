package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/session/recording"
	"pedalvale/internal/testkit/programtest"
)

// exportedCells returns some columns of the rows of a table in out that have a cell, as "a b | a b". An empty cell picks every row.
func exportedCells(t *testing.T, p *programtest.Program, table, having string, columns ...string) string {
	t.Helper()
	var rows []string
	for _, row := range readTable(t, p.Home, "out", table+".csv") {
		picked := having == ""
		for _, cell := range row {
			picked = picked || cell == having
		}
		var cells []string
		for _, column := range columns {
			cells = append(cells, row[column])
		}
		if picked {
			rows = append(rows, strings.Join(cells, " "))
		}
	}
	return strings.Join(rows, " | ")
}

func expectCells(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func refuseVisit(t *testing.T, p *programtest.Program, want string, args []string) {
	t.Helper()
	if r := p.Run(args...); r.Code != 1 || !strings.Contains(r.Stderr, want) {
		t.Errorf("want a refusal with %q, got %+v", want, r)
	}
}

const briefStudy = `name: brief
seed: 3
participants: 2
repeats: 3
settings: {valley: {size: 129}}
phases: [{name: ride, for: 1s}]
conditions: [{name: only, village: {seed: 1, reset: true}}]
`

func TestAVisitThatDriftsIsRefusedUntilItsAmendmentIsDeclared(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newQuickBike(t)
	writeUnder(t, p.Home, "study.yaml", briefStudy)
	rehearse(t, p, "Bot", "--set=load.base_w=99")
	rehearse(t, p, "P1")
	p.Succeed("study", "export", "--out=out")
	rideAsPerson(t, p, bike, "P1", "--level=100")

	refuseVisit(t, p, "load.base_w was 45, and is now 10", asPerson(bike, "P2", "--set=load.base_w=10"))
	refuseVisit(t, p, "the participant's rider.level_w was 100, and is now 200", asPerson(bike, "P1", "--level=200"))
	p.Refuse(2, "--amend: the reason", asPerson(bike, "P1", "--amend= ")...)
	writeUnder(t, p.Home, "config/pedalvale/settings.yaml", "display: {hide_trail: true}\n")
	refuseVisit(t, p, "display.hide_trail was false, and is now true", asPerson(bike, "P1"))
	rideAsPerson(t, p, bike, "P1", "--amend=The arrows distract", "--ceiling=60")

	p.Succeed("study", "export", "--out=out")
	validateExport(t, filepath.Join(p.Home, "out"))
	expectCells(t, exportedCells(t, p, "participants", "", "participant", "slot"), "P1 1")
	expectCells(t, exportedCells(t, p, "visits", "", "visit", "version", "level_w"), "1 1 100 | 2 2 100")
	expectCells(t, exportedCells(t, p, "amendments", "", "visit", "reason", "name", "became"), "2 The arrows distract display.hide_trail true")
	expectCells(t, exportedCells(t, p, "settings", "limit", "visit", "name", "value"), "2 rider.ceiling_w 60")
	if replays := must(filepath.Glob(filepath.Join(p.Home, "out/replays/*/*"))); len(replays) != 2 {
		t.Errorf("the export of people has the replays %v", replays)
	}
}

// The first release made testdata/study1, with emulated bikes. It is never made again. In order:
//
//   - Bot rehearsed, with a level of 300 W.
//   - Ann rode her first visit in two parts, and a bot rode her second.
//   - Ben rode with --set load.base_w=10, and Cat on a Daum.
//   - Dan came with a pulse over the limit, and Eve's strap gave a pulse of 5.
//   - The scale went from 6-20, as in earlier.yaml, to 0-10, and Fay rode.
func restoreFirstStudy(t *testing.T) *programtest.Program {
	t.Helper()
	p := programtest.New(t, programtest.NoCgo)
	backup := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(readFile(t, "testdata/study1/backup.db.gz"))))))
	p.Succeed("restore", writeUnder(t, p.Home, "old.db", string(backup)))
	writeUnder(t, p.Home, "study.yaml", string(readFile(t, "testdata/study1/study.yaml")))
	return p
}

func TestAStudyOfTheFirstReleaseIsExportedWithoutItsWrongResults(t *testing.T) {
	t.Parallel()
	p := restoreFirstStudy(t)
	p.Succeed("study", "export", "--out=out")
	validateExport(t, filepath.Join(p.Home, "out"))
	expectCells(t, exportedCells(t, p, "means", "target_w", "participant", "visit", "version", "mean"),
		"Ann 1 1 53.1818 | Ben 1 2 44.5 | Cat 1 1 72 | Eve 1 1 70 | Fay 1 3 70")
	expectCells(t, exportedCells(t, p, "means", "hr_bpm", "participant"), "Ann | Ben | Cat | Fay")
	expectCells(t, exportedCells(t, p, "means", "power_w", "participant"), "Ann | Ben | Eve | Fay")
	if watts := strings.Trim(exportedCells(t, p, "readings", "Cat", "power_w"), " |"); watts != "" {
		t.Errorf("a Daum measured %s", watts)
	}
	expectCells(t, exportedCells(t, p, "amendments", "false", "participant", "name"), "Ben load.base_w | Cat load.base_w | Fay study file")
	expectCells(t, exportedCells(t, p, "answers", "", "prompt", "text"), "effort  | effort  | effort  | effort  | effort.2 How hard?")
	var work []string
	for _, second := range readTable(t, p.Home, "out/derived.csv") {
		if second["participant"] == "Ann" {
			work = append(work, second["work_kj"])
		}
	}
	expectCells(t, work[len(work)-1], "0.47") // 0.39 in the first part, and 0.08 in the second

	writeUnder(t, p.Home, "earlier.yaml", string(readFile(t, "testdata/study1/earlier.yaml")))
	p.Succeed("study", "export", "--out=out")
	expectCells(t, exportedCells(t, p, "prompts", "6", "prompt", "text"), "effort How hard? | effort.2 How hard?")
	expectCells(t, exportedCells(t, p, "means", "target_w", "version"), "1 | 2 | 1 | 1 | 1")
}

func TestAStudyOfTheFirstReleaseGetsBackTheSlotsAndVisitsThatWereUsedUp(t *testing.T) {
	t.Parallel()
	p, bike := restoreFirstStudy(t), newQuickBike(t)
	bike.SetPulse(110)
	refuseVisit(t, p, "load.base_w was 45, and is now 10", asPerson(bike, "Ann", "--set=load.base_w=10"))
	refuseVisit(t, p, "earlier ones: Pedalvale's game logic was 1", asPerson(bike, "Ann"))
	for code, want := range map[string]int{"Ann": 2, "Dan": 1, "Gil": 1} {
		if v := rideAsPerson(t, p, bike, code, "--amend=We upgraded.", "--for=100ms"); v.Visit != want || v.Rehearsal {
			t.Errorf("%+v", v)
		}
	}
	if status := fromJSON[studyStatus](t, p.Succeed("study", "status", "--json")); status.Participants[0].Participant != "Gil" || status.Rehearsed != 2 {
		t.Errorf("%+v", status)
	}
	village := func(replay string) []byte {
		return must(recording.ReadOpening(filepath.Join(dataFolder(p), "studies/old/Ann", replay))).Village.State
	}
	if !bytes.Equal(village("visit-2-part-1-2.rec"), village("visit-2-part-1.rec")) {
		t.Error("Ann did not get her village as it was before the bot rode in it")
	}
}
