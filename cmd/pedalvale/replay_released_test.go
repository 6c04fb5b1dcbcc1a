package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

const (
	releasedRecording = "testdata/formats/recording1.rec"
	releasedHash      = "165f128d0847788e"
)

func TestAReleasedRecordingWithoutItsPlayerSaysHowToBuildIt(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Refuse(1, "`make replayers`", "replay", "--headless", must(filepath.Abs(releasedRecording)))
}

// besideReleases returns the path of a copy of the program that finds the released ones. It skips the test if those are not built.
func besideReleases(t *testing.T, p *programtest.Program) string {
	t.Helper()
	replayers := filepath.Join(programtest.Root(), "bin", "replayers")
	if !exists(filepath.Join(replayers, "pedalvale-logic1")) {
		t.Skip("the released program is absent; `make replayers` builds it")
	}
	program := filepath.Join(t.TempDir(), "pedalvale")
	must(0, exec.Command("cp", p.Command().Path, program).Run())
	must(0, os.Symlink(replayers, filepath.Join(filepath.Dir(program), "replayers")))
	return program
}

func TestAReleasedRecordingIsPlayedByItsOwnProgram(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	program := besideReleases(t, p)
	p.Succeed(oneSecond...)
	writeUnder(t, p.Home, "config/pedalvale/settings.yaml", "kiosk: {ceiling_without_pad_w: 50}") // a key that the release lacks
	replay := func(file string, flags ...string) (string, error) {
		cmd := p.Command(append([]string{"replay", "--headless", "--json", file}, flags...)...)
		cmd.Path = program
		said, err := cmd.CombinedOutput()
		return string(said), err
	}
	file := must(filepath.Abs(releasedRecording))

	said, err := replay(file, "--screenshot=shots/last.png", "--size=320x180", "--quality=low", "--workers=2")
	if err != nil || !strings.Contains(said, releasedHash) {
		t.Fatalf("%v: %s", err, said)
	}
	if mode := must(os.Stat(filepath.Join(p.Home, "shots/last.png"))).Mode(); mode.Perm() != 0o600 {
		t.Errorf("the screenshot has mode %v", mode)
	}

	before := readFile(t, database(p))
	said, err = replay(file, "--screenshot", database(p))
	if err == nil || !bytes.Equal(before, readFile(t, database(p))) {
		t.Errorf("a screenshot over the database: %v: %s", err, said)
	}

	steered := edited(t, file, func(lines []string) []string {
		lines[100] = strings.Replace(lines[100], "}\n", `,"hands":{"steer":1}}`+"\n", 1)
		return lines
	})
	said, err = replay(steered)
	if err == nil || !strings.Contains(said, "first differs at tick") {
		t.Errorf("an edited recording: %v: %s", err, said)
	}
}
