package main

import (
	"bytes"
	"database/sql"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"

	"pedalvale/internal/testkit/programtest"
)

func TestAScriptedRideLogsGearsHillsAndPauses(t *testing.T) {
	t.Parallel()
	p, log := programtest.New(t, programtest.NoCgo), filepath.Join(t.TempDir(), "log")
	summary := rideHeadless(t, p, "--log", log, "--script", programtest.WriteFile(t, "s", `
		0s  pedal 80
		0s  brake 1
		6s  press gear_up
		9s  brake 0
		24s press pause
		26s press pause
		30s quit`))
	seconds := readLog(t, log)
	if len(seconds) != 30 || summary.Duration != 30 || summary.Distance < 80 || summary.RideID != 1 || summary.FrameP50 != 0 {
		t.Fatalf("%d lines for %+v", len(seconds), summary)
	}
	flat, geared, hill, paused, resumed := seconds[5], seconds[8], seconds[21], seconds[24], seconds[26]
	if math.Abs(flat.Target-65-5*flat.Grade) > 1 || geared.Target != flat.Target+10 || hill.Grade < 4 || hill.Target < 95 ||
		paused.State != "paused" || paused.Target != 25 || resumed.Target > 35 || flat.Pulse != nil {
		t.Errorf("flat %+v\ngeared %+v\nhill %+v\npaused %+v\nresumed %+v", flat, geared, hill, paused, resumed)
	}
}

func TestTheAutopilotRidesAndBuildsAndItIsAllThereNextTime(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	first := rideHeadless(t, p, "--autopilot", "--for", "20m", "--seed", "7")
	if first.Distance < 3000 || first.Buildings < 3 || first.Villagers < 3 || first.Rider != "autopilot" {
		t.Errorf("after 20 minutes: %+v", first)
	}
	if again := rideHeadless(t, programtest.New(t, programtest.NoCgo), "--autopilot", "--for", "20m", "--seed", "7"); again.Hash != first.Hash {
		t.Errorf("the same ride gave %s and %s", first.Hash, again.Hash)
	}
	if other := rideHeadless(t, p, "--autopilot", "--for", "1s", "--seed", "8"); other.Buildings != 2 {
		t.Errorf("another seed opened %+v", other)
	}
	if guest := rideHeadless(t, p, "--for", "1s", "--seed", "7"); guest.Buildings != 2 {
		t.Errorf("the guest has the bot's village: %+v", guest)
	}
	rideHeadless(t, p, "--rider", "Autopilot", "--for", "1ms", "--seed", "7")
	last := rideHeadless(t, p, "--rider", "autopilot", "--for", "1ms")
	if last.Seed != 7 || last.Buildings != first.Buildings || last.Villagers != first.Villagers || fmt.Sprint(last.Stock) != fmt.Sprint(first.Stock) || last.RideID != 5 {
		t.Errorf("left %+v\nfound %+v", first, last)
	}
}

func TestThePublishedWoodcutterRulesDeliverWoodInTheGame(t *testing.T) {
	t.Parallel()
	rules := programtest.SharedFile(t, "rules/woodcutter.txt")
	if s := rideHeadless(t, programtest.New(t, programtest.NoCgo), "--rules", rules, "--for", "5m"); s.Stock["wood"] < 4 {
		t.Errorf("after 5 minutes: %+v", s)
	}
}

func database(p *programtest.Program) string {
	return filepath.Join(p.Home, "data", "pedalvale", "pedalvale.db")
}

func TestABadFileIsLocatedAndNothingIsLost(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	rideHeadless(t, p, "--for", "5s")
	before, _ := os.ReadFile(database(p))
	for _, c := range []struct{ flag, text, want string }{
		{"--config", "load:\n  gears: 2.9\n", ":2:10: gears must be a whole number"},
		{"--rules", "rules:\n  - if: at_tre\n    then: chop\n", `:2:9: `},
		{"--buildings", "goods: [wood]\nstructures:\n  - {id: a, width: 1, depht: 1}\n", `:3:23: unknown key "depht"; did you mean "depth"?`},
		{"--bike", "name: x\nname: y\n", `:2:1: "name" is given twice`},
		{"--script", "0s pedal fast\n", ":1:10: pedal takes a number"},
	} {
		file := programtest.WriteFile(t, "bad.yaml", c.text)
		p.Refuse(1, file+c.want, "ride", "--headless", "--for=1s", "--port=/dev/null", c.flag, file)
	}
	if after, _ := os.ReadFile(database(p)); len(before) == 0 || !bytes.Equal(before, after) {
		t.Error("the store changed")
	}
}

