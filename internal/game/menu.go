package game

import (
	"cmp"
	"strconv"

	"pedalvale/hw"
	"pedalvale/internal/menus"
	"pedalvale/internal/words"
)

// Title is the name of the game, in every language.
const Title = "Pedalvale"

type menu struct {
	title, note string
	// notice is shown while there is no note.
	notice string
	items  []menuItem
	chosen int
	// waiting marks a pause that a device caused, and that ends when the device returns.
	waiting bool
	// behind is the state that the menu interrupted.
	behind State
}

type menuItem struct {
	label  string
	sign   menus.Sign
	choose func()
}

// changeState moves between playing and the menus.
func (g *Game) changeState(f RiderFrame) {
	pressed, trouble := f.Controls.Pressed, g.troubleIn(f)
	switch {
	case pressed.Has(hw.Quit) && (g.state == Start || g.state == Summary):
		g.request = Exit
	case pressed.Has(hw.Quit):
		g.openSummary()
	case g.playing():
		asked := pressed.Has(hw.Pause) || pressed.Has(hw.Cancel) && g.state != InsertBuilding && !g.mapOpen
		if asked || trouble != "" {
			g.openPause(!asked, trouble)
		} else if pressed.Has(hw.Cancel) {
			g.mapOpen = false
		}
	case g.state == Paused:
		g.workPause(pressed, trouble)
	case g.state == Start && f.Controls.Lost:
		g.menu.note = g.say("menu.no_pad")
		g.workMenu(pressed)
	default:
		g.menu.note = ""
		g.workMenu(pressed)
	}
}

func (g *Game) workPause(pressed hw.Presses, trouble string) {
	switch g.menu.note = trouble; {
	case pressed.Has(hw.Pause) && g.menu.waiting:
		g.menu.waiting = false // now the rider's own pause, which the device's return does not end
	case pressed.Has(hw.Pause), pressed.Has(hw.Cancel), g.menu.waiting && trouble == "":
		g.resume()
	default:
		g.workMenu(pressed)
	}
}

// troubleIn says why a rider cannot safely go on, or nothing.
func (g *Game) troubleIn(f RiderFrame) string {
	switch {
	case g.terms.Wait != "":
		return g.terms.Wait
	case !f.Bike.Live:
		return cmp.Or(words.Capital(f.Bike.Problem), g.say("menu.no_bike"))
	case f.Controls.Lost:
		return g.say("menu.no_pad")
	}
	return ""
}

func (g *Game) workMenu(pressed hw.Presses) {
	if m := &g.menu; pressed.Has(hw.Action) {
		m.items[m.chosen].choose()
	} else {
		m.chosen = MoveInMenu(m.chosen, len(m.items), pressed)
	}
}

// MoveInMenu returns which of some items is chosen after a press.
func MoveInMenu(chosen, items int, pressed hw.Presses) int {
	switch {
	case pressed.Has(hw.Brake), pressed.Has(hw.Right), pressed.Has(hw.Next):
		return (chosen + 1) % items
	case pressed.Has(hw.Forward), pressed.Has(hw.Left), pressed.Has(hw.Previous):
		// Forward is also the built-in bike's pedalling, so it must not wrap round to Quit.
		return max(0, chosen-1)
	}
	return chosen
}

func (g *Game) open(state State, m menu) {
	if m.behind = g.menu.behind; g.playing() {
		m.behind = g.state
	}
	g.state, g.menu = state, m
	for i := range g.riders {
		g.riders[i].Stop()
	}
}

// resume does nothing while the pause's cause remains.
func (g *Game) resume() {
	if g.state == Paused && g.menu.note != "" {
		g.menu.waiting = true
		return
	}
	g.state, g.menu = g.menu.behind, menu{}
}

func (g *Game) ask(r Request) func() { return func() { g.request = r } }

func (g *Game) openStartMenu() {
	first := g.say("menu.continue")
	if g.village.tick == 0 {
		first = g.say("menu.begin")
	}
	items := []menuItem{{first, menus.Ride, g.resume}, {g.say("menu.new_valley"), menus.NewValley, g.ask(NewValley)}}
	if g.setup.OtherValleys {
		items = append(items, menuItem{g.say("menu.next_valley"), menus.NextValley, g.ask(NextValley)})
	}
	g.open(Start, menu{
		title: Title, items: append(g.withPages(Start, items), menuItem{g.say("menu.quit"), menus.Quit, g.ask(Exit)}),
		notice: g.say("menu.valley", "seed", strconv.FormatUint(g.village.seed, 10), "n", len(g.village.folk.people)),
	})
}

func (g *Game) openPause(waiting bool, trouble string) {
	items := g.withPages(Paused, []menuItem{{g.say("menu.ride_on"), menus.Ride, g.resume}, {g.say("menu.end_ride"), menus.Finish, g.openSummary}})
	g.open(Paused, menu{title: g.say("menu.paused"), note: trouble, waiting: waiting, items: items})
}

func (g *Game) withPages(state State, items []menuItem) []menuItem {
	if !g.setup.Pages {
		return items
	}
	for _, door := range menus.Doors {
		if state == Start || !door.StartOnly {
			items = append(items, menuItem{g.say(door.Key), door.Sign, func() {
				g.request, g.menu.waiting = OpenPages, false // a bike that comes back must not start the ride under a page
			}})
		}
	}
	return items
}

func (g *Game) openSummary() {
	items := []menuItem{{g.say("menu.finish"), menus.Finish, g.ask(Exit)}}
	if !g.setup.Shared {
		items = append(items, menuItem{g.say("menu.ride_on"), menus.Ride, g.resume})
	}
	g.open(Summary, menu{title: g.say("menu.summary"), items: items})
}
