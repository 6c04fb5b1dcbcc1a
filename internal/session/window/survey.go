//go:build cgo

package window

import (
	"pedalvale/hw"
	"pedalvale/internal/output/view"
	"pedalvale/joystick"
)

// Pads lists those attached, with no window. It is for the main goroutine.
func Pads() ([]hw.InputDevice, error) {
	input, err := joystick.Open(nil, 0)
	if err != nil {
		return nil, err
	}
	defer input.Close()
	return input.Pads(), nil
}

// Graphics draws one small frame, on the display if there is one, and says
// what drew it. It is for the main goroutine.
func Graphics() (renderer string, software bool, err error) {
	v, err := view.Open(view.Options{Width: 320, Height: 180, Quality: "low", Offscreen: !HasDisplay()})
	if err != nil {
		return "", false, err
	}
	defer v.Close()
	v.Loading(1, "")
	renderer, software = v.Renderer()
	return renderer, software, nil
}
