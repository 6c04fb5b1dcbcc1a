package main

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// startEmulator runs `bike emulate` until the test ends, and returns its link and its notices.
func startEmulator(t *testing.T, p *programtest.Program, flags string) (link string, notices io.Reader) {
	t.Helper()
	link = filepath.Join(p.Home, "bike")
	emulator := p.Command(append([]string{"bike", "emulate", "--link", link}, strings.Fields(flags)...)...)
	notices, err := emulator.StderrPipe()
	if err = errors.Join(err, emulator.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = emulator.Process.Signal(os.Interrupt) // it may have ended
		_ = emulator.Wait()
	})
	return link, notices
}

func TestEmulatedQuirksReachTheWire(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ as, flags, problem string }{
		{"kettler", "--baud 57600 --case lower --split", ""},
		{"daum", "--address 64 --split --seed 3", ""},
		{"ergoline", "--baud 9600", "no answer"},
		{"daum", "--drop 1", "no answer"},
		{"kettler", "--corrupt 1", "answer"},
		{"ergoline", "--silent-at 0s", "no answer"},
	} {
		t.Run(c.as+" "+c.flags, func(t *testing.T) {
			t.Parallel()
			p := programtest.New(t, programtest.NoCgo)
			link, _ := startEmulator(t, p, "--as "+c.as+" --cadence 72 "+c.flags)
			awaitBike(t, "the link", func() bool { return exists(link) })
			watch := []string{"bike", "watch", "--bike", c.as, "--port", link, "--json"}
			if c.problem != "" {
				if r := p.Run(append(watch, "--for", "2s")...); r.Code != exitFailure || !strings.Contains(r.Stderr, c.problem) {
					t.Errorf("%+v", r)
				}
				return
			}
			watcher := p.Command(watch...)
			output, err := watcher.StdoutPipe()
			if err = errors.Join(err, watcher.Start()); err != nil {
				t.Fatal(err)
			}
			if !readUntil(bufio.NewScanner(output), `"cadence_rpm":72`) {
				t.Error("no reading")
			}
			_ = watcher.Process.Signal(os.Interrupt)
			_ = watcher.Wait()
		})
	}
}

func readUntil(lines *bufio.Scanner, text string) bool {
	for lines.Scan() {
		if strings.Contains(lines.Text(), text) {
			return true
		}
	}
	return false
}

func TestEmulatedOutagesComeInOrder(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	link, notices := startEmulator(t, p, "--as daum --forget-at 10ms,60ms --off-at 20ms --off-for 5ms --silent-at 0s --silent-for 30ms --unplug-at 40ms --unplug-for 10ms")
	lines := bufio.NewScanner(notices)
	for _, want := range []string{"0s: going silent", "10ms: forgetting", "20ms: switched off", "25ms: switched on", "30ms: answering again", "40ms: unplugged", "50ms: plugged in", "60ms: forgetting"} {
		if !readUntil(lines, want) {
			t.Fatal("never said:", want)
		}
	}
	if !exists(link) {
		t.Error("the link did not return")
	}
}

func TestEmulatorRefusesBadFaults(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	for flags, want := range map[string]string{
		"--drop 5": "--drop must be a chance", "--corrupt NaN": "--corrupt must be a chance", "--baud 0": "--baud must",
		"--case mixed": "upper or lower", "--case lower": "needs a dialect with either_case",
		"--address 256": "from 0 to 255", "--address 1": "needs a dialect with an $address",
		"--silent-for 2s": "needs --silent-at", "--off-at=-1s": "--off-at must", "--forget-at=-1s": "--forget-at must",
		"--unplug-at 1s --unplug-for 0s": "--unplug-for must", "--seed x": "--seed", "--silent-at 5": "--silent-at",
	} {
		p.Refuse(exitUsage, want, append([]string{"bike", "emulate", "--as", "ergoline", "--link", filepath.Join(p.Home, "bike")}, strings.Fields(flags)...)...)
	}
}
