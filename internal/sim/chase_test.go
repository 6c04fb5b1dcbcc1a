package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/playtest"
)

func withRider(r config.Rider) playtest.Option {
	return func(s *play.Setup) { s.Settings.Rider = r }
}

// rideAt has the game steer a rider who holds some watts, until something is so.
func rideAt(p *playtest.Player, watts hw.Watts, what string, done func(*play.View) bool) *play.View {
	p.T.Helper()
	helm := new(autopilot.Helm)
	p.TurnPedals(80)
	p.Bike.Reading.Power.Value = watts
	p.Constraints.Assist = sim.Steered
	return p.Until(what, 600, func(s *play.View) bool {
		p.Held = helm.Steer(s, hw.Controls{})
		return done(s)
	})
}

func hasNoQuest(s *play.View) bool { return len(s.Quests) == 0 }

func TestARaceAndAGetawayAreLostAt70PercentAndWonAt100(t *testing.T) {
	for _, task := range []string{"race: {at: shore}", "race: {at: summit}", "heist: the bell"} {
		for _, c := range []struct {
			rider    config.Rider
			strength hw.Watts
		}{{config.Rider{Level: 60}, 60}, {config.Rider{Level: 250}, 250}, {config.Rider{Level: 250, Ceiling: 90}, 90}} {
			t.Run(fmt.Sprint(task, c.strength), func(t *testing.T) {
				t.Parallel()
				for share, isWon := range map[hw.Watts]bool{0.7: false, 1: true} {
					p := playtest.New(t, oneQuest(task), withRider(c.rider))
					hear(p)
					end := rideAt(p, share*c.strength, "its end", hasNoQuest)
					if slices.Contains(end.Blueprints, p.Kind("well")) != isWon {
						t.Errorf("at %v of their strength: %+v", share, end.Events[len(end.Events)-1])
					}
				}
			})
		}
	}
}

func TestPassingTheCeilingGainsNothing(t *testing.T) {
	var seconds []int64
	for _, watts := range []hw.Watts{90, 300} {
		p := playtest.New(t, oneQuest("race: {at: shore}"), withRider(config.Rider{Level: 250, Ceiling: 90}))
		hear(p)
		seconds = append(seconds, rideAt(p, watts, "the finish", hasNoQuest).Tick)
	}
	if seconds[0] != seconds[1] {
		t.Errorf("the races ended on ticks %v", seconds)
	}
}

func TestTheBlueprintOfALostOrUnheardRaceStillComes(t *testing.T) {
	hasTheWell := func(s *play.View) bool {
		return slices.ContainsFunc(s.Events, func(e play.Event) bool { return strings.Contains(e.Text, "New blueprint") })
	}
	lost := playtest.New(t, oneQuest("race: {at: shore}"))
	hear(lost)
	rideAt(lost, 50, "losing", hasNoQuest)
	lost.ExpectSaid("Beaten")
	rideAt(lost.Reopened(), 50, "the blueprint", hasTheWell)

	unheard := playtest.New(t, oneQuest("race: {at: shore}"))
	end := rideAt(unheard, 50, "the blueprint", hasTheWell)
	if slices.ContainsFunc(end.Villagers, func(v sim.Villager) bool { return v.Asking }) {
		t.Error("someone still has the request")
	}
}

func TestARaceIsCalledOffWhenTheRideEndsAndAskedAgain(t *testing.T) {
	p := playtest.New(t, oneQuest("race: {at: shore}"))
	hear(p)
	p.Run(5)
	next := p.Reopened()
	if s := next.View(); len(s.Quests) > 0 || next.Me().Racing.Track != nil {
		t.Fatalf("the next ride begins with %+v", s.Quests)
	}
	if s := hear(next); !s.Quests[0].IsRace || s.Companions[0].Kind != play.Racer {
		t.Errorf("asked again: %+v with %+v", s.Quests, s.Companions)
	}
}
