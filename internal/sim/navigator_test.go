package sim_test

import (
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/testkit/playtest"
)

var tenEasyMinutes = coach.Plan{Shaped: coach.ShapedRide{Minutes: 10, Shape: coach.Easy}}

// rideLoop has the game steer to the summary, while the rider does something else with the stick.
func rideLoop(p *playtest.Player, hands func(*play.View) hw.Controls) *play.View {
	p.T.Helper()
	helm := new(autopilot.Helm)
	p.Constraints.Assist = sim.HandsFree
	p.TurnPedals(80)
	p.Change(play.Changes{Plan: &tenEasyMinutes})
	end := p.Until("the summary", 800, func(s *play.View) bool {
		p.Held = helm.Steer(s, hands(s))
		return s.State == play.Summary
	})
	if late := end.Ride.Elapsed.Seconds() - 600; late < -90 || late > 90 || !end.Me().At.Within(15, p.Green().Centre) {
		p.T.Errorf("the ride ends %.0f s late, %.0f m from the green", late, end.Me().At.Dist(p.Green().Centre))
	}
	return end
}

func TestARideBeginsAtHomeAndIsPlannedAgainWhenTheRiderTurnsOff(t *testing.T) {
	p := playtest.New(t)
	p.Me().At = p.Grove()
	furthestOff := 0.0
	rideLoop(p, func(s *play.View) hw.Controls {
		seconds := s.Ride.Elapsed.Seconds()
		if seconds < 0.1 && !s.Me().At.Within(3, p.Green().Centre) {
			t.Fatalf("the ride begins at %v", s.Me().At)
		}
		lane, _ := s.Lanes.Nearest(s.Me().At, 500)
		furthestOff = max(furthestOff, s.Me().At.Dist(s.Lanes.At(lane).At))
		if seconds < 240 || seconds > 280 {
			return hw.Controls{}
		}
		if seconds < 241 {
			return hw.Controls{Steer: 1}
		}
		return hw.Controls{Steer: 0.001}
	})
	if furthestOff < 25 {
		t.Errorf("the stick took the rider only %.0f m from the lanes", furthestOff)
	}
}

func TestALandWithNoLanesStillHasARideThatEndsAtHome(t *testing.T) {
	founded := playtest.New(t)
	g, _, err := sim.Open(founded.Setup.Sim(), playtest.Land(), founded.SaveBetweenRides().WithNoLanes())
	if err != nil {
		t.Fatal(err)
	}
	p := playtest.SeatOwner(t, founded.Setup, g)
	end := rideLoop(p, func(*play.View) hw.Controls { return hw.Controls{} })
	if len(end.Lanes.Ways) > 0 || len(end.Villagers) < 3 || end.Ride.Found < 3 {
		t.Errorf("%d ways, %d villagers and %d places found", len(end.Lanes.Ways), len(end.Villagers), end.Ride.Found)
	}
}

func TestShiftsAreAddedToAShapedRidesOwnGear(t *testing.T) {
	plain, shifted := playtest.New(t), playtest.New(t)
	for _, p := range []*playtest.Player{plain, shifted} {
		p.TurnPedals(80)
		p.Held.Brake = 1
		p.Change(play.Changes{Plan: &coach.Plan{Shaped: coach.ShapedRide{Minutes: 10, Shape: coach.Intervals}}})
	}
	shifted.Press(hw.GearUp, hw.GearUp)
	warmUp := plain.View().Me().Gear
	for _, p := range []*playtest.Player{plain, shifted} {
		p.Until("a countdown", 125, func(s *play.View) bool { return s.Coach.Countdown() > 0 })
		p.Run(6)
	}
	if work := plain.View().Me().Gear; work < warmUp+4 || shifted.View().Me().Gear != work+2 {
		t.Errorf("gear %d to warm up, and then %d, or %d after two shifts", warmUp, work, shifted.View().Me().Gear)
	}
}

func TestNothingCanBeBuiltOnALane(t *testing.T) {
	p := playtest.New(t)
	p.Me().Energy = 1000
	for lane := range p.World().Lanes().Lanes() {
		at := lane.Points[len(lane.Points)/2].At.Add(geom.Vec2{X: 2})
		if !p.CanBuild(p.Owner(), sim.Site{Kind: p.Kind("cabin"), At: at}).Stands() {
			t.Fatalf("a cabin may stand at %v", at)
		}
	}
}
