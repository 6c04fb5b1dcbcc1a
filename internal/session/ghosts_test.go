package session_test

import (
	"slices"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
)

// renamedBike is the built-in one under another name.
type renamedBike struct{ session.Bike }

func (renamedBike) Name() string { return "kettler" }

// ghostSpotter ends a ride as its first pass does, and notes the ghosts on that.
type ghostSpotter struct {
	session.Bystander
	seen []string
}

func (g *ghostSpotter) After(now *play.View, _ hw.Load) session.Overlay {
	if now.Attempt != nil && !now.Attempt.IsOver {
		g.seen = nil
		for _, c := range now.Companions {
			if c.Kind == play.OwnGhost || c.Kind == play.HouseholdGhost {
				g.seen = append(g.seen, c.Name)
			}
		}
	}
	return session.Overlay{Ends: len(now.Ride.Passes) > 0}
}

func TestGhostsAreTheRidersOwnAndTheHouseholdsOnTheSameKindOfBike(t *testing.T) {
	// ride is of a new valley each time, so that it takes the same road.
	ride := func(isReal, isShared bool, stored func(*store.Store)) ([]string, []store.Pass) {
		s, data := newSession(t, "0s pedal 80")
		spotter := new(ghostSpotter)
		s.Script, s.For, s.Modes = nil, 30*time.Minute, []session.Mode{spotter}
		s.Seed, s.Setup.Shared, s.Setup.Settings.Valley.Size = new(uint64(1)), isShared, 257
		s.Hands = func() hw.Controls { return hw.Controls{Forward: 1} }
		s.Assist = func() sim.Assist { return sim.HandsFree }
		s.Setup.Settings.Rider.Level = 150
		s.Plan = func(config.Rider) (coach.Plan, error) {
			return coach.Plan{Shaped: coach.ShapedRide{Minutes: 30, Shape: coach.Hills}}, nil
		}
		if isReal {
			s.Bike = renamedBike{s.Bike}
		}
		stored(data)
		passes := must(data.Passes(must(s.Run(t.Context())).RideID))
		if len(passes) != 1 {
			t.Fatalf("%d passes are stored", len(passes))
		}
		return spotter.seen, passes
	}
	var roads []store.Pass
	for _, isShared := range []bool{false, true} {
		_, passes := ride(false, isShared, func(*store.Store) {})
		roads = append(roads, passes...)
	}
	household := func(data *store.Store) {
		for name, counted := range map[string]bool{"Ada": true, "Bo": true, "Cy": false, store.Guest: true} {
			valley := must(must(data.Rider(name)).Hold(99))
			must(0, valley.Found(&store.Village{State: []byte("{}"), Land: []byte{0}}))
			must(valley.Save(store.Progress{Ride: store.Ride{Started: time.Now(), Counted: counted}, Passes: roads}))
			valley.Release()
		}
	}
	for _, c := range []struct {
		isReal, isShared bool
		want             []string
	}{{true, false, []string{"Your best", "Bo"}}, {false, false, []string{"Cy"}}, {true, true, nil}} {
		seen, passes := ride(c.isReal, c.isShared, household)
		if hadBest := slices.Contains(c.want, "Your best"); !slices.Equal(seen, c.want) || passes[0].Best > 0 != hadBest {
			t.Errorf("%+v: met %q, against a best of %v", c, seen, passes[0].Best)
		}
	}
}
