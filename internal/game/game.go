package game

import (
	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/coach"
	"pedalvale/internal/content"
	"pedalvale/internal/rider"
	"pedalvale/terrain"
	"pedalvale/world"
)

const tickSeconds = 1.0 / TicksPerSecond

// Setup is what a game is played with. With the starting village and the
// frames, all of it but Workers fixes the state bit for bit.
type Setup struct {
	Settings config.Settings
	content.Content
	// Workers is how many goroutines step villagers, and how many search routes.
	Workers int
	// Menu begins at the Start menu. OtherValleys has it offer the next stored valley.
	Menu, OtherValleys bool
	// Pages has the menus offer [OpenPages].
	Pages bool
	// Shared is a village of many visitors. None can take down or close what others built, and each leaves a keepsake.
	Shared bool
	// HouseCeiling holds whatever the rider's figures become. It is 0 for none.
	HouseCeiling hw.Watts
}

// Game is one ride in one valley. It belongs to one goroutine.
type Game struct {
	setup   Setup
	village *village
	riders  []seat
	progress
	exploration
	blueprints []*world.Kind
	// nextRequestAt is the energy earned at which the next quest is offered, or 0.
	nextRequestAt float64

	tick     int64
	state    State
	menu     menu
	triggers triggers
	ghost    ghost
	goal     Goal
	guide    guide
	lesson   lesson
	mapOpen  bool
	request  Request

	coach coach.Coach
	// noticeDue means that the plan waits for its safety notice to be accepted.
	noticeDue bool
	// rested is the ticks since the game was last played.
	rested   int64
	practice bool
	terms    Terms
	watch    Watch

	ride                   Ride
	rideTicks, pedalledFor int64
	effortTicks            [Hard + 1]int64
	trace                  trace
	changes                []change // this ride's, for undo
	events                 []Event
	eventsLent             bool
	eventsSent             int64
}

// seat is a rider, with what lasts only for this ride.
type seat struct {
	rider.Rider
	reading   hw.Reading
	pitch     float64
	cutout    hw.Cutout
	touchedAt int64 // the last tick on which something solid was met
}

// New founds a village on a land.
func New(setup Setup, seed uint64, land *terrain.Land) *Game {
	g := &Game{setup: setup}
	g.village = newVillage(setup, seed, world.New(land, setup.Catalogue))
	heading := land.Places().StartHeading
	for _, f := range land.Places().Fixtures {
		if f.Kind == terrain.Start {
			heading = f.Heading
		}
	}
	g.riders = []seat{{Rider: rider.New(land.Places().Start, heading, &setup.Settings)}}
	g.village.welcome()
	g.village.gatherGoats()
	g.begin(nil)
	return g
}

func (g *Game) begin(chart []byte) {
	g.state = Standard
	if g.setup.Menu {
		g.openStartMenu()
	}
	g.survey(chart)
	g.listBlueprints()
	_, g.nextRequestAt = g.nextQuest()
	g.chooseGoal()
	g.handOut()
}

// Step plays one tick.
func (g *Game) Step(f Frame) {
	g.tick++
	g.practice, g.terms = f.Practice, f.Terms
	g.obey(f.Orders)
	if g.request == OpenPages {
		g.request = NoRequest
	}
	if g.state != Start && g.state != Summary {
		g.rideTicks++
		g.traceRide()
	}
	for i := range g.riders {
		g.watchOver(&g.riders[i], f.rider(i))
	}
	// The tick that leaves a menu is not played, so that the press does nothing more.
	wasPlaying := g.playing()
	if g.changeState(f.rider(0)); g.noticeDue && g.playing() {
		g.openSafetyNotice()
	}
	if !wasPlaying || !g.playing() {
		g.rested++
		return
	}
	if g.noteHighest(); g.terms.Plain {
		g.cyclePlainly(&g.riders[0], f.rider(0).Controls)
		return
	}

	g.village.collect(g.report)
	for i := range g.riders {
		g.pedal(&g.riders[i], f.rider(i).Controls)
	}
	eventsBefore := g.eventsSent
	g.command(f.rider(0).Controls)
	g.passTime()
	g.explore()
	g.checkTriggers()
	g.runQuests()
	g.runRacing()
	g.layCurio()
	g.leaveKeepsake()
	if g.eventsSent > eventsBefore || g.village.every(goalsPerSecond) {
		g.chooseGoal()
	}
	g.leadOn()
	g.teach(f.rider(0).Controls)
	g.handOut()
}

// playing reports whether the village's clock runs.
func (g *Game) playing() bool {
	return g.state == Standard || g.state == Action || g.state == InsertBuilding
}

// report takes note of what a villager has done.
func (g *Game) report(d deed) {
	g.ride.Goods += d.fresh
	g.ride.Logs += d.logs
	text := ""
	if d.kind == Finished && d.structure.Form != world.Road {
		text = g.say("news.finished", "building", d.structure.Name)
	}
	g.announce(d.kind, d.at, text)
}

func (g *Game) passTime() {
	g.village.advance(g.wanted, g.report)
	for _, v := range g.village.welcome() {
		g.ride.Arrivals++
		g.announce(MovedIn, v.At, g.say("news.moved_in", "name", v.Name))
	}
}

func (g *Game) handOut() {
	r := &g.riders[0]
	g.village.handOut(outlook{rider: r.At, pace: r.Usual, hidden: g.Heist.hidden(), alarm: g.Heist.Carried})
}

// command does what the first rider asks of the village.
func (g *Game) command(c hw.Controls) {
	switch {
	case g.state == InsertBuilding:
		g.placeGhost(c)
	case c.Pressed.Has(hw.Build):
		g.raiseGhost(g.goal.Build)
	case c.Pressed.Has(hw.Action) && g.state == Action:
		g.act()
	}
	if c.Pressed.Has(hw.Map) {
		g.mapOpen = !g.mapOpen
	}
}
