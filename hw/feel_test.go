package hw_test

import (
	"testing"
	"time"

	"pedalvale/hw"
)

func slowAt(rpm float64) hw.Status {
	bike := bikeAt(rpm)
	bike.Lag = hw.Lag{Start: 3 * time.Second, Stop: 6250 * time.Millisecond}
	return bike
}

func TestTheLoadFollowsCadenceOnlyOnAPromptBike(t *testing.T) {
	geared := hw.Demand{Target: 100, AtCadence: 80}
	for _, c := range []struct {
		demand hw.Demand
		bike   hw.Status
		want   hw.Watts
	}{
		{geared, bikeAt(80), 100}, {geared, bikeAt(100), 125}, {geared, bikeAt(64), 80}, {geared, bikeAt(200), 150},
		{geared, slowAt(100), 100}, {hw.Demand{Target: 100}, bikeAt(100), 100},
	} {
		if got := hold(governor(0, 300), 0, 30, c.demand, c.bike); got != c.want {
			t.Errorf("%+v at %v rpm: %v W, want %v", c.demand, c.bike.Reading.Cadence.Value, got, c.want)
		}
	}
}

func TestATargetGoesToTheNearestStepAndALimitToTheStepBelow(t *testing.T) {
	for _, c := range []struct{ target, ceiling, want hw.Watts }{{119.99, 300, 120}, {122.4, 300, 120}, {123, 300, 125}, {123, 124, 120}} {
		if got := hold(governor(0, c.ceiling), 0, 30, hw.Demand{Target: c.target}, bikeAt(80)); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestASharpStepComesAtOnceOnlyToARiderInTheirStride(t *testing.T) {
	easy, hard := hw.Demand{Target: 80, Sharp: true}, hw.Demand{Target: 220, Sharp: true}
	const gently = 95 // the most after a second of the gentle rise
	for _, c := range []struct {
		name string
		// These come for 20 s and 2 s before a second of the hard step.
		before, justBefore hw.Demand
		stumbling, bike    hw.Status
		ceiling            hw.Watts
		least, most        hw.Watts
	}{
		{"in stride", easy, easy, bikeAt(90), bikeAt(90), 300, 220, 220},
		{"under a ceiling", easy, easy, bikeAt(90), bikeAt(90), 150, 150, 150},
		{"under the torque cap", easy, easy, bikeAt(50), bikeAt(50), 300, 155, 155},
		{"on a slow console", easy, easy, slowAt(90), slowAt(90), 300, 80, gently},
		{"after a pause", easy, hw.Demand{Release: true}, bikeAt(90), bikeAt(90), 300, 25, 40},
		{"after reconnecting", easy, easy, hw.Status{}, bikeAt(90), 300, 25, 40},
		{"after a stumble", easy, easy, bikeAt(30), bikeAt(90), 300, 25, gently},
		{"while still rising", hw.Demand{Release: true}, hard, bikeAt(90), bikeAt(90), 300, 25, 60},
	} {
		g := governor(0, c.ceiling)
		hold(g, 0, 20, c.before, c.bike)
		hold(g, 20, 22, c.justBefore, c.stumbling)
		if got := hold(g, 22, 23, hard, c.bike); got < c.least || got > c.most {
			t.Errorf("%s: %v W, want %v to %v", c.name, got, c.least, c.most)
		}
	}
}
