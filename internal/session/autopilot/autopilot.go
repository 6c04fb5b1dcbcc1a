// Package autopilot steers as a person does: it reads views, and works the same controls.
package autopilot

import (
	"slices"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
)

// Bot pedals, steers and changes gear. Its frames must ask for [sim.HandsFree], which does the rest.
// The zero Bot is ready, and the same views give the same controls.
type Bot struct {
	helm Helm
	// restUntil is the tick before which no button is pressed, to keep a person's pace.
	restUntil int64
}

// Controls returns what the bot does next.
func (b *Bot) Controls(s *play.View) hw.Controls {
	switch s.State {
	case play.Start:
		return b.press(s, hw.Controls{}, hw.Action)
	case play.InsertBuilding:
		return b.helm.Steer(s, hw.Controls{})
	case play.Standard, play.Action:
		c := b.helm.Steer(s, hw.Controls{Forward: 1})
		if shift, wanted := shiftFor(s); wanted {
			return b.press(s, c, shift)
		}
		return c
	}
	return hw.Controls{} // a pause is someone else's to end
}

// Frame is Controls for a seat that is stepped with no session.
func (b *Bot) Frame(s *play.View) play.Frame {
	return play.Frame{Controls: b.Controls(s), Constraints: play.Constraints{Assist: sim.HandsFree}}
}

func (b *Bot) press(s *play.View, c hw.Controls, button hw.Control) hw.Controls {
	if s.Tick >= b.restUntil {
		c.Pressed = c.Pressed.With(button)
		b.restUntil = s.Tick + gametime.TicksPerSecond
	}
	return c
}

// shiftFor keeps to a middling gear, an easier one uphill, and within those to the rider's zone if they have one.
// It shifts up to win a chase, and leaves the gears to a plan.
func shiftFor(s *play.View) (shift hw.Control, wanted bool) {
	const climb, safeLead = 0.07, 2 * time.Second
	me := s.Me()
	if s.Coach.Active() && (s.Coach.Sets || s.Coach.Plan.Kind() == coach.Shaped) {
		return shift, false
	}
	if i := slices.IndexFunc(s.Quests, func(q play.Quest) bool { return q.IsRace || q.IsGetaway }); i >= 0 {
		return hw.GearUp, s.Quests[i].Lead < safeLead && s.Hold == hw.NotHeld && me.Gear < me.Gears
	}
	gear := 1 + me.Gears/3
	if me.Grade > climb {
		gear = 1 + me.Gears/6
	}
	switch {
	case me.Effort == sim.Easy:
		return hw.GearUp, me.Gear < gear+me.Gears/3
	case me.Effort == sim.Hard:
		return hw.GearDown, me.Gear > 1
	case me.Effort == sim.InZone:
		return hw.GearUp, false
	case me.Gear < gear:
		return hw.GearUp, true
	}
	return hw.GearDown, me.Gear > gear+1
}
