package pages

import "pedalvale/hw"

// layout is the inputs of a pad for each control.
type layout map[hw.Control][]string

// One hand has eight buttons, so these do without cancel, undo and the camera: pause also goes back, and build also
// leaves building. Each keeps the usual inputs for action and ease_off, so that one chosen by mistake traps no one.
var (
	leftHand = layout{
		hw.Forward: {"lefty-"}, hw.Brake: {"lefty+"}, hw.Left: {"leftx-"}, hw.Right: {"leftx+"},
		hw.GearUp: {"leftshoulder"}, hw.GearDown: {"lefttrigger"}, hw.Map: {"leftstick"}, hw.Pause: {"back"},
		hw.Action: {"dpright", "a"}, hw.EaseOff: {"dpleft", "x"}, hw.Build: {"dpup"}, hw.Next: {"dpdown"},
	}
	rightHand = layout{
		hw.Forward: {"righty-"}, hw.Brake: {"righty+"}, hw.Left: {"rightx-"}, hw.Right: {"rightx+"},
		hw.GearUp: {"rightshoulder"}, hw.GearDown: {"righttrigger"}, hw.Map: {"rightstick"}, hw.Pause: {"start"},
		hw.Action: {"a"}, hw.EaseOff: {"x"}, hw.Build: {"y"}, hw.Next: {"b"},
	}
)

// on returns the layout's bindings, or false if the device lacks one of its inputs.
func (l layout) on(device hw.InputDevice) (hw.Bindings, bool) {
	bindings := hw.Bindings{}
	for control, inputs := range l {
		for _, input := range inputs {
			binding := hw.Binding{Device: device.Kind, Input: input}
			if !device.Has(binding) {
				return nil, false
			}
			bindings[control] = append(bindings[control], binding)
		}
	}
	return bindings, true
}
