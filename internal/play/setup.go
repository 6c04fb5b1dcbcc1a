// Package play is one person's seat at the game. A [Seat] turns their presses into orders
// for the simulation, keeps their load safe, and puts what happens into their language.
package play

import (
	"cmp"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/content"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
)

// Setup is what a game is played with.
type Setup struct {
	Settings config.Settings
	content.Content
	// Workers is how many goroutines step villagers, and how many search routes.
	Workers int
	// Menu begins at the Start menu. OtherValleys has it offer the next stored valley.
	Menu, OtherValleys bool
	// RiderName is what villagers call the rider, or empty.
	RiderName string
	// Returns has the summary lead back to the Start menu.
	Returns bool
	// Pages has the menus offer [OpenPages].
	Pages bool
	// Appliance is a computer that runs nothing else, so that to quit is to switch off.
	Appliance bool
	// Shared is a village of many visitors.
	Shared bool
	// Unwatched is for a bot whose ride no one sees. Its view has only what the load,
	// the bot and the figures of the ride depend on, and is good until the next.
	Unwatched bool
	// Together is a game that other computers have too. It knows nothing of the rider's body, and speed in it follows effort.
	Together bool
	// Careless has plans take a plot by chance.
	Careless bool
	// HouseCeiling holds whatever the rider's figures become. It is 0 for none.
	HouseCeiling hw.Watts
}

// Sim returns the part of it that the simulation needs.
func (s Setup) Sim() sim.Setup {
	if s.Together {
		s.Settings.Rider = sim.PublicProfile(s.Settings.Rider, s.Settings.Rider.MostLoad())
		s.Settings.Motion.Model = "effort"
	}
	return sim.Setup{
		Settings: s.Settings, Catalogue: s.Catalogue, Rules: s.Rules, Goats: s.Goats, Story: s.Story,
		Workers: s.Workers, Shared: s.Shared, Careless: s.Careless,
	}
}

// Frame is everything that reaches a seat in one tick. A person, a script and the autopilot all come through it.
type Frame struct {
	Controls hw.Controls
	Bike     hw.Status
	// Practice means that no one's legs are at work: the bike is the built-in one, or a bot rides.
	Practice    bool
	Constraints Constraints
	Changes     Changes
}

// Constraints are what the program around the game imposes, for as long as frames carry them.
type Constraints struct {
	// Held holds the load off, where the rider cannot put it back. Wait pauses the rider.
	Held Cause `json:"load_held,omitzero"`
	Wait Cause `json:"waiting,omitzero"`
	// Plain is cycling with no game: the village and the avatar stand still, and the ground is level.
	Plain bool `json:"plain,omitempty"`
	// NeedsPulse means that a rider with a pulse limit gets no load without a pulse.
	NeedsPulse bool `json:"needs_pulse,omitempty"`
	// GentleCeiling, unless it is 0, is for a rider who has no button: see [hw.Limits.Gentle].
	GentleCeiling hw.Watts `json:"gentle_ceiling_w,omitempty"`
	// Assist is how much the game plays for the rider. The steering itself comes with the frame's controls.
	Assist sim.Assist `json:"assist,omitempty"`
	// Today is the ride that the Start menu offers first, or zero.
	Today coach.ShapedRide `json:"today,omitzero"`
	// Partner has a villager ride along while no other person does. SharesPulse lets other computers have the pulse.
	Partner     bool `json:"partner,omitempty"`
	SharesPulse bool `json:"shares_pulse,omitempty"`
	// Stranded means that the host is lost, so that a pause offers to ride on alone.
	Stranded bool `json:"stranded,omitempty"`
}

// And returns constraints that keep to both. Where both give a cause, the words are c's.
func (c Constraints) And(other Constraints) Constraints {
	both := Constraints{
		Held: cmp.Or(c.Held, other.Held), Wait: cmp.Or(c.Wait, other.Wait),
		Plain: c.Plain || other.Plain, NeedsPulse: c.NeedsPulse || other.NeedsPulse,
		GentleCeiling: cmp.Or(c.GentleCeiling, other.GentleCeiling),
		Assist:        max(c.Assist, other.Assist), Today: cmp.Or(c.Today, other.Today),
		Partner: c.Partner || other.Partner, SharesPulse: c.SharesPulse || other.SharesPulse, Stranded: c.Stranded || other.Stranded,
	}
	if other.GentleCeiling > 0 {
		both.GentleCeiling = min(both.GentleCeiling, other.GentleCeiling)
	}
	return both
}

// Cause is a reason that holds or does not. Its words are only shown, and decide nothing.
type Cause struct {
	Holds bool   `json:"holds"`
	Words string `json:"words,omitempty"`
}

// Because returns a Cause that holds.
func Because(words string) Cause { return Cause{Holds: true, Words: words} }

// Changes are what the program around the game changes in it. Each may be nil.
type Changes struct {
	// Profile replaces the rider's figures and limits.
	Profile *config.Rider `json:"profile,omitempty"`
	// Plan replaces the one being followed. The zero plan is free riding.
	Plan *coach.Plan `json:"plan,omitempty"`
	// Rematch is the finish of the [Race] to ride again. The zero place calls a rematch off.
	Rematch *geom.Vec2 `json:"rematch,omitempty"`
	// Past tells of the rider's earlier rides.
	Past *sim.Recall `json:"past,omitempty"`
	// Wear changes a piece of the rider's kit.
	Wear *sim.Wear `json:"wear,omitempty"`
	// TownName names the town.
	TownName *string `json:"town_name,omitempty"`
	// Rules is the game's content with other rules for villagers and goats. A recording holds its bundle.
	Rules *content.Content `json:"-"`
}

// Turn is one seat's part in a tick.
type Turn struct {
	Seat  *Seat
	Frame Frame
}

// Step plays one tick of a game, for the seats that are at it.
func Step(g *sim.Game, turns ...Turn) { step(g, nil, turns) }

// Join is [Step] for the tick in which one more rider enters the valley, and returns their
// seat. Their figures are the Rider of the setup's Settings. Their first turn is in the next tick.
func Join(setup Setup, g *sim.Game, turns ...Turn) *Seat {
	id := g.NextPlayer()
	step(g, []config.Rider{setup.Settings.Rider}, turns)
	return NewSeat(setup, g, id)
}

func step(g *sim.Game, joining []config.Rider, turns []Turn) {
	// The inputs of this many seats stay on the stack, so that a steady tick allocates nothing.
	const usualSeats = 4
	frame := sim.Frame{Inputs: make([]sim.Input, 0, usualSeats), Joining: joining}
	for _, turn := range turns {
		frame.Inputs = append(frame.Inputs, turn.Seat.take(turn.Frame))
		if changed := turn.Frame.Changes.Rules; changed != nil {
			frame.Rules = &sim.Rules{Villagers: changed.Rules, Goats: changed.Goats}
		}
	}
	g.Step(frame)
	for _, turn := range turns {
		turn.Seat.settle()
	}
}
