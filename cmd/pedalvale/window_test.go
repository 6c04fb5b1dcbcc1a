//go:build cgo

package main

import (
	"bufio"
	"image"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pedalvale/internal/testkit/programtest"
)

// desktop is an X server of the test's own.
type desktop struct {
	t       *testing.T
	server  *exec.Cmd
	display string
}

func newDesktop(t *testing.T, p *programtest.Program) desktop {
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "" {
			t.Skipf("%s is not installed; `make test` installs it", tool)
		}
	}
	d := desktop{t: t, server: exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "800x480x24", "-nolisten", "tcp", "-noreset")}
	said, err := d.server.StdoutPipe()
	if err == nil {
		err = d.server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.stop)
	number, err := bufio.NewReader(said).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	d.display = "DISPLAY=:" + strings.TrimSpace(number)
	p.Env = append(p.Env, d.display)
	return d
}

func (d desktop) stop() {
	_ = d.server.Process.Signal(os.Interrupt)
	_ = d.server.Wait()
}

func (d desktop) xdotool(args string) {
	d.t.Helper()
	cmd := exec.CommandContext(d.t.Context(), "xdotool", strings.Fields(args)...)
	cmd.Env = []string{d.display}
	if out, err := cmd.CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %s: %v: %s", args, err, out)
	}
}

func TestTheRealWindowIsPlayedByKeys(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.Full)
	d := newDesktop(t, p)
	r := startRide(t, p, "--size=800x480", "--quality=low")
	valleys := func(n float64) func() bool {
		return func() bool { return query(t, p, "SELECT count(*) FROM valleys") == n }
	}
	r.poll("the log's file", func() bool { return exists(r.log) })
	r.poll("the first valley", valleys(1))
	d.xdotool("search --sync --name Pedalvale windowfocus --sync")
	d.xdotool("key --delay 200 Down Down Return Down Return") // Your towns, and then New valley
	r.poll("a new valley", valleys(2))
	d.xdotool("key --delay 200 Down Return")
	still := r.await("the ride begin", inState("standard"))

	d.xdotool("keydown Up key e")
	r.await("pedalling in fourth", func(s second) bool { return s.Speed > 10 && s.Gear == 4 && *s.Cadence == 80 })
	d.xdotool("key F12 keydown Left")
	r.await("a turn", func(s second) bool { return math.Abs(s.Heading-still.Heading) > 20 })
	d.xdotool("keyup Left keyup Up key b")
	r.await("build mode", inState("insert_building"))
	d.xdotool("key p")
	r.await("a pause", inState("paused"))
	d.xdotool("key --delay 300 F10 Return") // to the summary, and back to the menu
	r.poll("the ride's end", func() bool { return query(t, p, "SELECT count(*) FROM rides WHERE NOT interrupted") == 1 })
	r.poll("the program's end", func() bool {
		d.xdotool("key F10")
		select {
		case <-r.ended:
			return true
		case <-time.After(time.Second):
			return false
		}
	})
	if s := r.finish(); s.Seed != 2 || s.Distance < 3 || s.FrameP50 == 0 || s.RideID != 1 {
		t.Errorf("%+v", s)
	}
	pictures, _ := filepath.Glob(filepath.Join(p.Home, "data", "pedalvale", "screenshots", "*.png"))
	if len(pictures) != 1 {
		t.Fatalf("screenshots: %v", pictures)
	}
	expectLandscape(t, pictures[0], image.Pt(800, 480))
}

func TestWhenTheDisplayDiesTheLoadDropsAndTheRideIsSaved(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.Full), newQuickBike(t)
	d := newDesktop(t, p)
	r := startRide(t, p, "--autopilot", "--size=320x180", "--quality=low", "--bike", bike.file, "--port", bike.link)
	r.await("a load", func(s second) bool { return s.Target > 40 && !bike.atMinimum() })
	d.stop()
	<-r.ended
	if saved := query(t, p, "SELECT distance_m FROM rides WHERE NOT interrupted"); !bike.atMinimum() || saved == 0 {
		t.Errorf("%v m saved; loads %v; %s", saved, bike.Loads(), &r.stderr)
	}
}
