package kiosk

import (
	"slices"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/sim/gametime"
)

// Keypad listens for the operator's code.
type Keypad struct {
	typed []hw.Control
	// idle is the ticks since the last press.
	idle int64
}

// Opens takes one tick's presses, and reports whether they complete the code. Nothing opens an empty code.
func (k *Keypad) Opens(pressed hw.Presses, code config.KioskCode) bool {
	const betweenPresses = 3 * time.Second
	buttons := config.ButtonsIn(pressed)
	k.idle++
	if len(buttons) == 0 {
		return false
	}
	if gametime.At(k.idle) > betweenPresses {
		k.typed = nil
	}
	k.idle = 0
	k.typed = append(k.typed, buttons...)
	k.typed = k.typed[max(0, len(k.typed)-len(code)):]
	if len(code) == 0 || !slices.Equal(k.typed, code) {
		return false
	}
	k.typed = nil
	return true
}
