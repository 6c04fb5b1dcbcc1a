package pages

import (
	"cmp"

	"pedalvale/hw"
	"pedalvale/internal/game"
	"pedalvale/internal/menus"
	"pedalvale/internal/words"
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

func (p *Pages) buttons() content {
	b, device := p.Buttons, p.Buttons.hands.InHand()
	var items []item
	if len(p.layoutsFor(device)) > 0 {
		link := p.link(menus.Pad, p.say("buttons.one_hand"), "", p.oneHand)
		link.about = p.say("buttons.one_hand_about")
		items = append(items, link)
	}
	for _, c := range controls {
		button := cmp.Or(p.Words.Name("keys", b.hands.Label(c)), p.say("page.none"))
		items = append(items, item{key: c.String(), label: controlName(p.Words, c), value: button, choose: func() {
			b.control, b.left = c, waitSeconds*game.TicksPerSecond
			b.hands.Listen(true)
			p.push(p.listening)
		}})
	}
	reset := item{sign: menus.Reset, label: p.say("page.reset"), choose: func() {
		p.rebound(p.say("buttons.were_reset"), b.remap.reset(device.Kind))
	}}
	note := p.say("buttons.about", "device", p.Words.Name("keys", device.Name))
	return content{sign: menus.Pad, title: p.say("bike.buttons"), note: note, items: append(items, reset, p.backItem())}
}

func controlName(book *words.Book, c hw.Control) string { return book.Name("controls", c.String()) }

func (p *Pages) oneHand() content {
	items := append(p.layoutsFor(p.Buttons.hands.InHand()), p.backItem())
	return content{sign: menus.Pad, title: p.say("buttons.one_hand"), note: p.say("buttons.one_hand_about"), items: items}
}

func (p *Pages) layoutsFor(device hw.InputDevice) (items []item) {
	offer := func(l layout, label, about string) {
		if bindings, fits := l.on(device); fits {
			items = append(items, item{sign: menus.Pad, label: label, about: about, choose: func() {
				p.back()
				p.rebound(p.say("buttons.one_hand_set"), p.Buttons.remap.replace(device.Kind, bindings))
			}})
		}
	}
	offer(leftHand, p.say("buttons.left_hand"), p.say("buttons.left_hand_about"))
	offer(rightHand, p.say("buttons.right_hand"), p.say("buttons.right_hand_about"))
	return items
}

func (p *Pages) listening() content {
	seconds := (p.Buttons.left + game.TicksPerSecond - 1) / game.TicksPerSecond
	return content{sign: menus.Pad, title: controlName(p.Words, p.Buttons.control), note: p.say("buttons.listening", "n", seconds)}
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
	if b.left--; !heard && b.left > 0 {
		return
	}
	b.stopWaiting()
	if p.back(); heard {
		p.rebound(b.remap.bind(b.control, input, b.hands.InHand(), p.Words))
	}
}

func (p *Pages) rebound(said string, notRemembered error) {
	p.Buttons.hands.SetBindings(p.Buttons.remap.Bindings())
	p.report(said, notRemembered)
}
