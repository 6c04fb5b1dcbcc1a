package kiosk

import (
	"time"

	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/session/together"
	"pedalvale/internal/sim"
)

// Commons is a village that several kiosks share. A visitor rides in the kiosk's own while it cannot be reached.
type Commons struct {
	Caller together.Caller
	// IsKeptHere means that it is this kiosk's own village.
	IsKeptHere bool
	// lastSeen is nil until a visitor has ridden there.
	lastSeen *store.Village
}

// party is for one visitor. A nil Commons has none.
func (c *Commons) party() *session.Party {
	const patience = 8 * time.Second
	if c == nil {
		return nil
	}
	party := &session.Party{IsOptional: true, Patience: patience}
	if !c.IsKeptHere {
		party.Visited = func(v *store.Village) { c.lastSeen = v }
	}
	party.Join(c.Caller)
	return party
}

// toShow returns the village as the last visitor left it, or else the kiosk's own.
func (c *Commons) toShow(own *sim.Game, setup sim.Setup) *sim.Game {
	if c == nil || c.lastSeen == nil {
		return own
	}
	seen, _, err := c.lastSeen.Open(setup)
	if err != nil { // as with a host that has another buildings file
		return own
	}
	return seen
}
