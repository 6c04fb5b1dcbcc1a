package sim_test

import (
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/playtest"
)

const adasStory = `
chapter_gap: 20
people:
  - id: ada
    name: Ada
    home: odiles_house
    chapters:
      - {title: One, lines: ["Hello, {rider}.", Second line.], task: {ask: "Up {place}.", thanks: Much obliged., climb: 1}, ending: [That was that.], builds: postbox}
      - {title: Two, recalls: {done: You went., undone: You never went.}, lines: [Goodbye.]}
  - {id: bo, name: Bo, land: coast, home: pips_house, chapters: [{title: Far, lines: [From the coast.]}]}
`

func withStories(s *play.Setup) { s.Settings.Town.Stories = true }

// listener pedals on the spot.
func listener(t *testing.T, options ...playtest.Option) *playtest.Player {
	p := playtest.New(t, append([]playtest.Option{playtest.WithStory(adasStory), withStories}, options...)...)
	pedalOnTheSpot(p)
	return p
}

func pedalOnTheSpot(p *playtest.Player) {
	p.TurnPedals(80)
	p.Held.Brake = 1
}

func hears(words string) func(*play.View) bool {
	return func(s *play.View) bool {
		return slices.ContainsFunc(s.Events, func(e play.Event) bool { return e.Tale != nil && strings.Contains(e.Tale.Words, words) })
	}
}

func TestAPersonMovesInTellsAChapterChangesTheTownAndRemembers(t *testing.T) {
	p := listener(t)
	before := p.View()
	s := p.Until("the first line", 90, hears("Hello, friend."))
	ada := s.Villagers[len(s.Villagers)-1]
	if ada.Name != "Ada" || ada.Person == nil || len(s.Villagers) != len(before.Villagers)+1 || s.Census.Population() != len(s.Villagers) || !ada.At.Within(8, s.Me().At) {
		t.Fatalf("%+v is one of %d, and the rider is at %v", ada, len(s.Villagers), s.Me().At)
	}
	first := s.Tick
	if s = p.Until("the second", 10, hears("Second line.")); s.Tick-first < 3*30 {
		t.Errorf("the first line stood for %d ticks", s.Tick-first)
	}
	p.Until("the task", 10, hears("Up "))
	p.Jump(p.Quests()[0].At)
	p.Until("thanks", 2, hears("Much obliged."))
	p.Until("the ending", 20, hears("That was that."))
	s = p.Until("the postbox", 10, func(*play.View) bool { return p.World().Count(p.Kind("postbox")) == 1 })
	if !slices.Contains(s.Ride.Firsts, sim.First{Kind: sim.FirstChapter, ID: "ada/1"}) {
		t.Errorf("the firsts are %v", s.Ride.Firsts)
	}

	p = p.Reopened()
	pedalOnTheSpot(p)
	p.Until("what she recalls", 90, hears("You went."))
	p.Run(300)
	if s := p.View(); len(s.Ride.Firsts) != 1 || hears("From the coast.")(s) || p.People()[len(p.People())-1].Role.Favours != 1 {
		t.Errorf("the firsts are %v, and the villagers %+v", s.Ride.Firsts, p.People())
	}
}

func TestAStoryGoesOnWithoutARiderWhoIgnoresItsTask(t *testing.T) {
	p := listener(t, func(s *play.Setup) { s.Settings.Energy.PerSecond = 20 })
	p.Until("the task", 120, hears("Up "))
	p.Until("the ending", 200, hears("That was that."))
	p.Until("what she recalls", 60, hears("You never went."))
}

func TestAChapterThatWasBrokenOffIsToldFromItsStart(t *testing.T) {
	p := listener(t)
	p.Until("the second line", 90, hears("Second line."))
	p = p.Reopened()
	p.TurnPedals(0)
	p.Run(60)
	if hears("")(p.View()) {
		t.Error("a line was told to a rider who was not pedalling")
	}
	pedalOnTheSpot(p)
	p.Until("the first line again", 20, hears("Hello"))
}

func TestAPersonIsGivenNoJobAndTheirHomeStays(t *testing.T) {
	p := listener(t)
	p.Until("her arrival", 90, hears("Hello"))
	ada := p.People()[len(p.People())-1]
	if hand := p.Village().HandFor(ada.At); hand == nil || hand.ID == ada.ID {
		t.Errorf("the hand for a forest is %+v", hand)
	}
	if _, why := p.CanTakeDown(p.World().Structure(ada.Home).At); why.Reason != sim.Belongs {
		t.Errorf("taking her home down is refused with %+v", why)
	}
	if slices.Contains(p.Blueprints(), p.Kind("odiles_house")) {
		t.Error("a rider can build her home")
	}
}

func TestNoStoryIsToldAtAKioskOrWhenThatIsTurnedOff(t *testing.T) {
	for _, option := range []playtest.Option{func(s *play.Setup) { s.Shared = true }, func(s *play.Setup) { s.Settings.Town.Stories = false }} {
		p := listener(t, option)
		p.Run(100)
		if p.World().Count(p.Kind("odiles_house")) > 0 {
			t.Error("Ada has moved in")
		}
	}
}

func TestTheProspectIsTheNearestThingAndSaysHowNear(t *testing.T) {
	const told = `
quests: [{reward: well, after: 600, ask: Go, climb: 1}]
people: [{id: ada, name: Ada, home: odiles_house, chapters: [{title: One, after: 100, lines: [Hello.]}, {title: Two, after: 9000, lines: [Again.]}]}]`
	p := playtest.New(t, playtest.WithStory(told), withStories)
	if got := p.Seat.Prospect(); got != "Someone new, in 2 minutes of riding" {
		t.Errorf("at first: %s", got)
	}
	pedalOnTheSpot(p)
	p.Until("the chapter's end", 200, func(s *play.View) bool { return len(s.Ride.Firsts) > 0 })
	if got := p.Seat.Prospect(); !strings.HasPrefix(got, "A blueprint: Well, in ") {
		t.Errorf("then: %s", got)
	}
	if got := playtest.New(t).Seat.Prospect(); !strings.HasPrefix(got, "The next rank is Hamlet, after ") {
		t.Errorf("with no story: %s", got)
	}
}
