package pages

import "pedalvale/internal/play/menus"

func (p *Pages) link(sign menus.Sign, label, value string, to menus.Page) menus.Line {
	return menus.Line{Sign: sign, Form: menus.Link, Label: label, Value: value, Choose: func() { p.stack.Push(to) }}
}

func (p *Pages) backLine() menus.Line {
	return menus.Line{Sign: menus.Back, Label: p.say("hint.back"), Choose: p.stack.Back}
}

// barred returns a line that cannot be chosen, and that says why.
func barred(line menus.Line, why string) menus.Line {
	line.Form = menus.Barred
	line.About = why
	line.Choose = func() {}
	return line
}

// toggle makes a switch of a line.
func (p *Pages) toggle(line menus.Line, on bool, set func(on bool)) menus.Line {
	line.Form = menus.Switch
	line.Value = p.say("page.off")
	if on {
		line.Share = 1
		line.Value = p.say("page.on")
	}
	line.Choose = func() { set(!on) }
	line.Turn = func(steps int) {
		if on != (steps > 0) {
			set(!on)
		}
	}
	return line
}

// dial makes a line stand at one of the places from 0 to last. Turning stops at the ends.
// Choosing goes on round them, so that one button is enough.
func dial(line menus.Line, at, last int, set func(place int)) menus.Line {
	line.Form = menus.Dial
	line.Choose = func() { set((at + 1) % (last + 1)) }
	line.Turn = func(steps int) {
		if to := min(max(at+steps, 0), last); to != at {
			set(to)
		}
	}
	return line
}

func (p *Pages) count(sign menus.Sign, n int, name string) menus.Tally {
	return menus.Tally{Sign: sign, Value: p.whole(float64(n)), Name: name}
}
