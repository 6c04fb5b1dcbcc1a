package session

import (
	"context"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/terrain"
)

// Ask puts a question on the screen before there is a game. It returns the line chosen, or -1 if the person quits. It needs Hands.
func Ask(ctx context.Context, setup play.Setup, devices Devices, asked menus.Content) (chosen int, err error) {
	q := &question{chosen: -1}
	for i := range asked.Lines {
		asked.Lines[i].Choose = func() { q.chosen = i }
	}
	asked.Cancel = func() {} // there is nothing to go back to
	q.stack.Push(func() menus.Content { return asked })
	err = showBackdrop(ctx, setup, devices, nil, q)
	return q.chosen, err
}

type question struct {
	Bystander
	stack  menus.Stack
	chosen int
	quit   bool
}

func (q *question) Before(hands hw.Controls) Request {
	q.quit = hands.Pressed.Has(hw.Quit)
	hands.Pressed &^= hw.Presses(0).With(hw.Pause)
	q.stack.Work(hands)
	return Request{}
}

func (q *question) After(*play.View, hw.Load) Overlay {
	return Overlay{Menu: new(q.stack.Menu()), Ends: q.quit || q.chosen >= 0}
}

// Announce keeps a card on the screen, with no game, for as long as goOn says.
func Announce(ctx context.Context, setup play.Setup, devices Devices, card *menus.Card, goOn func(*play.View) bool) error {
	return showBackdrop(ctx, setup, devices, goOn, announcement{card: card})
}

type announcement struct {
	Bystander
	card *menus.Card
}

func (announcement) Before(hw.Controls) Request { return Request{} }

func (a announcement) After(*play.View, hw.Load) Overlay {
	return Overlay{Host: &menus.Host{Bare: true, Card: a.card}}
}

// Backdrop shows some modes with no game, until one ends it. They are not joined. The bike is told its minimum throughout.
func Backdrop(ctx context.Context, setup play.Setup, devices Devices, modes ...Mode) error {
	idle := idleBike{options: &Options{Setup: setup, Devices: devices, Alerts: new(Alerts)}}
	return showBackdrop(ctx, setup, devices, nil, append([]Mode{idle}, modes...)...)
}

// showBackdrop shows modes over a valley that is not kept, and leaves the bike alone. GoOn may be nil.
func showBackdrop(ctx context.Context, setup play.Setup, devices Devices, goOn func(*play.View) bool, modes ...Mode) error {
	const smallest = 129
	land, err := terrain.Valley(FirstSeed, smallest)
	if err != nil {
		return err
	}
	setup.Menu = true
	devices.RealTime = true
	s := &session{options: Options{Setup: setup, Devices: devices}, journal: new(Journal)}
	l := s.newLoop(play.Found(setup, FirstSeed, land), NewRig(BuiltIn(), &setup.Settings), modes)
	l.ticked = func(_, now *play.View) bool { return goOn == nil || goOn(now) }
	l.run(ctx)
	return nil
}
