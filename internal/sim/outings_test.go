package sim_test

import (
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/playtest"
)

// explored is a player for whom every place is known, and the village has its woodcutters.
func explored(t *testing.T, changes ...playtest.Option) *playtest.Player {
	p := playtest.New(t, changes...)
	p.Send(2)
	p.FindEverySpot()
	p.Me().Goal = sim.Goal{}
	p.Run(1)
	return p
}

func driftsAt(p *playtest.Player, at geom.Vec2) int {
	spot, _ := p.Spot(at)
	return spot.Drifts
}

func TestOutingsSowEveryLandmarkAndTheFlowersAreKept(t *testing.T) {
	p := explored(t)
	bare := func(s sim.Spot) bool { return s.Landmark != "" && s.Drifts == 0 }
	for trips := 0; slices.ContainsFunc(p.Spots(), bare); trips++ {
		goal := p.View().Goal
		_, name := p.Spot(goal.At)
		if trips > 4*len(p.Spots()) || goal.Text != "Sow wildflowers at "+name || goal.Price != 45 {
			t.Fatalf("trip %d: %+v", trips, goal)
		}
		before := driftsAt(p, goal.At)
		p.Jump(goal.At)
		if driftsAt(p, goal.At) != before+1 {
			t.Fatalf("trip %d sowed nothing", trips)
		}
		p.ExpectSaid("wildflowers")
	}
	last := p.Me().At
	drifts := driftsAt(p, last)
	p.Jump(p.Green().Centre)
	p.Jump(last)
	if driftsAt(p.Reopened(), last) != drifts {
		t.Errorf("coming straight back made %d drifts of %d", driftsAt(p, last), drifts)
	}
}

func TestALongerSavingGetsALongerOuting(t *testing.T) {
	p := explored(t)
	p.Me().Usual = 6
	short, long := p.ChooseOuting(p.Me(), p.Kind("cabin")), p.ChooseOuting(p.Me(), p.Kind("hall"))
	if p.Green().Centre.Dist(long) < 2*p.Green().Centre.Dist(short) {
		t.Errorf("%.0f m for a cabin, and %.0f m for a hall", p.Green().Centre.Dist(short), p.Green().Centre.Dist(long))
	}
}

func TestACurioIsEarnedByPedallingFoundOnceAndKept(t *testing.T) {
	p := explored(t, playtest.WithStory(`{curio_every: 5, curios: [{id: a, name: Agate, at: falls, note: It shines.}, {id: b, name: Bead, at: ruin, look: shell}]}`))
	p.Run(10)
	if len(p.View().Pickups) > 0 {
		t.Fatal("a curio came with no pedalling")
	}
	p.TurnPedals(80)
	p.Held.Brake = 1
	lying := p.Until("a curio", 7, func(s *play.View) bool { return len(s.Pickups) > 0 }).Pickups[0]
	if s := p.Jump(p.Me().Goal.At); s.Goal.At != lying.At || s.Goal.Text != "Something glints near the falls" {
		t.Fatalf("after the outing in hand, the goal is %+v", s.Goal)
	}
	p = p.Reopened()
	p.Jump(lying.At)
	p.ExpectSaid("A curio: Agate")
	p.ExpectSaid("It shines.")
	if next := p.Until("another", 7, func(s *play.View) bool { return len(s.Pickups) > 0 }); next.Pickups[0].Look != "shell" || next.Ride.Curios != 1 {
		t.Errorf("%+v lies out, after %d", next.Pickups, next.Ride.Curios)
	}
	playtest.WithStory(`curios: [{id: a, name: Agate, at: falls}]`)(&p.Setup)
	if s := p.Reopened().Press(hw.Pause); len(s.Pickups) > 0 || !slices.Equal(s.Curios, []play.Curio{{Name: "Agate", Near: "falls", Found: true}}) {
		t.Errorf("under a story without the second: %+v, %+v", s.Pickups, s.Curios)
	}
}
