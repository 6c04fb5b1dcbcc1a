//go:build cgo

package joystick

import (
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/joystick/internal/virtual"
)

// wait polls while time passes, and forgets any presses.
func (r *rig) wait(d time.Duration) {
	const frame = 100 * time.Millisecond
	for range d / frame {
		r.clock = r.clock.Add(frame)
		r.Poll()
		r.Controls()
	}
}

// hold moves an axis and keeps it there.
func (r *rig) hold(pad *virtual.Pad, axis string, travel float64, d time.Duration) {
	r.t.Helper()
	r.must(pad.Axis(axis, travel))
	r.wait(d)
}

const moment = 200 * time.Millisecond

func TestAStickThatRestsPastItsDeadZoneIsNoHand(t *testing.T) {
	onBothModels(t, func(r *rig, m padModel) {
		pad := r.plug(m.Model)
		for i := range 40 {
			r.must(pad.Axis(m.y, -0.21))
			r.hold(pad, m.x, 0.28+0.01*float64(i%3-1), moment)
			r.expect("worn", hw.Controls{})
		}
		r.hold(pad, m.x, 0.6, 20*time.Second)
		r.expect("pushed and held", hw.Controls{Steer: 0.5})
		r.hold(pad, m.x, 0.29, moment)
		r.expect("let go", hw.Controls{})
		r.hold(pad, m.x, 0, moment)
		r.expect("sprung back further", hw.Controls{})
		r.hold(pad, m.x, -0.28, moment)
		r.expect("a little the other way", hw.Controls{Steer: -0.1})
		r.wait(3 * time.Second)
		r.expect("stuck on that side", hw.Controls{})
		r.hold(pad, m.x, 0, 3*time.Second)
		r.hold(pad, m.x, -0.28, moment)
		r.expect("once it has come to rest in the middle", hw.Controls{Steer: -0.1})
	})
}

func TestAGentleThumbKeepsSteering(t *testing.T) {
	onBothModels(t, func(r *rig, m padModel) {
		pad := r.plug(m.Model)
		r.hold(pad, m.x, 0.4, moment)
		for range 10 {
			r.hold(pad, m.x, 0.24, time.Second)
			r.expect("easing", hw.Controls{Steer: 0.05})
			r.hold(pad, m.x, 0.28, time.Second)
			r.expect("pressing", hw.Controls{Steer: 0.1})
		}
	})
}

func TestAPlainTriggerPullsAsAMappedOneDoes(t *testing.T) {
	for name, c := range map[string]struct {
		model         virtual.Model
		axis, binding string
		rest          float64
		// late is how long the device says 0 before it says where the axis is.
		late time.Duration
	}{
		"mapped":             {virtual.Mapped, "righttrigger", "pad:righttrigger", 0, 0},
		"plain":              {virtual.Small, "axis3", "joy:axis3+", -1, 0},
		"a pedal":            {virtual.Plain, "axis5", "joy:axis5-", 1, 0},
		"silent until moved": {virtual.Small, "axis3", "joy:axis3+", -1, time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, hw.Bindings{hw.Forward: bind(c.binding)})
			pad := r.plug(c.model)
			r.wait(c.late)
			r.hold(pad, c.axis, c.rest, 3*time.Second)
			full := map[bool]float64{false: 1, true: -1}[c.rest > 0]
			for _, step := range [][2]float64{{0, 0}, {0.25, 0.0625}, {0.5, 0.375}, {0.75, 0.6875}, {1, 1}, {0.5, 0.375}, {0, 0}} {
				r.hold(pad, c.axis, c.rest+step[0]*(full-c.rest), 3*time.Second)
				r.expect("pulled", hw.Controls{Forward: step[1]})
			}
		})
	}
}

func TestATriggerIsKnownFromWhereItWasWhenPluggedIn(t *testing.T) {
	r := newRig(t, hw.Bindings{hw.Brake: bind("joy:axis3+")})
	pad, err := virtual.Plug(virtual.Small)
	r.must(err)
	r.hold(pad, "axis3", -1, moment)
	r.hold(pad, "axis3", 0, moment)
	r.expect("half pulled", hw.Controls{Brake: 0.375})
}

func TestASecondStickIsNotTakenForATrigger(t *testing.T) {
	r := newRig(t, hw.Bindings{hw.Left: bind("joy:axis3-"), hw.Right: bind("joy:axis3+"), hw.Brake: bind("joy:axis4+")})
	pad := r.plug(virtual.Plain)
	r.hold(pad, "axis3", -1, 5*time.Second)
	r.expect("held over", hw.Controls{Steer: -1})
	r.hold(pad, "axis3", 0, moment)
	r.expect("let go", hw.Controls{})

	r.hold(pad, "axis4", -1, 5*time.Second)
	r.hold(pad, "axis4", 0, 11*time.Second)
	r.expect("one with a free half, after a while in the middle", hw.Controls{})
}
