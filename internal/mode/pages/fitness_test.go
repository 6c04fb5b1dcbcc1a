package pages

import (
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/coach"
)

// daysAgo is for [ridden], which counts from this Monday.
func daysAgo(n int) int { return (int(time.Now().Weekday())+6)%7 - n }

func takenUp(plan string) func(*session.Options) {
	return func(s *session.Options) { must(0, s.Rider.TakeUp(plan)) }
}

func TestAPlanIsTakenUpFromThePadAndChoosesTodaysRideUntilItIsStopped(t *testing.T) {
	d := newDesk(t, seated("Al", config.Rider{}), ridden(daysAgo(2), 30, true))
	d.choose("Training", "Training plans", "Climbing")
	d.expectItem("Today's ride", "25 min, hills")
	d.expectItem("Training", "Week 1, ride 1")
	d.choose("Training", "Training plans", "Stop the plan")
	d.expectItem("Today's ride", "20 min, steady")

	guest := newDesk(t)
	guest.choose("Training", "Training plans")
	guest.expectNote("needs a rider with a name")
}

func TestAPlanFollowsTheRidesThatCountAndEasesInAfterABreak(t *testing.T) {
	al, plan := seated("Al", config.Rider{}), takenUp("general_fitness")
	d := newDesk(t, al, plan, ridden(daysAgo(5), 25, true), ridden(daysAgo(3), 20, true), ridden(daysAgo(1), 40, false))
	d.expectItem("Training", "Week 1, ride 3")
	d.choose("Today's ride")
	d.wait(time.Second)
	if want := (coach.ShapedRide{Minutes: 35, Shape: coach.Easy}); d.now.Coach.Plan.Shaped != want {
		t.Errorf("the ride is %+v", d.now.Coach.Plan)
	}

	d = newDesk(t, al, plan, ridden(daysAgo(11), 25, true), ridden(daysAgo(9), 20, true))
	d.expectItem("Today's ride", "20 min, intervals")
	d.choose("Training", "Training plans")
	d.point("General fitness")
	d.expectNote("Welcome back")
}

func TestANewLevelIsOfferedWithItsCeilingAndHoldsOnlyOnceTaken(t *testing.T) {
	d := newDesk(t, seated("Al", config.Rider{Level: 90}), ridden(daysAgo(2), 30, true))
	d.expectItem("Training", "A new level?")
	d.choose("Training", "A new level?")
	d.expectNote("95 W, up from 90 W. Hills and workouts would get that much harder, and your ceiling would rise to 114 W")
	d.press(hw.Action)
	if level := d.session.Riders.Figures().Level; level != 90 {
		t.Fatalf("one more press made the level %v", level)
	}
	d.choose("A new level?", "Take 95 W")
	if level := d.session.Riders.Figures().Level; level != 95 {
		t.Errorf("the level is %v", level)
	}
	d.expectItem("Training", "")

	for _, level := range []hw.Watts{0, 95} {
		newDesk(t, seated("Al", config.Rider{Level: level}), ridden(daysAgo(2), 30, true)).expectItem("Training", "")
	}
	newDesk(t, seated("Al", config.Rider{Level: 90}), ridden(daysAgo(40), 30, true)).expectItem("Training", "")
}
