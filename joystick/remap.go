//go:build cgo

package joystick

import (
	"math"

	"pedalvale/hw"
)

// remapping is the part of the mailbox that changes the bindings.
type remapping struct {
	bindings  hw.Bindings // nil once taken
	listening bool
	heard     *hw.Binding
}

// SetBindings replaces the bindings from the next Poll on. Inputs that do not exist are never worked.
func (in *Input) SetBindings(bindings hw.Bindings) {
	in.mailbox.change(func(m *mailbox) { m.remap.bindings = bindings })
}

// Listen starts or stops waiting for an input to bind. While it waits, no press works a control.
func (in *Input) Listen(on bool) {
	in.mailbox.change(func(m *mailbox) {
		m.remap.listening = on
		m.remap.heard = nil
	})
}

// Heard returns the first input pressed since Listen, which ends the wait. It is on the device [Input.InHand].
func (in *Input) Heard() (input hw.Binding, ok bool) {
	in.mailbox.change(func(m *mailbox) {
		ok = m.remap.heard != nil
		if ok {
			input = *m.remap.heard
		}
	})
	return input, ok
}

// InHand returns the device that Label speaks of.
func (in *Input) InHand() (device hw.InputDevice) {
	in.mailbox.change(func(m *mailbox) { device = m.inHand })
	return device
}

func (m *mailbox) change(apply func(*mailbox)) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	apply(m)
}

func (in *Input) takeRequests() {
	var asked remapping
	in.mailbox.change(func(m *mailbox) {
		asked = m.remap
		m.remap.bindings = nil
	})
	if asked.bindings != nil {
		in.hands.bind(asked.bindings)
		in.relabel()
	}
	if asked.listening && !in.hands.listening {
		for _, p := range in.pads {
			p.noteRestingAxes()
		}
	}
	in.hands.listening = asked.listening
}

func (in *Input) passOnHeard() {
	heard := in.hands.heard
	if heard == nil {
		return
	}
	in.hands.heard = nil
	in.hands.listening = false
	in.mailbox.change(func(m *mailbox) {
		if m.remap.listening {
			m.remap.listening = false
			m.remap.heard = heard
		}
	})
}

// noteRestingAxes keeps a plain joystick's trigger or throttle from being heard
// as the end at which it rests: SDL reports that only when the axis first moves.
func (p *pad) noteRestingAxes() {
	if p.Kind != joyKind {
		return
	}
	for index := range min(p.joystick.NumAxes(), len(p.axes)) {
		travel := travelOf(p.joystick.Axis(index))
		name := p.halfName(uint8(index), travel)
		if math.Abs(travel) >= pressLevel {
			p.inputs[name] = reading{level: p.inputs[name].level, down: true}
		}
	}
}
