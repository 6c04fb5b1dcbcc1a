package hw

import (
	"fmt"
	"slices"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

// Control is something that a rider can ask for, whichever device asks.
type Control uint8

// The controls. Those before GearUp are held, by degrees; the rest are pressed.
const (
	Forward Control = iota
	Brake
	Left
	Right
	PitchUp
	PitchDown
	GearUp
	GearDown
	Action
	Build
	Cancel
	Next
	Previous
	Undo
	EaseOff
	Map
	Pause
	Screenshot
	Inspect
	Quit
)

var controlNames = []string{
	"forward", "brake", "left", "right", "pitch_up", "pitch_down", "gear_up", "gear_down",
	"action", "build", "cancel", "next", "previous", "undo", "ease_off", "map", "pause", "screenshot", "inspect", "quit",
}

// String returns the name used in settings and scripts.
func (c Control) String() string {
	if int(c) >= len(controlNames) {
		return fmt.Sprintf("control %d", uint8(c))
	}
	return controlNames[c]
}

// MarshalText gives the control's name.
func (c Control) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a control's name in any letter case.
func (c *Control) UnmarshalText(text []byte) error {
	i := slices.Index(controlNames, strings.ToLower(string(text)))
	if i < 0 {
		advice := yamlfile.Suggest(string(text), controlNames)
		if advice == "" {
			advice = "; use one of " + strings.Join(controlNames, ", ")
		}
		return fmt.Errorf("unknown control %.40q%s", text, advice)
	}
	*c = Control(i)
	return nil
}

// Presses is a set of controls.
type Presses uint32

// Has reports whether c is in the set.
func (p Presses) Has(c Control) bool { return p&(1<<c) != 0 }

// With returns the set with c added.
func (p Presses) With(c Control) Presses { return p | 1<<c }

// Controls is what one rider's hands do in one tick.
type Controls struct {
	// Steer runs from -1, full left, to 1. Pitch runs from -1 to 1, which raises the camera.
	Steer, Pitch float64
	// Forward and Brake run from 0 to 1.
	Forward, Brake float64
	// Pressed holds the controls that have just gone down. A held
	// control counts as it passes half way, so a stick can work a menu.
	Pressed Presses
	// Sideways marks a press of a D-pad's left or right, which a menu can tell from its up and down.
	Sideways bool
	// Lost means that the device in the rider's hands has gone, so they could not stop the load.
	Lost bool
	// Stalled comes with Lost when the device may be well, but a frozen screen keeps it from being read.
	Stalled bool
}
