package pages

import (
	"strings"
	"time"

	"pedalvale/internal/session/link"
	"pedalvale/internal/session/nearby"
	"pedalvale/internal/session/together"
)

// lobby is what the pages have open on the network. Nothing is, unless the rider hosts or is looking at the list of hosts.
type lobby struct {
	// door is nil unless the rider has chosen to host from the menu.
	door *link.Door
	// number is what the door is announced by, beside the town's name.
	number  int
	search  *nearby.Search
	pairing *link.Pairing
	// These are set as their pages are shown, and cleared with each tick.
	showsHosts, showsPairing, showsKnock bool
}

func (p *Pages) host() {
	door, err := link.Open("", link.Rules{Version: p.Version, TakesKnocks: true})
	if err != nil {
		p.tellOf(err)
		return
	}
	number := nearby.DrawNumber()
	stop, err := nearby.Announce(p.now.TownName, number, door.Address().Port)
	if err != nil {
		door.Close()
		p.stack.Tell(p.say("together.no_network"))
		return
	}
	p.lobby.door = door
	p.lobby.number = number
	p.session.Party.WantsPartner = true
	p.session.Party.Host(together.DoorOf(door), func() {
		stop()
		door.Close()
		p.lobby.door = nil
	})
}

func (p *Pages) knock() *link.Knock {
	if p.lobby.door == nil {
		return nil
	}
	return p.lobby.door.Knocking()
}

// tendLobby is for each tick, once the open page has been shown. It returns a line for a host who has yet to see a knock, or nothing.
func (p *Pages) tendLobby() (warning string) {
	const trying = 15 * time.Second
	l := &p.lobby
	if l.pairing != nil {
		if caller := l.pairing.State().Caller; caller != nil && l.showsPairing {
			p.session.Party.Trying = trying
			p.session.Party.IsOptional = true
			p.session.Party.Join(together.CallerOf(caller))
			p.stack.BackTo(1)
			l.showsPairing = false
		}
	}
	if l.pairing != nil && !l.showsPairing {
		l.pairing.Cancel()
		l.pairing = nil
	}
	if l.search != nil && !l.showsHosts {
		l.search.Stop()
		l.search = nil
	}
	if knock := p.knock(); knock != nil && !l.showsKnock {
		warning = strings.Join([]string{p.asker(knock), p.say("together.how_to_answer")}, ". ")
	}
	l.showsHosts = false
	l.showsPairing = false
	l.showsKnock = false
	return warning
}
