package play_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/testkit/playtest"
)

// pair is two players in one valley, each with a bike and a governor of their own.
type pair struct {
	host, guest *playtest.Player
	governors   [2]hw.Governor
	// loads are what the governors gave last, and heaviest the most that they have given.
	loads, heaviest [2]hw.Watts
}

const hostCeiling, guestCeiling = 110, 70

// newPair has both pedal in the top gear with the brakes on, so that each asks for more than their ceiling.
func newPair(t *testing.T, story string, guestOptions ...playtest.Option) *pair {
	host := playtest.New(t, playtest.WithStory(story), func(s *play.Setup) { s.Settings.Rider.Ceiling = hostCeiling })
	setup := host.Setup
	setup.Settings.Rider.Ceiling = guestCeiling
	for _, option := range guestOptions {
		option(&setup)
	}
	seat := play.Join(setup, host.Game, play.Turn{Seat: host.Seat, Frame: host.Frame()})
	two := &pair{host: host, guest: playtest.At(t, setup, seat)}
	for _, p := range two.players() {
		p.TurnPedals(85)
		p.Bike.Range = hw.Range{Min: 25, Max: 400}
		p.Held.Brake = 1
		p.Me().Gear = setup.Settings.Load.Gears
	}
	return two
}

func (two *pair) players() [2]*playtest.Player { return [...]*playtest.Player{two.host, two.guest} }

// step plays one tick, in which one of them may press some controls.
func (two *pair) step(who *playtest.Player, pressed hw.Presses) {
	var turns []play.Turn
	for _, p := range two.players() {
		frame := p.Frame()
		if p == who {
			frame.Controls.Pressed = pressed
		}
		turns = append(turns, play.Turn{Seat: p.Seat, Frame: frame})
	}
	play.Step(two.host.Game, turns...)
	for i, p := range two.players() {
		two.governors[i].Limits = p.Seat.Limits()
		two.loads[i] = two.governors[i].Step(gametime.At(p.Tick()), p.View().Demand, p.Bike).Watts
		two.heaviest[i] = max(two.heaviest[i], two.loads[i])
	}
}

func (two *pair) run(seconds int) {
	for range seconds * gametime.TicksPerSecond {
		two.step(nil, 0)
	}
}

func (two *pair) press(who *playtest.Player, controls ...hw.Control) {
	for _, control := range controls {
		two.step(who, hw.Presses(0).With(control))
	}
}

// eachWayRound runs a test twice, so that it cannot pass by favouring the first player.
func eachWayRound(t *testing.T, story string, test func(t *testing.T, two *pair, one, other *playtest.Player)) {
	t.Run("host", func(t *testing.T) {
		two := newPair(t, story)
		test(t, two, two.host, two.guest)
	})
	t.Run("guest", func(t *testing.T) {
		two := newPair(t, story)
		test(t, two, two.guest, two.host)
	})
}

func hasHeard(p *playtest.Player, text string) bool {
	return slices.ContainsFunc(p.View().Events, func(e play.Event) bool { return strings.Contains(e.Text, text) })
}

func TestOnePlayerBuildsWhileTheOtherRaces(t *testing.T) {
	const story = "quests: [{reward: well, after: 1, pays: 500, ask: Hurry, thanks: Well done, race: {at: forest}}]"
	eachWayRound(t, story, func(t *testing.T, two *pair, builder, racer *playtest.Player) {
		two.run(3)
		giver := racer.Village().Folk.Person(racer.Quests()[0].Giver)
		racer.Me().At = giver.At.Add(geom.Vec2{X: 5})
		two.run(1)
		two.press(racer, hw.Action)
		racer.Me().At = racer.Green().At(0, 25)
		racer.Held.Brake = 0
		racer.Bike.Reading.Power.Value = 100

		builder.Held.Brake = 0
		builder.Me().Energy = 100
		two.press(builder, hw.Build)
		before := racer.View()
		two.run(2)
		builder.Expect("the builder", play.InsertBuilding, false)
		during := racer.View()
		if during.Me().At.Within(3, before.Me().At) || !during.Quests[0].IsRace {
			t.Errorf("in 2 s the racer went from %v to %v, with %+v", before.Me().At, during.Me().At, during.Quests)
		}
		if quests := builder.View().Quests; len(quests) > 0 {
			t.Errorf("the builder has %+v", quests)
		}

		two.press(builder, hw.Action)
		builder.Held.Brake = 1
		if _, sites := racer.View().Built(); sites != 1 || racer.View().Ride.Built != 0 || builder.View().Ride.Built != 1 {
			t.Errorf("%d sites, of which the racer placed %d", sites, racer.View().Ride.Built)
		}
		if builder.Me().Energy > 60 || racer.Me().Energy < during.Me().Energy {
			t.Errorf("the builder has %v energy left, and the racer %v", builder.Me().Energy, racer.Me().Energy)
		}

		for tick := 0; len(racer.Quests()) > 0 && tick < 60*gametime.TicksPerSecond; tick++ {
			two.step(nil, 0)
		}
		racer.ExpectSaid("Well done")
		if racer.Me().Energy < 500 || len(racer.Me().Races) != 1 || builder.Me().Energy > 500 || len(builder.Me().Races) > 0 {
			t.Errorf("the racer has %v energy and %d bests", racer.Me().Energy, len(racer.Me().Races))
		}
		if hasHeard(builder, "Well done") || !hasHeard(builder, "New blueprint") {
			t.Errorf("the builder should hear of the blueprint, and not the thanks: %+v", builder.View().Events)
		}
	})
}

