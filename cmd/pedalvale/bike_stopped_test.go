package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"pedalvale/internal/testkit/fakebluez"
	"pedalvale/internal/testkit/programtest"
)

// eitherBike is a bike on a serial port or on Bluetooth, with a program that can reach it.
type eitherBike struct {
	*programtest.Program
	flags     []string
	watts     func() float64
	setSilent func(bool)
	// awaitHolder waits until a game that has just started is talking to the bike.
	awaitHolder func(*exec.Cmd)
}

func onBothLinks(t *testing.T, test func(*testing.T, eitherBike)) {
	t.Run("serial", func(t *testing.T) {
		t.Parallel()
		b := newQuickBike(t)
		hasPort := func(game *exec.Cmd) bool {
			return slices.ContainsFunc(must(filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", game.Process.Pid))), func(descriptor string) bool {
				target, _ := os.Readlink(descriptor) // it may have been closed
				return target == must(os.Readlink(b.link))
			})
		}
		test(t, eitherBike{
			Program: programtest.New(t, programtest.NoCgo), flags: []string{"--bike", b.file, "--port", b.link},
			watts: func() float64 { return float64(b.Load()) }, setSilent: b.SetSilent,
			awaitHolder: func(game *exec.Cmd) {
				awaitBike(t, "an open port", func() bool { return hasPort(game) })
				time.Sleep(100 * time.Millisecond) // for it to be locked
			},
		})
	})
	t.Run("Bluetooth", func(t *testing.T) {
		t.Parallel()
		p, b := programtest.New(t, programtest.NoCgo), fakebluez.NewDevice(fakebluez.PowerBike, bikeAddress, "Hill King")
		withBluetooth(t, p, b)
		test(t, eitherBike{
			Program: p, flags: []string{"--bike=ble", "--port", bikeAddress},
			watts: func() float64 { return b.Load().Watts }, setSilent: b.SetMute,
			awaitHolder: func(*exec.Cmd) {
				before := len(b.Writes())
				awaitBike(t, "a request for control", func() bool { return len(b.Writes()) > before })
			},
		})
	})
}

// start runs a game until the test ends.
func (b eitherBike) start(t *testing.T) *exec.Cmd {
	game := b.Command(append([]string{"bike", "watch", "--watts", "100"}, b.flags...)...)
	must(0, game.Start())
	t.Cleanup(func() {
		for _, pid := range guardiansOf(game) {
			_ = syscall.Kill(pid, syscall.SIGKILL) // it may have ended
		}
		_ = game.Process.Kill()
		_ = game.Wait()
	})
	return game
}

// loadAndStopGuardian returns a game that holds a load, and its guardian, which is stopped.
func (b eitherBike) loadAndStopGuardian(t *testing.T) (game *exec.Cmd, guardian *os.Process) {
	game = b.start(t)
	awaitBike(t, "a load", func() bool { return b.watts() >= 40 && len(guardiansOf(game)) == 1 })
	guardian = must(os.FindProcess(guardiansOf(game)[0]))
	must(0, guardian.Signal(syscall.SIGSTOP))
	t.Cleanup(func() { _ = guardian.Kill() })
	return game, guardian
}

func TestAStoppedNewGameDoesNotKeepTheOldGuardianFromTheBike(t *testing.T) {
	t.Parallel()
	onBothLinks(t, func(t *testing.T, b eitherBike) {
		// The old guardian is held back only so that the new game is sure to be first at the bike.
		old, guardian := b.loadAndStopGuardian(t)
		must(0, old.Process.Kill())
		_ = old.Wait()
		b.setSilent(true)
		next := b.start(t)
		b.awaitHolder(next)
		must(0, next.Process.Signal(syscall.SIGSTOP))
		if b.watts() == 25 {
			t.Skip("this computer was too busy to stop the new game before it had guessed the minimum")
		}
		must(0, guardian.Signal(syscall.SIGCONT))
		awaitBike(t, "the minimum load", func() bool { return b.watts() == 25 })
	})
}

func TestBikeReleaseTakesTheBikeFromAStoppedGameButNotFromARunningOne(t *testing.T) {
	t.Parallel()
	onBothLinks(t, func(t *testing.T, b eitherBike) {
		release := append([]string{"bike", "release"}, b.flags...)
		game, _ := b.loadAndStopGuardian(t)
		if r := b.Run(append(release, "--wait=3s")...); r.Code != exitFailure || !strings.Contains(r.Stderr, "in use") {
			t.Errorf("beside a running game: %+v", r)
		}
		must(0, game.Process.Signal(syscall.SIGSTOP))
		b.Succeed(release...)
		if b.watts() != 25 {
			t.Errorf("the bike holds %g W", b.watts())
		}
	})
}
