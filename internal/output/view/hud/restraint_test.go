package hud

import (
	"testing"
	"time"

	"pedalvale/geom"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
)

func TestTheTownsOwnCardsShowOnlyNearIt(t *testing.T) {
	h, s := newHUD(t, padLabel), thriving(play.Standard)
	s.Events = nil
	rank := s.Town.Ranks[len(s.Town.Ranks)-1].Name
	checkSays(t, h, s, rank, s.Shortages[0].Title)
	s.Me().At = s.Town.Square.Add(geom.Vec2{X: 400})
	checkLacks(t, h, s, rank+"|"+s.Shortages[0].Title)
}

func TestAShapedRideHasOneClockAndTellsWhatIsNextOnlyWhenThatIsNear(t *testing.T) {
	ride := coach.ShapedRide{Minutes: 20, Shape: coach.Steady}
	h := newHUD(t, padLabel)
	s := coached(coach.Status{Plan: coach.Plan{Shaped: ride}, Part: ride.Parts()[0], Elapsed: 30 * time.Second, Left: 2 * time.Minute})
	s.Ride.Elapsed = 41 * time.Second
	checkSays(t, h, s, "19:30 left")
	checkLacks(t, h, s, "0:41|Then")
	s.Coach.Left = 50 * time.Second
	checkSays(t, h, s, "Then Steady for 15:00")
}

func TestARiderIsToldToPedalOnlyOnce(t *testing.T) {
	h, s := newHUD(t, padLabel), coached(coach.Status{Plan: coach.Plan{Shaped: coach.ShapedRide{Minutes: 20, Shape: coach.Steady}}, Waiting: true})
	checkSays(t, h, s, "The clock waits for you to pedal")
	s.Lesson.Text = "Pedal to set off"
	checkLacks(t, h, s, "The clock waits")
}

func TestSmallTalkIsNotPressedOnARiderWhoIsBusy(t *testing.T) {
	h, s := newHUD(t, padLabel), village.Snapshot(play.Action)
	s.Prompt = play.Prompt{Target: sim.Person, Text: "Talk to Ivy"}
	checkSays(t, h, s, "Talk to Ivy")
	s.Me().CartWeight = 0.2
	checkLacks(t, h, s, "Ivy")
	s.Me().CartWeight, s.Constraints.Assist = 0, sim.HandsFree
	checkLacks(t, h, s, "Ivy")
}
