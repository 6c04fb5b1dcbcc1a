package pages

import (
	"cmp"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/gametime"
)

// A code that is chosen on the screen has so many presses, of at least so many different buttons.
const codeLength, fewestButtons = 6, 3

// CodeInWords names the buttons of the operator's code, on the device in hand.
func (o *Operator) CodeInWords() string {
	var buttons []string
	for _, control := range o.Code {
		buttons = append(buttons, cmp.Or(o.Words.Name("keys", o.Buttons.hands.Label(control)), controlName(o.Words, control)))
	}
	return o.Words.List(buttons)
}

func (o *Operator) codeLine() menus.Line {
	line := menus.Line{Sign: menus.Pad, Form: menus.Link, Label: o.say("code.title"), About: o.say("code.about"), Choose: o.askForCode}
	if o.SetCode == nil {
		line = barred(line, o.say("code.fixed"))
	}
	if len(o.Code) > 0 {
		line.About = o.both(o.say("code.now", "code", o.CodeInWords()), line.About)
	}
	return line
}

// askForCode takes every press until the code has been given twice, since the buttons that work a menu may be part of it.
func (o *Operator) askForCode() {
	const patience = 20 * gametime.TicksPerSecond
	var typed config.KioskCode
	idle := 0
	o.stack.Push(func() menus.Content {
		note := o.say("code.press", "n", codeLength)
		if len(typed) >= codeLength {
			note = o.say("code.again")
		}
		pressed := len(typed) % codeLength
		progress := menus.Line{Sign: menus.Pad, Form: menus.View, Label: strings.Repeat("• ", pressed) + strings.Repeat("– ", codeLength-pressed)}
		return menus.Content{Sign: menus.Pad, Title: o.say("code.title"), Note: note, Lines: []menus.Line{progress}, Deaf: true}
	})
	o.listener = func(c hw.Controls) {
		idle++
		if buttons := config.ButtonsIn(c.Pressed); len(buttons) > 0 {
			typed, idle = append(typed, buttons[0]), 0
		}
		if len(typed) < 2*codeLength && idle < patience {
			return
		}
		o.listener = nil
		o.stack.Back()
		o.stack.Tell(o.takeCode(typed))
	}
}

// takeCode is given the presses of both tries, and says what came of them.
func (o *Operator) takeCode(typed config.KioskCode) string {
	if len(typed) < 2*codeLength {
		return o.say("code.unchanged")
	}
	code := typed[:codeLength]
	switch {
	case !slices.Equal(code, typed[codeLength:]):
		return o.both(o.say("code.differ"), o.say("code.unchanged"))
	case len(slices.Compact(slices.Sorted(slices.Values(code)))) < fewestButtons:
		return o.both(o.say("code.too_easy", "n", fewestButtons), o.say("code.unchanged"))
	}
	if err := o.SetCode(code); err != nil {
		return o.both(o.sentence(err.Error()), o.say("code.unchanged"))
	}
	o.Code = code
	return o.both(o.say("code.now", "code", o.CodeInWords()), o.say("code.write_down"))
}
