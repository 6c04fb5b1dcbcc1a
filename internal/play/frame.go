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
