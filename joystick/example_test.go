//go:build cgo

package joystick_test

import (
	"fmt"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"

	"pedalvale/hw"
	"pedalvale/joystick"
)

func Example() {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	input, err := joystick.Open(hw.Bindings{hw.EaseOff: {{Device: "key", Input: "r"}, {Device: "pad", Input: "x"}}}, 0.18)
	if err != nil {
		fmt.Println(err)
		return
	}
	defer input.Close()

	// A window would send this when the rider presses R.
	_, _ = sdl.PushEvent(&sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_R}})

	input.Poll()                 // once a frame
	controls := input.Controls() // once a tick
	fmt.Println(controls.Pressed.Has(hw.EaseOff), input.Label(hw.EaseOff))
	// Output: true R
}
