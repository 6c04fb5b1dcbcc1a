//go:build cgo

package joystick

import (
	"slices"

	"pedalvale/hw"
)

// The kinds of device, as bindings name them.
const (
	keyKind   = "key"
	mouseKind = "mouse"
	padKind   = "pad"
	joyKind   = "joy"
)

// Levels of an input, which runs from 0 to 1 beyond its dead zone.
const (
	usedLevel    = 0.1 // a spare pad that trembles at the edge of its dead zone is not in use
	releaseLevel = 0.35
	pressLevel   = 0.5 // above releaseLevel, so that a shaking thumb presses once
)

// device is the state of one thing that can be held.
type device struct {
	hw.InputDevice
	playStation bool
	unplugged   bool
	inputs      map[string]reading
}

type press struct {
	control  hw.Control
	sideways bool
}

type reading struct {
	level float64
	down  bool
}

func newDevice(kind, name string) *device {
	return &device{InputDevice: hw.InputDevice{Kind: kind, Name: name, Inputs: hw.Inputs(kind)}, inputs: map[string]reading{}}
}

// hands works out controls from the levels of named inputs. It knows nothing of SDL.
type hands struct {
	bindings hw.Bindings
	works    map[hw.Binding][]hw.Control
	deadZone float64

	keyboard, mouse *device
	devices         []*device
	lastUsed        *device // nil until something is
	presses         []press
	// While listening, presses work no control, and the first is kept in heard.
	listening bool
	heard     *hw.Binding
}

func newHands(bindings hw.Bindings, deadZone float64) *hands {
	h := &hands{deadZone: deadZone, keyboard: newDevice(keyKind, "Keyboard"), mouse: newDevice(mouseKind, "Mouse")}
	h.devices = []*device{h.keyboard, h.mouse}
	h.bind(bindings)
	return h
}

func (h *hands) bind(bindings hw.Bindings) {
	h.bindings = hw.Bindings{}
	h.works = map[hw.Binding][]hw.Control{}
	for control, list := range bindings {
		h.bindings[control] = slices.Clone(list)
		for _, b := range list {
			if !slices.Contains(h.works[b], control) {
				h.works[b] = append(h.works[b], control)
			}
		}
	}
}

// setButton counts any press as use of d, whether or not it is bound.
func (h *hands) setButton(d *device, input string, down bool) {
	level := 0.0
	if down {
		level = 1
		h.lastUsed = d
	}
	h.setLevel(d, input, level)
}

func (h *hands) setLevel(d *device, input string, level float64) {
	binding := hw.Binding{Device: d.Kind, Input: input}
	controls := h.works[binding]
	before := d.inputs[input]
	down := level >= pressLevel || before.down && level > releaseLevel
	d.inputs[input] = reading{level, down}
	switch {
	case !down || before.down:
	case !h.listening:
		for _, c := range controls {
			h.presses = append(h.presses, press{c, input == "dpleft" || input == "dpright"})
		}
	case h.heard == nil && slices.Contains(d.Inputs, input):
		h.heard = &binding
		h.lastUsed = d
	}
	if len(controls) > 0 && level >= usedLevel && level > before.level {
		h.lastUsed = d
	}
}

func (h *hands) plug(d *device) {
	h.devices = append(h.devices, d)
	if h.lost() {
		h.lastUsed = d
	}
}

func (h *hands) unplug(d *device) {
	d.unplugged = true
	h.devices = slices.DeleteFunc(h.devices, func(other *device) bool { return other == d })
}

func (h *hands) lost() bool { return h.lastUsed != nil && h.lastUsed.unplugged }

func (h *hands) held() hw.Controls {
	return hw.Controls{
		Steer:   h.level(hw.Right) - h.level(hw.Left),
		Pitch:   h.level(hw.PitchUp) - h.level(hw.PitchDown),
		Forward: h.level(hw.Forward),
		Brake:   h.level(hw.Brake),
		Lost:    h.lost(),
	}
}

// level returns the strongest of the inputs that work c.
func (h *hands) level(c hw.Control) float64 {
	strongest := 0.0
	for _, b := range h.bindings[c] {
		for _, d := range h.devices {
			if d.Kind == b.Device {
				strongest = max(strongest, d.inputs[b.Input].level)
			}
		}
	}
	return strongest
}

func (h *hands) takePresses() []press {
	presses := h.presses
	h.presses = nil
	return presses
}
