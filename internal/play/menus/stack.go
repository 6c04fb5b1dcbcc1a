package menus

import (
	"cmp"
	"slices"

	"pedalvale/hw"
)

// Stack is the pages that are open, of which the last is showing. Every menu of the program
// is worked by one. The zero Stack has none open.
type Stack struct{ open []*visit }

type visit struct {
	page   Page
	chosen string
	// said is the outcome of the last choice, and stands in for the note until the next press.
	said string
}

// Push opens a page over the others.
func (s *Stack) Push(p Page) { s.open = append(s.open, &visit{page: p}) }

// Depth is how many pages are open.
func (s *Stack) Depth() int { return len(s.open) }

// BackTo closes pages until so many are left.
func (s *Stack) BackTo(depth int) { s.open = s.open[:min(depth, len(s.open))] }

// Back closes the page that is showing.
func (s *Stack) Back() { s.BackTo(max(0, s.Depth()-1)) }

// Tell shows a line on the open page until the next press.
func (s *Stack) Tell(said string) { s.top().said = said }

// Said returns what the open page has been told since the last press.
func (s *Stack) Said() string { return s.top().said }

// Chosen is the key of the open page's chosen line. It is empty until that page has been shown.
func (s *Stack) Chosen() string { return s.top().chosen }

// MoveTo chooses a line of the open page, by its key.
func (s *Stack) MoveTo(key string) { s.top().chosen = key }

func (s *Stack) top() *visit { return s.open[len(s.open)-1] }

// Work gives one tick's presses to the open page.
func (s *Stack) Work(c hw.Controls) {
	if c.Pressed == 0 {
		return
	}
	v := s.top()
	v.said = ""
	shown, chosen := v.show()
	line, pressed := shown.Lines[chosen], c.Pressed
	switch {
	case pressed.Has(hw.Cancel) && shown.Cancel != nil:
		shown.Cancel()
	case !shown.Fixed && (pressed.Has(hw.Cancel) || pressed.Has(hw.Pause)):
		s.Back()
	case pressed.Has(hw.Action):
		line.Choose()
	case shown.Keyboard != nil:
		v.chosen = shown.Lines[shown.Keyboard.move(chosen, len(shown.Lines), c)].Key
	case line.Clear != nil && (pressed.Has(hw.Build) || pressed.Has(hw.Undo)):
		line.Clear()
	case line.Turn != nil && stepsIn(c) != 0:
		line.Turn(stepsIn(c))
	default:
		v.chosen = shown.Lines[move(chosen, len(shown.Lines), pressed)].Key
	}
}

// Menu returns the open page as it is to be drawn.
func (s *Stack) Menu() Menu {
	v := s.top()
	shown, chosen := v.show()
	menu := Menu{Page: !shown.Fixed, Deaf: shown.Deaf, Sign: shown.Sign, Title: shown.Title, Note: cmp.Or(v.said, shown.Note), Chosen: chosen, Keyboard: shown.Keyboard}
	for i, line := range shown.Lines {
		menu.Items = append(menu.Items, Item{
			Label: line.Label, Value: line.Value, Sign: line.Sign, Form: line.Form, Share: line.Share, Clears: line.Clear != nil,
		})
		if i == chosen {
			menu.Note = cmp.Or(v.said, line.About, shown.Note)
			menu.Board = cmp.Or(line.Board, shown.Board)
		}
	}
	return menu
}

// show keeps to the line that was chosen. If that has gone it takes the last, which
// is Back, so that a press meant for a device that went cannot choose another.
func (v *visit) show() (shown Content, chosen int) {
	shown = v.page()
	giveKeys(shown.Lines)
	if len(shown.Lines) == 0 {
		return shown, 0
	}
	v.chosen = cmp.Or(v.chosen, shown.First, shown.Lines[0].Key)
	chosen = slices.IndexFunc(shown.Lines, func(line Line) bool { return line.Key == v.chosen })
	if chosen < 0 {
		chosen = len(shown.Lines) - 1
	}
	v.chosen = shown.Lines[chosen].Key
	return shown, chosen
}
