//go:build cgo

package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/device/machine"
	"pedalvale/internal/records/footfall"
	"pedalvale/internal/testkit/programtest"
)

// liveAppliance is the program on a fake computer, worked with a pad by what its screen says.
type liveAppliance struct {
	*liveRide
	computer machine.Fake
	pad      func(lines ...string)
	stick    string
	// journal is the file with its log and the words of its screen.
	journal string
}

type screenWords struct {
	Title, Note string
	Rows        []string
	Chosen      int
}

func startAppliance(t *testing.T, p *programtest.Program, settings string) *liveAppliance {
	a := &liveAppliance{computer: machine.Fake{Dir: t.TempDir()}, pad: virtualPad(t, p), journal: filepath.Join(p.Home, "journal")}
	a.stick = must(a.computer.PlugStick("USB"))
	writeUnder(t, p.Home, "config/pedalvale/settings.yaml", settings)
	p.Env = append(p.Env, a.computer.Env(), "PEDALVALE_TRACE_SCREEN=1")
	a.liveRide = &liveRide{t: t, log: filepath.Join(p.Home, "log.jsonl"), ended: make(chan struct{})}
	a.cmd = p.Command("appliance", "--size=160x90", "--quality=low", "--log", a.log, tinyValley)
	journal := must(os.Create(a.journal))
	defer journal.Close()
	a.cmd.Stderr = journal
	must(0, a.cmd.Start())
	go func() {
		_ = a.cmd.Wait() // its code is read from ProcessState
		close(a.ended)
	}()
	t.Cleanup(func() {
		<-a.ended
		if t.Failed() {
			t.Logf("%s", readFile(t, a.journal))
		}
	})
	return a
}

func (a *liveAppliance) screen() (words screenWords) {
	lines := regexp.MustCompile(`(?m)^screen (.*)\n`).FindAllSubmatch(readFile(a.t, a.journal), -1)
	if len(lines) > 0 {
		must(0, json.Unmarshal(lines[len(lines)-1][1], &words))
	}
	return words
}

// choose waits for a line that holds each text in turn, moves to it and presses A.
func (a *liveAppliance) choose(texts ...string) {
	a.t.Helper()
	for _, text := range texts {
		var before screenWords
		wanted := -1
		a.poll(text, func() bool {
			before = a.screen()
			wanted = slices.IndexFunc(before.Rows, func(row string) bool { return strings.Contains(row, text) })
			return wanted >= 0
		})
		for at := before.Chosen; at != wanted; {
			button := "dpdown"
			if at < wanted {
				at++
			} else {
				button = "dpup"
				at--
			}
			a.pad("press " + button)
			a.poll("a move to "+text, func() bool { return a.screen().Chosen == at })
		}
		a.pad("press a")
		a.poll("an answer to "+text, func() bool {
			now := a.screen()
			return now.Title != before.Title || !slices.Contains(now.Rows, before.Rows[wanted]) || a.hasEnded()
		})
	}
}

func (a *liveAppliance) hasEnded() bool {
	select {
	case <-a.ended:
		return true
	default:
		return false
	}
}

func (a *liveAppliance) awaitJournal(text string) {
	a.t.Helper()
	a.poll(text, holds(a.journal, text))
}

func (a *liveAppliance) awaitNote(text string) {
	a.t.Helper()
	a.poll(text, func() bool { return strings.Contains(a.screen().Note, text) })
}

func (a *liveAppliance) expectSwitchedOff() {
	a.t.Helper()
	a.wait()
	calls := a.computer.Calls()
	if calls[len(calls)-1] != "SwitchOff" || !slices.Contains(calls, "ConfirmBoot") {
		a.t.Errorf("the computer was asked for %q", calls)
	}
}

