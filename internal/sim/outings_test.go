package sim_test

import (
	"encoding/json"
	"slices"
	"strings"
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

func TestOutingsVisitEveryLandmarkBeforeAnyTwice(t *testing.T) {
	p := explored(t)
	var visited []geom.Vec2
	for _, spot := range p.Spots() {
		if spot.Landmark == "" {
			continue
		}
		goal := p.View().Goal
		_, name := p.Spot(goal.At)
		if goal.Text != "Ride to "+name || goal.Price != 45 || slices.Contains(visited, goal.At) {
			t.Fatalf("after %d trips: %+v", len(visited), goal)
		}
		arrival := p.Jump(goal.At).Arrival
		if isAMoment := arrival.At == goal.At && strings.EqualFold(arrival.Name, name); isAMoment != (len(visited) == 0) {
			t.Errorf("after %d quick trips, the arrival is %+v", len(visited), arrival)
		}
		visited = append(visited, goal.At)
	}
}

func TestWildflowersThatWereSownStay(t *testing.T) {
	p := playtest.New(t)
	landmark := playtest.Land().Places().Landmarks[0].At
	g, _, err := sim.Open(p.Setup.Sim(), playtest.Land(), playtest.Must(json.Marshal(p.SaveBetweenRides().WithFlowers(landmark, 3))))
	if err != nil {
		t.Fatal(err)
	}
	if spot, _ := playtest.SeatOwner(t, p.Setup, g).Reopened().Spot(landmark); spot.Drifts != 3 {
		t.Errorf("%d drifts are left of 3", spot.Drifts)
	}
}

func TestALongerSavingGetsALongerOuting(t *testing.T) {
	p := explored(t)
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
