package main

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"pedalvale/internal/session/window"
	"pedalvale/internal/testkit/programtest"
)

// notifySocket stands in for systemd's, and counts what the program tells it.
func notifySocket(t *testing.T, p *programtest.Program) (ready, fed *atomic.Int32) {
	dir := must(os.MkdirTemp("", "notify")) // a socket's path must be short
	socket := must(net.ListenPacket("unixgram", filepath.Join(dir, "socket")))
	t.Cleanup(func() { socket.Close(); os.RemoveAll(dir) })
	p.Env, ready, fed = append(p.Env, "NOTIFY_SOCKET="+socket.LocalAddr().String(), "WATCHDOG_USEC=800000"), new(atomic.Int32), new(atomic.Int32)
	go func() {
		for message := make([]byte, 100); ; {
			n, _, err := socket.ReadFrom(message)
			if err != nil {
				return
			}
			map[string]*atomic.Int32{"READY=1": ready, "WATCHDOG=1": fed}[string(message[:n])].Add(1)
		}
	}()
	return ready, fed
}

func TestAKioskThatIsKilledAndDamagedRestoresItselfAndFeedsItsWatchdog(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newQuickBike(t)
	ready, fed := notifySocket(t, p)
	bike.SetPulse(123)
	p.Succeed("kiosk", "--bike=sim", "--autopilot", "--headless", "--for=9m", tinyValley)
	flags := []string{"kiosk", "--headless", "--bike", bike.file, "--port", bike.link, "--set=kiosk.notice=Short."}
	r := startPlaying(t, p, flags...)
	if riding := r.await("the load", func(s second) bool { return s.Target > 25 }); riding.Pulse != nil {
		t.Errorf("the log has a pulse: %+v", riding)
	}
	r.poll("the watchdog fed", func() bool { return ready.Load() == 2 && fed.Load() > 5 })
	_ = r.cmd.Process.Kill()
	<-r.ended
	if rides := listRides(t, p); len(rides) != 3 || !rides[2].Interrupted || query(t, p, "SELECT count(hr_bpm) FROM samples") > 0 {
		t.Errorf("%+v", rides)
	}

	writeUnder(t, p.Home, "data/pedalvale/pedalvale.db", strings.Repeat("lost in a power cut ", 500))
	r = startPlaying(t, p, flags...)
	r.await("another ride", inState("standard"))
	_ = r.cmd.Process.Signal(syscall.SIGTERM)
	r.wait()
	for line := range strings.Lines(r.stderr.String()) {
		fromJSON[map[string]any](t, line)
	}
	if rides := listRides(t, p); len(rides) != 3 || rides[2].Interrupted || !strings.Contains(r.stderr.String(), "is restored") || !bike.atMinimum() {
		t.Errorf("%+v\n%s", rides, &r.stderr)
	}
}

// onlyOpenGLES2 has Mesa answer as it does on a Raspberry Pi 3.
const onlyOpenGLES2 = "MESA_GLES_VERSION_OVERRIDE=2.0"

func TestOldGraphicsAreReportedOnceWithTheCodeThatTheServiceDoesNotRestart(t *testing.T) {
	t.Parallel()
	if !window.Available {
		t.Skip("it needs cgo")
	}
	p := programtest.New(t, programtest.VirtualPad)
	p.Env = []string{"SDL_VIDEODRIVER=offscreen", "LIBGL_ALWAYS_SOFTWARE=1", onlyOpenGLES2}
	p.Refuse(exitHopeless, "only OpenGL ES 2.0", "kiosk", "--bike=sim", "--for=1s")
	p.Refuse(exitFailure, "only OpenGL ES 2.0", "ride", "--autopilot", "--bike=sim", "--for=1s")
	unit := must(os.ReadFile(filepath.Join(programtest.Root(), "packaging/pedalvale.service")))
	if !strings.Contains(string(unit), fmt.Sprintf("RestartPreventExitStatus=%d\n", exitHopeless)) {
		t.Error("the service would start it again")
	}
}

func TestAKioskTakesNoBikeThatWasNotChosenAndReleaseDropsTheOneThatWas(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike, link := plugIn(t, p, "kettler", ftdi)
	if report := p.Succeed("kiosk", "--headless", "--for=2s", tinyValley); len(bike.Loads()) > 0 || !strings.HasPrefix(report, "Visitors: 0") {
		t.Errorf("%s, and the bike was told %v", report, bike.Loads())
	}
	if p.Succeed("bike", "release", "--bike=kettler", "--port", link, "--set=broken"); len(bike.Loads()) == 0 || lastWatts(bike) != 25 {
		t.Errorf("the bike was told %v", bike.Loads())
	}
	before := len(bike.Loads())
	if p.Succeed("bike", "release", "--bike=kettler", "--wait=2m"); len(bike.Loads()) == before {
		t.Error("a bike that is named without its port was not looked for")
	}
	bike.SwitchOff()
	p.Refuse(1, "may still hold a load", "bike", "release", "--bike=kettler", "--port", link, "--wait=300ms")
}
