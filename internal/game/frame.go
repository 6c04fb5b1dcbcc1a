package game

import (
	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/coach"
	"pedalvale/internal/content"
)

// Frame is everything that reaches the game in one tick. A person, a script and
// the autopilot all come through it.
type Frame struct {
	// Riders has an entry for each of the game's riders. A missing one counts as a silent bike.
	Riders []RiderFrame
	// Practice means that no one's legs are at work: the bike is the built-in one, or a bot rides.
	Practice bool
	Terms    Terms
	Orders   Orders
}

// Terms are what the program around the game imposes, for as long as frames carry them.
type Terms struct {
	// Held is why the load is held off, where the rider cannot put it back. Wait is why the game is paused.
	Held string `json:"held,omitempty"`
	Wait string `json:"wait,omitempty"`
	// Plain is cycling with no game: the village and the avatar stand still, and the ground is level.
	Plain bool `json:"plain,omitempty"`
	// NeedsPulse means that a rider with a pulse limit gets no load without a pulse.
	NeedsPulse bool `json:"needs_pulse,omitempty"`
	// GentleCeiling, unless it is 0, is for a rider who has no button: see [hw.Limits.Gentle].
	GentleCeiling hw.Watts `json:"gentle_ceiling_w,omitempty"`
}

// Orders are what the program around the game changes in it. Each may be nil.
type Orders struct {
	// Profile replaces the first rider's figures and limits.
	Profile *config.Rider `json:"profile,omitempty"`
	// Plan replaces the one being followed. The zero plan is free riding.
	Plan *coach.Plan `json:"plan,omitempty"`
	// Rematch is the finish of the [Race] to ride again. The zero place calls a rematch off.
	Rematch *geom.Vec2 `json:"rematch,omitempty"`
	// Rules is the game's content with other rules for villagers and goats. A recording holds its bundle.
	Rules *content.Content `json:"-"`
}

// RiderFrame is one rider's hands and bike.
type RiderFrame struct {
	Controls hw.Controls
	Bike     hw.Status
}

func (f Frame) rider(i int) RiderFrame {
	if i < len(f.Riders) {
		return f.Riders[i]
	}
	return RiderFrame{}
}

// obey takes a frame's orders, in any state.
func (g *Game) obey(o Orders) {
	if o.Profile != nil {
		g.setup.Settings.Rider = *o.Profile
	}
	if o.Plan != nil {
		if g.coach.TakesGears() { // its gear suited its load, and not the hills
			g.riders[0].Gear = 1
		}
		g.coach, g.noticeDue = coach.New(*o.Plan, TicksPerSecond), o.Plan.Kind() == coach.Calibration
	}
	if o.Rematch != nil {
		g.Rematch, g.Racing = *o.Rematch, race{}
	}
	if o.Rules != nil {
		g.rearrange(func(v *village) {
			v.folk.follow(o.Rules.Rules)
			v.goats.follow(o.Rules.Goats)
		})
		g.announce(Said, g.riders[0].At, g.say("news.rules_changed"))
	}
}
