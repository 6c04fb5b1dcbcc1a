// Package pages is the menus that change the program and not the game: the
// rider, the plan, the bike, the buttons and the settings. They lie over the game's own menu, where
// the load is off, and the game sees none of their presses.
package pages

import (
	"cmp"
	"slices"

	"pedalvale/hw"
	"pedalvale/internal/app"
	"pedalvale/internal/game"
	"pedalvale/internal/menus"
	"pedalvale/internal/shed"
	"pedalvale/internal/words"
)

// Pages is an app.Pages. It belongs to the game's goroutine.
type Pages struct {
	Session     *app.Session
	Shed        *shed.Shed
	Buttons     *Buttons
	Preferences *Preferences
	Words       *words.Book
	// WorkoutDir holds the riders' own workouts.
	WorkoutDir string

	open []*visit // the last is showing
	// offering is the last visit to the page of offers.
	offering *visit
	stick    repeater
	now      *game.Snapshot
	// padLost is of the last tick.
	padLost bool
	// riderChanges counts the riders made, renamed and deleted here.
	riderChanges int
}

// A page is drawn up afresh every tick, so it always shows things as they stand.
type page func() content

type content struct {
	sign        menus.Sign
	title, note string
	items       []item
	// first is the key of the item that is chosen as the page opens.
	first string
	// board shows beside an item that has none of its own.
	board    *menus.Board
	keyboard *menus.Keyboard
	// cancel, if it is not nil, takes that button in place of going back.
	cancel func()
}

type visit struct {
	page   page
	chosen string
	// said is the outcome of the last choice, and stands in for the note until the next press.
	said string
	// deafFor is the ticks for which the page still ignores presses.
	deafFor int
}

// Take works the open page, if there is one. Only ease_off, screenshot and quit go on to the game.
func (p *Pages) Take(c hw.Controls) hw.Controls {
	if p.padLost = c.Lost; len(p.open) == 0 {
		return c
	}
	passed := hw.Presses(0).With(hw.EaseOff).With(hw.Screenshot)
	left := hw.Controls{Lost: c.Lost, Pressed: c.Pressed & passed}
	c.Pressed &^= passed
	c.Pressed = p.top().hears(p.stick.repeat(c))
	switch {
	case c.Pressed.Has(hw.Quit):
		p.Buttons.stopWaiting()
		p.open, left.Pressed = nil, left.Pressed.With(hw.Quit)
	case p.Buttons.waiting():
		p.listen()
	case c.Pressed != 0:
		p.work(c)
	}
	return left
}

func (p *Pages) work(c hw.Controls) {
	v := p.top()
	shown, chosen := v.show()
	switch v.said = ""; {
	case c.Pressed.Has(hw.Cancel) && shown.cancel != nil:
		shown.cancel()
	case c.Pressed.Has(hw.Cancel), c.Pressed.Has(hw.Pause):
		p.back()
	case c.Pressed.Has(hw.Action):
		shown.items[chosen].choose()
	case shown.keyboard != nil:
		v.chosen = shown.items[moveOnKeyboard(shown.keyboard, chosen, len(shown.items), c)].key
	case shown.items[chosen].clear != nil && (c.Pressed.Has(hw.Build) || c.Pressed.Has(hw.Undo)):
		shown.items[chosen].clear()
	case shown.items[chosen].turn != nil && stepsIn(c) != 0:
		shown.items[chosen].turn(stepsIn(c))
	default:
		v.chosen = shown.items[game.MoveInMenu(chosen, len(shown.items), c.Pressed)].key
	}
}

// Over returns the open page, or else the game's menu with a word on the bike. A page says so if the pad has gone, as a pause does.
func (p *Pages) Over(s *game.Snapshot) game.Menu {
	if p.now = s; s.Request == game.OpenPages {
		p.push(p.behind(s.Door))
	}
	p.offerBikes(s)
	menu, looking := s.Menu, shed.Riding
	if len(p.open) > 0 {
		menu, looking = p.top().menu(), shed.Choosing
	} else if p.label(menu.Items); s.State == game.Start {
		menu.Bike, looking = p.bikeInBrief(), shed.AtStart
	}
	if p.padLost && menu.Page {
		menu.Note = p.say("menu.no_pad")
	}
	p.Shed.Look(looking)
	return menu
}

func (v *visit) menu() game.Menu {
	shown, chosen := v.show()
	menu := game.Menu{Page: true, Sign: shown.sign, Title: shown.title, Note: cmp.Or(v.said, shown.note), Chosen: chosen, Keyboard: shown.keyboard}
	for i, each := range shown.items {
		menu.Items = append(menu.Items, game.Item{
			Label: each.label, Value: each.value, Sign: each.sign, Form: each.form, Share: each.share, Clears: each.clear != nil,
		})
		if i == chosen {
			menu.Note, menu.Board = cmp.Or(v.said, each.about, shown.note), cmp.Or(each.board, shown.board)
		}
	}
	return menu
}

// show keeps to the item that was chosen. If that has gone it takes the last, which
// is Back, so that a press meant for a device that went cannot choose another.
func (v *visit) show() (shown content, chosen int) {
	shown = v.page()
	giveKeys(shown.items)
	if len(shown.items) == 0 {
		return shown, 0
	}
	if v.chosen == "" {
		if v.chosen = shown.first; shown.first == "" {
			v.chosen = shown.items[0].key
		}
	}
	if chosen = slices.IndexFunc(shown.items, func(each item) bool { return each.key == v.chosen }); chosen < 0 {
		chosen = len(shown.items) - 1
	}
	v.chosen = shown.items[chosen].key
	return shown, chosen
}

func (p *Pages) top() *visit      { return p.open[len(p.open)-1] }
func (p *Pages) push(next page)   { p.open = append(p.open, &visit{page: next}) }
func (p *Pages) back()            { p.open = p.open[:len(p.open)-1] }
func (p *Pages) tell(said string) { p.top().said = said }

// moveOn is for a press that only means "this line is done".
func (p *Pages) moveOn() { p.work(hw.Controls{Pressed: hw.Presses(0).With(hw.Next)}) }

// closeOr goes back to the game's menu, or tells of an error and stays.
func (p *Pages) closeOr(err error) {
	if err != nil {
		p.tell(p.sentence(err.Error()))
	} else {
		p.open = nil
	}
}
