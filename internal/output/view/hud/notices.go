package hud

import (
	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

func (h *HUD) widest(size float64, lines []string) (width float64) {
	for _, line := range lines {
		width = max(width, h.Width(size, line)+1)
	}
	return width
}

// evenLines wraps text into one line, or into two of about the same length, or failing that into up to four.
func (h *HUD) evenLines(size, width float64, text string) []string {
	if whole := h.Width(size, text); whole > width {
		if even := h.Wrap(size, min(width, 0.6*whole), 2, text); h.widest(size, even) <= width {
			return even
		}
	}
	return h.Wrap(size, width, 4, text)
}

// easedCard says why the load is off, and how to take it up again.
func (h *HUD) easedCard(column *rect) {
	const iconSize = 34
	why := h.now.Eased
	if !why.Holds {
		return
	}
	extra := 2*padding + 1.25*iconSize
	lines := h.evenLines(bodyText, column.W-extra, why.Words)
	width, height := h.widest(bodyText, lines), max(heightOf(lines, bodyText), iconSize)
	resume, canResume := button(hw.EaseOff, h.say("hint.resume")), h.now.CanResume
	if canResume {
		width = max(width, h.hintWidth(resume))
		height = heightOf(lines, bodyText) + hintRow
	}
	room := h.cardAtTop(column, min(column.W, width+extra), height, palette.Gold)
	h.iconAtLeft(&room, canvas.Warning, iconSize, palette.Ink)
	h.paragraph(&room, bodyText, canvas.Left, palette.Ink, lines)
	if canResume {
		h.hint(room, resume)
	}
}

func (h *HUD) lessonCard(column *rect) {
	h.teach(column, h.now.Lesson.Text, h.now.Lesson.Press, accent)
}

// teach says one thing, with the buttons that it speaks of beside it, or over it if they are wide.
func (h *HUD) teach(column *rect, text string, press []hw.Control, colour palette.Colour) {
	const mostKeys = 2
	size := sizeIn(column, bodyText+3)
	keys, keysWidth := press[:min(len(press), mostKeys)], 0.0
	for _, c := range keys {
		keysWidth += h.keyWidth(c) + hintGap
	}
	beside, above := keysWidth, 0.0
	if keysWidth > 0.4*column.W {
		beside, above = 0, hintRow
	}
	lines := h.evenLines(size, column.W-2*padding-beside, text)
	height := max(heightOf(lines, size), keyHeight) + above
	if len(lines) == 0 || !fits(column, height) {
		return
	}
	room := h.colouredCardAtBottom(column, min(column.W, max(h.widest(size, lines)+beside, keysWidth)+2*padding), height, colour)
	var row rect
	if above > 0 {
		row = room.CutTop(above)
	} else {
		row = room.CutLeft(beside)
	}
	for _, c := range keys {
		h.key(&row, c, palette.Ink)
		row.CutLeft(hintGap)
	}
	room = room.Centred(room.W, heightOf(lines, size))
	h.paragraph(&room, size, canvas.Left, palette.White, lines)
}

// promptCard shows what the action button would do, at what cost, or why not.
func (h *HUD) promptCard(column *rect) {
	const iconSize = 26
	prompt, size := h.now.Prompt, sizeIn(column, bodyText+3)
	// A word with a neighbour makes way for a lesson, as two cards would hide the rider. It is not pressed on one who is busy, or only wants to pedal.
	smallTalk := prompt.Target >= sim.Building && (h.now.Lesson.Text != "" || h.isHandsFree() || h.now.Me().CartWeight > 0)
	isDoneForThem := h.isHandsFree() && prompt.Target != sim.NoTarget && prompt.Target <= sim.Deposit
	isAnywhere := prompt.Target == sim.NoTarget // as to finish a road, or to lure the goats
	if h.now.State != play.Action && !isAnywhere || smallTalk || isDoneForThem || prompt.Text == "" && !prompt.Refusal.Holds {
		return
	}
	cost, costWidth := "", 0.0
	if prompt.Cost > 0 {
		cost = h.whole(prompt.Cost)
		costWidth = min(h.Width(bodyText, cost), 80) + 1.25*iconSize + 16
	}
	extra := 2*padding + h.keyWidth(hw.Action) + gap + costWidth
	lines := h.evenLines(size, column.W-extra, prompt.Text)
	refusal := h.Wrap(smallText, column.W-2*padding-1.25*iconSize, 2, prompt.Refusal.Words)
	width := min(column.W, max(h.widest(size, lines)+extra, h.widest(smallText, refusal)+2*padding+1.25*iconSize))
	height := max(heightOf(lines, size), keyHeight)
	if !fits(column, height+heightOf(refusal, smallText+3)) {
		return
	}
	room := h.cardAtBottom(column, width, height+heightOf(refusal, smallText+3))

	row, keyColour := room.CutTop(height), palette.Green
	if prompt.Refusal.Holds {
		keyColour = idleInk
		room.CutTop(3 * leading * float64(len(refusal)))
		h.iconAtLeft(&room, canvas.Warning, iconSize, palette.Red)
		h.paragraph(&room, smallText, canvas.Left, palette.Red, refusal)
	}
	h.key(&row, hw.Action, keyColour)
	row.CutLeft(gap)
	if price := row.CutRight(costWidth); cost != "" {
		price.CutLeft(15)
		h.iconAtLeft(&price, canvas.Sun, iconSize, palette.Orange)
		h.Text(price, bodyText, canvas.Left, palette.Ink, cost)
	}
	row = row.Centred(row.W, heightOf(lines, size))
	h.paragraph(&row, size, canvas.Left, palette.Ink, lines)
}
