package main

import (
	"os"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// The first release made testdata/formats/sweep1. It is never made again.
func TestAReleasedSweepIsMergedAndReportedButNotMixedWithTodays(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	must(0, os.CopyFS(p.Home+"/old", os.DirFS("testdata/formats/sweep1")))
	want := fileText(t, p.Home, "old/runs.csv")
	must(0, os.Remove(p.Home+"/old/runs.csv"))
	p.Refuse(1, "`make replayers`", "sweep", "merge", "old/sweep.yaml", "--out=old")

	p.Succeed("sweep", "old/sweep.yaml", "--out=new", "--shard=2/2")
	mixed := p.Run("sweep", "merge", "old/sweep.yaml", "--out=mixed", "old/shard-1-of-2.jsonl", "new")
	if mixed.Code != 1 || !strings.Contains(mixed.Stderr, "cannot be mixed") {
		t.Errorf("merging two logics: %+v", mixed)
	}
	p.Refuse(1, "cannot be mixed", "sweep", "old/sweep.yaml", "--out=old")

	carryOn := p.Command("sweep", "old/sweep.yaml", "--out=old")
	carryOn.Path = besideReleases(t, p)
	if said, err := carryOn.CombinedOutput(); err == nil || !strings.Contains(string(said), "/pedalvale-logic1 in place of pedalvale") {
		t.Errorf("carrying on: %s", said)
	}
	merge := p.Command("sweep", "merge", "old/sweep.yaml", "--out=old")
	merge.Path = carryOn.Path
	if said, err := merge.CombinedOutput(); err != nil || !strings.Contains(string(said), "Wrote old/runs.csv") {
		t.Fatalf("%v: %s", err, said)
	}
	if got := fileText(t, p.Home, "old/runs.csv"); got != want {
		t.Errorf("the runs are now\n%s", got)
	}
	if !strings.Contains(fileText(t, p.Home, "old/report.html"), "game logic 1") {
		t.Error("the report does not name the logic of its runs")
	}
}
