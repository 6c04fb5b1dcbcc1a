//go:build cgo

package joystick

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"pedalvale/hw"
	"pedalvale/joystick/internal/virtual"
)

func TestAPadWorksWhileTheWindowHasNoFocus(t *testing.T) {
	onBothModels(t, func(r *rig, m padModel) {
		r.must(sdl.InitSubSystem(sdl.INIT_VIDEO))
		_, err := sdl.CreateWindow("", 0, 0, 64, 64, sdl.WINDOW_HIDDEN)
		r.must(err)
		pad := r.plug(m.Model)
		r.must(pad.Button(m.action, true))
		r.must(pad.Axis(m.x, 1))
		r.tick("without focus", hw.Controls{Steer: 1, Pressed: pressed(hw.Right)})
		r.tick("and its button", hw.Controls{Steer: 1, Pressed: pressed(hw.Action)})

		// Without the hint the same press is dropped, so the window really has no focus.
		r.must(pad.Button(m.action, false))
		r.Poll()
		sdl.SetHint(sdl.HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "0")
		r.must(pad.Button(m.action, true))
		r.tick("without the hint", hw.Controls{Steer: 1})
	})
}

func TestAPadWorksOnEachReturn(t *testing.T) {
	onBothModels(t, func(r *rig, m padModel) {
		for _, heldOver := range []bool{false, true, false, false} {
			pad := r.plug(m.Model)
			r.expect("plugged in", hw.Controls{})
			r.must(pad.Axis(m.x, -1))
			r.tick("steering", hw.Controls{Steer: -1, Pressed: pressed(hw.Left)})
			if !heldOver {
				r.must(pad.Axis(m.x, 0))
				r.tick("centred", hw.Controls{})
			}
			pad.Unplug()
			r.tick("unplugged", hw.Controls{Lost: true})
			r.tick("still unplugged", hw.Controls{Lost: true})
		}
	})
}

func TestAWornStickIsNeitherMotionNorActivity(t *testing.T) {
	onBothModels(t, func(r *rig, m padModel) {
		pad := r.plug(m.Model)
		r.tapKey(sdl.SCANCODE_SPACE)
		r.tick("a key", hw.Controls{Pressed: pressed(hw.Action)})
		for i := range 200 {
			r.must(pad.Axis(m.x, 0.08+0.01*float64(i%9-4)))
			r.must(pad.Axis(m.y, -0.08+0.01*float64(i%7-3)))
			r.tick("jitter", hw.Controls{})
		}
		r.expectLabel(hw.Action, "Space")
	})
}

func TestStickTravel(t *testing.T) {
	onBothModels(t, func(r *rig, m padModel) {
		pad := r.plug(m.Model)
		for _, step := range []struct {
			what string
			x, y float64
			want hw.Controls
		}{
			{"a first push", 0.4, 0, hw.Controls{Steer: 0.25}},
			{"just past the dead zone", 0.208, 0, hw.Controls{Steer: 0.01}},
			{"short of half way", 0.56, 0, hw.Controls{Steer: 0.45}},
			{"past half way", 0.64, 0, hw.Controls{Steer: 0.55, Pressed: pressed(hw.Right)}},
			{"a wobble back", 0.56, 0, hw.Controls{Steer: 0.45}},
			{"and on again", 0.64, 0, hw.Controls{Steer: 0.55}},
			{"well back", 0.4, 0, hw.Controls{Steer: 0.25}},
			{"sideways and a little low", 1, 0.35, hw.Controls{Steer: 1, Pressed: pressed(hw.Right)}},
			{"straight back", 0, 1, hw.Controls{Brake: 1, Pressed: pressed(hw.Brake)}},
			{"forward, steering finely", -0.28, -1, hw.Controls{Steer: -0.1, Forward: 1, Pressed: pressed(hw.Forward)}},
			{"into the corner", -1, -1, hw.Controls{Steer: -1, Forward: 1, Pressed: pressed(hw.Left)}},
		} {
			r.must(pad.Axis(m.x, step.x))
			r.must(pad.Axis(m.y, step.y))
			r.tick(step.what, step.want)
		}
	})
}

