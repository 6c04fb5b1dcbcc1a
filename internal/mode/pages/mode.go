package pages

import (
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
)

// Join gives the pages the session whose rider and plan they change.
func (p *Pages) Join(access session.Access) error {
	p.session = access
	return nil
}

// Before works the open page, and has the Start menu offer today's ride.
func (p *Pages) Before(c hw.Controls) session.Request {
	p.noteFitness()
	return session.Request{Controls: p.Take(c), Constraints: play.Constraints{Today: p.today()}}
}

// After lays the open page over the game's menu.
func (p *Pages) After(now *play.View, _ hw.Load) session.Overlay {
	menu := p.Over(now)
	return session.Overlay{Menu: &menu, Warning: p.tendLobby()}
}
