//go:build cgo && virtualpad

package joystick

import (
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/testkit/programtest"
)

func TestTheWornStickOfAPublicReport(t *testing.T) {
	t.Setenv(scriptVariable, programtest.SharedFile(t, "cases/pad-worn-stick.pad"))
	r := newRig(t, testBindings)
	r.hands.deadZone = 0.18
	for range 100 {
		r.clock = r.clock.Add(100 * time.Millisecond)
		r.tick("untouched", hw.Controls{})
	}
	if r.pads[0].axes[0].travel < r.hands.deadZone {
		t.Error("the stick was never past its dead zone")
	}
}

func TestThePlainTriggerOfAPublicReport(t *testing.T) {
	t.Setenv(scriptVariable, programtest.SharedFile(t, "cases/pad-trigger.pad"))
	r := newRig(t, hw.Bindings{hw.Forward: bind("joy:axis3+")})
	for _, pull := range []float64{0, 0.25, 0.5, 0.75, 1, 0} {
		r.wait(3200 * time.Millisecond)
		r.expect("pulled", hw.Controls{Forward: beyond(testDeadZone, pull)})
	}
}
