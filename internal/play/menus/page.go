package menus

import "cmp"

// Page is drawn up afresh for every press and every picture, so it always shows things as they stand.
type Page func() Content

// Content is a page at one moment.
type Content struct {
	Sign        Sign
	Title, Note string
	Lines       []Line
	// First is the key of the line that is chosen as the page opens.
	First string
	// Board shows beside a line that has none of its own.
	Board    *Board
	Keyboard *Keyboard
	// Cancel, if it is not nil, takes that button in place of going back.
	Cancel func()
	// Fixed marks one of the game's own menus, which no button goes back from.
	Fixed bool
	// Deaf marks a page on which no button has its usual meaning, so that none is hinted at.
	Deaf bool
}

// Line is an item of a page, with what it does.
type Line struct {
	// Key tells a line from the others as they come and go. It defaults to the label.
	Key, Label, Value string
	// About stands in for the page's note while the line is chosen.
	About string
	Sign  Sign
	Form  Form
	Share float64
	Board *Board

	Choose func()
	// Turn, if it is not nil, takes left and right as some steps down or up.
	Turn func(steps int)
	// Clear, if it is not nil, takes build and undo.
	Clear func()
}

// giveKeys makes them all differ, since a translation may give two lines one label.
func giveKeys(lines []Line) {
	taken := make(map[string]bool, len(lines))
	for i := range lines {
		key := cmp.Or(lines[i].Key, lines[i].Label)
		for taken[key] {
			key += "'"
		}
		lines[i].Key = key
		taken[key] = true
	}
}
