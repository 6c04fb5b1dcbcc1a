package play_test

import (
	"slices"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/testkit/playtest"
)

func TestARideKeepsASprintThatFallsBetweenTheMomentsOfItsChart(t *testing.T) {
	p := playtest.New(t)
	for _, watts := range []hw.Watts{100, 100, 400, 100, 100, 100} {
		p.Bike = hw.Status{Live: true, Reading: hw.Reading{Power: hw.Measured(watts)}}
		p.Run(1)
	}
	ride := p.View().Ride
	charted := slices.ContainsFunc(ride.Trace, func(m menus.Moment) bool { return m.Reading.Power.Value == 400 })
	if charted || ride.Highest != (hw.Reading{Power: hw.Measured[hw.Watts](400)}) {
		t.Errorf("highest %+v; chart %+v", ride.Highest, ride.Trace)
	}
}
