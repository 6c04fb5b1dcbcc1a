package sim_test

import (
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/world"
)

func TestPlacesAreFoundByRidingAndTheMapFillsIn(t *testing.T) {
	p := playtest.New(t, playtest.WithBuiltInStory)
	p.TurnPedals(80)
	p.Held.Brake = 1
	first := p.View()
	i := slices.IndexFunc(first.Spots, func(s sim.Spot) bool { return s.Resource == world.Rock })
	rock := first.Spots[i].At
	seen := func(s *play.View) bool { return s.Chart.Seen(int(rock.X/sim.ChartSquare), int(rock.Z/sim.ChartSquare)) }
	if slices.ContainsFunc(first.Spots, func(s sim.Spot) bool { return s.Found }) || seen(first) {
		t.Fatal("something is known before any riding")
	}
	there := p.Jump(rock.Add(geom.Vec2{X: 6}))
	p.ExpectSaid("You found a rock face")
	if there.Prompt.Target != sim.Deposit || !there.Prompt.Refusal.Holds || there.Prompt.Refusal.Words == "" || there.Me().Energy < first.Me().Energy+15 {
		t.Errorf("%+v", there.Prompt)
	}
	p.Jump(p.Green().Centre)
	if again := p.Reopened().Jump(rock); !again.Spots[i].Found || again.Ride.Found != 0 || !seen(p.Reopened().View()) || seen(first) || first.Spots[i].Found {
		t.Error("what was found is forgotten, or an earlier snapshot has changed")
	}
}
