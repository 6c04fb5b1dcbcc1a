package appliance

import (
	"strings"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/session"
)

// Setup is the first thing that a new appliance shows. It is a [session.Mode] over a backdrop, with no store open and no load on the bike.
type Setup struct {
	session.Bystander
	*Menu

	// hasHands means that a pad is connected, or that something has been pressed.
	hasHands bool
	pairing  pairing
}

// NewSetup needs a menu that has an operator.
func NewSetup(m *Menu) *Setup {
	s := &Setup{Menu: m}
	if store := m.Operator.SetCode; store != nil {
		m.Operator.SetCode = func(code config.KioskCode) error {
			err := store(code)
			if err == nil {
				m.noteCodeIsKnown()
			}
			return err
		}
	}
	s.hasHands = m.reopen != nil
	m.Push(s.page)
	m.reopenPage()
	return s
}

// Before works the pages. The press that wakes them does nothing else.
func (s *Setup) Before(c hw.Controls) session.Request {
	if s.hasHands {
		s.Pages.Take(c)
	}
	if s.Depth() == 0 { // going back from the first page leads to the first question
		s.draft = Undecided
		s.Push(s.page)
	}
	hasPad := s.padName() != ""
	s.hasHands = s.hasHands || hasPad || c.Pressed != 0
	s.pairing.keepOn(!hasPad && s.Depth() == 1, s.Appliance, false)
	return session.Request{}
}

// After shows the pages, or first asks for a pad.
func (s *Setup) After(now *play.View, _ hw.Load) session.Overlay {
	overlay := session.Overlay{Warning: strings.Join(s.warnings(), " "), Ends: s.leaving != Staying}
	if s.hasHands {
		overlay.Menu = new(s.Pages.Over(now))
	} else {
		overlay.Host = &menus.Host{Bare: true, Card: &menus.Card{Title: s.Say("setup.welcome"), Text: s.Say("pairing.unasked"), Footer: s.Say("setup.or_keys")}}
	}
	return overlay
}

// Close is [Menu.Close], and stops pairing too.
func (s *Setup) Close() Leaving {
	s.pairing.end()
	return s.Menu.Close()
}

func (s *Setup) page() menus.Content {
	if s.draft == Undecided {
		return s.firstQuestion()
	}
	title, lines := s.Say("setup.home_title"), append([]menus.Line{s.BikeLine()}, s.computerLines()...)
	if s.draft == Kiosk {
		title, lines = s.Say("setup.kiosk_title"), append(lines, s.Operator.VenueLines()...)
	}
	finish := menus.Line{Sign: menus.Chosen, Label: s.Say("setup.finish"), Choose: func() { s.setUse(s.draft) }}
	if s.Pages.Bikes.Remembered().Kind == "" {
		finish.About = s.Say("setup.no_bike")
	}
	return menus.Content{Sign: menus.Appliance, Title: title, Note: s.Say("setup.about"), Lines: append(lines, finish, s.BackLine())}
}

func (s *Setup) firstQuestion() menus.Content {
	choice := func(sign menus.Sign, label, about string, use Use) menus.Line {
		return opening(sign, label, about, func() {
			s.draft = use
			s.BackTo(0)
			s.Push(s.page)
		})
	}
	return menus.Content{Sign: menus.Bike, Title: s.Say("setup.title"), Cancel: func() {}, Lines: []menus.Line{
		choice(menus.Town, s.Say("appliance.home"), s.Say("setup.home_about"), Home),
		choice(menus.Rider, s.Say("appliance.kiosk"), s.Say("setup.kiosk_about"), Kiosk),
		s.restoreLine(),
		s.switchOffLine(),
	}}
}
