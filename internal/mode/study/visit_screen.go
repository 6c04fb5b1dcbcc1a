package study

import (
	"cmp"

	"pedalvale/internal/content/words"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
)

func (v *Visit) screen(s *play.View) *menus.Host {
	phase := v.clock.phase()
	host := menus.Host{Title: phase.Name, Hidden: v.Condition.Hidden, Left: max(0, phase.For-v.clock.inPhase())}
	host.Question = cmp.Or(v.prompter.showing(), v.forms().showing())
	switch {
	case v.forms() != nil:
		host.Bare = true
	case phase.Rest:
		return v.restScreen(s, host)
	case v.clock.leavingRest > 0:
		host.Bare = true
	case !v.clock.running && s.State != play.Paused:
		host.Card = &menus.Card{Title: s.Words.Say("study.begin"), Aside: true}
	}
	return &host
}

// restScreen has the phase's own words and its time, or else its question, or else why it waits.
func (v *Visit) restScreen(s *play.View, host menus.Host) *menus.Host {
	host.Bare = true
	if host.Question != nil {
		return &host
	}
	host.Card = &menus.Card{Title: s.Words.Say("study.rest"), Text: v.clock.phase().Text}
	switch {
	case s.Constraints.Held.Holds:
		host.Card.Footer = s.Constraints.Held.Words
	case v.stopLimit.verdict == pulseMissing:
		host.Card.Footer = s.Words.Say("study.no_pulse")
	case host.Hidden&menus.ShownTime == 0 && host.Left > 0:
		host.Card.Footer = s.Words.Duration(host.Left)
	}
	return &host
}

func (v *Visit) thanks(book *words.Book) *menus.Host {
	card := &menus.Card{Title: book.Say("study.over")}
	if v.Outcome == Stopped {
		card.Text = book.Say("study.stopped")
	}
	return &menus.Host{Bare: true, Card: card}
}
