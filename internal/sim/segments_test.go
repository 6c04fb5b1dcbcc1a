package sim_test

import (
	"slices"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/testkit/playtest"
)

// climb steers up the first named climb from its banner, and returns the view half way and at the top.
func climb(p *playtest.Player, watts hw.Watts) (halfWay, top *play.View) {
	s := &p.World().Lanes().Segments[0]
	p.Me().At, p.Me().Heading = s.Start().At, s.Start().Ahead.Heading()
	p.TurnPedals(80)
	p.Bike.Reading.Power.Value = watts
	passes, setOffAt := len(p.View().Ride.Passes), p.View().Ride.Distance
	top = p.Until("the top", 900, func(now *play.View) bool {
		along := now.Ride.Distance - setOffAt
		if a := p.Me().Attempt; a.Began != 0 && a.Segment == 0 {
			along = a.Along
		}
		p.Me().Heading = s.PointAt(along + 6).At.Sub(p.Me().At).Heading()
		if halfWay == nil && along > s.Length()/2 {
			halfWay = now
		}
		return len(now.Ride.Passes) > passes
	})
	return halfWay, top
}

func leadOf(s *play.View, name string) time.Duration {
	return s.Companions[slices.IndexFunc(s.Companions, func(c play.Companion) bool { return c.Name == name })].Lead
}

func TestAClimbIsTimedAgainstPacersAndGhosts(t *testing.T) {
	p := playtest.New(t, withRider(config.Rider{Level: 200}))
	key := p.World().Lanes().Segments[0].Key()
	p.Seat.RideWith([]play.Ghost{{Segment: key, Rider: "Ada", Splits: play.Splits{time.Minute, 2 * time.Minute}}, {Segment: "elsewhere", Rider: "Bea"}})

	halfWay, top := climb(p, 170)
	first := top.Ride.Passes[0]
	if len(halfWay.Companions) != 3 || leadOf(halfWay, "Pacer at 70%") >= 0 || leadOf(halfWay, "Pacer at 100%") <= 0 || leadOf(halfWay, "Ada") <= 0 {
		t.Errorf("half way at 85%%: %+v", halfWay.Companions)
	}
	if first.Key != key || first.Name != top.SegmentNames[0] || first.Best != 0 || !top.Attempt.IsOver {
		t.Errorf("the first pass is %+v", first)
	}

	halfWay, top = climb(p, 200)
	second := top.Ride.Passes[1]
	if leadOf(halfWay, "Your best") >= 0 || leadOf(halfWay, "Pacer at 100%").Abs() > second.Splits.Whole()/20 {
		t.Errorf("half way at 100%%: %+v", halfWay.Companions)
	}
	if second.Best != first.Splits.Whole() || second.Splits.Whole() >= second.Best {
		t.Errorf("%v after %v", second.Splits.Whole(), second.Best)
	}
}

func TestLeavingTheRoadDropsTheClock(t *testing.T) {
	p := playtest.New(t)
	s := &p.World().Lanes().Segments[0]
	p.Me().Heading = s.Points[1].Ahead.Heading()
	if p.Jump(s.Points[2].At).Attempt == nil {
		t.Fatal("the banner started no clock")
	}
	if now := p.Jump(s.Finish().At); now.Attempt != nil || len(now.Ride.Passes) > 0 {
		t.Errorf("a short cut gave %+v", now.Ride.Passes)
	}
}

func TestAClimbThatBeginsWhileAnotherIsTimedCountsToo(t *testing.T) {
	p := playtest.New(t)
	segments := p.World().Lanes().Segments
	left, taken := &segments[1], &segments[0]
	p.Me().Heading = left.Points[1].Ahead.Heading()
	p.Jump(left.Points[2].At)
	left.Points[p.Me().Attempt.Point].At = taken.Start().At // as if the two shared a junction
	if _, top := climb(p, 100); top.Ride.Passes[0].Key != taken.Key() {
		t.Errorf("the pass is %+v", top.Ride.Passes[0])
	}
}

func TestPlansWaitWhileAClimbIsTimedButForTheFirstCabin(t *testing.T) {
	hasPlans := func(s *play.View) bool { return len(s.Plans.Cards) > 0 }
	for newcomers, isOfferedOnTheClimb := range map[int]bool{0: true, 4: false} {
		p := playtest.New(t, playtest.WithPlansAndCarts)
		p.Settle(newcomers)
		s := &p.World().Lanes().Segments[0]
		p.Me().Heading = s.Points[1].Ahead.Heading()
		p.Jump(s.Points[2].At)
		p.StockUp(10, 300)
		p.TurnPedals(80)
		p.Held.Brake = 1
		for seconds := 0; seconds < 100 && !hasPlans(p.View()); seconds++ {
			p.Run(1)
		}
		if now := p.View(); now.Attempt == nil || hasPlans(now) != isOfferedOnTheClimb {
			t.Fatalf("with %d newcomers, %d plans came in the attempt %+v", newcomers, len(now.Plans.Cards), now.Attempt)
		}
		p.Jump(s.Finish().At)
		p.Until("plans", 30, hasPlans)
	}
}
