package pages

import (
	"pedalvale/internal/play/menus"
)

// curiosLine leads from the history to the valley's curios, and shows the latest beside it.
func (p *Pages) curiosLine() menus.Line {
	const latest = 5
	board, found := new(menus.Board), 0
	for _, c := range p.now.Curios {
		if c.Found {
			found++
			board.Rows = append([]menus.Row{{Sign: menus.Curio, Label: c.Name, Aside: p.whole(float64(found))}}, board.Rows...)
		}
	}
	board.Rows = board.Rows[:min(found, latest)]
	board.Tallies = []menus.Tally{{Sign: menus.Curio, Value: p.say("hud.out_of", "n", found, "all", len(p.now.Curios)), Name: p.say("curios.found")}}
	line := p.link(menus.Curio, p.say("curios.title"), "", p.curios)
	line.About = p.say("curios.about")
	line.Board = board
	return line
}

// curios names those found, and of the next says only where it will lie.
func (p *Pages) curios() menus.Content {
	shown, hinted := menus.Content{Sign: menus.Curio, Title: p.say("curios.title")}, false
	for _, c := range p.now.Curios {
		switch place := p.Words.Name("places", c.Near); {
		case c.Found:
			shown.Lines = append(shown.Lines, menus.Line{Sign: menus.Curio, Form: menus.View, Label: c.Name, About: c.Note, Choose: p.moveOn})
		case !hinted:
			hinted = true
			shown.Lines = append(shown.Lines, menus.Line{
				Sign: menus.NextValley, Form: menus.View, Label: p.say("curios.next"), About: p.say("curios.next_about", "place", place), Choose: p.moveOn,
			})
		}
	}
	shown.Lines = append(shown.Lines, p.backLine())
	return shown
}
