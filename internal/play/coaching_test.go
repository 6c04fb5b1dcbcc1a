package play_test

import (
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/testkit/playtest"
)

func TestInAWorkoutTheGearButtonsAreTheBiasAndTheGearFollowsTheLoad(t *testing.T) {
	p := playtest.New(t)
	p.TurnPedals(80)
	p.Change(play.Changes{Plan: &coach.Plan{Workout: &workout.Workout{Name: "Short", Steps: []workout.Step{{Kind: workout.Watts, Seconds: 5, From: 100, To: 100}}}}})
	if s := p.Press(hw.GearUp); s.Demand.Target != 105 || s.Me().Gear != 7 {
		t.Errorf("%v W in gear %d", s.Demand.Target, s.Me().Gear)
	}
	p.Press(hw.EaseOff)
	p.Run(10)
	p.Expect("eased", play.Standard, true)
	p.Press(hw.EaseOff)
	p.Run(5)
	p.ExpectSaid("Workout done: Short")
	if p.Press(hw.GearUp).Me().Gear != 2 {
		t.Error("the gears were not given back")
	}
}

func TestOnlyADeliberateChoiceBeginsACalibration(t *testing.T) {
	for _, c := range []struct {
		presses []hw.Control
		begins  bool
	}{{[]hw.Control{hw.Action}, false}, {[]hw.Control{hw.Cancel}, false}, {[]hw.Control{hw.Pause}, false}, {[]hw.Control{hw.Next, hw.Action}, true}} {
		p := playtest.New(t)
		p.TurnPedals(80)
		if s := p.Change(play.Changes{Plan: &coach.Plan{Calibrate: true}}); len(s.Menu.Note) < 100 {
			t.Fatalf("the notice is %+v", s.Menu)
		}
		p.Run(5)
		p.Expect("at the notice", play.Paused, true)
		if s := p.Press(c.presses...); s.Coach.Active() != c.begins || s.State != play.Standard {
			t.Errorf("after %v: %v, %+v", c.presses, s.State, s.Coach)
		}
	}
}

func TestALostPulseEasesAZoneOffUntilTheRiderResumes(t *testing.T) {
	p := playtest.New(t)
	p.TurnPedals(80)
	p.Held.Brake = 1
	p.Bike.Reading.Pulse = hw.Measured[hw.BPM](100)
	p.Change(play.Changes{Plan: &coach.Plan{Pulse: coach.Zone{Low: 110, High: 130}}})
	p.Run(5)
	p.Expect("holding", play.Standard, false)
	p.TurnPedals(80)
	p.Run(6)
	p.Bike.Reading.Pulse = hw.Measured[hw.BPM](100)
	p.Run(5)
	p.Expect("with the pulse back", play.Standard, true)
	p.Press(hw.EaseOff)
	p.Expect("resumed", play.Standard, false)
}

func TestAPulseHoldGivesNoLoadAfterAPauseInWhichTheStrapWasLost(t *testing.T) {
	p := playtest.New(t)
	p.TurnPedals(80)
	p.Held.Brake = 1
	p.Bike.Reading.Pulse = hw.Measured[hw.BPM](100)
	p.Change(play.Changes{Plan: &coach.Plan{Pulse: coach.Zone{Low: 110, High: 130}}})
	p.Run(60)
	p.Press(hw.Pause)
	p.Bike.Reading.Pulse = hw.Measure[hw.BPM]{}
	p.Run(20)
	p.Press(hw.Pause)
	p.Bike.Range = hw.Range{Min: 25, Max: 400}
	governor := hw.Governor{Limits: p.Seat.Limits()}
	for tick := range int64(10 * gametime.TicksPerSecond) {
		if load := governor.Step(gametime.At(tick), p.Change(play.Changes{}).Demand, p.Bike); load.Watts > 25 {
			t.Fatalf("%g W after %v", load.Watts, gametime.At(tick))
		}
	}
}

func TestGivingUpAHardWorkoutLeavesTheLowestGear(t *testing.T) {
	p := playtest.New(t)
	p.TurnPedals(80)
	hard := p.Change(play.Changes{Plan: &coach.Plan{Workout: &workout.Workout{Steps: []workout.Step{{Kind: workout.Watts, Seconds: 60, From: 150, To: 150}}}}})
	if free := p.Change(play.Changes{Plan: new(coach.Plan)}); hard.Me().Gear < 10 || free.Me().Gear != 1 {
		t.Errorf("gear %d, and then %d", hard.Me().Gear, free.Me().Gear)
	}
}

func TestALongRestEndsACalibrationAndAShortOneDoesNot(t *testing.T) {
	p := playtest.New(t)
	p.TurnPedals(80)
	p.Change(play.Changes{Plan: &coach.Plan{Calibrate: true}})
	p.Run(60) // reading the notice is no rest
	p.Press(hw.Next, hw.Action)
	for _, rest := range []float64{20, 40} {
		p.Run(5)
		p.Press(hw.Pause)
		p.Run(rest)
		p.Press(hw.Pause)
		p.Run(1)
		if p.Me().Coach.Active() != (rest == 20) {
			t.Errorf("after %v s it is %+v", rest, p.Me().Coach.Status)
		}
	}
}

func TestACalibrationThatACeilingEndsClaimsOnlyALeastLevel(t *testing.T) {
	p := playtest.New(t, func(s *play.Setup) { s.Settings.Rider.Ceiling = 50 })
	p.TurnPedals(80)
	p.Change(play.Changes{Plan: &coach.Plan{Calibrate: true}})
	p.Press(hw.Next, hw.Action)
	p.Until("the end of the test", 200, func(s *play.View) bool { return s.Coach.Level > 0 })
	p.ExpectSaid("Your ceiling ended the test. Your level is at least 40 W")
}
