package play

import (
	"strconv"

	"pedalvale/geom"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
)

func (m *menuFlow) startMenu() menus.Content {
	lines := append(m.waysToSetOff(), m.journeys(m.game.IsUnvisited, "menu.follow")...)
	if len(m.townLines()) > 0 {
		lines = append(lines, menus.Line{Label: m.words.Say("menu.lands"), Sign: menus.Town, Choose: func() { m.stack.Push(m.townMenu) }})
	}
	lines = append(m.withDoors(lines), m.quitLine())
	note := m.aboutTheTown()
	if m.padLost {
		note = m.words.Say("menu.no_pad")
	}
	return menus.Content{Fixed: true, Title: Title, Note: note, Lines: lines}
}

func (m *menuFlow) aboutTheTown() string {
	village := m.game.Village()
	return m.words.Say("menu.valley", "town", m.words.townName(), "seed", strconv.FormatUint(village.Seed, 10), "n", len(village.Folk.People))
}

// waysToSetOff always gives the first the same key, so that the choice stays there as plans come and go.
func (m *menuFlow) waysToSetOff() []menus.Line {
	first := menus.Line{Key: "ride", Label: m.words.Say("menu.continue"), Sign: menus.Ride, Choose: m.resume}
	if m.today != (coach.ShapedRide{}) && !m.player.Coach.Active() && m.player.Rematch == (geom.Vec2{}) {
		first.Label = m.words.Say("menu.today")
		first.Value = RideInBrief(m.words.Book, m.today)
		first.Choose = m.rideToday
		return []menus.Line{first, {Label: m.words.Say("training.free"), Sign: menus.Bike, Choose: m.resume}}
	}
	if m.game.Village().Tick == 0 {
		first.Label = m.words.Say("menu.begin")
	}
	return []menus.Line{first}
}

func (m *menuFlow) rideToday() {
	plan := coach.Plan{Shaped: m.today}
	m.follow(plan)
	m.instead = plan
	m.resume()
}

// journeys has a line for some of the rider's other lands. There are none while others ride in this one.
func (m *menuFlow) journeys(isListed func(sim.Homeland) bool, key string) (lines []menus.Line) {
	for _, to := range m.game.Homelands() {
		if isListed(to) && !m.setup.Together {
			label := m.words.Say(key, "land", m.words.Name("landscapes", string(to.Landscape)))
			lines = append(lines, menus.Line{Label: label, Sign: menus.NextValley, Choose: func() { m.request, m.destination = Travel, to }})
		}
	}
	return lines
}

func (m *menuFlow) townMenu() menus.Content {
	back := menus.Line{Label: m.words.Say("hint.back"), Sign: menus.Back, Choose: m.stack.Back}
	return menus.Content{Sign: menus.Town, Title: m.words.Say("menu.lands"), Note: m.aboutTheTown(), Lines: append(m.townLines(), back)}
}

// townLines name this town, or lead to the rider's others.
func (m *menuFlow) townLines() (lines []menus.Line) {
	if m.setup.Pages && !m.setup.Shared && !m.isGuest() {
		naming := m.doorLine(menus.Door{Sign: menus.Town, Key: "menu.town"})
		naming.Form = menus.Link
		lines = append(lines, naming)
	}
	if m.setup.Together {
		return lines
	}
	lines = append(lines, m.journeys(func(to sim.Homeland) bool { return !m.game.IsUnvisited(to) }, "menu.travel")...)
	if m.setup.OtherValleys {
		lines = append(lines, m.asking(m.words.Say("menu.next_valley"), menus.NextValley, NextValley))
	}
	fresh := m.asking(m.words.Say("menu.new_valley"), menus.NewValley, NewValley)
	fresh.About = m.words.Say("menu.new_valley_about")
	return append(lines, fresh)
}
