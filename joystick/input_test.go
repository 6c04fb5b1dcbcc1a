//go:build cgo

package joystick

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"pedalvale/hw"
	"pedalvale/joystick/internal/virtual"
)

func TestKeys(t *testing.T) {
	r := newRig(t, testBindings)
	r.key(sdl.SCANCODE_W, sdl.PRESSED)
	r.key(sdl.SCANCODE_A, sdl.PRESSED)
	r.tick("held", hw.Controls{Forward: 1, Steer: -1, Pressed: pressed(hw.Forward)})
	r.tick("held on", hw.Controls{Forward: 1, Steer: -1, Pressed: pressed(hw.Left)})
	r.key(sdl.SCANCODE_D, sdl.PRESSED)
	r.tick("both ways", hw.Controls{Forward: 1, Pressed: pressed(hw.Right)})
	r.push(&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_FOCUS_LOST})
	r.tick("focus lost", hw.Controls{})
	r.push(&sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Repeat: 1, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_E}})
	r.tick("a repeat", hw.Controls{})
}

func TestQuickTapsComeOutInOrderOneATick(t *testing.T) {
	r := newRig(t, testBindings)
	r.tapKey(sdl.SCANCODE_E)
	r.tapKey(sdl.SCANCODE_E)
	r.tapKey(sdl.SCANCODE_SPACE)
	r.Poll()
	r.tick("first", hw.Controls{Pressed: pressed(hw.GearUp)})
	r.expect("second", hw.Controls{Pressed: pressed(hw.GearUp)})
	r.expect("third", hw.Controls{Pressed: pressed(hw.Action)})
	r.expect("no fourth", hw.Controls{})
}

func TestEaseOffGoesAheadOfWaitingTaps(t *testing.T) {
	r := newRig(t, hw.Bindings{hw.GearUp: {{Device: "key", Input: "e"}}, hw.EaseOff: {{Device: "key", Input: "r"}}})
	r.tapKey(sdl.SCANCODE_E)
	r.tapKey(sdl.SCANCODE_R)
	r.tick("first", hw.Controls{Pressed: pressed(hw.EaseOff)})
	r.expect("second", hw.Controls{Pressed: pressed(hw.GearUp)})
}

func TestTheMouseIsAStickOnlyWhileDragged(t *testing.T) {
	r := newRig(t, testBindings)
	r.drag(500, 0)
	r.tick("moved", hw.Controls{})
	r.click(sdl.BUTTON_RIGHT, sdl.PRESSED)
	r.drag(0, -60)
	r.tick("dragged up", hw.Controls{Pitch: 0.25})
	r.drag(5000, 60)
	r.tick("dragged far", hw.Controls{Steer: 1, Pressed: pressed(hw.Right)})
	r.drag(-30, 0)
	r.tick("and a little back", hw.Controls{Steer: 0.75})
	r.click(sdl.BUTTON_RIGHT, sdl.RELEASED)
	r.tick("let go", hw.Controls{})

	r.click(sdl.BUTTON_RIGHT, sdl.PRESSED)
	r.drag(60, 0)
	r.push(&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_FOCUS_LOST})
	r.drag(60, 0)
	r.tick("focus lost", hw.Controls{})
}

func TestTheWheelTapsOnceANotchUpToALimit(t *testing.T) {
	r := newRig(t, testBindings)
	r.push(&sdl.MouseWheelEvent{Type: sdl.MOUSEWHEEL, Y: 1, Direction: sdl.MOUSEWHEEL_FLIPPED})
	r.tick("flipped", hw.Controls{Pressed: pressed(hw.GearDown)})
	r.push(&sdl.MouseWheelEvent{Type: sdl.MOUSEWHEEL, X: 1})
	r.tick("sideways", hw.Controls{})
	for range 50 {
		r.push(&sdl.MouseWheelEvent{Type: sdl.MOUSEWHEEL, Y: 3})
	}
	for range mostWaiting {
		r.tick("spun", hw.Controls{Pressed: pressed(hw.GearUp)})
	}
	r.tick("run out", hw.Controls{})
}

func TestAFrozenDisplayLosesTheControls(t *testing.T) {
	r := newRig(t, testBindings)
	r.clock = r.clock.Add(time.Minute)
	r.expect("still loading", hw.Controls{})
	r.key(sdl.SCANCODE_W, sdl.PRESSED)
	r.tick("riding", hw.Controls{Forward: 1, Pressed: pressed(hw.Forward)})
	r.clock = r.clock.Add(2900 * time.Millisecond)
	r.expect("a slow frame", hw.Controls{Forward: 1})
	r.clock = r.clock.Add(100 * time.Millisecond)
	r.expect("frozen", hw.Controls{Lost: true, Stalled: true})
	r.tick("thawed", hw.Controls{Forward: 1})
	r.Close()
	r.tick("closed", hw.Controls{Lost: true})
}

func TestNoTapIsLostBetweenGoroutines(t *testing.T) {
	r := newRig(t, testBindings)
	seen := make(chan struct{}, 1)
	const taps = 50
	go func() {
		for range taps {
			for !r.Controls().Pressed.Has(hw.Action) && r.Label(hw.Action) == "Space" && t.Context().Err() == nil {
				continue
			}
			seen <- struct{}{}
		}
	}()
	for i := range taps {
		r.tapKey(sdl.SCANCODE_SPACE)
		r.Poll()
		select {
		case <-seen:
		case <-time.After(time.Minute):
			t.Fatalf("tap %d never arrived", i)
		}
	}
	r.expect("all taken", hw.Controls{})
}

func TestPollReportsClosingAndReadsOn(t *testing.T) {
	r := newRig(t, testBindings)
	for _, event := range []sdl.Event{&sdl.QuitEvent{Type: sdl.QUIT}, &sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_CLOSE}} {
		r.push(event)
		r.tapKey(sdl.SCANCODE_SPACE)
		if !r.Poll() {
			t.Errorf("%T did not close", event)
		}
		r.expect("the key behind it", hw.Controls{Pressed: pressed(hw.Action)})
		if r.Poll() {
			t.Error("closed with no event")
		}
	}
}

func TestOpenFindsAPadAndCloseLeavesVideoRunning(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	if err := sdl.Init(sdl.INIT_VIDEO | sdl.INIT_JOYSTICK); err != nil {
		t.Fatal(err)
	}
	if _, err := virtual.Plug(virtual.Mapped); err != nil {
		t.Fatal(err)
	}
	r := newRig(t, testBindings)
	r.expectLabel(hw.Action, "A")
	r.Close()
	r.Close()
	if want := uint32(sdl.INIT_VIDEO | sdl.INIT_EVENTS); sdl.WasInit(want|sdl.INIT_GAMECONTROLLER) != want {
		t.Errorf("subsystems %#x are running", sdl.WasInit(0))
	}
}

func TestOpenRefuses(t *testing.T) {
	for _, zone := range []float64{-0.1, 1, math.NaN()} {
		if _, err := Open(testBindings, zone); err == nil || !strings.Contains(err.Error(), "dead zone") {
			t.Errorf("a dead zone of %v: %v", zone, err)
		}
	}
	if _, err := Open(hw.Bindings{hw.Map: bind("pad:z")}, 0); err == nil || !strings.Contains(err.Error(), "map is bound to pad:z") {
		t.Errorf("an unknown input: %v", err)
	}
}
