package sim_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/village"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/villagers"
)

func rulesOf(heard []play.Event) (names []string) {
	for _, e := range heard {
		names = append(names, e.Rule)
	}
	return names
}

// standing is Ada, who pedals on the green with the brake on, under the shipped rules.
func standing(t *testing.T, options ...playtest.Option) *playtest.Player {
	p := playtest.New(t, append(options, func(s *play.Setup) { s.RiderName = "Ada" })...)
	p.TurnPedals(80)
	p.Held.Brake = 1
	return p
}

func TestTheShippedRulesWelcomeARiderBackOnceAndEncourageOneWhoFades(t *testing.T) {
	p := standing(t)
	p.Change(play.Changes{Past: &sim.Recall{Past: villagers.Past{DaysAway: hw.Measured(9.0)}}})
	if heard := heardIn(p, 130); !slices.Equal(rulesOf(heard), []string{"welcome back"}) || !strings.Contains(heard[0].Text, "Ada") {
		t.Errorf("at a steady 80 rpm: %+v", heard)
	}
	p.TurnPedals(62)
	if heard := heardIn(p, 40); !slices.Equal(rulesOf(heard), []string{"encourage a fading rider"}) {
		t.Errorf("at 62 rpm: %+v", heard)
	}
}

func TestTheShippedRulesSayEaseOffOnlyOverTheZoneAndOutsideAPlan(t *testing.T) {
	for _, c := range []struct {
		level hw.Watts
		plan  coach.Plan
		want  []string
	}{{level: 60, want: []string{"ease off"}}, {level: 90}, {level: 60, plan: coach.Plan{Calibrate: true}}} {
		p := standing(t, func(s *play.Setup) { s.Settings.Rider.Level = c.level })
		p.Change(play.Changes{Plan: &c.plan})
		if early, heard := heardIn(p, 19), heardIn(p, 60); len(early) > 0 || !slices.Equal(rulesOf(heard), c.want) {
			t.Errorf("%+v: heard %+v, and then %+v", c, early, heard)
		}
	}
}

func TestTheShippedRulesNoticeABestOnce(t *testing.T) {
	p := standing(t)
	p.Run(1)
	p.Me().BestSetAt = p.Tick()
	heard := rulesOf(heardIn(p, 40))
	if words := slices.DeleteFunc(slices.Clone(heard), func(rule string) bool { return rule == "cheer" }); !slices.Equal(words, []string{"notice a best"}) || len(heard) != 6 {
		t.Errorf("heard %q, and not one shout with a cheer each 6 s for 30 s", heard)
	}
}

func TestRulesAreToldNoPulseInASharedVillage(t *testing.T) {
	for _, isShared := range []bool{false, true} {
		p := standing(t, playtest.WithRules(`rules: [{if: 'rider_pulse > 0 or rider_mean("pulse", 2) > 0 or rider_over_zone', then: 'shout("A pulse") and add_to("beats", 1)'}]`),
			func(s *play.Setup) {
				s.Shared = isShared
				s.Settings.Rider.Age, s.Settings.Rider.EffortByPulse = 40, true
			})
		p.Bike.Reading.Pulse = hw.Measured(hw.BPM(158))
		heard := heardIn(p, 5)
		if isStored := strings.Contains(string(p.Stored()), "beats"); len(heard) > 0 == isShared || isStored == isShared {
			t.Errorf("shared is %v: heard %+v, and stored is %v", isShared, heard, isStored)
		}
	}
}

func TestAFilesOwnNamesDoNotBreakTheShippedRulesThatItIncludes(t *testing.T) {
	p := standing(t, playtest.WithRules(`{params: {days_away: 0, population: 1}, symbols: [shout, mark, cycle, rider_fading, greeting_distance],
		rules: [{if: not shout and days_away < population, then: shout and mark and cycle and rider_fading and greeting_distance}, include: builtin]}`))
	p.Change(play.Changes{Past: &sim.Recall{Past: villagers.Past{DaysAway: hw.Measured(9.0)}}})
	heard := rulesOf(heardIn(p, 20))
	if own := p.Setup.Rules.NamesOf(p.People()[0].Symbols); !slices.Equal(heard, []string{"welcome back"}) || !slices.Contains(own, "shout") {
		t.Errorf("heard %q, with the symbols %q", heard, own)
	}
}

