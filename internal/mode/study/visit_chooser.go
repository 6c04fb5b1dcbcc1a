package study

import (
	"pedalvale/hw"
	"pedalvale/internal/sim/gametime"
)

// chooser moves among a question's answers with the next, previous and action controls.
type chooser struct {
	choices int
	// chosen is -1 until the rider has moved, so that no answer is suggested.
	chosen int
	// ticks is how long the question has been open.
	ticks int64
	// botsChoice is the answer that the autopilot works toward.
	botsChoice int
}

// newChooser takes a chance from 0 to 1, which only a bot goes by.
func newChooser(choices int, chance float64) chooser {
	return chooser{choices: choices, chosen: -1, botsChoice: int(chance * float64(choices))}
}

// hasSettled is false at first, when presses were meant for the game or for the question before.
func (c *chooser) hasSettled() bool { return c.ticks >= gametime.TicksPerSecond/2 }

// take reports whether the chosen answer has been given.
func (c *chooser) take(pressed hw.Presses, isBot bool) (answered bool) {
	if isBot {
		pressed = c.botsPress()
	}
	switch {
	case !c.hasSettled():
	case pressed.Has(hw.Action) && c.chosen >= 0:
		return true
	case c.chosen < 0 && (pressed.Has(hw.Next) || pressed.Has(hw.Previous)):
		c.chosen = (c.choices - 1) / 2
	case pressed.Has(hw.Next):
		c.chosen = min(c.chosen+1, c.choices-1)
	case pressed.Has(hw.Previous):
		c.chosen = max(c.chosen-1, 0)
	}
	return false
}

func (c *chooser) botsPress() (pressed hw.Presses) {
	const pace = gametime.TicksPerSecond / 5
	switch {
	case c.ticks%pace != 0:
		return pressed
	case c.chosen < c.botsChoice:
		return pressed.With(hw.Next)
	case c.chosen > c.botsChoice:
		return pressed.With(hw.Previous)
	}
	return pressed.With(hw.Action)
}