func TestATriggerIsHeldByDegrees(t *testing.T) {
	r := newRig(t, testBindings)
	pad := r.plug(virtual.Mapped)
	r.must(pad.Axis("righttrigger", 0.4))
	r.tick("squeezed", hw.Controls{Forward: 0.25})
	r.must(pad.Axis("righttrigger", 0))
	r.tick("let go", hw.Controls{})
}

func TestAMappedPadIgnoresPlainBindings(t *testing.T) {
	r := newRig(t, hw.Bindings{hw.Action: bind("pad:a"), hw.Cancel: bind("joy:button1")})
	r.must(r.plug(virtual.Mapped).Button("a", true))
	r.tick("its first button", hw.Controls{Pressed: pressed(hw.Action)})
}

func TestOnlyThePadInUseIsMissed(t *testing.T) {
	onBothModels(t, func(r *rig, m padModel) {
		spare, mine, other := r.plug(m.Model), r.plug(m.Model), r.plug(m.Model)
		r.must(mine.Axis(m.x, 0.4))
		r.tick("steering", hw.Controls{Steer: 0.25})
		spare.Unplug()
		r.must(mine.Axis(m.x, -0.4))
		r.tick("the indexes have shifted", hw.Controls{Steer: -0.25})
		mine.Unplug()
		r.tick("mine has gone", hw.Controls{Lost: true})
		r.must(other.Button(m.action, true))
		r.tick("another is picked up", hw.Controls{Pressed: pressed(hw.Action)})
		r.tapKey(sdl.SCANCODE_J)
		r.Poll()
		other.Unplug()
		r.tick("the keyboard was in use", hw.Controls{})
	})
}

func TestAKeyOrAClickStandsInForALostPad(t *testing.T) {
	onBothModels(t, func(r *rig, m padModel) {
		for _, takeOver := range []func(){
			func() { r.tapKey(sdl.SCANCODE_CAPSLOCK) },
			func() { r.click(sdl.BUTTON_MIDDLE, sdl.PRESSED) },
		} {
			pad := r.plug(m.Model)
			r.must(pad.Button(m.action, true))
			r.tick("in use", hw.Controls{Pressed: pressed(hw.Action)})
			pad.Unplug()
			r.drag(40, 0)
			r.tick("a nudged mouse is not enough", hw.Controls{Lost: true})
			takeOver()
			r.tick("taken over", hw.Controls{})
		}
	})
}

func TestPadsThatComeAndGoWithinAFrame(t *testing.T) {
	onBothModels(t, func(r *rig, m padModel) {
		first := r.plug(m.Model)
		brief, err := virtual.Plug(m.Model)
		r.must(err)
		last, err := virtual.Plug(m.Model)
		r.must(err)
		brief.Unplug()
		first.Unplug()
		r.tick("one is left", hw.Controls{})
		r.must(last.Button(m.action, true))
		r.tick("and works", hw.Controls{Pressed: pressed(hw.Action)})
	})
}

func TestAPadPluggedInWithItsStickOverPressesNothingAsItGoes(t *testing.T) {
	onBothModels(t, func(r *rig, m padModel) {
		pad, err := virtual.Plug(m.Model)
		r.must(err)
		r.must(pad.Axis(m.x, 0.9))
		r.Poll()
		r.must(pad.Axis(m.x, 0))
		r.Poll()
		r.Controls()
		pad.Unplug()
		r.tick("unplugged", hw.Controls{Lost: true})
	})
}

func TestAMenuCanTellTheWaysOfADPadApart(t *testing.T) {
	r := newRig(t, hw.Bindings{hw.Next: bind("pad:dpdown", "pad:dpright")})
	pad := r.plug(virtual.Mapped)
	r.must(pad.Button("dpright", true))
	r.tick("right", hw.Controls{Pressed: pressed(hw.Next), Sideways: true})
	r.must(pad.Button("dpdown", true))
	r.tick("down", hw.Controls{Pressed: pressed(hw.Next)})
}
