package play

import (
	"pedalvale/config"
	"pedalvale/internal/sim"
)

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
