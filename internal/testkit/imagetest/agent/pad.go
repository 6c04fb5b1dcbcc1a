//go:build linux

package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"

	"golang.org/x/sys/unix"
)

// These are from linux/uinput.h and linux/input-event-codes.h.
const (
	createDevice, allowType, allowKey, allowAxis = 0x5501, 0x40045564, 0x40045565, 0x40045567
	syncEvent, keyEvent, axisEvent               = 0, 1, 3
	hatAcross, hatDown                           = 0x10, 0x11
)

// event is a struct input_event.
type event struct {
	_          [16]byte
	Type, Code uint16
	Value      int32
}

func key(code uint16) event { return event{Type: keyEvent, Code: code, Value: 1} }

// buttons are those of a wired Xbox 360 pad.
var buttons = map[string]event{
	"a": key(0x130), "b": key(0x131), "x": key(0x133), "y": key(0x134), "lb": key(0x136), "rb": key(0x137),
	"back": key(0x13a), "start": key(0x13b), "guide": key(0x13c), "leftstick": key(0x13d), "rightstick": key(0x13e),
	"left": {Type: axisEvent, Code: hatAcross, Value: -1}, "right": {Type: axisEvent, Code: hatAcross, Value: 1},
	"up": {Type: axisEvent, Code: hatDown, Value: -1}, "down": {Type: axisEvent, Code: hatDown, Value: 1},
}

// description is a struct uinput_user_dev.
type description struct {
	Name                          [80]byte
	Bus, Vendor, Product, Version uint16
	_                             uint32
	Most, Least, _, _             [64]int32
}

type pad struct{ *os.File }

// PlugPad makes a pad through the kernel's uinput.
func (a *Agent) PlugPad(bool, *bool) error {
	if err := exec.Command("modprobe", "uinput").Run(); err != nil {
		return err
	}
	file, err := os.OpenFile("/dev/uinput", os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	a.pad = &pad{file}
	return a.pad.create()
}

func (p *pad) create() (err error) {
	control := func(request uint, value uint16) {
		err = errors.Join(err, unix.IoctlSetInt(int(p.Fd()), request, int(value)))
	}
	device := description{Bus: 3, Vendor: 0x045e, Product: 0x028e, Version: 0x0114}
	copy(device.Name[:], "Microsoft X-Box 360 pad")
	addAxis := func(code uint16, least, most int32) {
		control(allowAxis, code)
		device.Least[code], device.Most[code] = least, most
	}
	control(allowType, keyEvent)
	control(allowType, axisEvent)
	for _, button := range buttons {
		if button.Type == keyEvent {
			control(allowKey, button.Code)
		}
	}
	for _, stick := range []uint16{0, 1, 3, 4} {
		addAxis(stick, -32768, 32767)
	}
	for _, trigger := range []uint16{2, 5} {
		addAxis(trigger, 0, 255)
	}
	addAxis(hatAcross, -1, 1)
	addAxis(hatDown, -1, 1)
	err = errors.Join(err, binary.Write(p, binary.LittleEndian, device))
	control(createDevice, 0)
	return err
}

// Press presses and lets go of each button in turn.
func (a *Agent) Press(names []string, _ *bool) error {
	var events []event
	for _, name := range names {
		down, known := buttons[name]
		if !known {
			return fmt.Errorf("the pad has no button %q", name)
		}
		events = append(events, down, event{Type: syncEvent}, event{Type: down.Type, Code: down.Code}, event{Type: syncEvent})
	}
	return binary.Write(a.pad, binary.LittleEndian, events)
}
