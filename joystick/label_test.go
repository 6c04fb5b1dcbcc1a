//go:build cgo

package joystick

import (
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"pedalvale/hw"
	"pedalvale/joystick/internal/virtual"
)

func TestLabelsFollowTheDeviceLastUsed(t *testing.T) {
	onBothModels(t, func(r *rig, m padModel) {
		r.expectLabel(hw.Action, "Space")
		pad := r.plug(m.Model)
		r.expectLabel(hw.Action, m.actionLabel)
		r.expectLabel(hw.Quit, "")

		r.click(sdl.BUTTON_LEFT, sdl.PRESSED)
		r.Poll()
		r.expectLabel(hw.Action, "Left click")
		r.expectLabel(hw.Quit, "F10")

		r.tapKey(sdl.SCANCODE_RETURN)
		r.Poll()
		r.expectLabel(hw.Action, "Space")
		r.expectLabel(hw.GearDown, "Wheel down")
		r.expectLabel(hw.Map, "")

		r.must(pad.Axis(m.x, 0.4))
		r.Poll()
		r.expectLabel(hw.Action, m.actionLabel)
	})
}

func TestAPlayStationPadHasItsOwnLabels(t *testing.T) {
	r := newRig(t, testBindings)
	r.plug(virtual.PlayStation)
	r.expectLabel(hw.Action, "Cross")
	r.expectLabel(hw.GearUp, "R1")
	r.expectLabel(hw.Left, "Left stick left")
}

func TestEveryInputCanBeWorkedAndHasItsOwnLabel(t *testing.T) {
	for kind, work := range map[string]func(*rig, string){
		keyKind:   func(r *rig, input string) { r.tapKey(scancode(input)) },
		mouseKind: workMouse,
		padKind:   func(r *rig, input string) { workPad(r, virtual.Mapped, input) },
		joyKind:   func(r *rig, input string) { workPad(r, virtual.Plain, input) },
	} {
		labelled := map[string]string{"": "nothing"}
		for _, input := range hw.Inputs(kind) {
			t.Run(kind+":"+input, func(t *testing.T) {
				r := newRig(t, hw.Bindings{hw.Action: bind(kind + ":" + input)})
				work(r, input)
				r.tick("worked", hw.Controls{Pressed: pressed(hw.Action)})
				if other, taken := labelled[r.Label(hw.Action)]; taken {
					t.Errorf("labelled %q, like %s", r.Label(hw.Action), other)
				}
				labelled[r.Label(hw.Action)] = input
			})
		}
	}
}

func TestKeysAreNamedByTheirPlace(t *testing.T) {
	for code, want := range map[sdl.Scancode]string{
		sdl.SCANCODE_UNKNOWN: "", sdl.SCANCODE_0: "0", sdl.SCANCODE_KP_0: "keypad_0", sdl.SCANCODE_RETURN: "return",
		sdl.SCANCODE_BACKSLASH: "backslash", sdl.SCANCODE_LEFTBRACKET: "left_bracket", sdl.SCANCODE_GRAVE: "grave",
		sdl.SCANCODE_MINUS: "minus", sdl.SCANCODE_KP_MINUS: "keypad_minus", sdl.SCANCODE_RALT: "right_alt",
	} {
		if keyNames[code] != want {
			t.Errorf("scancode %d is %q, want %q", code, keyNames[code], want)
		}
	}
}

func workPad(r *rig, m virtual.Model, input string) {
	pad := r.plug(m)
	switch axis := strings.TrimRight(input, "+-"); {
	case strings.HasSuffix(input, "-"):
		r.must(pad.Axis(axis, -1))
	case strings.HasSuffix(input, "+"), strings.HasSuffix(input, "trigger"):
		r.must(pad.Axis(axis, 1))
	default:
		r.must(pad.Button(input, true))
	}
}

func workMouse(r *rig, input string) {
	buttons := map[string]uint8{"left": 1, "middle": 2, "right": 3, "back": 4, "forward": 5}
	notches := map[string]int32{"wheel_up": 1, "wheel_down": -1}
	drags := map[string][2]int32{"x-": {-200, 0}, "x+": {200, 0}, "y-": {0, -200}, "y+": {0, 200}}
	switch {
	case buttons[input] != 0:
		r.click(buttons[input], sdl.PRESSED)
	case notches[input] != 0:
		r.push(&sdl.MouseWheelEvent{Type: sdl.MOUSEWHEEL, Y: notches[input]})
	default:
		r.click(sdl.BUTTON_RIGHT, sdl.PRESSED)
		r.drag(drags[input][0], drags[input][1])
	}
}
