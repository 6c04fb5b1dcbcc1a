package session

import (
	"cmp"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/play"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/session/script"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
)

// Bots work the controls beside a person's hands, or in their place. Any may be nil.
// Where they disagree, the hands win over the script, and the script over the pilot.
type Bots struct {
	Script *script.Script
	Pilot  func(*play.View) hw.Controls
	// Assist says how much the game plays for the rider at the moment. Its steering amends the controls of all the others.
	Assist func() sim.Assist
}

// AssistOf returns what some settings ask for.
func AssistOf(c config.Controls) sim.Assist {
	switch {
	case c.HandsFree:
		return sim.HandsFree
	case c.AutoSteer:
		return sim.Steered
	}
	return sim.Unassisted
}

func (b *Bots) assist() sim.Assist {
	switch {
	case b.Pilot != nil:
		return sim.HandsFree
	case b.Assist != nil:
		return b.Assist()
	}
	return sim.Unassisted
}

// Person is the driver of a ride that no bot plays.
const Person = "person"

// Driver labels a ride by who plays it.
func (b *Bots) Driver() string {
	switch {
	case b.Pilot != nil:
		return "autopilot"
	case b.Script != nil:
		return "script"
	}
	return Person
}

// gather merges the hands, the script and the pilot into the controls of the tick after a view.
func (o *Options) gather(now *play.View, helm *autopilot.Helm) (m script.Moment) {
	if o.Script != nil {
		// With nothing else to end it, a ride that no one watches ends with its script.
		ended := o.Script.Ended() && o.Unwatched && (o.For == 0 || now.State == play.Summary)
		// A shaped ride has an end of its own, for as long as the script has left the pedals turning.
		ended = ended && (!o.EndsWithPlan || !isOnAShapedRide(now))
		m = o.Script.Play(gametime.At(now.Tick))
		m.Quit = m.Quit || ended
	}
	if o.Pilot != nil {
		m.Controls = Merge(m.Controls, o.Pilot(now))
	}
	if o.Hands != nil {
		m.Controls = Merge(o.Hands(), m.Controls)
	}
	if o.Pilot == nil && o.assist() != sim.Unassisted {
		m.Controls = helm.Steer(now, m.Controls)
	}
	if o.Driver() != Person && o.Bike.Name() == simbike.Name { // no one's legs or hands are involved
		m.Controls.Lost, m.Controls.Stalled = false, false
	}
	return m
}

func isOnAShapedRide(now *play.View) bool {
	isSettingOff := now.Tick < gametime.TicksPerSecond
	isRiding := now.State == play.Standard || now.State == play.Action
	return now.Coach.Plan.Kind() == coach.Shaped && isRiding && (isSettingOff || !now.Coach.Waiting)
}

// Merge returns the presses of both, and the first's sticks where those are moved.
func Merge(first, second hw.Controls) hw.Controls {
	return hw.Controls{
		Steer: cmp.Or(first.Steer, second.Steer), Pitch: cmp.Or(first.Pitch, second.Pitch),
		Forward: cmp.Or(first.Forward, second.Forward), Brake: cmp.Or(first.Brake, second.Brake),
		Pressed: first.Pressed | second.Pressed, Sideways: first.Sideways,
		Lost: first.Lost || second.Lost, Stalled: first.Stalled || second.Stalled,
	}
}
