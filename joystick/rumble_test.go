//go:build cgo

package joystick

import (
	"math"
	"testing"
	"testing/synctest"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"pedalvale/joystick/internal/virtual"
)

func (r *rig) expectMotors(when string, pad *virtual.Pad, wantLow, wantHigh float64) {
	r.t.Helper()
	if low, high := pad.Motors(); math.Abs(low-wantLow) > 1e-4 || math.Abs(high-wantHigh) > 1e-4 {
		r.t.Errorf("%s: the motors run at %v and %v", when, low, high)
	}
}

func TestOnlyThePadInUseRumbles(t *testing.T) {
	r := newRig(t, testBindings)
	first, second, motorless := r.plug(virtual.Mapped), r.plug(virtual.Mapped), r.plug(virtual.Plain)
	r.Rumble(0.25, 2)
	r.expectMotors("the first, before any is used", first, 0.25, 1)
	r.expectMotors("the second", second, 0, 0)
	r.Rumble(-1, math.NaN())
	r.expectMotors("out of range", first, 0, 0)

	r.Rumble(1, 1)
	r.must(second.Button("a", true))
	r.Poll()
	r.Rumble(0.5, 0)
	r.expectMotors("the first, put down", first, 0, 0)
	r.expectMotors("the second, taken up", second, 0.5, 0)

	r.tapKey(sdl.SCANCODE_SPACE)
	r.Poll()
	r.Rumble(1, 1)
	r.expectMotors("at the keyboard", second, 0, 0)

	r.must(motorless.Button("button1", true))
	r.Poll()
	motorless.Unplug()
	r.Rumble(1, 1)
	r.expectMotors("with another gone", first, 0, 0)
}

func TestClosingStopsTheRumble(t *testing.T) {
	r := newRig(t, testBindings)
	pad := r.plug(virtual.Mapped)
	r.Rumble(1, 1)
	r.Close()
	r.Rumble(1, 1)
	r.expectMotors("closed", pad, 0, 0)
}

func TestARumbleEndsThoughNothingPolls(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, testBindings)
		pad := r.plug(virtual.Mapped)
		for range 3 {
			r.Rumble(1, 0.5)
			time.Sleep(400 * time.Millisecond)
			r.expectMotors("renewed", pad, 1, 0.5)
		}
		time.Sleep(200 * time.Millisecond)
		synctest.Wait()
		r.expectMotors("with the display frozen", pad, 0, 0)

		r.Rumble(1, 1)
		r.expectMotors("thawed", pad, 1, 1)
		pad.Unplug()
		r.Poll()
		time.Sleep(time.Second) // the timer must leave the closed pad alone
		r.Close()
	})
}

func TestOnlyNintendosPadsAreSparedALongRumble(t *testing.T) {
	r := newRig(t, testBindings)
	for _, model := range []*virtual.Model{&virtual.Mapped, &virtual.Nintendo, &virtual.PlayStation} {
		r.must(r.plug(*model).Button("a", true))
		r.Poll()
		if r.BearsLongRumble() != (model != &virtual.Nintendo) {
			t.Errorf("%+v bears one: %v", *model, r.BearsLongRumble())
		}
	}
}
