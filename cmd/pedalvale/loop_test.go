//go:build cgo

package main

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pedalvale/assets"
	"pedalvale/hw"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/testkit/programtest"
	"pedalvale/tunturi"
)

// virtualPad returns a function that works the pad inside the program.
func virtualPad(t *testing.T, p *programtest.Program) func(lines ...string) {
	path := filepath.Join(t.TempDir(), "pad")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	fifo, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { fifo.Close() })
	p.Env = append(p.Env, "PEDALVALE_VIRTUAL_PAD="+path, "SDL_VIDEODRIVER=offscreen")
	return func(lines ...string) { fmt.Fprintln(fifo, strings.Join(lines, "\n")) }
}

// The bike is the emulator of the placeholder Tunturi dialect, with the console's
// lags, so this runs in real time. Villagers hurry and a cabin is cheap, to keep it short.
func TestTheWholeLoopFromAnEmulatedTunturiAndAVirtualPad(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.VirtualPad)
	pad, port, picture := virtualPad(t, p), filepath.Join(p.Home, "bike"), filepath.Join(p.Home, "end.png")
	dialect, err := tunturi.Placeholder()
	if err != nil {
		t.Fatal(err)
	}
	bike, err := serialbike.Emulate(dialect, port, serialbike.Quirks{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer bike.Close()
	load := func() hw.Watts {
		if loads := bike.Loads(); len(loads) > 0 {
			return loads[len(loads)-1].Watts
		}
		return 0
	}
	cheap := strings.NewReplacer("cost: {wood: 6}", "cost: {wood: 2}", "energy: 30", "energy: 5", "build_time: 8s", "build_time: 1s")
	r := startRide(t, p, "--bike=tunturi", "--port", port, "--size=480x270", "--quality=low", "--screenshot", picture,
		"--buildings", programtest.WriteFile(t, "buildings.yaml", cheap.Replace(string(assets.Buildings))),
		"--set=villagers.walk_m_per_s=15", "--set=villagers.chop_time=500ms", "--set=rider.ceiling_w=200", "--set=town.plans=false")

	pad("axis lefttrigger 1", "press dpup", "press dpdown", "press a") // brake on; ride freely
	bike.SetCadence(80)
	start := r.await("the ride begin", inState("standard"))
	r.poll("65 W on the flat", func() bool { return load() == 65 })
	pad("press rightshoulder", "press rightshoulder")
	r.poll("85 W two gears up", func() bool { return load() == 85 })
	pad("axis lefttrigger 0")
	r.poll("110 W uphill", func() bool { return load() >= 110 })
	if s := r.await("a line", func(second) bool { return true }); s.Gear != 5 || s.Grade < 2 {
		t.Errorf("the load rose, but not for a hill: %+v", s)
	}

	atNode := r.await("the forest node", func(s second) bool { return s.State == "action" && math.Hypot(s.X-start.X, s.Z-start.Z) > 75 })
	pad("axis lefttrigger 1", "press a", "press a")
	r.await("two logs", func(s second) bool { return s.Stock["wood"] >= 2 })
	pad("press y")
	r.await("the cursor, on a free plot", inState("insert_building"))
	pad("press a")
	r.await("a villager move in", func(s second) bool { return s.Villagers == 3 })

	pad("axis leftx 1")
	r.await("a turn", func(s second) bool { return math.Abs(s.Heading-atNode.Heading) > 20 })
	pad("unplug")
	r.await("a pause for the lost pad", inState("paused"))
	r.poll("the minimum", func() bool { return load() == 25 })
	pad("plug")
	r.poll("a soft resume", func() bool { return load() > 25 && load() < 50 })

	pad("press start", "press dpdown", "press a", "wait 500ms", "press dpdown", "press dpdown", "press a") // end the ride; quit
	summary := r.finish()
	if summary.Buildings != 3 || summary.Logs < 2 || summary.FrameP50 == 0 || summary.Bike != "tunturi (placeholder)" || load() != 25 {
		t.Errorf("%+v, leaving %v W", summary, load())
	}
	expectLandscape(t, picture, image.Pt(480, 270))
	if next := rideHeadless(t, p, "--for=1s"); next.Buildings != 3 || next.Villagers != 3 {
		t.Errorf("next time: %+v", next)
	}
}

func TestWithNoDisplayOrNoGL(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.Full)
	p.Refuse(1, "there is no display", "--bike=sim")

	shots := filepath.Join(p.Home, "shots")
	result := p.Run("--bike=sim", "--autopilot", "--for=2s", "--size=480x270", "--quality=low", "--screenshots", shots, smallValley)
	if result.Code != 0 || !strings.Contains(result.Stderr, "off screen") || !strings.Contains(result.Stdout, "Frames: ") {
		t.Errorf("%+v", result)
	}
	expectLandscape(t, filepath.Join(shots, "00001s-standard.png"), image.Pt(480, 270))

	p.Env = []string{"__EGL_VENDOR_LIBRARY_FILENAMES=" + filepath.Join(p.Home, "none.json"), "SDL_VIDEODRIVER=offscreen"}
	p.Refuse(1, "libgl1-mesa-dri", "--bike=sim", "--autopilot", "--for=1s")
}

func TestAHeadlessScriptTakesItsScreenshots(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.Full)
	rideHeadless(t, p, "--size=480x270", "--script", programtest.WriteFile(t, "s", "0s pedal 80\n9s screenshot hill.png"))
	expectLandscape(t, filepath.Join(p.Home, "hill.png"), image.Pt(480, 270))
}
