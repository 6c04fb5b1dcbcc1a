package session

import (
	"context"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/terrain"
)

// Ask puts a question on the screen before there is a game. It returns the line chosen, or -1 if the person quits. It needs Hands.
func (s *Session) Ask(ctx context.Context, question menus.Content) (chosen int, err error) {
	chosen = -1
	for i := range question.Lines {
		question.Lines[i].Choose = func() { chosen = i }
	}
	question.Cancel = func() {} // there is nothing to go back to
	var stack menus.Stack
	stack.Push(func() menus.Content { return question })
	err = s.overBackdrop(ctx, func(shown *play.View) bool {
		hands := s.Hands()
		hands.Pressed &^= hw.Presses(0).With(hw.Pause)
		stack.Work(hands)
		shown.Menu = stack.Menu()
		return chosen < 0 && !hands.Pressed.Has(hw.Quit)
	})
	return chosen, err
}

// Announce keeps a card on the screen, with no game, for as long as goOn says.
func (s *Session) Announce(ctx context.Context, card *menus.Card, goOn func(*play.View) bool) error {
	return s.overBackdrop(ctx, func(shown *play.View) bool {
		shown.Host = menus.Host{Bare: true, Card: card}
		return goOn(shown)
	})
}

// overBackdrop shows a valley that is not kept, as amend leaves each tick of it, until that returns false.
func (s *Session) overBackdrop(ctx context.Context, amend func(*play.View) bool) error {
	const smallest = 129
	land, err := terrain.Valley(FirstSeed, smallest)
	if err != nil {
		return err
	}
	setup := s.Setup
	setup.Menu = true
	backdrop := play.Found(setup, FirstSeed, land)
	for clock := new(pacer); ctx.Err() == nil; clock.wait() {
		backdrop.Step(play.Frame{})
		shown := backdrop.View()
		if !amend(shown) {
			break
		}
		s.Display.Show(shown)
	}
	return nil
}
