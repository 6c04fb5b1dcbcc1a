package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

func expectFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	if got := slices.Sorted(maps.Keys(digestsUnder(t, dir))); !slices.Equal(got, want) {
		t.Errorf("%s holds %v, want %v", dir, got, want)
	}
}

func expectNamed(t *testing.T, r programtest.Result, want ...string) {
	t.Helper()
	var named []string
	for line := range strings.Lines(r.Stderr) {
		if path, _, found := strings.Cut(line, " was left as it is"); found {
			named = append(named, filepath.Base(path))
		}
	}
	if r.Code != 0 || !slices.Equal(named, want) {
		t.Errorf("%+v names %v, want %v", r, named, want)
	}
}

func TestDeletingARiderRemovesOrNamesEveryFileAboutThemEvenAfterARestore(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.Full)
	out := filepath.Join(p.Home, "out")
	must(0, os.Mkdir(out, 0o700))
	p.Succeed(shortRide("--rider=Bob", "--log=out/bob.log")...)
	p.Succeed("backup", "out/before-ada.db")
	p.Succeed("riders", "add", "Ada")
	p.Succeed("backup", "out/with-ada.db")
	putFile(t, p, "script", "0s screenshot out/scripted.png\n1s press screenshot")
	p.Succeed(shortRide("--rider=Ada", "--script=script", "--log=out/ada.log", "--record=out/ada.rec", "--screenshot=out/last.png", "--screenshots=out/series")...)
	p.Succeed("replay", "out/ada.rec", "--headless", "--size=320x180", "--quality=low", "--screenshot=out/replayed.png")
	p.Succeed("village", "export", "--rider=Ada", "--out=out/village.json")
	p.Succeed("rides", "export", "last", "--out=out/ada.fit")
	p.Succeed("rides", "export", "last", "--out=out/edited.csv")
	putFile(t, p, "out/edited.csv", fileText(t, out, "edited.csv")+"my notes\n")
	album := filepath.Join(dataFolder(p), "screenshots")
	if len(digestsUnder(t, album)) != 1 {
		t.Error("the button took no screenshot")
	}

	p.Succeed("restore", "out/with-ada.db")
	p.Succeed("riders", "set", "Ada", "--rename=Grace")
	expectNamed(t, p.Run("riders", "delete", "Grace", "--yes"), "edited.csv", "village.json", "with-ada.db")
	expectFiles(t, out, "before-ada.db", "bob.log", "edited.csv", "village.json", "with-ada.db")
	expectFiles(t, album)
	if list := fileText(t, dataFolder(p), "written.json"); strings.Contains(list, "ada.log") || strings.Contains(list, "edited") {
		t.Errorf("the list still has %s", list)
	}
}

func TestAnEarlierLogIsKeptUntilItsRiderIsDeleted(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	out := filepath.Join(p.Home, "out")
	must(0, os.Mkdir(out, 0o700))
	p.Succeed(shortRide("--rider=Ada", "--log=out/ride.jsonl", "--for=3s")...)
	adas := fileText(t, out, "ride.jsonl")
	p.Succeed(shortRide("--rider=Bob", "--log=out/ride.jsonl")...)
	r := p.Run(shortRide("--rider=Ada", "--log=out/ride.jsonl", "--for=1s")...)
	if !strings.Contains(r.Stderr, "kept as "+filepath.Join(out, "ride.2.jsonl")) || fileText(t, out, "ride.1.jsonl") != adas || len(readLog(t, filepath.Join(out, "ride.jsonl"))) != 1 {
		t.Errorf("%+v", r)
	}
	expectFiles(t, out, "ride.1.jsonl", "ride.2.jsonl", "ride.jsonl")
	expectNamed(t, p.Run("riders", "delete", "Ada", "--yes"))
	expectFiles(t, out, "ride.2.jsonl")
}

func TestAWithdrawalRemovesOrNamesEveryFileOfTheVisit(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.Full)
	out := filepath.Join(p.Home, "out")
	must(0, os.Mkdir(out, 0o700))
	putFile(t, p, "study.yaml", shortStudy)
	rehearse(t, p, "P1", "--level=100", "--log=out/p1.log", "--screenshot=out/p1.png", "--size=320x180", "--quality=low")
	p.Succeed("rides", "export", "last", "--out=out/p1.csv")
	replays := must(filepath.Glob(filepath.Join(dataFolder(p), "studies/*/*/*.rec")))
	p.Succeed("replay", replays[0], "--headless", "--size=320x180", "--quality=low", "--screenshot=out/replayed.png")
	rehearse(t, p, "P2", "--level=100", "--log=out/p2.log")
	p.Succeed("backup", "out/stick.db")

	result := p.Run("study", "withdraw", "--participant=P1", "--yes", "--json")
	expectNamed(t, result, "stick.db")
	expectFiles(t, out, "p2.log", "stick.db")
	if untouched := fromJSON[withdrawal](t, result.Stdout).Untouched; len(untouched) != 1 || filepath.Base(untouched[0]) != "stick.db" {
		t.Errorf("untouched: %v", untouched)
	}
}

func TestTheLogOfAKilledGameIsNamed(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike := newQuickBike(t)
	p.Succeed("riders", "add", "Ada")
	r := startRide(t, p, "--headless", "--bike", bike.file, "--port", bike.link, tinyValley, "--rider=Ada")
	r.await("a line of the log", func(second) bool { return true })
	must(0, r.cmd.Process.Signal(syscall.SIGKILL))
	<-r.ended
	expectNamed(t, p.Run("riders", "delete", "Ada", "--yes"), filepath.Base(r.log))
}
