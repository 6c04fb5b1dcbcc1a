//go:build cgo

// Package joystick turns pads, plain joysticks, the keyboard and the mouse into
// [hw.Controls], by way of SDL.
//
// SDL belongs to one thread: call Open, Poll and Close on the one that owns the
// window, and Pads and Rumble too. The other methods never enter SDL, and may be called from anywhere.
package joystick

import (
	"fmt"
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"pedalvale/hw"
)

const subsystems = sdl.INIT_EVENTS | sdl.INIT_JOYSTICK | sdl.INIT_GAMECONTROLLER

// Input reads every device at once. It owns SDL's event queue, so a program opens only one.
type Input struct {
	hands  *hands
	pads   []*pad
	mouse  mouseStick
	motors motors
	script padScript
	open   bool

	labelled *device // the one whose labels the mailbox has
	mailbox  mailbox
	now      func() time.Time
}

// Open starts reading devices, those attached now and any that come later.
// deadZone is the share of a stick's travel that is ignored, from 0 to below 1.
// SDL's video may be started before or after.
func Open(bindings hw.Bindings, deadZone float64) (*Input, error) {
	if err := check(bindings, deadZone); err != nil {
		return nil, err
	}
	// A rider cannot reach over to give the window its focus back.
	sdl.SetHint(sdl.HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1")
	// Signals are the program's, which must release the bike's load on them.
	sdl.SetHint(sdl.HINT_NO_SIGNAL_HANDLERS, "1")
	if err := sdl.InitSubSystem(subsystems); err != nil {
		return nil, fmt.Errorf("cannot read pads: %w", err)
	}
	in := &Input{hands: newHands(bindings, deadZone), open: true, now: time.Now}
	if err := in.script.open(); err != nil {
		in.Close()
		return nil, err
	}
	in.openNewPads()
	in.relabel()
	return in, nil
}

func check(bindings hw.Bindings, deadZone float64) error {
	if inRange := deadZone >= 0 && deadZone < 1; !inRange {
		return fmt.Errorf("the dead zone must be from 0 to below 1, not %v", deadZone)
	}
	for control, list := range bindings {
		for _, b := range list {
			if !slices.Contains(hw.Inputs(b.Device), b.Input) {
				return fmt.Errorf("%v is bound to %v, which does not exist", control, b)
			}
		}
	}
	return nil
}

// Poll empties SDL's event queue, and reports whether the window was asked to
// close. Call it once a frame.
func (in *Input) Poll() (closed bool) {
	if !in.open {
		return false
	}
	in.script.step(in.now())
	in.takeRequests()
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		closed = closed || asksToClose(event)
		in.handle(event)
	}
	in.openNewPads()
	for _, p := range in.pads {
		p.watchAxes(in.hands, in.now())
	}
	if in.current() != in.labelled {
		in.relabel()
	}
	in.mailbox.post(in.hands.held(), in.hands.takePresses(), in.now())
	in.passOnHeard()
	in.passOnPadName()
	return closed
}

// Controls returns what is held now, and the oldest press not yet returned.
// Call it once a tick. Presses come one to a call, so that "down, then choose"
// keeps its order however slow a frame was; only ease_off goes ahead of the rest.
//
// Lost is set from when the pad in use is unplugged until a pad is plugged in or
// another device is used. It is also set, with nothing held, while Poll has
// stopped being called for three seconds.
func (in *Input) Controls() hw.Controls { return in.mailbox.collect(in.now()) }

// Label returns what a prompt should call c on the device last used, such as
// "A" or "Space", or "" if it has no binding there. Keyboard and mouse stand in
// for each other. Until something is used, a pad is assumed if one is attached.
func (in *Input) Label(c hw.Control) string { return in.mailbox.label(c) }

// Close lets go of the devices, and leaves SDL's video as it is. It may be called twice.
func (in *Input) Close() {
	if !in.open {
		return
	}
	in.open = false
	for _, p := range in.pads {
		in.motors.forget(p)
		p.close()
	}
	in.script.close()
	sdl.QuitSubSystem(subsystems)
	in.mailbox.post(hw.Controls{Lost: true}, nil, in.now())
}

// current returns the device that is taken to be in the rider's hands.
func (in *Input) current() *device {
	switch {
	case in.hands.lastUsed != nil:
		return in.hands.lastUsed
	case len(in.pads) > 0:
		return in.pads[0].device
	}
	return in.hands.keyboard
}

func (in *Input) relabel() {
	in.labelled = in.current()
	in.mailbox.setLabels(labelsFor(in.labelled, in.hands.bindings), in.labelled)
}
