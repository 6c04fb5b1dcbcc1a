package pages

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pedalvale/internal/play/menus"
)

// typist is text being typed on the screen's keyboard.
type typist struct {
	text              string
	longest, alphabet int
	// shifted turns the next letter to the case that it would not have had.
	shifted bool
}

// typing returns a keyboard. Done is given the text, and closes the page or tells why not.
func (p *Pages) typing(title, text string, longest int, done func(text string)) menus.Page {
	t, alphabets := &typist{text: text, longest: longest}, strings.Fields(p.say("typing.alphabets"))
	return func() menus.Content {
		var lines []menus.Line
		for _, letter := range alphabets[t.alphabet] {
			typed := t.cased(letter)
			lines = append(lines, menus.Line{Key: strconv.Itoa(len(lines)), Label: typed, Choose: func() { t.add(typed) }})
		}
		keyboard := &menus.Keyboard{Typed: t.text, Letters: len(lines)}
		next := (t.alphabet + 1) % len(alphabets)
		more := []rune(alphabets[next])
		lines = append(lines,
			menus.Line{Label: p.say("typing.shift"), Choose: func() { t.shifted = !t.shifted }},
			menus.Line{Key: "+", Label: string(more[:min(3, len(more))]), Choose: func() { t.alphabet = next }},
			menus.Line{Label: p.say("typing.space"), Choose: func() { t.add(" ") }},
			menus.Line{Label: p.say("typing.erase"), Choose: t.erase},
			menus.Line{Sign: menus.Chosen, Label: p.say("typing.done"), Choose: func() { done(strings.TrimSpace(t.text)) }},
		)
		shown := menus.Content{Sign: menus.Rider, Title: title, Note: p.say("typing.about"), Lines: lines, Keyboard: keyboard}
		if t.text != "" {
			shown.Cancel = t.erase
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
	t.shifted = false
	if utf8.RuneCountInString(t.text) < t.longest {
		t.text = strings.TrimLeft(t.text+letter, " ")
	}
}

func (t *typist) erase() {
	_, size := utf8.DecodeLastRuneInString(t.text)
	t.text = t.text[:len(t.text)-size]
}
