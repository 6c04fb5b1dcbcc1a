package sim_test

import (
	"slices"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/content/story"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/world"
)

const twoJerseys = `shop: {building: cycle_shop, every: 90, gifts: [
  {id: a, name: Hoops, is: jersey, style: hoops}, {id: b, name: Dots, is: jersey, style: dots}, {id: c, name: Bath, is: cart, style: bath}]}`

func TestTheShopGivesItsGiftsInTurnAndARiderChoosesAmongThoseThatTheyHave(t *testing.T) {
	p := playtest.New(t, playtest.WithStory(twoJerseys), withStories)
	pedalOnTheSpot(p)
	p.Run(250)
	if len(p.Gifts()) > 0 {
		t.Fatal("a gift came from a town with no shop")
	}
	p.Establish("cycle_shop", 0, -30)
	p.Until("the first", 2, func(s *play.View) bool { return s.Me().Kit.Jersey != nil })
	p.ExpectSaid("From the cycle shop: Hoops")
	s := p.Until("the second", 100, func(s *play.View) bool { return s.Me().Kit.Jersey.ID == "b" })
	if s.Ride.Pedalling.Seconds() < 330 {
		t.Errorf("it came after %v", s.Ride.Pedalling)
	}
	p.Change(play.Changes{Wear: &sim.Wear{Slot: story.Jersey, Gift: "a"}})
	p.Change(play.Changes{Wear: &sim.Wear{Slot: story.Cart, Gift: "c"}})
	if kit := p.Reopened().View().Me().Kit; kit.Jersey.ID != "a" || kit.Cart != nil {
		t.Errorf("the kit is %+v", kit)
	}
	if s := p.Change(play.Changes{Wear: &sim.Wear{Slot: story.Jersey}}); s.Me().Kit.Jersey != nil {
		t.Error("the old jersey cannot be worn again")
	}
}

func TestTheJournalShowsTheTownAsEachRideLeftIt(t *testing.T) {
	p := playtest.New(t)
	pedalOnTheSpot(p)
	well := p.Establish("well", 0, -30)
	p.Run(125)
	p = p.Reopened()
	p.Run(30)
	if pages := len(p.Reopened().Journal()); pages != 1 {
		t.Fatalf("after one ride and a false start there are %d pages", pages)
	}
	p.Run(95)
	p.Establish("bench", 10, -30)
	p.Press(hw.Build)
	p.Step(sim.Frame{Inputs: []sim.Input{{Doing: sim.Playing, Orders: []sim.Order{sim.TakeDown{At: well.At}}}}})
	p.Run(2)
	shows := func(page sim.Page, kind string) bool {
		return slices.ContainsFunc(page.Structures, func(s world.Structure) bool { return s.Kind.ID == kind })
	}
	pages := p.Reopened().Journal()
	if len(pages) != 2 || !shows(pages[0], "well") || shows(pages[0], "bench") || shows(pages[1], "well") || !shows(pages[1], "bench") {
		t.Errorf("%+v", pages)
	}
}

func TestLuggageIsCarriedToAndFroAndATownGetsAMuseumForItsCurios(t *testing.T) {
	const told = `
museum: museum
quests: [{reward: well, after: 9000, ask: Go, climb: 1}]
curios: [{id: a, name: A, at: ruin}, {id: b, name: B, at: ruin}, {id: c, name: C, at: ruin, shape: coin}]`
	p := playtest.New(t, playtest.WithStory(told), withStories)
	brought := sim.Luggage{Blueprints: []string{"well"}, Done: []string{"well"}, Curios: []string{"a", "b", "c"}}
	p.Unpack(brought)
	p.Unpack(p.Luggage())
	p = p.Reopened()
	if got := p.Luggage(); !slices.Equal(got.Curios, brought.Curios) || !slices.Contains(p.Blueprints(), p.Kind("well")) {
		t.Fatalf("%+v", got)
	}
	for i := range 6 {
		p.Establish("inn", 16*float64(i%3-1), -30-16*float64(i/3))
	}
	pedalOnTheSpot(p)
	s := p.Until("a museum", 601, func(*play.View) bool { return p.World().Count(p.Kind("museum")) == 1 })
	if len(s.Town.Exhibits) != 3 || s.Town.Exhibits[2].Shape != "coin" {
		t.Errorf("it shows %+v", s.Town.Exhibits)
	}
}