func TestEachPlayerHasTheirOwnCeilingAndEaseOff(t *testing.T) {
	eachWayRound(t, "", func(t *testing.T, two *pair, eased, other *playtest.Player) {
		ceilings := [2]hw.Watts{hostCeiling, guestCeiling}
		two.run(20)
		if two.loads != ceilings || two.heaviest != ceilings {
			t.Fatalf("loads %v, and at most %v; want %v", two.loads, two.heaviest, ceilings)
		}
		want := ceilings
		want[eased.Me().ID] = eased.Bike.Range.Min
		two.press(eased, hw.EaseOff)
		for tick := range 5 * gametime.TicksPerSecond {
			if two.loads != want {
				t.Fatalf("%d ticks after easing off, the loads are %v; want %v", tick, two.loads, want)
			}
			two.step(nil, 0)
		}
		if !eased.View().Eased.Holds || other.View().Eased.Holds {
			t.Errorf("the views say %+v and %+v", eased.View().Eased, other.View().Eased)
		}
	})
}

func TestOnePlayersMenuStopsNoOneElse(t *testing.T) {
	eachWayRound(t, "", func(t *testing.T, two *pair, paused, other *playtest.Player) {
		paused.Held.Brake = 0
		other.Held.Brake = 0
		two.run(1)
		two.press(paused, hw.Pause)
		pausedBefore, otherBefore := paused.View(), other.View()
		two.run(3)
		paused.Expect("in the menu", play.Paused, true)
		if now := paused.View().Me(); now.At != pausedBefore.Me().At || now.Energy != pausedBefore.Me().Energy {
			t.Errorf("the paused player went on: %+v", now)
		}
		now := other.View()
		if now.Demand.Release || now.Me().At.Within(5, otherBefore.Me().At) || now.VillageTime-otherBefore.VillageTime != 3*time.Second {
			t.Errorf("the other was held up: %v, %+v, at %v", now.State, now.Demand, now.VillageTime)
		}

		two.press(other, hw.Pause)
		two.run(1)
		if later := other.View().VillageTime; later != now.VillageTime {
			t.Errorf("with both in a menu, the village went on from %v to %v", now.VillageTime, later)
		}
	})
}

func TestTwoSeatsReadTwoLanguages(t *testing.T) {
	const french = `{goal: {forest: Trouvez du travail}, news: {moved_in: "{name} emménage"}, menu: {paused: En pause}}`
	two := newPair(t, "", func(s *play.Setup) { s.Words = playtest.Must(words.Parse("french", []byte(french))) })
	two.host.Establish("cabin", 0, -30)
	two.press(two.host, hw.Pause)
	two.press(two.guest, hw.Pause)
	for p, want := range map[*playtest.Player][3]string{
		two.host:  {"Find work in the forest", "Paused", "has moved in"},
		two.guest: {"Trouvez du travail", "En pause", "emménage"},
	} {
		if view := p.View(); view.Goal.Text != want[0] || view.Menu.Title != want[1] || !hasHeard(p, want[2]) {
			t.Errorf("%q, %q and %+v; want %q", view.Goal.Text, view.Menu.Title, view.Events, want)
		}
	}
}
