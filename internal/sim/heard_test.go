package sim_test

import (
	"slices"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/villagers"
)

// heardIn plays for a time, and returns what the villagers' rules told the rider.
func heardIn(p *playtest.Player, seconds float64) (heard []play.Event) {
	for range int(seconds * 30) {
		p.Seat.Step(p.Frame())
		for _, e := range p.Events() {
			if e.News.Rule != "" {
				heard = append(heard, p.View().Events[slices.IndexFunc(p.View().Events, func(e play.Event) bool { return e.Tick == p.Tick() && e.Rule != "" })])
			}
		}
	}
	return heard
}

func listening(t *testing.T, rules string) *playtest.Player {
	p := playtest.New(t, playtest.WithRules(rules))
	p.TurnPedals(80)
	p.Held.Brake = 1
	return p
}

func TestRulesReadTheRiderAndAnUnknownReadingComparesFalse(t *testing.T) {
	for condition, want := range map[string]bool{
		"rider_cadence == 80 and rider_watts == 60 and rider_effort == 0.6 and rider_speed == 0": true,
		`rider_mean("cadence", 10) == 80 and rider_trend("watts", 10) == 0`:                      true,
		"not (rider_racing or rider_resting or rider_fading or rider_climbing)":                  true,
		"rider_pulse > 0 or rider_pulse <= 0 or rider_pulse != 0 or 2 * rider_pulse != 1":        false,
		`rider_mean("cadence", 120) > 0 or rider_mean("pulse", 5) >= 0`:                          false,
		"ride_minutes_left >= 0 or climb_ahead >= 0 or days_away >= 0":                           false,
	} {
		p := listening(t, "rules: [{if: '"+condition+"', then: shout(\"Yes\")}]")
		if heard := heardIn(p, 15); len(heard) > 0 != want {
			t.Errorf("%s: heard %+v", condition, heard)
		}
	}
}

func TestAFilesOwnNamesWinOverTheNewWords(t *testing.T) {
	for _, rules := range []string{
		`{params: {rider_watts: 7}, symbols: [mark], rules: [{if: not mark and rider_watts == 7, then: mark}, {if: mark, then: shout("Mine")}]}`,
		"IF rider_racing AND give_gift AND mark THEN shout(\"Mine\")\nIF NOT mark THEN mark AND rider_racing AND give_gift",
	} {
		if heard := heardIn(listening(t, rules), 1); len(heard) != 1 || !strings.HasSuffix(heard[0].Text, "Mine") {
			t.Errorf("%s: heard %+v", rules, heard)
		}
	}
}

func TestACrowdNeverFloodsTheRider(t *testing.T) {
	p := listening(t, `rules: [{if: chance(0.3), then: shout("One")}, {name: other, if: chance(0.5), then: 'shout("Two, {rider}")'}, {if: true, then: give_gift}]`)
	p.Settle(30)
	p.Me().At = p.People()[0].At
	heard := heardIn(p, 130)
	gifts := len(slices.DeleteFunc(slices.Clone(heard), func(e play.Event) bool { return e.Kind != sim.PickedUp }))
	if len(heard)-gifts != 6 || gifts != 1 {
		t.Fatalf("heard %+v", heard)
	}
	if !slices.ContainsFunc(heard, func(e play.Event) bool { return e.Rule == "other" && strings.HasSuffix(e.Text, ": Two, friend") }) {
		t.Errorf("heard %+v", heard)
	}
}

func TestAPostmanVisitsEachHouseAndKeepsCountBetweenRides(t *testing.T) {
	p := playtest.New(t, func(s *play.Setup) {
		s.Content = playtest.Must(content.Load(config.Files{Rules: "../../examples/rules/postman.yaml"}))
	})
	houses := []int{p.World().Structures()[0].ID, p.Establish("cabin", 25, -20).ID, p.Establish("cabin", -25, -25).ID}
	postman := func() *villagers.Villager {
		return &p.People()[max(0, slices.IndexFunc(p.People(), func(v villagers.Villager) bool { return v.Job == "post" }))]
	}
	letters := func() float64 {
		count, _ := postman().Counters.Of("letters")
		return count
	}
	var called []int
	for want := 1.0; want <= 3; want++ {
		p.Until("another letter", 90, func(*play.View) bool { return letters() == want })
		called = append(called, slices.MinFunc(houses, func(a, b int) int {
			return int(postman().At.Dist(p.World().Structure(a).At) - postman().At.Dist(p.World().Structure(b).At))
		}))
	}
	slices.Sort(called)
	p = p.Reopened()
	if !slices.Equal(called, houses) || letters() != 3 {
		t.Errorf("called at %v of %v, and remembers %v letters", called, houses, letters())
	}
}
