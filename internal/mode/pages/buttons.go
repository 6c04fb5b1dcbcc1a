package pages

import (
	"cmp"

	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/gametime"
)

// Hands is a joystick.Input.
type Hands interface {
	Label(hw.Control) string
	InHand() hw.InputDevice
	SetBindings(hw.Bindings)
	Listen(on bool)
	Heard() (hw.Binding, bool)
}

// Buttons changes the bindings of the device in the rider's hands.
type Buttons struct {
	hands Hands
	remap *Remap

	control hw.Control
	left    int // ticks to wait for an input
}

// NewButtons puts the remembered bindings to work.
func NewButtons(hands Hands, remap *Remap) *Buttons {
	hands.SetBindings(remap.Bindings())
	return &Buttons{hands: hands, remap: remap}
}

// controls are in the order shown.
var controls = []hw.Control{
	hw.EaseOff, hw.Action, hw.Cancel, hw.Pause, hw.GearUp, hw.GearDown, hw.Build, hw.Map, hw.Undo,
	hw.Forward, hw.Brake, hw.Left, hw.Right, hw.Next, hw.Previous, hw.PitchUp, hw.PitchDown, hw.Screenshot, hw.Quit,
}

const waitSeconds = 6

func (p *Pages) buttons() menus.Content {
	b, device := p.Buttons, p.Buttons.hands.InHand()
	var lines []menus.Line
	if len(p.layoutsFor(device)) > 0 {
		link := p.link(menus.Pad, p.say("buttons.one_hand"), "", p.oneHand)
		link.About = p.say("buttons.one_hand_about")
		lines = append(lines, link)
	}
	for _, c := range controls {
		button := cmp.Or(p.Words.Name("keys", b.hands.Label(c)), p.say("page.none"))
		lines = append(lines, menus.Line{Key: c.String(), Label: controlName(p.Words, c), Value: button, Choose: func() {
			b.control = c
			b.left = waitSeconds * gametime.TicksPerSecond
			b.hands.Listen(true)
			p.stack.Push(p.listening)
		}})
	}
	reset := menus.Line{Sign: menus.Reset, Label: p.say("page.reset"), Choose: func() {
		p.rebound(p.say("buttons.were_reset"), b.remap.reset(device.Kind))
	}}
	note := p.say("buttons.about", "device", p.Words.Name("keys", device.Name))
	return menus.Content{Sign: menus.Pad, Title: p.say("bike.buttons"), Note: note, Lines: append(lines, reset, p.backLine())}
}

func controlName(book *words.Book, c hw.Control) string { return book.Name("controls", c.String()) }

func (p *Pages) oneHand() menus.Content {
	lines := append(p.layoutsFor(p.Buttons.hands.InHand()), p.backLine())
	return menus.Content{Sign: menus.Pad, Title: p.say("buttons.one_hand"), Note: p.say("buttons.one_hand_about"), Lines: lines}
}

func (p *Pages) layoutsFor(device hw.InputDevice) (lines []menus.Line) {
	offer := func(l layout, label, about string) {
		if bindings, fits := l.on(device); fits {
			lines = append(lines, menus.Line{Sign: menus.Pad, Label: label, About: about, Choose: func() {
				p.stack.Back()
				p.rebound(p.say("buttons.one_hand_set"), p.Buttons.remap.replace(device.Kind, bindings))
			}})
		}
	}
	offer(leftHand, p.say("buttons.left_hand"), p.say("buttons.left_hand_about"))
	offer(rightHand, p.say("buttons.right_hand"), p.say("buttons.right_hand_about"))
	return lines
}

func (p *Pages) listening() menus.Content {
	seconds := (p.Buttons.left + gametime.TicksPerSecond - 1) / gametime.TicksPerSecond
	return menus.Content{Sign: menus.Pad, Title: controlName(p.Words, p.Buttons.control), Note: p.say("buttons.listening", "n", seconds)}
}

func (b *Buttons) waiting() bool { return b.left > 0 }

func (b *Buttons) stopWaiting() {
	b.left = 0
	b.hands.Listen(false)
}

// listen takes one tick of the wait for an input.
func (p *Pages) listen() {
	b := p.Buttons
	input, heard := b.hands.Heard()
	b.left--
	if !heard && b.left > 0 {
		return
	}
	b.stopWaiting()
	p.stack.Back()
	if heard {
		p.rebound(b.remap.bind(b.control, input, b.hands.InHand(), p.Words))
	}
}

func (p *Pages) rebound(said string, notRemembered error) {
	p.Buttons.hands.SetBindings(p.Buttons.remap.Bindings())
	p.report(said, notRemembered)
}
