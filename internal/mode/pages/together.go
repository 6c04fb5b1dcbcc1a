package pages

import (
	"strings"

	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/session"
	"pedalvale/internal/session/link"
	"pedalvale/internal/session/nearby"
)

// leadingKey keeps the choice on a page's first line, as that changes with the state of things.
const leadingKey = "1"

// together is the page behind the menus' door.
func (p *Pages) together() menus.Content {
	party := p.session.Party
	if knock := p.knock(); knock != nil {
		return p.knocking(knock)
	}
	page := menus.Content{Sign: menus.Together, Title: p.say("together.title"), Note: p.say("together.about")}
	isAtStart := p.now.State == play.Start
	switch {
	case party.IsHosting():
		page.Note = p.say("together.hosting", "names", p.roster())
		if p.lobby.door != nil {
			page.Title = p.say("together.listed_as", "town", p.now.TownName, "number", p.lobby.number)
		}
		page.Lines = append(page.Lines, menus.Line{Key: leadingKey, Sign: menus.Ride, Label: p.say("together.go"), Choose: func() { p.stack.BackTo(0) }},
			p.choice(menus.Delete, "together.take_down", "together.take_down_about", &party.AllowsTakingDown))
	case party.IsJoined():
		page.Note = p.say("together.joined_town", "town", p.now.TownName, "names", p.roster())
		page.Lines = append(page.Lines, menus.Line{Key: leadingKey, Sign: menus.Ride, Label: p.say("together.go"), Choose: func() { p.stack.BackTo(0) }})
	case isAtStart:
		page.Lines = append(page.Lines,
			menus.Line{Key: leadingKey, Sign: menus.Town, Label: p.say("together.host"), About: p.say("together.host_about"), Choose: p.host},
			p.link(menus.Together, p.say("together.join"), "", p.hosts))
	default:
		page.Note = p.say("together.at_start")
	}
	if !party.IsJoined() {
		page.Lines = append(page.Lines, p.choice(menus.Rider, "together.partner", "together.partner_about", &party.WantsPartner))
	}
	if isShared := party.IsHosting() || party.IsJoined(); isShared {
		page.Lines = append(page.Lines, p.choice(menus.Pulse, "together.share_pulse", "together.share_pulse_about", &party.SharesPulse))
		if isAtStart {
			page.Lines = append(page.Lines, menus.Line{Sign: menus.Quit, Label: p.say("together.end"), Choose: party.End})
		}
	}
	page.Lines = append(page.Lines, p.backLine())
	return page
}

// choice takes the keys of its words.
func (p *Pages) choice(sign menus.Sign, label, about string, chosen *bool) menus.Line {
	return p.toggle(menus.Line{Sign: sign, Label: p.say(label), About: p.say(about)}, *chosen, func(on bool) { *chosen = on })
}

// roster names those in the valley.
func (p *Pages) roster() string {
	var names []string
	for i := range p.now.Riders {
		if r := &p.now.Riders[i]; !r.IsGone && !r.IsVillager {
			names = append(names, play.NameOf(p.Words, r.Who))
		}
	}
	return strings.Join(names, ", ")
}

// knocking has its lines' keys change with the code, so that a press that was meant for anything else turns the guest away.
func (p *Pages) knocking(knock *link.Knock) menus.Content {
	p.lobby.showsKnock = true
	yes, no := "+"+knock.Code, "-"+knock.Code
	return menus.Content{
		Sign: menus.Together, Title: p.asker(knock), Note: p.say("together.compare"), Board: &menus.Board{Code: knock.Code},
		First: no, Cancel: func() { knock.Answer(false) },
		Lines: []menus.Line{
			{Key: yes, Sign: menus.Chosen, Label: p.say("together.let_in"), Choose: func() { knock.Answer(true) }},
			{Key: no, Sign: menus.Back, Label: p.say("together.turn_away"), Choose: func() { knock.Answer(false) }},
		},
	}
}

func (p *Pages) asker(knock *link.Knock) string {
	if knock.Name == "" {
		return p.say("together.someone_asks")
	}
	return p.say("together.asks", "name", knock.Name)
}

func (p *Pages) hosts() menus.Content {
	p.lobby.showsHosts = true
	if p.lobby.search == nil {
		p.lobby.search = nearby.StartSearch()
	}
	page := menus.Content{Sign: menus.Together, Title: p.say("together.join"), Note: p.say("together.looking")}
	found, err := p.lobby.search.Found()
	if err != nil {
		page.Note = p.say("together.no_network")
	}
	first := menus.Line{Key: leadingKey, Form: menus.Barred, Sign: menus.Time, Label: p.say("together.none_yet"), Choose: func() {}}
	for _, host := range found {
		page.Note = p.say("together.choose_host")
		line := menus.Line{Key: host.Address, Sign: menus.Town, Label: host.Town, Choose: func() { p.knockAt(host) }}
		if host.Number != 0 {
			line.Value = p.say("together.number", "number", host.Number)
		}
		page.Lines = append(page.Lines, line)
	}
	if len(page.Lines) == 0 {
		page.Lines = append(page.Lines, first)
	}
	page.Lines[0].Key = leadingKey
	page.Lines = append(page.Lines, p.backLine())
	return page
}

func (p *Pages) knockAt(host nearby.Host) {
	pairing := link.Pair(host.Address, p.Version, p.session.Riders.Current().CalledName())
	p.lobby.pairing = pairing
	isConfirmed := false
	p.stack.Push(func() menus.Content {
		p.lobby.showsPairing = true
		page := menus.Content{Sign: menus.Together, Title: p.say("together.join_town", "town", host.Town), Note: p.say("together.calling")}
		state, back := pairing.State(), p.backLine()
		back.Key = back.Label
		if state.Code != "" {
			page.Board = &menus.Board{Code: state.Code}
			page.Note = p.say("together.waiting_for_host")
		}
		switch {
		case state.Err != nil:
			page.Note = session.WhyParted(p.Words, state.Err)
		case state.Code != "" && !isConfirmed:
			page.Note = p.say("together.compare")
			back.Label = p.say("together.other_code")
			page.Lines = append(page.Lines, menus.Line{Key: leadingKey, Sign: menus.Chosen, Label: p.say("together.same_code"), Choose: func() {
				isConfirmed = true
				pairing.Confirm()
			}})
		}
		page.Lines = append(page.Lines, back)
		return page
	})
}
