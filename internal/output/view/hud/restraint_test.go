package hud

import (
	"slices"
	"testing"
	"time"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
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

func TestNoOneIsShownBehindAPacerInAWarmUp(t *testing.T) {
	h, s := newHUD(t, padLabel), onClimb(village.Snapshot(play.Standard), "Long Pull")
	checkSays(t, h, s, "Long Pull", "Your best")
	s.Coach.Part.Phase = coach.WarmUp
	checkSays(t, h, s, "Long Pull")
	checkLacks(t, h, s, "ahead|behind")
}

func TestNewsKeepsOffTheRoadInARace(t *testing.T) {
	h, s := newHUD(t, padLabel), village.Snapshot(play.Standard)
	s.Events = make([]play.Event, 2)
	s.Events[0].Kind, s.Events[0].Tick, s.Events[0].Text = sim.Unlocked, s.Tick-30, "Saw mill"
	s.Events[1].Kind, s.Events[1].Tick, s.Events[1].Text = sim.Entered, s.Tick-30, "Marmot Slope"
	isInTheMiddle := func() bool {
		marks := compose(h, screens[0], s)
		return marks[slices.IndexFunc(marks, func(m canvas.Mark) bool { return m.Text == "Saw mill" })].X > h.sideWidth()
	}
	if !isInTheMiddle() {
		t.Error("a new blueprint has no banner")
	}
	checkLacks(t, h, s, "Marmot")
	s.Quests = []play.Quest{{Text: "Race", IsRace: true}}
	if isInTheMiddle() {
		t.Error("it has a banner in a race")
	}
}
