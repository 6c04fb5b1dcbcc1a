package hw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

// Binding names one key, button or half of an axis, as Device:Input. Read from
// text, it is in lower case and known to exist.
//
//	key:w  key:left_shift        a key, by its place on a US keyboard
//	mouse:left  mouse:wheel_up   a button or the wheel; x- x+ y- y+ are motion
//	pad:a  pad:leftx-            a pad that SDL has a mapping for, by SDL's names
//	joy:button1  joy:axis1-      any other joystick, counted from 1; also joy:hat_up
type Binding struct{ Device, Input string }

// Bindings says which inputs work each control.
type Bindings map[Control][]Binding

// InputDevice is something that a rider holds.
type InputDevice struct {
	// Kind is the Device of its bindings.
	Kind, Name string
	// Inputs are those of its kind that it has.
	Inputs []string
}

// Has reports whether b can be worked on d.
func (d InputDevice) Has(b Binding) bool {
	return b.Device == d.Kind && slices.Contains(d.Inputs, b.Input)
}

func (b Binding) String() string { return b.Device + ":" + b.Input }

// MarshalText gives Device:Input.
func (b Binding) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads Device:Input in any letter case.
func (b *Binding) UnmarshalText(text []byte) error {
	device, input, _ := strings.Cut(strings.ToLower(string(text)), ":")
	device, input = strings.TrimSpace(device), strings.TrimSpace(input)
	known := Inputs(device)
	if known == nil {
		return fmt.Errorf("%.40q is not a binding; write one like key:w, mouse:left, pad:a or joy:button1", text)
	}
	if !slices.Contains(known, input) {
		return fmt.Errorf("%s has no input %.40q%s", device, input, yamlfile.Suggest(input, known))
	}
	*b = Binding{device, input}
	return nil
}

// Inputs lists what can be bound on "key", "mouse", "pad" or "joy".
func Inputs(device string) []string {
	switch device {
	case "key":
		return slices.Concat(strings.Split("abcdefghijklmnopqrstuvwxyz0123456789", ""),
			numbered("f", 1, 12, ""), numbered("keypad_", 0, 9, ""), strings.Fields(`
			up down left right space return escape tab backspace insert delete home end pageup pagedown pause printscreen
			left_shift right_shift left_ctrl right_ctrl left_alt right_alt keypad_enter keypad_plus keypad_minus
			minus equals comma period slash backslash semicolon apostrophe grave left_bracket right_bracket`))
	case "mouse":
		return strings.Fields("left middle right back forward wheel_up wheel_down x- x+ y- y+")
	case "pad":
		return strings.Fields(`a b x y back guide start leftstick rightstick leftshoulder rightshoulder
			dpup dpdown dpleft dpright lefttrigger righttrigger leftx- leftx+ lefty- lefty+ rightx- rightx+ righty- righty+`)
	case "joy":
		return slices.Concat(numbered("button", 1, 32, ""), numbered("axis", 1, 8, "-"), numbered("axis", 1, 8, "+"),
			strings.Fields("hat_up hat_down hat_left hat_right"))
	}
	return nil
}

func numbered(prefix string, first, last int, suffix string) []string {
	var names []string
	for n := first; n <= last; n++ {
		names = append(names, prefix+strconv.Itoa(n)+suffix)
	}
	return names
}
