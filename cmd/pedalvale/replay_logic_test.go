package main

import (
	"bytes"
	"compress/gzip"
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

var recordAgain = flag.Bool("record-again", false, "rewrite testdata/logic.rec, after raising sim.Logic")

func gunzipFile(t *testing.T, path string) []byte {
	t.Helper()
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(readFile(t, path))))))
}

func TestTheGamesLogicHasNotChangedUnderItsNumber(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	file := must(filepath.Abs("testdata/logic.rec"))
	if *recordAgain {
		must(0, os.RemoveAll(file)) // a recording is never replaced
		rideHeadless(t, p, "--autopilot", "--script", must(filepath.Abs("testdata/logic.script")), "--shape=intervals", "--length=10m", "--for=6m", "--record", file,
			tinyValley, "--set=energy.per_second=6", "--set=villagers.day=2m", "--set=villagers.night=30s")
	}
	if r := p.Run("replay", "--headless", file); r.Code != 0 || r.Stderr != "" {
		t.Errorf("%sIf the game is meant to have changed, raise sim.Logic and run this test with -record-again.", r.Stderr)
	}

	// A recording guards only what happens in it.
	recorded := string(gunzipFile(t, file))
	for _, want := range []string{
		`"pause"`, `"ease_off"`, `"map"`, `"gear_up"`, `"gear_down"`, `"undo"`, `"intervals"`,
		`"paused"`, `"insert_building"`, `"assigned"`, `"placed"`, `"finished"`, `"completed"`, `"undone"`,
	} {
		if !strings.Contains(recorded, want) {
			t.Errorf("the recording has no %s; change testdata/logic.script", want)
		}
	}
}
