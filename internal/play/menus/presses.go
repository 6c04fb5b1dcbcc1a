package menus

import (
	"pedalvale/hw"
	"pedalvale/internal/sim/gametime"
)

// move returns which of some lines is chosen after a press.
func move(chosen, lines int, pressed hw.Presses) int {
	switch {
	case pressed.Has(hw.Brake), pressed.Has(hw.Right), pressed.Has(hw.Next):
		return (chosen + 1) % lines
	case pressed.Has(hw.Forward), pressed.Has(hw.Left), pressed.Has(hw.Previous):
		// Forward is also the built-in bike's pedalling, so it must not wrap round to Quit.
		return max(0, chosen-1)
	}
	return chosen
}

// leap is how many steps a gear button turns a dial.
const leap = 5

// stepsIn returns how far a press asks for a dial to be turned.
func stepsIn(c hw.Controls) int {
	switch p := c.Pressed; {
	case p.Has(hw.Right), p.Has(hw.Next) && c.Sideways:
		return 1
	case p.Has(hw.Left), p.Has(hw.Previous) && c.Sideways:
		return -1
	case p.Has(hw.GearUp):
		return leap
	case p.Has(hw.GearDown):
		return -leap
	}
	return 0
}

// Repeater presses again for a stick that is held over.
type Repeater struct {
	held  hw.Control
	ticks int // since it was pressed, or 0 for none
}

// Repeat returns the presses of one tick.
func (r *Repeater) Repeat(c hw.Controls) hw.Presses {
	const wait, every, half = gametime.TicksPerSecond / 2, gametime.TicksPerSecond / 8, 0.5
	levels := [...]float64{hw.Forward: c.Forward, hw.Brake: c.Brake, hw.Left: -c.Steer, hw.Right: c.Steer}
	if c.Pressed != 0 {
		r.ticks = 0
		for control := range hw.Control(len(levels)) {
			if c.Pressed.Has(control) {
				r.held = control
				r.ticks = 1
			}
		}
		return c.Pressed
	}
	if r.ticks == 0 || levels[r.held] < half {
		r.ticks = 0
		return c.Pressed
	}
	r.ticks++
	if r.ticks > wait && r.ticks%every == 0 {
		return c.Pressed.With(r.held)
	}
	return c.Pressed
}

// move goes round at every edge, so that Done is one step up and one left from the first letter.
func (k *Keyboard) move(chosen, keys int, c hw.Controls) int {
	row := min(chosen/KeysInARow, k.Rows()-1)
	if chosen >= k.Letters {
		row = k.Rows() - 1
	}
	first, count := k.Row(row, keys)
	switch steps := stepsIn(c); {
	case steps != 0:
		return first + ((chosen-first+steps)%count+count)%count
	case c.Pressed.Has(hw.Brake), c.Pressed.Has(hw.Next):
		row++
	case c.Pressed.Has(hw.Forward), c.Pressed.Has(hw.Previous):
		row += k.Rows() - 1
	default:
		return chosen
	}
	column := chosen - first
	if chosen >= k.Letters {
		column = column * KeysInARow / count
	}
	first, count = k.Row(row%k.Rows(), keys)
	if first == k.Letters {
		column = column * count / KeysInARow
	}
	return first + min(column, count-1)
}
