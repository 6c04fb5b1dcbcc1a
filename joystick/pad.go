//go:build cgo

package joystick

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"pedalvale/hw"
)

const (
	sonyVendorID     = 0x054c
	nintendoVendorID = 0x057e
)

// pad is an open joystick: of padKind if SDL has a mapping for it, else of joyKind.
type pad struct {
	*device
	id       sdl.JoystickID
	joystick *sdl.Joystick
	close    func()
	nintendo bool
	plugged  time.Time
	axes     []axis // an even number, so that each has a partner
}

// openNewPads goes by SDL's list of devices, and by instance IDs. Its "added"
// events hold an index, which shifts as another device goes, and SDL 2.26 then
// drops the wrong event from the queue.
func (in *Input) openNewPads() {
	for index := range sdl.NumJoysticks() {
		if in.pad(sdl.JoystickGetDeviceInstanceID(index)) != nil {
			continue
		}
		if p := openPad(index); p != nil {
			p.plugged = in.now()
			in.pads = append(in.pads, p)
			in.hands.plug(p.device)
		}
	}
}

// openPad returns nil if the device has gone again, or may not be opened.
func openPad(index int) *pad {
	var p pad
	name := plainText(sdl.JoystickNameForIndex(index))
	if !sdl.IsGameController(index) {
		p.device = newDevice(joyKind, name)
		p.joystick = sdl.JoystickOpen(index)
		p.close = p.joystick.Close
	} else if controller := sdl.GameControllerOpen(index); controller != nil {
		p.device = newDevice(padKind, name)
		p.joystick = controller.Joystick()
		p.close = controller.Close
		p.playStation = controller.Vendor() == sonyVendorID
	}
	if p.joystick == nil {
		return nil
	}
	p.id = p.joystick.InstanceID()
	p.nintendo = p.joystick.Vendor() == nintendoVendorID
	p.axes = make([]axis, sdl.CONTROLLER_AXIS_MAX)
	if p.Kind == joyKind {
		p.Inputs = slices.DeleteFunc(p.Inputs, p.lacks)
		p.axes = make([]axis, (min(p.joystick.NumAxes(), math.MaxUint8)+1)&^1)
		p.readAxes()
	}
	return &p
}

// plainText keeps a device's name to one printable line.
func plainText(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
}

// lacks reports whether a plain joystick is without one of its kind's inputs.
func (p *pad) lacks(input string) bool {
	number, _ := strconv.Atoi(strings.TrimFunc(input, func(r rune) bool { return !unicode.IsDigit(r) }))
	switch {
	case strings.HasPrefix(input, "button"):
		return number > p.joystick.NumButtons()
	case strings.HasPrefix(input, "axis"):
		return number > p.joystick.NumAxes()
	}
	return p.joystick.NumHats() == 0
}

// PadName returns that of the first pad or plain joystick, or nothing if there is none. Any goroutine may call it.
func (in *Input) PadName() (name string) {
	in.mailbox.change(func(m *mailbox) { name = m.padName })
	return name
}

func (in *Input) passOnPadName() {
	in.mailbox.change(func(m *mailbox) {
		m.padName = ""
		if len(in.pads) > 0 {
			m.padName = in.pads[0].Name
		}
	})
}

// Pads lists the pads and plain joysticks that are attached.
func (in *Input) Pads() []hw.InputDevice {
	var devices []hw.InputDevice
	for _, p := range in.pads {
		devices = append(devices, p.InputDevice)
	}
	return devices
}

func (in *Input) pad(id sdl.JoystickID) *pad {
	if i := slices.IndexFunc(in.pads, func(p *pad) bool { return p.id == id }); i >= 0 {
		return in.pads[i]
	}
	return nil
}

func (in *Input) closePad(id sdl.JoystickID) {
	p := in.pad(id)
	if p == nil {
		return
	}
	// A rider who has only pedalled so far still relies on the pad to stop.
	if in.current() == p.device {
		in.hands.lastUsed = p.device
	}
	in.hands.unplug(p.device)
	in.pads = slices.DeleteFunc(in.pads, func(other *pad) bool { return other == p })
	in.motors.forget(p)
	p.close()
}

// readAxes finds a trigger at its end, of which SDL sends no event until it first moves.
func (p *pad) readAxes() {
	for i := range min(p.joystick.NumAxes(), len(p.axes)) {
		if a := &p.axes[i]; !a.pushed {
			a.travel = travelOf(p.joystick.Axis(i))
		}
	}
}

func travelOf(value int16) float64 { return max(-1, float64(value)/math.MaxInt16) }

func (p *pad) move(h *hands, index uint8, value int16) {
	// As a pad goes, SDL sends each axis back to where it first saw it, which need not be the centre.
	if !p.joystick.Attached() || int(index) >= len(p.axes) {
		return
	}
	p.axes[index].moveTo(travelOf(value), h.deadZone)
	p.setLevels(h, index)
}

// watchAxes is for each poll, since an axis at rest sends no events.
func (p *pad) watchAxes(h *hands, now time.Time) {
	waking := now.Sub(p.plugged) < wakingTime
	if waking && p.Kind == joyKind {
		p.readAxes()
	}
	for i := range p.axes {
		if p.axes[i].watch(now, waking, h.deadZone) {
			p.setLevels(h, uint8(i))
		}
	}
}

func (p *pad) setLevels(h *hands, index uint8) {
	x, y := index&^1, index|1
	switch a := &p.axes[index]; {
	case p.Kind == padKind && index >= sdl.CONTROLLER_AXIS_TRIGGERLEFT:
		h.setLevel(p.device, p.axisName(index), beyond(h.deadZone, a.travel))
	case p.Kind == padKind || x == 0: // of a plain joystick's axes, only the first two are surely one stick
		h.setStick(p.device, p.axisName(x), p.axisName(y), p.axes[x].tilt(), p.axes[y].tilt())
	case p.isTrigger(h, index):
		h.setAxis(p.device, p.axisName(index), beyond(h.deadZone, a.pull()))
	default:
		h.setAxis(p.device, p.axisName(index), beyond(h.deadZone, a.tilt()))
	}
}

// isTrigger reports whether a plain joystick's axis rests at an end that works no control. With both halves in use, it is a stick or a throttle.
func (p *pad) isTrigger(h *hands, index uint8) bool {
	end := p.axes[index].end
	return end != 0 && len(h.works[hw.Binding{Device: joyKind, Input: p.halfName(index, end)}]) == 0
}

// halfName names the half of an axis that a travel is in.
func (p *pad) halfName(index uint8, travel float64) string {
	if travel < 0 {
		return p.axisName(index) + "-"
	}
	return p.axisName(index) + "+"
}

func (p *pad) axisName(axis uint8) string {
	if p.Kind == padKind {
		return sdl.GameControllerGetStringForAxis(sdl.GameControllerAxis(axis))
	}
	return numbered("axis", axis)
}

func (p *pad) tiltHat(h *hands, directions uint8) {
	h.setButton(p.device, "hat_up", directions&sdl.HAT_UP != 0)
	h.setButton(p.device, "hat_down", directions&sdl.HAT_DOWN != 0)
	h.setButton(p.device, "hat_left", directions&sdl.HAT_LEFT != 0)
	h.setButton(p.device, "hat_right", directions&sdl.HAT_RIGHT != 0)
}

// numbered counts from 1, as the print on a joystick does, where SDL counts from 0.
func numbered(prefix string, index uint8) string { return prefix + strconv.Itoa(int(index)+1) }
