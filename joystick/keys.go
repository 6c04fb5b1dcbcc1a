//go:build cgo

package joystick

import (
	"strings"

	"github.com/veandco/go-sdl2/sdl"

	"pedalvale/hw"
)

// keyNames gives the binding's name for each key that has one.
var keyNames = func() map[sdl.Scancode]string {
	names := map[sdl.Scancode]string{}
	for _, name := range hw.Inputs(keyKind) {
		names[scancode(name)] = name
	}
	return names
}()

// signKeys are those that SDL names by the sign on them.
var signKeys = map[string]string{
	"minus": "-", "equals": "=", "comma": ",", "period": ".", "slash": "/", "backslash": `\`,
	"semicolon": ";", "apostrophe": "'", "grave": "`", "left_bracket": "[", "right_bracket": "]",
	"keypad_plus": "keypad +", "keypad_minus": "keypad -",
}

// scancode only searches a fixed table, in any letter case, so SDL need not have been started.
func scancode(name string) sdl.Scancode {
	if sign, ok := signKeys[name]; ok {
		name = sign
	}
	return sdl.GetScancodeFromName(strings.ReplaceAll(name, "_", " "))
}

// keyLabel returns what is printed on a key: key:w is Z on a French keyboard.
func keyLabel(name string) string {
	code := scancode(name)
	if printed := sdl.GetKeyName(sdl.GetKeyFromScancode(code)); printed != "" {
		return printed
	}
	return sdl.GetScancodeName(code) // SDL knows no layout until its video has started
}
