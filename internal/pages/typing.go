package pages

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pedalvale/hw"
	"pedalvale/internal/menus"
)

// typist is text being typed on the screen's keyboard.
type typist struct {
	text              string
	longest, alphabet int
	// shifted turns the next letter to the case that it would not have had.
	shifted bool
}

// typing returns a keyboard. Done is given the text, and closes the page or tells why not.
func (p *Pages) typing(title, text string, longest int, done func(text string)) page {
	t, alphabets := &typist{text: text, longest: longest}, strings.Fields(p.say("typing.alphabets"))
	return func() content {
		var items []item
		for _, letter := range alphabets[t.alphabet] {
			typed := t.cased(letter)
			items = append(items, item{key: strconv.Itoa(len(items)), label: typed, choose: func() { t.add(typed) }})
		}
		keyboard := &menus.Keyboard{Typed: t.text, Letters: len(items)}
		next := (t.alphabet + 1) % len(alphabets)
		more := []rune(alphabets[next])
		items = append(items,
			item{label: p.say("typing.shift"), choose: func() { t.shifted = !t.shifted }},
			item{key: "+", label: string(more[:min(3, len(more))]), choose: func() { t.alphabet = next }},
			item{label: p.say("typing.space"), choose: func() { t.add(" ") }},
			item{label: p.say("typing.erase"), choose: t.erase},
			item{sign: menus.Chosen, label: p.say("typing.done"), choose: func() { done(strings.TrimSpace(t.text)) }},
		)
		shown := content{sign: menus.Rider, title: title, note: p.say("typing.about"), items: items, keyboard: keyboard}
		if t.text != "" {
			shown.cancel = t.erase
		}
		return shown
	}
}

// cased gives a capital at the start of each word.
func (t *typist) cased(letter rune) string {
	last, _ := utf8.DecodeLastRuneInString(t.text)
	if unicode.IsLetter(last) == t.shifted {
		return string(unicode.ToUpper(letter))
	}
	return string(unicode.ToLower(letter))
}

func (t *typist) add(letter string) {
	if t.shifted = false; utf8.RuneCountInString(t.text) < t.longest {
		t.text = strings.TrimLeft(t.text+letter, " ")
	}
}

func (t *typist) erase() {
	_, size := utf8.DecodeLastRuneInString(t.text)
	t.text = t.text[:len(t.text)-size]
}

// moveOnKeyboard goes round at every edge, so that Done is one step up and one left from the first letter.
func moveOnKeyboard(k *menus.Keyboard, chosen, keys int, c hw.Controls) int {
	row := min(chosen/menus.KeysInARow, k.Rows()-1)
	if chosen >= k.Letters {
		row = k.Rows() - 1
	}
	first, count := k.Row(row, keys)
	switch steps := stepsIn(c); {
	case steps != 0:
		return first + ((chosen-first+steps)%count+count)%count
	case c.Pressed.Has(hw.Brake), c.Pressed.Has(hw.Next):
		row++
	case c.Pressed.Has(hw.Forward), c.Pressed.Has(hw.Previous):
		row += k.Rows() - 1
	default:
		return chosen
	}
	column := chosen - first
	if chosen >= k.Letters {
		column = column * menus.KeysInARow / count
	}
	if first, count = k.Row(row%k.Rows(), keys); first == k.Letters {
		column = column * count / menus.KeysInARow
	}
	return first + min(column, count-1)
}
