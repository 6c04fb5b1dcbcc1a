package pages

import (
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
)

// townName offers a few names for the town, so that no typing is needed, and the keyboard for any other.
func (p *Pages) townName() menus.Page {
	const offered = 4
	first := 0
	return func() menus.Content {
		var lines []menus.Line
		for nth := first; nth < first+offered; nth++ {
			name := play.SuggestedName(p.Words, p.now.Seed, nth)
			line := menus.Line{Sign: menus.Town, Label: name, Choose: func() { p.nameTown(name) }}
			if name == p.now.TownName {
				line.Sign = menus.Chosen
			}
			lines = append(lines, line)
		}
		lines = append(lines,
			menus.Line{Sign: menus.Reset, Label: p.say("town.more_names"), Choose: func() { first += offered }},
			menus.Line{Sign: menus.Text, Form: menus.Link, Label: p.say("town.type_a_name"), Choose: p.typeTownName},
			p.backLine(),
		)
		return menus.Content{Sign: menus.Town, Title: p.say("town.naming"), Note: p.say("town.about", "name", p.now.TownName), Lines: lines}
	}
}

func (p *Pages) typeTownName() {
	p.stack.Push(p.typing(p.say("town.naming"), p.now.Town.Name, sim.LongestTownName, p.nameTown))
}

func (p *Pages) nameTown(name string) {
	if name == "" {
		p.stack.Tell(p.say("typing.empty"))
		return
	}
	p.session.NameTown(name)
	p.stack.BackTo(0)
}
