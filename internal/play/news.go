package play

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Event is something that happened, in the rider's language. Numbers rise
// by one, so a reader that skips views can tell which events are new to it.
type Event struct {
	Number int64
	Tick   int64
	Kind   sim.EventKind
	At     geom.Vec2
	// Text is a line to show the rider, or empty.
	Text string
	// Rule is the name of the villagers' rule that shouted, cheered or gave, or empty.
	Rule string
	// Tale is set if it is one of the story's people who speaks.
	Tale *Tale
}

// newsFeed keeps the latest few events that concern a seat.
type newsFeed struct {
	*seatContext
	events []Event
	// lent means that a view shares the events, so they must be copied before one is removed.
	lent bool
	sent int64
}

// hear takes an event of the last tick. Of another player's, only their bell, building and demolishing are noticed, and not told.
func (n *newsFeed) hear(e sim.Event) {
	switch {
	case e.Kind == sim.Rang && e.Player == n.player.ID: // who heard it as they pressed
	case e.Player == sim.Everyone || e.Player == n.player.ID:
		n.add(e, n.words.newsFor(n.player.Who(), e.News))
	case e.Kind == sim.Placed || e.Kind == sim.Undone || e.Kind == sim.Rang:
		n.add(e, "")
	}
}

// add has the events with no words make way in a busy village, so that a line stays to be read.
func (n *newsFeed) add(e sim.Event, text string) {
	// kept is enough for a view that draws a few times a second to miss none.
	const kept, readingTime = 32, 10 * gametime.TicksPerSecond
	now := n.now()
	if len(n.events) >= kept {
		oldest := max(0, slices.IndexFunc(n.events, func(e Event) bool { return e.Text == "" || now-e.Tick > readingTime }))
		if n.lent {
			n.events = slices.Clone(n.events)
			n.lent = false
		}
		n.events = slices.Delete(n.events, oldest, oldest+1)
	}
	n.sent++
	n.events = append(n.events, Event{Number: n.sent, Tick: now, Kind: e.Kind, At: e.At, Text: text, Rule: e.News.Rule, Tale: n.words.tale(e.News)})
}

func (n *newsFeed) lend() []Event {
	n.lent = true
	return slices.Clip(n.events)
}
