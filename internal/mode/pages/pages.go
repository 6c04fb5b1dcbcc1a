// Package pages is the menus that change the program and not the game: the
// rider, the plan, the bike, the buttons and the settings. They lie over the game's own menu, where
// the load is off, and the game sees none of their presses.
package pages

import (
	"sync"

	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/session"
)

// Pages is a [session.Mode]. It belongs to the game's goroutine.
type Pages struct {
	Bikes       *bikes.Manager
	Buttons     *Buttons
	Preferences *Preferences
	Words       *words.Book
	// WorkoutDir holds the riders' own workouts.
	WorkoutDir string
	// NamedWorkout is the command line's, until the rider has been asked about it. It may be nil.
	NamedWorkout *workout.Workout
	// Version must be that of whoever is ridden with.
	Version string
	// Appliance is the page behind the Start menu's line of that name. It is nil on any other computer.
	Appliance menus.Page

	session session.Access
	stack   menus.Stack
	offer   offerPage
	fitness fitnessNote
	lobby   lobby
	stick   menus.Repeater
	now     *play.View
	// listener, unless it is nil, takes each tick's controls in place of the open page.
	listener func(hw.Controls)
	jobs     sync.WaitGroup
	stopJob  func()
	// padLost is of the last tick.
	padLost bool
	// riderChanges counts the riders made, renamed and deleted here.
	riderChanges int
}

// Take works the open page, if there is one. Only ease_off, screenshot and quit go on to the game.
func (p *Pages) Take(c hw.Controls) hw.Controls {
	p.padLost = c.Lost && !c.Stalled
	if !p.isOpen() {
		return c
	}
	if p.listener != nil {
		p.listener(c)
		return hw.Controls{Lost: c.Lost}
	}
	passed := hw.Presses(0).With(hw.EaseOff).With(hw.Screenshot)
	left := hw.Controls{Lost: c.Lost, Stalled: c.Stalled, Pressed: c.Pressed & passed}
	c.Pressed &^= passed
	c.Pressed = p.offer.hears(p.stick.Repeat(c))
	switch {
	case c.Pressed.Has(hw.Quit):
		p.Buttons.stopWaiting()
		p.stack.BackTo(0)
		left.Pressed = left.Pressed.With(hw.Quit)
	case p.Buttons.waiting():
		p.listen()
	default:
		p.stack.Work(c)
	}
	p.offer.isShowing = p.offer.isShowing && p.isOpen()
	return left
}

// Over returns the open page, or else the game's menu with a word on the bike. A page says so if the pad has gone, as a pause does.
func (p *Pages) Over(s *play.View) menus.Menu {
	p.now = s
	if s.Request == play.OpenPages {
		p.stack.Push(p.behind(s.Door))
	}
	p.offerScaling()
	p.offerBikes(s)
	menu, looking := s.Menu, bikes.Riding
	switch {
	case p.isOpen():
		menu, looking = p.stack.Menu(), bikes.Choosing
	case s.State == play.Start:
		menu.Items = p.labelled(menu.Items)
		menu.Bike = p.bikeInBrief()
		looking = bikes.AtStart
	default:
		menu.Items = p.labelled(menu.Items)
	}
	if p.padLost && menu.Page {
		menu.Note = p.say("menu.no_pad")
	}
	p.Bikes.Look(looking)
	return menu
}

func (p *Pages) isOpen() bool { return p.stack.Depth() > 0 }

// moveOn is for a press that only means "this line is done".
func (p *Pages) moveOn() { p.stack.Work(hw.Controls{Pressed: hw.Presses(0).With(hw.Next)}) }

// closeOr goes back to the game's menu, or tells of an error and stays.
func (p *Pages) closeOr(err error) {
	if err != nil {
		p.tellOf(err)
	} else {
		p.stack.BackTo(0)
	}
}
