package pages

import (
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/sim/coach"
)

func TestTodaysRideBeginsAtOnePressAndIsRemembered(t *testing.T) {
	d := newDesk(t)
	d.choose("Training", "Today's ride")
	d.point("Length")
	d.press(hw.Right, hw.Right)
	d.point("Shape")
	d.press(hw.Right, hw.Cancel, hw.Cancel)
	d.expectItem("Today's ride", "30 min, hills")
	d.choose("Today's ride")
	d.wait(time.Second)

	want := coach.ShapedRide{Minutes: 30, Shape: coach.Hills}
	next, err := LoadPreferences(d.data, new(config.Defaults()), nil)
	if err != nil || d.now.Coach.Plan.Shaped != want || next.today() != want || len(d.now.Trail) < 100 {
		t.Errorf("%v; the ride is %+v, the next will be %+v, and the trail has %d points", err, d.now.Coach.Plan, next.today(), len(d.now.Trail))
	}
}