// steered has the bot steer, with the pedals left to the test, and shows each view to watch.
func steered(p *playtest.Player, bot *autopilot.Bot, seconds int, watch func(*play.View)) {
	for range 30 * seconds {
		frame := bot.Frame(p.View())
		frame.Bike = p.Bike
		p.Seat.Step(frame)
		watch(p.View())
	}
}

func ahead(s *play.View, of geom.Vec2) float64 {
	return of.Sub(s.Me().At).Dot(geom.Dir(s.Me().Heading))
}

// nearest is the one of a new village's two people who is nearer to the rider.
func nearest(s *play.View) sim.Villager {
	return slices.MinFunc(s.Villagers[:2], func(a, b sim.Villager) int { return cmp.Compare(a.At.Dist(s.Me().At), b.At.Dist(s.Me().At)) })
}

func TestACyclistStaysAlongsideForAWholeRideAndShoutsWithoutGettingOff(t *testing.T) {
	p := playtest.New(t, playtest.WithRules(`rules:
  - {name: chat, if: since_heard("chat") > 61, then: shout("Hello")}
  - {if: rider_company < 1, then: go_alongside and cycle}`))
	p.TurnPedals(80)
	p.Change(play.Changes{Plan: &coach.Plan{Shaped: coach.ShapedRide{Minutes: 10, Shape: coach.Hills}}})
	bot, beside, afoot := new(autopilot.Bot), 0, 0
	steered(p, bot, 45, func(*play.View) {})
	const seconds = 300
	id := nearest(p.View()).ID
	steered(p, bot, seconds, func(s *play.View) {
		cyclist := s.Villagers[id-1]
		if cyclist.At.Within(4, s.Me().At) {
			beside++
		}
		if cyclist.Activity != villagers.Cycling {
			afoot++
		}
	})
	if share := float64(beside) / (30 * seconds); share < 0.95 || afoot > 0 || p.View().Ride.Distance < 1000 {
		t.Errorf("beside the rider for %.2f of %.0f m, and off the bicycle for %d ticks", share, p.View().Ride.Distance, afoot)
	}
}

func TestAPacerPullsAwayFromARiderUnderThePaceAndWaitsForOneAtIt(t *testing.T) {
	p := playtest.New(t, playtest.WithRules(`rules: [{if: rider_company < 1, then: set_pace(0.7) and cycle}]`))
	p.TurnPedals(80)
	p.Change(play.Changes{Plan: &coach.Plan{Shaped: coach.ShapedRide{Minutes: 10, Shape: coach.Steady}}})
	bot := new(autopilot.Bot)
	for _, c := range []struct {
		watts       hw.Watts
		least, most float64
	}{{50, 13, 19}, {85, 2, 4.5}} {
		p.Bike.Reading.Power = hw.Measured(c.watts)
		steered(p, bot, 30, func(*play.View) {})
		lead := 0.0
		steered(p, bot, 20, func(s *play.View) { lead += ahead(s, nearest(s).At) / (30 * 20) })
		if lead < c.least || lead > c.most {
			t.Errorf("at %v W the pacer leads by %.1f m", c.watts, lead)
		}
	}
}

func TestACrowdLinesAClimbAheadOfTheRiderAndComesHomeAfterwards(t *testing.T) {
	p := playtest.New(t)
	p.Settle(60)
	p.TurnPedals(80)
	p.Change(play.Changes{Plan: &coach.Plan{Shaped: coach.ShapedRide{Minutes: 15, Shape: coach.Hills}}})
	most, stuck := 0, map[int]bool{}
	steered(p, new(autopilot.Bot), 420, func(s *play.View) {
		cheering := 0
		for _, v := range s.Villagers {
			if v.Activity == villagers.Cheering && s.Attempt != nil && ahead(s, v.At) > 0 && !v.At.Within(100, p.World().Structure(p.Village().Folk.Person(v.ID).Home).At) {
				cheering++
			}
		}
		most = max(most, cheering)
		p.Village().Folk.AddStuck(stuck)
	})
	p = p.Reopened()
	p.Held.Brake = 1
	p.Run(240)
	p.Arrange(func(v *village.Village) { v.Folk.AddStuck(stuck) })
	isAway := func(v villagers.Villager) bool {
		away, _ := v.Counters.Of("away")
		return away > 0
	}
	if most < 10 || len(stuck) > 0 {
		t.Errorf("at most %d cheered far from home, and %d were stuck", most, len(stuck))
	}
	if i := slices.IndexFunc(p.People(), isAway); i >= 0 {
		t.Errorf("still away: %+v", p.People()[i])
	}
}
