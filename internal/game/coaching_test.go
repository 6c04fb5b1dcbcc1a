package game

import (
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/coach"
	"pedalvale/internal/workout"
)

func (p *play) order(o Orders) *Snapshot {
	p.Step(Frame{Riders: []RiderFrame{{p.held, p.bike}}, Orders: o})
	return p.Snapshot()
}

func TestInAWorkoutTheGearButtonsAreTheBiasAndTheGearFollowsTheLoad(t *testing.T) {
	p := newPlay(t)
	p.turnPedals(80)
	p.order(Orders{Plan: &coach.Plan{Workout: &workout.Workout{Name: "Short", Steps: []workout.Step{{Kind: workout.Watts, Seconds: 5, From: 100, To: 100}}}}})
	if me := p.press(hw.GearUp).Riders[0]; me.Demand.Target != 105 || me.Gear != 7 {
		t.Errorf("%v W in gear %d", me.Demand.Target, me.Gear)
	}
	p.press(hw.EaseOff)
	p.run(10)
	p.expect("eased", Standard, true)
	p.press(hw.EaseOff)
	p.run(5)
	if p.expectSaid("Workout done: Short"); p.press(hw.GearUp).Riders[0].Gear != 2 {
		t.Error("the gears were not given back")
	}
}

func TestOnlyADeliberateChoiceBeginsACalibration(t *testing.T) {
	for _, c := range []struct {
		presses []hw.Control
		begins  bool
	}{{[]hw.Control{hw.Action}, false}, {[]hw.Control{hw.Cancel}, false}, {[]hw.Control{hw.Pause}, false}, {[]hw.Control{hw.Next, hw.Action}, true}} {
		p := newPlay(t)
		p.turnPedals(80)
		if s := p.order(Orders{Plan: &coach.Plan{Calibrate: true}}); len(s.Menu.Note) < 100 {
			t.Fatalf("the notice is %+v", s.Menu)
		}
		p.run(5)
		p.expect("at the notice", Paused, true)
		if s := p.press(c.presses...); s.Coach.Active() != c.begins || s.State != Standard {
			t.Errorf("after %v: %v, %+v", c.presses, s.State, s.Coach)
		}
	}
}

func TestALostPulseEasesAZoneOffUntilTheRiderResumes(t *testing.T) {
	p := newPlay(t)
	p.turnPedals(80)
	p.held.Brake, p.bike.Reading.Pulse = 1, hw.Measured[hw.BPM](100)
	p.order(Orders{Plan: &coach.Plan{Pulse: coach.Zone{Low: 110, High: 130}}})
	p.run(5)
	p.expect("holding", Standard, false)
	p.turnPedals(80)
	p.run(6)
	p.bike.Reading.Pulse = hw.Measured[hw.BPM](100)
	p.run(5)
	p.expect("with the pulse back", Standard, true)
	p.press(hw.EaseOff)
	p.expect("resumed", Standard, false)
}

func TestAPulseHoldGivesNoLoadAfterAPauseInWhichTheStrapWasLost(t *testing.T) {
	p := newPlay(t)
	p.turnPedals(80)
	p.held.Brake, p.bike.Reading.Pulse = 1, hw.Measured[hw.BPM](100)
	p.order(Orders{Plan: &coach.Plan{Pulse: coach.Zone{Low: 110, High: 130}}})
	p.run(60)
	p.press(hw.Pause)
	p.bike.Reading.Pulse = hw.Measure[hw.BPM]{}
	p.run(20)
	p.press(hw.Pause)
	p.bike.Range = hw.Range{Min: 25, Max: 400}
	governor := hw.Governor{Limits: p.Limits()}
	for tick := range int64(10 * TicksPerSecond) {
		if load := governor.Step(TimeAt(tick), p.order(Orders{}).Riders[0].Demand, p.bike); load.Watts > 25 {
			t.Fatalf("%g W after %v", load.Watts, TimeAt(tick))
		}
	}
}

func TestGivingUpAHardWorkoutLeavesTheLowestGear(t *testing.T) {
	p := newPlay(t)
	p.turnPedals(80)
	hard := p.order(Orders{Plan: &coach.Plan{Workout: &workout.Workout{Steps: []workout.Step{{Kind: workout.Watts, Seconds: 60, From: 150, To: 150}}}}})
	if free := p.order(Orders{Plan: new(coach.Plan)}); hard.Riders[0].Gear < 10 || free.Riders[0].Gear != 1 {
		t.Errorf("gear %d, and then %d", hard.Riders[0].Gear, free.Riders[0].Gear)
	}
}

func TestALongRestEndsACalibrationAndAShortOneDoesNot(t *testing.T) {
	p := newPlay(t)
	p.turnPedals(80)
	p.order(Orders{Plan: &coach.Plan{Calibrate: true}})
	p.run(60) // reading the notice is no rest
	p.press(hw.Next, hw.Action)
	for _, rest := range []float64{20, 40} {
		p.run(5)
		p.press(hw.Pause)
		p.run(rest)
		p.press(hw.Pause)
		if p.run(1); p.coach.Active() != (rest == 20) {
			t.Errorf("after %v s it is %+v", rest, p.coach.Status)
		}
	}
}
