//go:build cgo

package joystick

import (
	"math"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"pedalvale/hw"
	"pedalvale/joystick/internal/virtual"
)

const testDeadZone = 0.2

func bind(names ...string) []hw.Binding {
	var list []hw.Binding
	for _, name := range names {
		device, input, _ := strings.Cut(name, ":")
		list = append(list, hw.Binding{Device: device, Input: input})
	}
	return list
}

var testBindings = hw.Bindings{
	hw.Forward:   bind("key:w", "pad:lefty-", "pad:righttrigger", "joy:axis2-"),
	hw.Brake:     bind("key:s", "pad:lefty+", "joy:axis2+"),
	hw.Left:      bind("key:a", "pad:leftx-", "joy:axis1-", "mouse:x-"),
	hw.Right:     bind("key:d", "pad:leftx+", "joy:axis1+", "mouse:x+"),
	hw.PitchUp:   bind("mouse:y-"),
	hw.PitchDown: bind("mouse:y+"),
	hw.GearUp:    bind("key:e", "pad:rightshoulder", "mouse:wheel_up"),
	hw.GearDown:  bind("mouse:wheel_down"),
	hw.Action:    bind("key:space", "key:return", "pad:a", "joy:button1", "mouse:left"),
	hw.Quit:      bind("key:f10"),
}

// rig is an Input on real SDL, with no display and a clock that the test moves.
type rig struct {
	*Input
	t     *testing.T
	clock time.Time
}

func newRig(t *testing.T, bindings hw.Bindings) *rig {
	t.Helper()
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	in, err := Open(bindings, testDeadZone)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		in.Close()
		sdl.Quit()
	})
	for _, p := range in.pads {
		if !strings.HasPrefix(p.joystick.Name(), "Virtual") {
			t.Skipf("unplug %s, which would take part in the test", p.joystick.Name())
		}
	}
	r := &rig{Input: in, t: t, clock: time.Unix(1e9, 0)}
	in.now = func() time.Time { return r.clock }
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) plug(m virtual.Model) *virtual.Pad {
	r.t.Helper()
	pad, err := virtual.Plug(m)
	r.must(err)
	r.Poll()
	return pad
}

func (r *rig) push(event sdl.Event) {
	r.t.Helper()
	_, err := sdl.PushEvent(event)
	r.must(err)
}

func (r *rig) key(code sdl.Scancode, state uint8) {
	r.push(&sdl.KeyboardEvent{Type: sdl.KEYUP - uint32(state), State: state, Keysym: sdl.Keysym{Scancode: code}})
}

func (r *rig) tapKey(code sdl.Scancode) {
	r.key(code, sdl.PRESSED)
	r.key(code, sdl.RELEASED)
}

func (r *rig) click(button, state uint8) {
	r.push(&sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONUP - uint32(state), Button: button, State: state})
}

func (r *rig) drag(right, down int32) {
	r.push(&sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, XRel: right, YRel: down})
}

// tick runs one frame, and checks the controls that come of it.
func (r *rig) tick(when string, want hw.Controls) {
	r.t.Helper()
	r.Poll()
	r.expect(when, want)
}

func (r *rig) expect(when string, want hw.Controls) {
	r.t.Helper()
	got := r.Controls()
	// An axis has 16 bits, but rest must be exactly 0.
	near := func(a, b float64) bool { return math.Abs(a-b) < 1e-3 && (a == 0) == (b == 0) }
	if !near(got.Steer, want.Steer) || !near(got.Pitch, want.Pitch) || !near(got.Forward, want.Forward) ||
		!near(got.Brake, want.Brake) || got.Pressed != want.Pressed || got.Lost != want.Lost {
		r.t.Errorf("%s: got %+v, want %+v", when, got, want)
	}
}

func (r *rig) expectLabel(c hw.Control, want string) {
	r.t.Helper()
	if got := r.Label(c); got != want {
		r.t.Errorf("%v is labelled %q, want %q", c, got, want)
	}
}

func pressed(controls ...hw.Control) hw.Presses {
	var set hw.Presses
	for _, c := range controls {
		set = set.With(c)
	}
	return set
}

// padModel is a virtual pad with its names for the stick and the action button.
type padModel struct {
	virtual.Model
	x, y, action, actionLabel string
}

func onBothModels(t *testing.T, test func(*rig, padModel)) {
	t.Run("mapped", func(t *testing.T) {
		test(newRig(t, testBindings), padModel{virtual.Mapped, "leftx", "lefty", "a", "A"})
	})
	t.Run("plain", func(t *testing.T) {
		test(newRig(t, testBindings), padModel{virtual.Plain, "axis1", "axis2", "button1", "Button 1"})
	})
}
