package pages

import (
	"slices"

	"pedalvale/internal/content/story"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
)

// keepsakeLines lead from the history to whatever the rider has of their own.
func (p *Pages) keepsakeLines() (lines []menus.Line) {
	if len(p.now.Journal) > 0 {
		line := p.link(menus.Town, p.say("journal.title"), "", p.journal())
		line.About = p.say("journal.about")
		line.Board = p.pageBoard(p.now.Journal[len(p.now.Journal)-1])
		lines = append(lines, line)
	}
	if len(p.now.Gifts) > 0 {
		line := p.link(menus.Bike, p.say("kit.title"), "", p.kit)
		line.About = p.say("kit.about")
		line.Board = &menus.Board{Tallies: []menus.Tally{p.count(menus.Bike, len(p.now.Gifts), p.say("kit.gifts", "n", len(p.now.Gifts)))}}
		lines = append(lines, line)
	}
	if len(p.now.Acquaintances) > 0 {
		lines = append(lines, p.peopleLine())
	}
	if len(p.now.Curios) > 0 {
		lines = append(lines, p.curiosLine())
	}
	return lines
}

// journal has the latest ride first.
func (p *Pages) journal() menus.Page {
	shown := menus.Content{Sign: menus.Town, Title: p.now.TownName}
	for i, page := range slices.Backward(p.now.Journal) {
		shown.Lines = append(shown.Lines, menus.Line{Sign: menus.Town, Form: menus.View, Label: p.say("journal.ride", "n", i+1), Board: p.pageBoard(page), Choose: p.moveOn})
	}
	shown.Lines = append(shown.Lines, p.backLine())
	return func() menus.Content { return shown }
}

func (p *Pages) pageBoard(page sim.Page) *menus.Board {
	return &menus.Board{Streets: page.Streets, Structures: page.Structures, Tallies: []menus.Tally{
		p.count(menus.Best, page.Renown, p.say("journal.renown")), p.count(menus.Rider, page.Villagers, p.say("gains.arrived", "n", page.Villagers)),
	}}
}

// kit has a dial for each slot in which the rider has a choice.
func (p *Pages) kit() menus.Content {
	var lines []menus.Line
	for _, slot := range story.Slots {
		owned := slices.DeleteFunc(slices.Clone(p.now.Gifts), func(g *story.Gift) bool { return g.Slot != slot })
		if len(owned) == 0 {
			continue
		}
		worn := *p.now.Me().Kit.In(slot)
		line := menus.Line{Sign: menus.Bike, Label: p.Words.Name("slots", string(slot)), Value: p.say("kit.plain")}
		if worn != nil {
			line.Value = worn.Name
			line.About = worn.Note
		}
		lines = append(lines, dial(line, 1+slices.Index(owned, worn), len(owned), func(i int) {
			order := sim.Wear{Slot: slot}
			if i > 0 {
				order.Gift = owned[i-1].ID
			}
			p.session.Wear(order)
		}))
	}
	return menus.Content{Sign: menus.Bike, Title: p.say("kit.title"), Note: p.say("kit.about"), Lines: append(lines, p.backLine())}
}
