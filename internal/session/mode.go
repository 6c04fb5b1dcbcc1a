package session

import (
	"cmp"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
)

// Mode has a hand in every tick, as a study, a kiosk, the console and the pages do. It reaches the game only
// through the frame, so a recording holds all that it did. It is called on the game's goroutine, and must never wait.
type Mode interface {
	// Join is called as a session begins, once the first rider's figures are in force.
	Join(Access) error
	// Before is given the controls that the modes before it have left.
	Before(hw.Controls) Request
	// After is given what came of the tick, under the overlays of the modes before it, and what the bike was told.
	// It must not change the view, and may keep it.
	After(*play.View, hw.Load) Overlay
}

// Access is all that a mode has of a session.
type Access struct {
	// Options is a copy, so a change to it does nothing.
	Options
	Riders   *Riders
	Training *Training
	Journal  *Journal
	// Touring means that a bot rides for show, while the bike is left alone.
	Touring bool
}

// Wear changes a piece of the rider's kit, in the next frame.
func (a Access) Wear(order sim.Wear) { a.Riders.changes.Wear = &order }

// NameTown gives the town that is open a name, in the next frame.
func (a Access) NameTown(name string) { a.Riders.changes.TownName = &name }

// Request is what a mode asks of one tick.
type Request struct {
	// Controls are what it leaves for the later modes and the game.
	Controls    hw.Controls
	Constraints play.Constraints
	Watch       play.Watch
}

// Overlay is what a mode lays over one tick's view. The zero Overlay changes nothing.
type Overlay struct {
	Host   *menus.Host
	Menu   *menus.Menu
	Lesson *play.Lesson
	// Warning is a line such as that the disk is full. Bests are those that the ride has beaten.
	Warning string
	Bests   []string
	// Ends ends the ride after this tick, as quitting does.
	Ends bool
}

// over returns the view under the overlay, which is a copy unless they are the same.
func (o *Overlay) over(view *play.View) *play.View {
	if o.Host == nil && o.Menu == nil && o.Lesson == nil && o.Warning == "" && o.Bests == nil {
		return view
	}
	laid := *view
	laid.Host = *cmp.Or(o.Host, &view.Host)
	laid.Menu = *cmp.Or(o.Menu, &view.Menu)
	laid.Lesson = *cmp.Or(o.Lesson, &view.Lesson)
	laid.Warning = cmp.Or(o.Warning, view.Warning)
	if o.Bests != nil {
		laid.Ride.Bests = o.Bests
	}
	return &laid
}

// Bystander is a [Mode] that does nothing. A mode embeds it for the methods that it has no use for.
type Bystander struct{}

// Join does nothing.
func (Bystander) Join(Access) error { return nil }

// Before leaves the controls as they are.
func (Bystander) Before(c hw.Controls) Request { return Request{Controls: c} }

// After lays nothing over the view.
func (Bystander) After(*play.View, hw.Load) Overlay { return Overlay{} }