func TestAnApplianceIsSetUpAsAKioskRiddenAndBackedUpWithThePad(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	p := programtest.New(t, programtest.VirtualPad)
	ready, fed := notifySocket(t, p)
	bike, _ := plugIn(t, p, "kettler", ftdi)
	a := startAppliance(t, p, "kiosk: {notice: Short., idle_after: 5s, countdown: 3s, code: [map, build, build, map]}")
	a.choose("In a public place", "Bike", "Look for a bike", "Kettler")
	a.poll("the bike remembered", holds(filepath.Join(dataFolder(p), "devices.yaml"), "kind: kettler"))
	if lastWatts(bike) != 25 || ready.Load() != 1 {
		t.Errorf("in the set-up the bike was told %v, and systemd heard %d times that it is ready", bike.Loads(), ready.Load())
	}
	a.choose("Finish")
	a.poll("a visitor's load", func() bool { return lastWatts(bike) > 25 })
	bike.SetCadence(0)
	a.awaitJournal("a ride ended")
	a.awaitJournal("1 rider")

	a.pad(presses("back y y back")...)
	a.choose("USB stick")
	bike.SetCadence(80)
	loads, feeds := len(bike.Loads()), fed.Load()
	a.choose("Back up")
	a.awaitNote("You can take the stick out")
	a.choose("Back:", "Back:", "Appliance", "Switch off")
	a.expectSwitchedOff()
	for _, load := range bike.Loads()[loads:] {
		if load.Watts != 25 {
			t.Errorf("with the menu open, the bike was told %v", load)
		}
	}
	p.Succeed("restore", must(filepath.Glob(a.stick + "/Pedalvale/*.db"))[0], "--data=elsewhere")
	if hours := fromJSON[[]footfall.Row](t, p.Succeed("rides", "visitors", "--json", "--data=elsewhere")); len(hours) != 1 || hours[0].Visitors != 1 || fed.Load() == feeds {
		t.Errorf("the backup has %+v, and the watchdog was fed %d times", hours, fed.Load())
	}
}

func TestAHomeApplianceTakesTheFirstReleasesBackupAndSwitchesOff(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	p := programtest.New(t, programtest.VirtualPad)
	a := startAppliance(t, p, "")
	backup := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(readFile(t, samples()[0]+"/backup.db.gz"))))))
	writeUnder(t, a.stick, "my rides.DB", string(backup))
	a.choose("Restore a backup", "my rides.DB", "Restore it")
	a.awaitNote("my rides.DB is restored")
	a.choose("Back:", "At home", "Finish", "Rider:", "Zoë")
	a.awaitJournal("Rider: Zoë")
	a.choose("Appliance", "USB stick", "Export rides")
	a.awaitNote("ride is written")
	a.choose("Back:", "Back:", "Back:", "Switch off")
	a.expectSwitchedOff()
	if rides := must(filepath.Glob(a.stick + "/Pedalvale/rides/*-Zoë-*.fit")); len(rides) != 1 {
		t.Errorf("the stick has %q", rides)
	}
}

func TestAnApplianceReleasesTheBikeOfItsLastGoodSettings(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike, link := plugIn(t, p, "kettler", ftdi)
	for _, settings := range []string{"bike: {kind: kettler, port: " + link + "}", "bike: {knid: kettler}"} {
		writeUnder(t, p.Home, "config/pedalvale/settings.yaml", settings)
		before := len(bike.Loads())
		if p.Succeed("appliance", "--release"); len(bike.Loads()) == before || lastWatts(bike) != 25 {
			t.Errorf("with %s, the bike was told %v", settings, bike.Loads())
		}
	}
}

func TestZbarReadsAVisitorsFiguresFromTheScreen(t *testing.T) {
	programtest.Long(t)
	if _, err := exec.LookPath("zbarimg"); err != nil {
		t.Skip("zbarimg, of the package zbar-tools, is not installed")
	}
	t.Parallel()
	p := programtest.New(t, programtest.Full)
	script := programtest.WriteFile(t, "visit.txt", "0s pedal 80\n40s pedal 0\n60s screenshot farewell.png\n80s screenshot after.png\n81s quit\n")
	p.Succeed("kiosk", "--bike=sim", "--headless", "--script", script, "--size=640x360", "--quality=low", tinyValley, "--set=kiosk.venue=Tiedekeskus Ähtäri")
	p.Succeed("rides", "visitors", "--out=visitors.csv")
	want := regexp.MustCompile(`^Pedalvale\nTiedekeskus Ähtäri\n(\d{4}-\d\d-\d\d)\nPedalled: 0:3\d\nDistance: \d+ m\nEnergy given: \d+\nClimbed: \d+ m\n?$`)
	for _, picture := range []string{"farewell.png", "after.png"} {
		text, err := exec.Command("zbarimg", "--quiet", "--nodbus", "--raw", "--oneshot", filepath.Join(p.Home, picture)).Output()
		if !want.Match(text) {
			t.Errorf("%s holds %q: %v", picture, text, err)
		}
	}
	if table := readFile(t, filepath.Join(p.Home, "visitors.csv")); !regexp.MustCompile(`^date,.*\n[\d-]+,\d+,1,0\.[56]\d*,0\.\d+\n$`).Match(table) {
		t.Errorf("the table is %s", table)
	}
}
