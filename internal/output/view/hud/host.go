package hud

import (
	"slices"
	"strings"

	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
)

// hides reports whether the rider has asked not to see any of some figures, or a study keeps one from them.
func (h *HUD) hides(figures menus.Figure) bool {
	const numbers = menus.ShownCadence | menus.ShownPower | menus.ShownPulse | menus.ShownSpeed
	return h.now.Host.Hidden&figures != 0 || h.Style.HideFigures && figures&numbers != 0
}

// ShowsValley is false where the HUD covers the whole screen, so that there is no scene to draw.
func ShowsValley(s *play.View) bool { return !s.Host.Dark && !s.Constraints.Plain }

// hostsCard is a study's or a kiosk's message.
func (h *HUD) hostsCard(room rect) {
	const titleSize, figureRow = 46, 84
	card := h.now.Host.Card
	if card == nil {
		return
	}
	width, size := min(room.W, 860), float64(largeText)
	if card.Aside || len(card.Text) > 160 {
		size = bodyText
	}
	height := titleSize * leading
	if len(card.Figures) > 0 {
		height += figureRow
	}
	if card.Footer != "" {
		height += gap + bodyText*leading
	}
	lines := h.Wrap(size, width-4*padding, int((room.H-height-4*padding)/(size*leading)), card.Text)
	if height += heightOf(lines, size); !card.Aside {
		room = room.Centred(room.W, height+2*padding)
	}
	room = h.cardAtBottom(&room, width, height).Inset(padding, 0)
	h.Text(room.CutTop(titleSize*leading), titleSize, canvas.Middle, accent, card.Title)
	h.paragraph(&room, size, canvas.Middle, palette.Ink, lines)
	if card.Footer != "" {
		h.Text(room.CutBottom(bodyText*leading), bodyText, canvas.Middle, palette.FadedInk, card.Footer)
		room.CutBottom(gap)
	}
	each := room.W / float64(max(1, len(card.Figures)))
	for _, figure := range card.Figures {
		cell := room.CutLeft(each).Inset(gap/2, 4)
		h.Text(cell.CutTop(smallText*leading), smallText, canvas.Middle, palette.FadedInk, figure.Label)
		h.Text(cell, smallFigure, canvas.Middle, palette.Ink, figure.Value)
	}
}

// timeCard has the part of a visit, and how long is left of it.
func (h *HUD) timeCard(column *rect) {
	host := &h.now.Host
	if host.Left == 0 || h.hides(menus.ShownTime) || !fits(column, lineRow) {
		return
	}
	room := h.cardAtTop(column, min(column.W, 320), lineRow, palette.Paper).Inset(0, -4)
	h.iconAtLeft(&room, canvas.Stopwatch, 28, palette.Blue)
	room.CutRight(h.Text(room, largeText, canvas.Right, palette.Ink, h.timeLeft(host.Left)) + gap)
	h.Text(room, bodyText, canvas.Left, palette.FadedInk, h.capital(host.Title))
}

// questionCard takes the whole width, since a scale may have 21 steps.
func (h *HUD) questionCard(room *rect) {
	const answerRow = 62
	q := h.now.Host.Question
	if q == nil {
		return
	}
	width := min(room.W, 1000)
	lines := h.Wrap(largeText, width-2*padding, 4, q.Text)
	intro := h.Wrap(smallText, width-2*padding, 4, q.Intro)
	each := (width - 2*padding) / float64(len(q.Choices))
	// Words that would be cut short in their cells are given whole for the chosen one.
	spellsOut := !q.Scale && slices.ContainsFunc(q.Choices, func(choice string) bool { return h.Width(smallText, choice) > each-gap })
	height := heightOf(intro, smallText) + heightOf(lines, largeText) + gap + answerRow + gap + hintRow
	if q.Scale || spellsOut {
		height += lineRow
	}
	card := h.cardAtTop(room, width, height, palette.Paper)
	h.paragraph(&card, smallText, canvas.Middle, palette.FadedInk, intro)
	h.paragraph(&card, largeText, canvas.Middle, palette.Ink, lines)
	card.CutTop(gap)
	row := card.CutTop(answerRow)
	for i, choice := range q.Choices {
		cell, fill, ink := row.CutLeft(each).Inset(3, 0), palette.Parchment, palette.Ink
		if i == q.Chosen {
			fill, ink = accent, palette.White
		} else {
			cell = cell.Inset(0, 7)
		}
		h.Round(cell, 10, fill)
		h.choiceLabel(cell.Inset(3, 0), ink, choice)
	}
	if spellsOut {
		below := card.CutTop(lineRow)
		if q.Chosen >= 0 {
			h.Text(below, bodyText, canvas.Middle, accent, q.Choices[q.Chosen])
		}
	}
	if q.Scale {
		ends := card.CutTop(lineRow)
		h.Text(ends.CutLeft(ends.W/2).Inset(4, 0), smallText, canvas.Left, palette.FadedInk, q.Low)
		h.Text(ends.Inset(4, 0), smallText, canvas.Right, palette.FadedInk, q.High)
	}
	card.CutTop(gap)
	all := [...]hint{{does: h.say("study.choose"), first: hw.Previous, second: hw.Next}, button(hw.Action, h.say("study.answer")), button(hw.Cancel, h.say("study.skip"))}
	all[1].idle = q.Chosen < 0
	hints := all[:2]
	if q.MaySkip {
		hints = all[:]
	}
	for _, each := range hints {
		share := card.CutLeft((width - 2*padding) / float64(len(hints)))
		h.hint(share.Centred(min(share.W, h.hintWidth(each)), share.H), each)
	}
}

