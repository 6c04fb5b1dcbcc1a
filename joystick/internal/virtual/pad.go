//go:build cgo

// Package virtual attaches pads that exist only inside the process, and that
// SDL otherwise treats as real. SDL's joysticks must have been started.
package virtual

/*
#cgo pkg-config: sdl2
#include <SDL_joystick.h>
#include <stdlib.h>

typedef struct { Uint16 low, high; } Motors;

static int rumble(void *motors, Uint16 low, Uint16 high) {
	*(Motors *)motors = (Motors){low, high};
	return 0;
}

static int attach(Uint16 type, Uint16 vendor, Uint16 axes, Uint16 buttons, Uint16 hats, Motors *motors) {
	SDL_VirtualJoystickDesc desc = {
		.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION, .type = type,
		.vendor_id = vendor, .product_id = vendor != 0,
		.naxes = axes, .nbuttons = buttons, .nhats = hats,
		.userdata = motors, .Rumble = type ? rumble : NULL,
	};
	return SDL_JoystickAttachVirtualEx(&desc);
}
*/
import "C"

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

// Model is a make of pad. Its buttons and axes have the names that bindings use.
type Model struct {
	mapped        bool
	vendor        int
	buttons, axes []string // in SDL's order
}

var (
	mappedButtons = strings.Fields("a b x y back guide start leftstick rightstick leftshoulder rightshoulder dpup dpdown dpleft dpright")
	mappedAxes    = strings.Fields("leftx lefty rightx righty lefttrigger righttrigger")
	hatBits       = []string{"hat_up", "hat_right", "hat_down", "hat_left"}
)

// The models. SDL has no mapping for Plain and Small, which alone have a hat.
var (
	Mapped      = Model{mapped: true, buttons: mappedButtons, axes: mappedAxes}
	PlayStation = Model{mapped: true, vendor: 0x054c, buttons: mappedButtons, axes: mappedAxes}
	Nintendo    = Model{mapped: true, vendor: 0x057e, buttons: mappedButtons, axes: mappedAxes}
	Plain       = Model{buttons: series("button", 32), axes: series("axis", 8)}
	Small       = Model{buttons: series("button", 4), axes: series("axis", 3)}
)

func series(prefix string, count int) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = prefix + strconv.Itoa(i+1)
	}
	return names
}

// Pad is a virtual pad. SDL sees a change to it when events are next read, and then only the latest.
type Pad struct {
	model    Model
	joystick *C.SDL_Joystick
	hat      C.Uint8
	motors   *C.Motors
}

// Plug attaches a new pad, at rest.
func Plug(m Model) (*Pad, error) {
	kind, hats := C.SDL_JOYSTICK_TYPE_UNKNOWN, 1
	if m.mapped {
		kind = C.SDL_JOYSTICK_TYPE_GAMECONTROLLER
		hats = 0
	}
	motors := (*C.Motors)(C.calloc(1, C.sizeof_Motors)) // never freed, since SDL may write to it until it quits
	index := C.attach(C.Uint16(kind), C.Uint16(m.vendor), C.Uint16(len(m.axes)), C.Uint16(len(m.buttons)), C.Uint16(hats), motors)
	if index >= 0 {
		if joystick := C.SDL_JoystickOpen(index); joystick != nil {
			return &Pad{model: m, joystick: joystick, motors: motors}, nil
		}
	}
	return nil, fmt.Errorf("cannot attach a virtual pad: %w", sdl.GetError())
}

// Unplug detaches the pad, which must not be used again.
func (p *Pad) Unplug() {
	id := C.SDL_JoystickInstanceID(p.joystick)
	for index := range C.SDL_NumJoysticks() {
		if C.SDL_JoystickGetDeviceInstanceID(index) == id {
			C.SDL_JoystickDetachVirtual(index)
			break
		}
	}
	C.SDL_JoystickClose(p.joystick)
	p.joystick = nil
}

// Motors returns the speeds last asked of the pad, from 0 to 1. Only the mapped models have motors.
func (p *Pad) Motors() (low, high float64) {
	return float64(p.motors.low) / math.MaxUint16, float64(p.motors.high) / math.MaxUint16
}

// Button holds down or lets go of a button, or of one direction of the hat.
func (p *Pad) Button(name string, down bool) error {
	var state C.Uint8
	if down {
		state = 1
	}
	if bit := slices.Index(hatBits, name); bit >= 0 && !p.model.mapped {
		p.hat = p.hat&^(1<<bit) | state<<bit
		return outcome(C.SDL_JoystickSetVirtualHat(p.joystick, 0, p.hat))
	}
	button := slices.Index(p.model.buttons, name)
	if button < 0 {
		return fmt.Errorf("no button %.40q; use one of %s", name, strings.Join(p.model.buttons, ", "))
	}
	return outcome(C.SDL_JoystickSetVirtualButton(p.joystick, C.int(button), state))
}

// Axis moves an axis to a place from -1 to 1, or a trigger from 0 to 1.
func (p *Pad) Axis(name string, travel float64) error {
	axis := slices.Index(p.model.axes, name)
	if axis < 0 {
		return fmt.Errorf("no axis %.40q; use one of %s", name, strings.Join(p.model.axes, ", "))
	}
	least := -1.0
	if strings.HasSuffix(name, "trigger") {
		least = 0
	}
	if inRange := travel >= least && travel <= 1; !inRange {
		return fmt.Errorf("%s runs from %v to 1, not to %v", name, least, travel)
	}
	// Beneath the mapping, a trigger too uses the whole range.
	raw := math.MinInt16 + math.Round((travel-least)/(1-least)*math.MaxUint16)
	return outcome(C.SDL_JoystickSetVirtualAxis(p.joystick, C.int(axis), C.Sint16(raw)))
}

func outcome(code C.int) error {
	if code < 0 {
		return sdl.GetError()
	}
	return nil
}