func TestWhatCannotStartSaysWhatToDo(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Refuse(1, "no-such-port", "ride", "--headless", "--bike=tunturi", "--port", filepath.Join(p.Home, "no-such-port"))
	p.Refuse(1, "--headless", "--bike=sim")
	p.Refuse(2, "add --for", "ride", "--bike=sim", "--headless")
	p.Refuse(2, "--for must be more", "ride", "--for=0s")
	p.Refuse(2, "1280x720", "ride", "--size=big")
	p.Refuse(1, "a rider's name", "ride", "--bike=sim", "--headless", "--for=1s", "--rider= ")
	p.Refuse(1, "--data", "ride", "--bike=sim", "--headless", "--for=1s", "--data", programtest.WriteFile(t, "file", ""))
}

// query runs a statement on the program's store, and returns its first number, or 0.
func query(t *testing.T, p *programtest.Program, statement string) (n float64) {
	t.Helper()
	db, err := sql.Open("sqlite", "file:"+database(p)+"?_pragma=busy_timeout(10000)")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	_ = db.QueryRow(statement).Scan(&n) // there may be no row, or no table yet
	return n
}

func TestAKilledGameKeepsItsLastSaveAndFreesItsValley(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	rideHeadless(t, p, "--for=1s")
	r := startRide(t, p, "--headless", "--autopilot", "--for=1000h")
	r.poll("a saved cabin", func() bool {
		return query(t, p, "SELECT max(json_array_length(village, '$.world.structures')) FROM valleys") > 2
	})
	p.Refuse(1, "another game has valley 1", "ride", "--bike=sim", "--headless", "--autopilot", "--for=1s", "--log", r.log)
	if log := readLog(t, r.log); len(log) == 0 || log[0].T != 1 {
		t.Error("the refused ride harmed the running one's log")
	}
	_ = r.cmd.Process.Kill()
	<-r.ended
	saved := query(t, p, "SELECT duration_s FROM rides WHERE interrupted")
	if s := rideHeadless(t, p, "--autopilot", "--for=1s"); s.Buildings < 3 || saved == 0 {
		t.Errorf("saved at %v s, and opened as %+v", saved, s)
	}
}

func TestEverySignalEndsARideAtTheMinimumLoad(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			bike := newQuickBike(t)
			r := startRide(t, programtest.New(t, programtest.NoCgo), "--headless", "--bike", bike.file, "--port", bike.link)
			r.poll("a load", func() bool { return len(bike.Loads()) > 0 && !bike.atMinimum() })
			_ = r.cmd.Process.Signal(signal)
			if signal == syscall.SIGKILL {
				<-r.ended
				awaitBike(t, "the minimum", bike.atMinimum)
			} else if s := r.finish(); !bike.atMinimum() || s.RideID != 1 {
				t.Errorf("loads %v, summary %+v", bike.Loads(), s)
			}
		})
	}
}

func TestADeadPortStallsNoTick(t *testing.T) {
	t.Parallel()
	unread, port, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer unread.Close()
	defer port.Close()
	r := startRide(t, programtest.New(t, programtest.NoCgo), "--headless", "--for=3s", "--bike=kettler", "--port", port.Name())
	summary, log := r.finish(), readLog(t, r.log)
	moved := func(s second) bool { return s.State != "paused" || s.Cadence != nil || s.Target != 25 }
	if len(log) != 3 || slices.ContainsFunc(log, moved) || summary.Duration != 3 || summary.Distance != 0 {
		t.Errorf("%+v\n%+v", log, summary)
	}
}

func TestShownSettingsCanBeReadBack(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	shown := p.Succeed("config", "show", "--set", "load.smoothing=2.5s", "--set", "controls.bindings.map=[key:n]")
	if again := p.Succeed("config", "show", "--config", programtest.WriteFile(t, "s.yaml", shown)); again != shown || !strings.Contains(shown, "2.5s") {
		t.Errorf("shown:\n%s\nread back:\n%s", shown, again)
	}
	settings := fromJSON[map[string]map[string]any](t, p.Succeed("config", "show", "--json"))
	if settings["load"]["hill_w"] != 500.0 || settings["display"]["size"] != "1280x720" {
		t.Errorf("as JSON: %v", settings)
	}
	p.Succeed("config", "check", "--config", programtest.WriteFile(t, "s.yaml", p.Succeed("config", "defaults")),
		"--buildings", programtest.WriteFile(t, "b.yaml", p.Succeed("config", "buildings")))
}
