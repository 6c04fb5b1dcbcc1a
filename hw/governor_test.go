package hw_test

import (
	"math"
	"testing"
	"time"

	"pedalvale/hw"
)

const tick = time.Second / 30

func bikeAt(rpm float64) hw.Status {
	return hw.Status{Live: true, Reading: hw.Reading{Cadence: hw.Measured(hw.RPM(rpm))}, Range: hw.Range{Min: 25, Max: 400, Step: 5}}
}

func governor(floor, ceiling hw.Watts) *hw.Governor {
	return &hw.Governor{Limits: hw.Limits{Floor: floor, Ceiling: ceiling, TorqueNm: 30, Rise: 10}}
}

// hold steps g through [from, to) seconds and returns the last load.
func hold(g *hw.Governor, from, to time.Duration, d hw.Demand, bike hw.Status) (load hw.Watts) {
	for now := from * time.Second; now < to*time.Second; now += tick {
		load = g.Step(now, d, bike).Watts
	}
	return load
}

func TestSinkingCadenceReportedLateHoldsTheTorqueCap(t *testing.T) {
	legs := func(s float64) float64 {
		if s > 50 {
			return 80
		}
		return 80 - 5.5*min(max(s-30, 0), 10)
	}
	for _, lag := range []time.Duration{0, 3 * time.Second, 6250 * time.Millisecond} {
		g, previous, peak, over := governor(0, 200), hw.Watts(25), 0.0, time.Duration(0)
		for now := time.Duration(0); now < 90*time.Second; now += tick {
			bike := bikeAt(legs(math.Floor((now - lag).Seconds())))
			bike.Lag.Stop = lag
			load := g.Step(now, hw.Demand{Target: 150}, bike).Watts
			// Nothing can be known of a fall until its first reading arrives.
			blind := now > 30*time.Second && now < 32*time.Second+lag
			torque := float64(load) / (legs(now.Seconds()) * 2 * math.Pi / 60)
			if torque > 30 && !blind || torque > 42 {
				t.Fatalf("lag %v: %.1f Nm at %v", lag, torque, now)
			}
			if peak = max(peak, torque); torque > 30 {
				over += tick
			}
			if load > previous+5 {
				t.Fatalf("lag %v: jumped from %v to %v W", lag, previous, load)
			}
			previous = load
		}
		if t.Logf("lag %v: a peak of %.1f Nm, and over the cap for %v", lag, peak, over); previous != 150 {
			t.Errorf("lag %v: returned to %v W, want 150", lag, previous)
		}
	}
}

func TestNothingWindsUpInASlowSpell(t *testing.T) {
	g := governor(0, 300)
	if got := hold(g, 0, 120, hw.Demand{Target: 250}, bikeAt(30)); got != 90 {
		t.Errorf("at 30 rpm: %v W, want the 94 W cap rounded down to 90", got)
	}
	if got := g.Step(120*time.Second, hw.Demand{Target: 60}, bikeAt(80)).Watts; got != 60 {
		t.Errorf("after it: %v W, want 60", got)
	}
}

func TestAWobblingCadenceKeepsASteadyLoad(t *testing.T) {
	g := governor(0, 300)
	for now := time.Duration(0); now < time.Minute; now += tick {
		bike := bikeAt(80 + float64(now/time.Second%3)*2)
		bike.Lag.Stop = 6250 * time.Millisecond
		if load := g.Step(now, hw.Demand{Target: 150}, bike).Watts; now > 15*time.Second && load != 150 {
			t.Fatalf("%v W at %v", load, now)
		}
	}
}

func TestTheLoadDropsAtOnceAndReturnsSoftly(t *testing.T) {
	noCadence := bikeAt(80)
	noCadence.Reading.Cadence.Known = false
	for name, c := range map[string]struct {
		demand hw.Demand
		bike   hw.Status
	}{
		"release":     {hw.Demand{Target: 200, Release: true}, bikeAt(80)},
		"silent bike": {hw.Demand{Target: 200}, hw.Status{Range: bikeAt(0).Range}},
		"no cadence":  {hw.Demand{Target: 200}, noCadence},
		"still legs":  {hw.Demand{Target: 200}, bikeAt(0)},
		"NaN target":  {hw.Demand{Target: hw.Watts(math.NaN())}, bikeAt(80)},
		"NaN cadence": {hw.Demand{Target: 200}, bikeAt(math.NaN())},
	} {
		g := governor(40, 200)
		before := hold(g, 0, 30, hw.Demand{Target: 200}, bikeAt(80))
		during := g.Step(30*time.Second, c.demand, c.bike).Watts
		after := hold(g, 40, 42, hw.Demand{Target: 200}, bikeAt(80))
		if before != 200 || during != 25 || after != 45 {
			t.Errorf("%s: %v, %v, %v W; want 200, 25, 45", name, before, during, after)
		}
	}
}

func TestTheCeilingHoldsAgainstAnyDemand(t *testing.T) {
	g := governor(40, 120)
	for now := time.Duration(0); now < time.Minute; now += tick {
		if load := g.Step(now, hw.Demand{Target: 500}, bikeAt(110)); load.Watts > 120 {
			t.Fatalf("%v W at %v", load.Watts, now)
		}
	}
	if got := hold(g, 60, 70, hw.Demand{Target: -50}, bikeAt(110)); got != 40 {
		t.Errorf("downhill: %v W, want the floor of 40", got)
	}
}

func TestTheGovernorSaysWhatHoldsALoad(t *testing.T) {
	byHand, guessed := hw.Status{Live: true, Drive: hw.ByHand, Reading: bikeAt(80).Reading}, bikeAt(80)
	guessed.Reading.Cadence.Estimated = true
	for _, c := range []struct {
		demand hw.Demand
		bike   hw.Status
		want   hw.Hold
	}{
		{hw.Demand{Target: 100}, bikeAt(80), hw.NotHeld},
		{hw.Demand{Target: 102}, bikeAt(80), hw.NotHeld},
		{hw.Demand{Target: 100}, byHand, hw.HeldByBike},
		{hw.Demand{Target: 100, Release: true}, bikeAt(80), hw.HeldByRelease},
		{hw.Demand{Target: 100}, guessed, hw.HeldByNoCadence},
		{hw.Demand{Target: 300}, bikeAt(20), hw.HeldByTorque},
		{hw.Demand{Target: 302}, bikeAt(80), hw.HeldByCeiling},
	} {
		g := governor(0, 120)
		if g.Step(0, c.demand, c.bike); g.Hold() != c.want {
			t.Errorf("%+v on %+v: hold %d, want %d", c.demand, c.bike, g.Hold(), c.want)
		}
	}
}
