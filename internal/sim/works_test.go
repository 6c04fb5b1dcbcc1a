package sim_test

import (
	"slices"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/world"
)

// withATower has a rider pedal on the spot until a work of two stages is begun, and returns its ID.
func withATower(t *testing.T, opens string) (*playtest.Player, int) {
	told := "cart_every: 40\nworks: [{id: fell_tower, summit: 1, begun: Off we go., opens: " + opens + `, stages: [
  {name: the foot, carts: 1, load: {stone: 14}, done: So far so good.}, {name: the top, carts: 1, load: {wood: 3}}]}]`
	p := playtest.New(t, playtest.WithStory(told), withStories, func(s *play.Setup) { s.Settings.Town.Carts = true })
	pedalOnTheSpot(p)
	s := p.Until("the site", 370, func(*play.View) bool { return p.World().Count(p.Kind("fell_tower")) == 1 })
	p.ExpectSaid("Off we go.")
	return p, s.Structures[slices.IndexFunc(s.Structures, func(s world.Structure) bool { return s.KindID == "fell_tower" })].ID
}

func TestAGreatWorkRisesByTheCartsThatAreHauledToItAndOpensARide(t *testing.T) {
	p, id := withATower(t, "waves")
	level := p.View().Demand.Target
	p.Until("a cart", 5, func(s *play.View) bool { return s.Prompt.Target == sim.Depot })
	p.Press(hw.Action)
	p.Run(1)
	if s := p.View(); s.Me().Cart["stone"] != 14 || s.Demand.Target < 1.19*level || s.Goal.At != p.World().Structure(id).Door() {
		t.Fatalf("the cart is %v, the load %v W from %v, and the goal %+v", s.Me().Cart, s.Demand.Target, level, s.Goal)
	}
	p.Jump(p.World().Structure(id).Door())
	s := p.Until("the first stage", 5, func(s *play.View) bool { return len(s.Ride.Firsts) > 0 })
	p.ExpectSaid("So far so good.")
	if s.Ride.Firsts[0] != (sim.First{Kind: sim.FirstStage, ID: "fell_tower/1"}) || p.World().Structure(id).Progress() != 0.5 || p.Have("stone") != 0 {
		t.Errorf("the firsts are %v, and the work is %+v", s.Ride.Firsts, p.World().Structure(id))
	}
	if got := p.Seat.Prospect(); got != "Fell Tower: the top, in 2 minutes of riding" || slices.Contains(p.Shapes(), coach.Waves) {
		t.Errorf("the prospect is %q, and the shapes are %v", got, p.Shapes())
	}

	// No one fetches the second cart, so the villagers do.
	p.Until("the last stage", 200, func(s *play.View) bool { return len(s.Ride.Firsts) > 1 })
	if next := p.Reopened(); !next.World().Structure(id).Finished || !slices.Contains(next.Shapes(), coach.Waves) {
		t.Errorf("the work is %+v, and the shapes are %v", next.World().Structure(id), next.Shapes())
	}
}

func TestARoadThatAGreatWorkOpensKeepsEveryClimbAsItWas(t *testing.T) {
	p, _ := withATower(t, "road")
	p.Until("the last stage", 400, func(s *play.View) bool { return len(s.Ride.Firsts) > 1 })
	before, next := p.World().Lanes(), p.Reopened()
	after := next.World().Lanes()
	if after.Length() < before.Length()+100 {
		t.Fatalf("the lanes went from %.0f m to %.0f m", before.Length(), after.Length())
	}
	for i := range before.Segments {
		if was, is := &before.Segments[i], &after.Segments[i]; was.Key() != is.Key() || !after.Holds(is.Route) {
			t.Errorf("%s has become %s", was.Key(), is.Key())
		}
	}
	if again := next.Reopened(); again.World().Lanes().Length() != after.Length() || again.Hash() != next.Hash() {
		t.Error("the valley changes each time that it is opened")
	}
}
