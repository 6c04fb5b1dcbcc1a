package game

import (
	"slices"

	"pedalvale/geom"
)

// Event is something that happened. Numbers rise by one, so a reader that
// skips snapshots can tell which events are new to it.
type Event struct {
	Number int64
	Tick   int64
	Kind   EventKind
	At     geom.Vec2
	// Text is a line to show the rider, or empty.
	Text string
}

// EventKind is a sort of Event.
type EventKind uint8

// The kinds of event. Undone is also a structure taken down. Asked is a new request, Completed a quest's
// end, and Unlocked its blueprint. Found is a node, a landmark or a curio, and Entered a zone. Bumped is a rider meeting something solid.
const (
	Said EventKind = iota
	Refused
	Assigned
	Chopped
	Delivered
	Placed
	Finished
	Undone
	MovedIn
	MovedOut
	Asked
	Completed
	Unlocked
	Found
	Entered
	PickedUp
	Caught
	Bumped
	Sown
)

// String returns the name used in recordings.
func (k EventKind) String() string {
	return [...]string{"said", "refused", "assigned", "chopped", "delivered", "placed", "finished", "undone", "moved_in", "moved_out",
		"asked", "completed", "unlocked", "found", "entered", "picked_up", "caught", "bumped", "sown"}[k]
}

// keptEvents is enough for a view that draws a few times a second to miss none.
const keptEvents = 32

// announce copies the events first if a snapshot shares them. In a busy
// village the events with no words make way, so that a line stays to be read.
func (g *Game) announce(kind EventKind, at geom.Vec2, text string) {
	const readingTime = 10 * TicksPerSecond
	if len(g.events) >= keptEvents {
		oldest := slices.IndexFunc(g.events, func(e Event) bool { return e.Text == "" || g.tick-e.Tick > readingTime })
		if g.eventsLent {
			g.events, g.eventsLent = slices.Clone(g.events), false
		}
		g.events = slices.Delete(g.events, max(0, oldest), max(0, oldest)+1)
	}
	g.eventsSent++
	g.events = append(g.events, Event{Number: g.eventsSent, Tick: g.tick, Kind: kind, At: at, Text: text})
}

func (g *Game) lendEvents() []Event {
	g.eventsLent = true
	return slices.Clip(g.events)
}
