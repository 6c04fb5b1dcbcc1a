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
	// restUntil is the tick before which no button is pressed, to keep a person's pace.
	restUntil int64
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
		c.Pressed, b.restUntil = c.Pressed.With(button), s.Tick+rest
	}
	return c
}

func (b *Bot) ride(s *game.Snapshot) hw.Controls {
	me, to := s.Riders[0], s.Goal.At
	if s.Goal.Kind == game.PlaceBuilding {
		to = b.builder.site(s)
	}
	c := b.course.steer(s, to)
	switch gear := gearFor(me); {
	case s.Goal.Kind == game.SendWoodcutter && s.Prompt.Target == game.ForestNode && s.Prompt.At == to && s.Prompt.Refusal == "":
		return b.press(s, c, hw.Action)
	case s.Goal.Kind == game.PlaceBuilding && me.At.Within(game.GhostReach/2, to):
		return b.press(s, c, hw.Build)
	case me.Gear < gear:
		return b.press(s, c, hw.GearUp)
	case me.Gear > gear+1:
		return b.press(s, c, hw.GearDown)
	}
	return c
}

// gearFor is a middling gear, and an easier one uphill.
func gearFor(me game.Rider) int {
	const climb = 0.07
	if me.Grade > climb {
		return 1 + me.Gears/6
	}
	return 1 + me.Gears/3
}
