// Package autopilot is a bot that plays the game as a person does: it reads
// snapshots, and works the same controls.
package autopilot

import (
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Bot follows the game's goals. The zero Bot is ready, and the same snapshots give the same controls.
type Bot struct {
	course  course
	builder builder
	// restUntil is the tick before which no button is pressed, to keep a person's pace. shiftAfter is the same for gears.
	restUntil, shiftAfter int64
	last                  hw.Control
}

// Controls returns what the bot does next.
func (b *Bot) Controls(s *play.View) hw.Controls {
	switch s.State {
	case play.Start:
		return b.press(s, hw.Controls{}, hw.Action)
	case play.InsertBuilding:
		return b.place(s)
	case play.Standard, play.Action:
		return b.ride(s)
	}
	return hw.Controls{} // a pause is someone else's to end
}

func (b *Bot) press(s *play.View, c hw.Controls, button hw.Control) hw.Controls {
	const rest = gametime.TicksPerSecond / 5
	if s.Tick >= b.restUntil {
		c.Pressed, b.restUntil, b.last = c.Pressed.With(button), s.Tick+rest, button
	}
	return c
}

func (b *Bot) ride(s *play.View) hw.Controls {
	me, to := *s.Me(), s.Goal.At
	plan, building := b.builder.plan(s)
	if building {
		to = plan.at
	}
	c := b.course.steer(s, to)
	switch {
	case s.Prompt.Target == sim.Asker,
		s.Goal.Aim == sim.ToSendWoodcutter && s.Prompt.Target == sim.ForestNode && s.Prompt.At == to && !s.Prompt.Refusal.Holds:
		return b.press(s, c, hw.Action)
	case building && me.At.Within(play.CursorReach/2, to) && plan.site().Dist(me.At) > 1:
		return b.press(s, c, hw.Build)
	case s.Tick < b.shiftAfter:
		return c
	}
	if shift, wanted := shiftFor(me); wanted {
		b.shiftAfter = s.Tick + gametime.TicksPerSecond
		return b.press(s, c, shift)
	}
	return c
}

// shiftFor keeps to a middling gear, an easier one uphill, and within those to the rider's zone if they have one.
func shiftFor(me sim.Rider) (shift hw.Control, wanted bool) {
	const climb = 0.07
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