// choiceLabel takes two small lines where one would not do.
func (h *HUD) choiceLabel(cell rect, ink palette.Colour, label string) {
	const size = 18
	if h.Width(smallText, label) <= cell.W || !strings.Contains(label, " ") {
		h.Text(cell, bodyText+3, canvas.Middle, ink, label)
		return
	}
	lines := h.Wrap(size, cell.W, 2, label)
	cell = cell.Centred(cell.W, heightOf(lines, size))
	h.paragraph(&cell, size, canvas.Middle, ink, lines)
}

// plain is cycling with no game: the figures that may be seen, and nothing to look at.
func (h *HUD) plain(room rect) {
	const tileWidth, tileHeight = 290, 110
	h.questionCard(&room)
	middle := room.Centred(min(room.W, 680), room.H)
	h.timeCard(&middle)
	h.easedCard(&middle)
	h.warningCard(&middle, 3)
	h.cueCard(&middle)
	shown := h.visibleReadings()
	if !h.now.Coach.Sets {
		r := h.now.Me()
		shown = append(shown, labelled{h.whole(float64(r.Gear)), h.say("hud.gear", "n", r.Gears)})
	}
	if len(shown) == 0 || !fits(&middle, tileHeight) {
		return
	}
	row := rect{X: room.X, Y: middle.Y, W: room.W, H: middle.H}.Centred(min(room.W, tileWidth*float64(len(shown))), tileHeight+2*padding)
	each := row.W / float64(len(shown))
	for _, figure := range shown {
		tile := h.card(row.CutLeft(each).Inset(gap/2, 0), palette.Paper)
		h.Text(tile.CutBottom(lineRow), bodyText, canvas.Middle, palette.FadedInk, figure.unit)
		h.Text(tile, largeFigure, canvas.Middle, palette.Ink, figure.value)
	}
}

type labelled struct{ value, unit string }

// visibleReadings is good until the next call.
func (h *HUD) visibleReadings() []labelled {
	r, shown := h.now.Me().Reading, h.readings[:0]
	if !h.hides(menus.ShownPower) {
		shown = append(shown, labelled{reading(h, r.Power), h.wattsUnit()})
	}
	if !h.hides(menus.ShownCadence) {
		shown = append(shown, labelled{reading(h, r.Cadence), h.say("units.rpm")})
	}
	if !h.hides(menus.ShownPulse) && r.Pulse.Known {
		shown = append(shown, labelled{reading(h, r.Pulse), h.say("study.pulse")})
	}
	return shown
}

// someFiguresCard stands in for the effort card when that may not show everything.
func (h *HUD) someFiguresCard(column *rect) {
	shown, height := h.visibleReadings(), 0.0
	if len(shown) > 0 {
		height += figureRow
	}
	if !h.hides(menus.ShownEffort) {
		height += stripRow - 10 + min(height, 10)
	}
	if height == 0 {
		return
	}
	room := h.cardAtBottom(column, column.W, height)
	if !h.hides(menus.ShownEffort) {
		h.effort(room.CutBottom(stripRow-10), h.now.Me().Effort)
	}
	row := room.CutTop(figureRow)
	for _, figure := range shown {
		h.figure(row.CutLeft(room.W/float64(len(shown))), figure.value, figure.unit)
	}
}
