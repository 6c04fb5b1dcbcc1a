package main

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"pedalvale/hw/serialbike"
	"pedalvale/internal/testkit/programtest"
)

// underLoad starts the program in a process group of its own, and waits for it to raise the load.
func underLoad(t *testing.T, p *programtest.Program, b quickBike) *exec.Cmd {
	t.Helper()
	cmd := p.Command(b.watch("--watts", "100")...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	before := len(b.Loads())
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	awaitBike(t, "a load above the minimum", func() bool { return len(b.Loads()) > before && !b.atMinimum() })
	if first := b.Loads()[before]; first.Watts != 25 {
		t.Errorf("the first load is %v", first)
	}
	return cmd
}

func signalGroup(t *testing.T, cmd *exec.Cmd, signal syscall.Signal) {
	t.Helper()
	if err := syscall.Kill(-cmd.Process.Pid, signal); err != nil {
		t.Fatal(err)
	}
}

func TestBikeIsReleasedBeforeAnOrderlyExit(t *testing.T) {
	t.Parallel()
	if signal.Ignored(syscall.SIGHUP) { // Under nohup the game would inherit that. A handler is not inherited.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			b := newQuickBike(t)
			cmd := underLoad(t, programtest.New(t, programtest.NoCgo), b)
			for _, stop := range []syscall.Signal{syscall.SIGTSTP, syscall.SIGTTIN, syscall.SIGTTOU} { // none may stop it
				signalGroup(t, cmd, stop)
			}
			signalGroup(t, cmd, signal)
			if err := cmd.Wait(); err != nil || !b.atMinimum() {
				t.Fatalf("ended with %v; loads %v", err, b.Loads())
			}
			atExit := len(b.Loads())
			if time.Sleep(300 * time.Millisecond); len(b.Loads()) > atExit {
				t.Error("the guardian went to the bike after the all-clear")
			}
		})
	}
}

func TestBikeIsReleasedAfterASuddenDeath(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGABRT} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			b := newQuickBike(t)
			cmd := underLoad(t, programtest.New(t, programtest.NoCgo), b)
			if err := os.Remove(b.file); err != nil { // the guardian must not need it
				t.Fatal(err)
			}
			signalGroup(t, cmd, signal)
			if cmd.Wait() == nil {
				t.Error("the program ended normally")
			}
			awaitBike(t, "the minimum load", b.atMinimum)
		})
	}
}

func TestTheGuardianIsToldTheSpeedThatALongSearchFound(t *testing.T) {
	t.Parallel()
	// Seven wrong speeds at a second each take longer than the guardian has.
	b := newQuirkyBike(t, serialbike.Quirks{Baud: 115200},
		"baud: 9600", "baud: [1200, 2400, 4800, 9600, 19200, 38400, 57600, 115200]", "reply: 500ms", "reply: 1s")
	cmd := underLoad(t, programtest.New(t, programtest.NoCgo), b)
	signalGroup(t, cmd, syscall.SIGKILL)
	_ = cmd.Wait()
	awaitBike(t, "the minimum load", b.atMinimum)
}

func TestBikeWorksForAGameRestartedAtOnce(t *testing.T) {
	t.Parallel()
	p, b := programtest.New(t, programtest.NoCgo), newQuickBike(t)
	killed := underLoad(t, p, b)
	// A bike that is away for a moment keeps the guardian on the port.
	b.SwitchOff()
	signalGroup(t, killed, syscall.SIGKILL)
	_ = killed.Wait()
	time.AfterFunc(time.Second, b.SwitchOn)
	restarted := underLoad(t, p, b)
	signalGroup(t, restarted, syscall.SIGTERM)
	if err := restarted.Wait(); err != nil || !b.atMinimum() {
		t.Errorf("ended with %v; loads %v", err, b.Loads())
	}
}

// guardiansOf finds the children of a process that have settled as guardians.
func guardiansOf(cmd *exec.Cmd) (pids []int) {
	for _, list := range must(filepath.Glob("/proc/[0-9]*/stat")) {
		var pid, parent int
		var state rune
		stat, _ := os.ReadFile(list) // it may have ended
		if _, err := fmt.Sscanf(string(stat), "%d (bike-guardian) %c %d", &pid, &state, &parent); err == nil && parent == cmd.Process.Pid && state != 'Z' {
			pids = append(pids, pid)
		}
	}
	return pids
}

func TestAGuardianThatIsKilledIsReplacedByOneThatDoesNotHoldThePort(t *testing.T) {
	t.Parallel()
	b := newQuickBike(t)
	cmd := underLoad(t, programtest.New(t, programtest.NoCgo), b)
	awaitBike(t, "a guardian", func() bool { return len(guardiansOf(cmd)) == 1 })
	first := guardiansOf(cmd)[0]
	must(0, syscall.Kill(first, syscall.SIGKILL))
	awaitBike(t, "another", func() bool { now := guardiansOf(cmd); return len(now) == 1 && now[0] != first })
	for _, descriptor := range must(filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", guardiansOf(cmd)[0]))) {
		if target, _ := os.Readlink(descriptor); target == must(os.Readlink(b.link)) {
			t.Error("it has inherited the port")
		}
	}
	signalGroup(t, cmd, syscall.SIGKILL)
	_ = cmd.Wait()
	awaitBike(t, "the minimum load", b.atMinimum)
}
