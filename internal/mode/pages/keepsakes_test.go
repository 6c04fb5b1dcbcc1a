package pages

import (
	"slices"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content/story"
	"pedalvale/internal/session"
	"pedalvale/terrain"
	"pedalvale/world"
)

func withStory(text string) func(*session.Options) {
	return func(s *session.Options) {
		s.Setup.Story = must(story.Parse("story", []byte(text), s.Setup.Catalogue))
	}
}

// rideFor leaves the ride paused.
func (d *desk) rideFor(length time.Duration) {
	d.choose("Ride freely")
	d.wait(length)
	d.press(hw.Pause)
}

func TestARidersOwnWeeklyAimIsSetFromThePadAndBringsAFestival(t *testing.T) {
	d := newDesk(t, seated("Al", config.Rider{WeeklyMinutes: 30}), ridden(0, 19, true))
	d.choose("Rider", "Figures and limits")
	d.turn("Weekly aim", hw.Left)
	d.expectItem("Weekly aim", "20 min")
	d.choose("Back", "Back")
	d.rideFor(50 * time.Second)
	if d.now.Town.Festival != nil {
		t.Fatal("it came early")
	}
	d.choose("Ride on")
	d.wait(15 * time.Second)
	if f := d.now.Town.Festival; f == nil || !slices.Contains(f.Months, int(time.Now().Month())) {
		t.Errorf("the festival is %+v", f)
	}
}

func TestTheHistoryLeadsToTheJournalTheKitAndThePeople(t *testing.T) {
	d := newDesk(t, withStory(`
shop: {building: cabin, every: 9000, gifts: [{id: a, name: Hoops, note: Very smart., is: jersey, style: hoops}]}
people: [{id: ada, name: Ada, title: who waves, home: cabin, chapters: [{title: The wave, lines: [Hello.]}]}]`))
	d.rideFor(245 * time.Second)
	d.choose("End the ride", "Start menu", "History", "Your kit")
	d.expectItem("Jersey", "Hoops")
	d.turn("Jersey", hw.Left)
	d.wait(0)
	d.expectItem("Jersey", "The old one")
	d.choose("Back", "People")
	d.expectBoard("The wave", "Their story is told.")
	if board := d.now.Menu.Board; board.Speaker == nil || board.Said != "Hello." {
		t.Errorf("Ada's page has %+v", board)
	}
	d.choose("Back", "Journal")
	d.point("After ride 1")
	if shown := d.now.Menu.Board.Structures; len(shown) < 3 {
		t.Errorf("the plan has %+v", shown)
	}
}

func TestARiderFollowsTheSettlersWithTheirBlueprintsAndRidesHome(t *testing.T) {
	d := newDesk(t, withStory(`
settlers: [{from: valley, to: coast, after: 20}]
shop: {building: cabin, every: 9000, gifts: [{id: a, name: Hoops, is: jersey, style: hoops}]}
people: [{id: ada, name: Ada, land: coast, home: cabin, chapters: [{title: The wave, lines: [Hello.]}]}]`),
		func(s *session.Options) { s.Setup.Settings.Valley.Size = 257 })
	finish := func(length time.Duration) {
		d.rideFor(length)
		d.choose("End the ride", "Start menu")
	}
	if d.offers("Follow the settlers to the coast") {
		t.Fatal("they have left at once")
	}
	finish(245 * time.Second)
	home := slices.Clone(d.now.Structures)
	d.choose("Follow the settlers to the coast")
	if d.now.Land.Landscape() != terrain.Coast || d.now.Me().Kit.Jersey == nil {
		t.Fatalf("the land is %v, and the kit %+v", d.now.Land.Landscape(), d.now.Me().Kit)
	}
	finish(90 * time.Second)
	d.choose("Your towns", "Ride to the valley")
	d.choose("Your towns")
	isTheSame := slices.EqualFunc(home, d.now.Structures, func(a, b world.Structure) bool { return a.At == b.At })
	if d.now.Land.Landscape() != terrain.Dale || !isTheSame || len(d.now.Acquaintances) != 1 || !d.offers("Ride to the coast") {
		t.Errorf("at home there are %d structures of %d, and the menu has %q", len(d.now.Structures), len(home), d.labels())
	}
}
