package sim_test

import (
	"slices"
	"testing"
	"time"

	"pedalvale/geom"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/villagers"
)

const twoFestivals = "festivals: [{id: may, name: May Day, months: [5], note: Hooray.}, {id: june, name: June Day, months: [6]}]"

// inWeek has a rider with the usual aim of 90 minutes pedal on the spot.
func inWeek(p *playtest.Player, pedalled time.Duration, month time.Month) *playtest.Player {
	pedalOnTheSpot(p)
	p.Change(play.Changes{Past: &sim.Recall{Week: sim.Week{Pedalled: pedalled, Month: month}}})
	return p
}

func hasAFestival(s *play.View) bool { return s.Town.Festival != nil }

func TestMeetingTheWeeksAimBringsTheMonthsFestivalAndEveryoneToIt(t *testing.T) {
	p := playtest.New(t, playtest.WithStory(twoFestivals), withStories)
	inWeek(p, 89*time.Minute, time.June).Run(55)
	if got := p.Seat.Prospect(); hasAFestival(p.View()) || got != "June Day, in 1 minute of riding" {
		t.Fatalf("before the aim is met: %s", got)
	}
	p.Until("a festival", 7, hasAFestival)
	s := p.Until("its first", 60, func(s *play.View) bool { return len(s.Ride.Firsts) > 0 })
	isAway := func(v sim.Villager) bool { return v.Activity != villagers.Cheering || !v.At.Within(18, s.Town.Square) }
	if s.Ride.Firsts[0] != (sim.First{Kind: sim.FirstFestival, ID: "june"}) || slices.ContainsFunc(s.Villagers, isAway) {
		t.Errorf("%v, with %+v", s.Ride.Firsts, s.Villagers)
	}
	p.Until("its end", 160, func(s *play.View) bool { return !hasAFestival(s) })
	p.Run(30)
	if hasAFestival(p.View()) {
		t.Error("the ride has brought a second")
	}
}

func TestAWeekHasOneFestivalAndARiderWithNoWeekHasNone(t *testing.T) {
	for _, week := range []sim.Week{{Pedalled: 90 * time.Minute, Month: time.May}, {Pedalled: 89 * time.Minute}, {Month: time.May}} {
		p := playtest.New(t, playtest.WithStory(twoFestivals), withStories)
		inWeek(p, week.Pedalled, week.Month).Run(90)
		if hasAFestival(p.View()) {
			t.Errorf("%+v brought one", week)
		}
	}
}

func TestAFestivalWaitsForARiderWhoStoppedBeforeComingHome(t *testing.T) {
	p := playtest.New(t, playtest.WithStory(twoFestivals), withStories)
	p.Jump(p.Grove().Add(p.Grove().Sub(p.Village().Green())).Add(geom.Vec2{X: 3}))
	inWeek(p, 89*time.Minute+50*time.Second, time.May).Until("a festival", 15, hasAFestival)
	p.Run(60)
	if s := p.View(); s.Goal.Aim != sim.ToFestival || len(s.Ride.Firsts) > 0 {
		t.Fatalf("the goal is %+v, and the firsts are %v", s.Goal, s.Ride.Firsts)
	}
	p = p.Reopened()
	p.Run(45)
	p.Jump(p.Village().Green())
	p.ExpectSaid("Hooray.")
	if hasAFestival(p.Reopened().View()) {
		t.Error("it is still on after the rider has been to it")
	}
}

func TestOnARideOfASetLengthTheFestivalIsAtTheEnd(t *testing.T) {
	p := inWeek(playtest.New(t, playtest.WithStory(twoFestivals), withStories), 89*time.Minute, time.May)
	p.Change(play.Changes{Plan: &coach.Plan{Shaped: coach.ShapedRide{Minutes: 10, Shape: coach.Easy}}})
	if s := p.Until("a festival", 600, hasAFestival); s.Ride.Pedalling < 6*time.Minute {
		t.Errorf("it began after %v", s.Ride.Pedalling)
	}
	p.Run(225)
	if s := p.View(); !hasAFestival(s) || len(s.Ride.Firsts) != 1 {
		t.Errorf("at the end the firsts are %v, and the festival is %v", s.Ride.Firsts, s.Town.Festival)
	}
}

func TestATownGoesBackToWorkIfNoOneComesToItsFestival(t *testing.T) {
	p := playtest.New(t, playtest.WithStory(twoFestivals), withStories)
	p.Jump(p.Grove().Add(p.Grove().Sub(p.Village().Green())).Add(geom.Vec2{X: 3}))
	inWeek(p, 89*time.Minute+50*time.Second, time.May).Until("a festival", 15, hasAFestival)
	p.Until("work", 601, func(s *play.View) bool { return !hasAFestival(s) })
	if got := p.Seat.Prospect(); got != "May Day, on your next ride" || !hasAFestival(p.Reopened().View()) {
		t.Errorf("the prospect is %q", got)
	}
}
