package appliance

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"pedalvale/internal/mode/pages"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
)

// Menu is the appliance's pages, for one start of the game. It belongs to the game's goroutine.
type Menu struct {
	pages.Kit
	*Appliance
	// Pages are those that these lie among. Operator is nil at home.
	Pages    *pages.Pages
	Operator *pages.Operator

	// data is nil while no game has the store open.
	data    *store.Store
	padName func() string
	leaving Leaving
	button  buttonGuard
}

// Leaving is why a start of the game is to end.
type Leaving uint8

// The reasons.
const (
	Staying Leaving = iota
	ToStartAgain
	ToRestart
	ToSwitchOff
)

// NewMenu adds the appliance's pages to others.
func (a *Appliance) NewMenu(among *pages.Pages, operator *pages.Operator, padName func() string) *Menu {
	m := &Menu{Kit: among.Kit(), Appliance: a, Pages: among, Operator: operator, padName: padName}
	among.Appliance = m.appliancePage
	if operator != nil {
		operator.ApplianceLines = func() []menus.Line {
			return []menus.Line{m.stickLine(), m.Link(menus.Appliance, m.Say("menu.appliance"), "", m.appliancePage)}
		}
	}
	return m
}

// Close waits for any task, and says why the game was ended.
func (m *Menu) Close() Leaving {
	m.EndJob()
	m.button.end()
	return m.leaving
}

// startAgain starts the game afresh, as a change of its files, its time zone or its sound needs. Then may be nil, or open a page.
func (m *Menu) startAgain(then func(*Menu)) {
	m.leaving = ToStartAgain
	m.reopen = then
}

// changeAndStartAgain returns to the appliance's own page, or to the set-up, and says something there. At is the key of the line's label.
func (m *Menu) changeAndStartAgain(change func(*choices), at, said string) {
	if err := m.choose(change); err != nil {
		m.Tell(m.Sentence(err))
		return
	}
	m.startAgain(func(m *Menu) {
		if m.inUse.Use != Undecided {
			m.Push(m.appliancePage)
		}
		m.MoveTo(m.Say(at))
		m.Tell(said)
	})
}

// ask puts a question to the computer, which may take seconds. It goes on with the answer, or tells of the failure on the open page.
func ask[T any](m *Menu, title, note string, question func(context.Context) (T, error), then func(T)) {
	m.Run(title, note, func(ctx context.Context, _ func(string)) func() {
		answer, err := question(ctx)
		return func() {
			if err != nil {
				m.Tell(m.fault(err))
				return
			}
			then(answer)
		}
	})
}

// order is [ask] for a change, which has no answer.
func order(m *Menu, title string, change func(context.Context) error, then func()) {
	ask(m, title, "", func(ctx context.Context) (struct{}, error) { return struct{}{}, change(ctx) }, func(struct{}) { then() })
}

// fault words an error for a page, which has room for the first of several. It names a file on the settings' drive as a laptop shows it.
func (m *Menu) fault(err error) string {
	text := err.Error()
	if drive := filepath.Dir(m.SettingsFile); filepath.IsAbs(drive) {
		text = strings.ReplaceAll(text, drive+string(filepath.Separator), "")
	}
	first, rest, hasMore := strings.Cut(text, "\n")
	switch {
	case first == context.Canceled.Error():
		return m.Say("stick.stopped")
	case hasMore:
		return m.Both(m.Sentence(errors.New(first)), m.Say("stick.more_faults", "n", strings.Count(rest, "\n")+1))
	}
	return m.Sentence(errors.New(first))
}

// confirming opens on going back, so that no run of presses of one button does the deed.
func (m *Menu) confirming(title, note string, deed menus.Line) menus.Page {
	return fixed(menus.Content{Sign: menus.Warning, Title: title, Note: note, Lines: []menus.Line{m.BackLine(), deed}})
}

// listing returns a page of some lines, and a way back.
func (m *Menu) listing(sign menus.Sign, title, note string, lines []menus.Line) menus.Page {
	return fixed(menus.Content{Sign: sign, Title: title, Note: note, Lines: append(lines, m.BackLine())})
}

func fixed(shown menus.Content) menus.Page { return func() menus.Content { return shown } }

// opening returns a line that does something before it opens a page.
func opening(sign menus.Sign, label, about string, open func()) menus.Line {
	return menus.Line{Sign: sign, Form: menus.Link, Label: label, About: about, Choose: open}
}
