package pages

import "pedalvale/internal/play/menus"

// peopleLine leads from the history to those whose stories the rider has heard.
func (p *Pages) peopleLine() menus.Line {
	line := p.link(menus.Rider, p.say("people.title"), "", p.people)
	line.About = p.say("people.about")
	line.Board = &menus.Board{Tallies: []menus.Tally{p.count(menus.Rider, len(p.now.Acquaintances), p.say("people.met"))}}
	return line
}

func (p *Pages) people() menus.Content {
	shown := menus.Content{Sign: menus.Rider, Title: p.say("people.title")}
	for _, each := range p.now.Acquaintances {
		person := each.Person
		board := &menus.Board{Speaker: &person.Look, Said: each.LastWords}
		for _, c := range person.Chapters[:each.Told] {
			board.Rows = append(board.Rows, menus.Row{Sign: menus.Chosen, Label: c.Title, Aside: p.say("people.chapter", "n", c.Number)})
		}
		board.Caption = p.say("people.more")
		if each.Told == len(person.Chapters) {
			board.Caption = p.say("people.ended")
		}
		shown.Lines = append(shown.Lines, menus.Line{
			Sign: menus.Rider, Form: menus.View, Label: person.Name, About: p.say("people.who", "name", person.Name, "title", person.Title),
			Board: board, Choose: p.moveOn,
		})
	}
	shown.Lines = append(shown.Lines, p.backLine())
	return shown
}
