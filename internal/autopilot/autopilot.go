// Package autopilot is a bot that plays the game as a person does: it reads
// snapshots, and works the same controls.
package autopilot

import (
	"pedalvale/hw"
	"pedalvale/internal/game"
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
func (b *Bot) Controls(s *game.Snapshot) hw.Controls {
	switch s.State {
	case game.Start:
		return b.press(s, hw.Controls{}, hw.Action)
	case game.InsertBuilding:
		return b.place(s)
	case game.Standard, game.Action:
		return b.ride(s)
	}
	return hw.Controls{} // a pause is someone else's to end
}

func (b *Bot) press(s *game.Snapshot, c hw.Controls, button hw.Control) hw.Controls {
	const rest = game.TicksPerSecond / 5
	if s.Tick >= b.restUntil {
		c.Pressed, b.restUntil, b.last = c.Pressed.With(button), s.Tick+rest, button
	}
	return c
}

func (b *Bot) ride(s *game.Snapshot) hw.Controls {
	me, to := s.Riders[0], s.Goal.At
	plan, building := b.builder.plan(s)
	if building {
		to = plan.at
	}
	c := b.course.steer(s, to)
	switch {
	case s.Prompt.Target == game.Asker,
		s.Goal.Kind == game.SendWoodcutter && s.Prompt.Target == game.ForestNode && s.Prompt.At == to && s.Prompt.Refusal == "":
		return b.press(s, c, hw.Action)
	case building && me.At.Within(game.GhostReach/2, to) && plan.site().Dist(me.At) > 1:
		return b.press(s, c, hw.Build)
	case s.Tick < b.shiftAfter:
		return c
	}
	if shift, wanted := shiftFor(me); wanted {
		b.shiftAfter = s.Tick + game.TicksPerSecond
		return b.press(s, c, shift)
	}
	return c
}

// shiftFor keeps to a middling gear, an easier one uphill, and within those to the rider's zone if they have one.
func shiftFor(me game.Rider) (shift hw.Control, wanted bool) {
	const climb = 0.07
	gear := 1 + me.Gears/3
	if me.Grade > climb {
		gear = 1 + me.Gears/6
	}
	switch {
	case me.Effort == game.Easy:
		return hw.GearUp, me.Gear < gear+me.Gears/3
	case me.Effort == game.Hard:
		return hw.GearDown, me.Gear > 1
	case me.Effort == game.InZone:
		return hw.GearUp, false
	case me.Gear < gear:
		return hw.GearUp, true
	}
	return hw.GearDown, me.Gear > gear+1
}
