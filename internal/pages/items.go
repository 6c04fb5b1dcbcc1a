package pages

import (
	"cmp"

	"pedalvale/internal/menus"
)

type item struct {
	// key tells an item from the others as they come and go. It defaults to the label.
	key, label, value string
	// about stands in for the page's note while the item is chosen.
	about string
	sign  menus.Sign
	form  menus.Form
	share float64
	board *menus.Board

	choose func()
	// turn, if it is not nil, takes left and right as some steps down or up.
	turn func(steps int)
	// clear, if it is not nil, takes build and undo.
	clear func()
}

// giveKeys makes them all differ, since a translation may give two lines one label.
func giveKeys(items []item) {
	taken := make(map[string]bool, len(items))
	for i := range items {
		key := cmp.Or(items[i].key, items[i].label)
		for taken[key] {
			key += "'"
		}
		items[i].key, taken[key] = key, true
	}
}

func (p *Pages) link(sign menus.Sign, label, value string, to page) item {
	return item{sign: sign, form: menus.Link, label: label, value: value, choose: func() { p.push(to) }}
}

func (p *Pages) backItem() item {
	return item{sign: menus.Back, label: p.say("hint.back"), choose: p.back}
}

// toggle makes a switch of a line.
func (p *Pages) toggle(line item, on bool, set func(on bool)) item {
	if line.form, line.value = menus.Switch, p.say("page.off"); on {
		line.share, line.value = 1, p.say("page.on")
	}
	line.choose = func() { set(!on) }
	line.turn = func(steps int) {
		if on != (steps > 0) {
			set(!on)
		}
	}
	return line
}

// dial makes a line stand at one of the places from 0 to last. Turning stops at the ends.
// Choosing goes on round them, so that one button is enough.
func dial(line item, at, last int, set func(place int)) item {
	line.form = menus.Dial
	line.choose = func() { set((at + 1) % (last + 1)) }
	line.turn = func(steps int) {
		if to := min(max(at+steps, 0), last); to != at {
			set(to)
		}
	}
	return line
}
