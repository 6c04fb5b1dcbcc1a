package session

import (
	"cmp"

	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/play"
	"pedalvale/internal/session/script"
	"pedalvale/internal/sim/gametime"
)

// Bots work the controls beside a person's hands, or in their place. Any may be nil.
// Where they disagree, the hands win over the script, and the script over the pilot.
type Bots struct {
	Script *script.Script
	Pilot  func(*play.View) hw.Controls
	// Steer is auto-steer, which amends the controls of all the others.
	Steer func(*play.View, hw.Controls) hw.Controls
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
func (o *Options) gather(now *play.View) (m script.Moment) {
	if o.Script != nil {
		// With nothing else to end it, a ride that no one watches ends with its script.
		ended := o.Script.Ended() && o.Unwatched && (o.For == 0 || now.State == play.Summary)
		m = o.Script.Play(gametime.At(now.Tick))
		m.Quit = m.Quit || ended
	}
	if o.Pilot != nil {
		m.Controls = Merge(m.Controls, o.Pilot(now))
	}
	if o.Hands != nil {
		m.Controls = Merge(o.Hands(), m.Controls)
	}
	if o.Steer != nil {
		m.Controls = o.Steer(now, m.Controls)
	}
	if o.Driver() != Person && o.Bike.Name() == simbike.Name { // no one's legs or hands are involved
		m.Controls.Lost = false
	}
	return m
}

// Merge returns the presses of both, and the first's sticks where those are moved.
func Merge(first, second hw.Controls) hw.Controls {
	return hw.Controls{
		Steer: cmp.Or(first.Steer, second.Steer), Pitch: cmp.Or(first.Pitch, second.Pitch),
		Forward: cmp.Or(first.Forward, second.Forward), Brake: cmp.Or(first.Brake, second.Brake),
		Pressed: first.Pressed | second.Pressed, Sideways: first.Sideways, Lost: first.Lost || second.Lost,
	}
}
