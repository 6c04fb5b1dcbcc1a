package hud

import (
	"cmp"

	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
)

const menuPadding = 22

func (h *HUD) menuHints() [2]hint {
	move := hint{does: h.say("hint.move"), first: hw.Previous, second: hw.Next}
	// Both pairs move, and arrows are plainer than letters.
	if _, drawn := keySigns[h.labelOf(hw.Next)]; !drawn && keySigns[h.labelOf(hw.Brake)] != (keySign{}) {
		move.first, move.second = hw.Forward, hw.Brake
	}
	return [...]hint{move, button(hw.Action, h.say("hint.choose"))}
}

// start has the menu at the left and the title at the right, over the village that the camera circles.
func (h *HUD) start(room rect) {
	const menuWidth, titleWidth = 510, 500
	room = room.Inset(8, 0)
	h.list(h.menuCard(room.CutLeft(menuWidth), 0))
	room.CutLeft(gap)
	h.titleCard(room.CutRight(min(room.W, titleWidth)))
}

func (h *HUD) titleCard(column rect) {
	const crest, crestRow, titleRow, bikeRow, bikeIcon = 84, 58, 80, 36, 34
	menu := &h.now.Menu
	note := h.evenLines(bodyText, column.W-2*padding, menu.Note)
	height := crestRow + titleRow + heightOf(note, bodyText)
	if menu.Bike != "" {
		height += bikeRow
	}
	room := h.cardAtTop(&column, column.W, height, palette.Paper)
	h.crest(room.CutTop(crestRow).Centre(), crest)
	h.Text(room.CutTop(titleRow), 80, canvas.Middle, palette.Ink, cmp.Or(menu.Title, play.Title))
	h.paragraph(&room, bodyText, canvas.Middle, palette.FadedInk, note)
	if menu.Bike != "" {
		row := room.Centred(min(room.W, h.Width(smallText, menu.Bike)+1.25*bikeIcon+1), room.H)
		h.iconAtLeft(&row, canvas.Bicycle, bikeIcon, accent)
		h.Text(row, smallText, canvas.Left, accent, menu.Bike)
	}
}

// crest is a bicycle between firs.
func (h *HUD) crest(centre point, size float64) {
	h.Icon(canvas.Bicycle, centre, size, 0, palette.Red)
	for _, side := range [...]float64{-1, 1} {
		h.Icon(canvas.Fir, point{X: centre.X + side*0.86*size, Y: centre.Y}, 0.68*size, 0, palette.Green)
		h.Icon(canvas.Fir, point{X: centre.X + side*1.34*size, Y: centre.Y + 0.11*size}, 0.46*size, 0, palette.Lush)
	}
}

// paused widens for a long note, such as the safety notice, and sets that as a paragraph.
func (h *HUD) paused(room rect) {
	const titleRow, shortNote = 72, 3
	width, align, colour := 560.0, canvas.Middle, palette.FadedInk
	note := h.Wrap(bodyText, width-2*menuPadding, shortNote+1, h.now.Menu.Note)
	if len(note) > shortNote {
		width, align, colour = min(room.W, 940), canvas.Left, palette.Ink
		spare := room.H - 2*menuPadding - titleRow - itemRow - hintRow - 2*gap
		note = h.Wrap(bodyText, width-2*menuPadding, int(spare/(bodyText*leading)), h.now.Menu.Note)
	}
	inner := h.menuCard(room.Centred(width, room.H), titleRow+heightOf(note, bodyText)+gap)
	h.Text(inner.CutTop(titleRow), 54, canvas.Middle, palette.Ink, h.now.Menu.Title)
	h.paragraph(&inner, bodyText, align, colour, note)
	inner.CutTop(gap)
	h.list(inner)
}

// menuCard draws a card and its hints in the middle of a column, and returns the room for a heading and the items.
func (h *HUD) menuCard(column rect, heading float64) rect {
	hints := h.menuHints()
	_, hintsHeight := h.hintsSize(column.W-2*menuPadding, hints[:])
	fixed := heading + hintsHeight + gap + 2*menuPadding
	each := rowHeight(column.H-fixed, len(h.now.Menu.Items))
	rows := min(len(h.now.Menu.Items), int((column.H-fixed)/each+0.01))
	inner := h.sheet(column.Centred(column.W, fixed+float64(rows)*each))
	h.hints(inner.CutBottom(hintsHeight), hints[:])
	inner.CutBottom(gap)
	return inner
}

// sheet draws the large card of a menu, and returns the room inside it.
func (h *HUD) sheet(card rect) rect {
	h.Card(card, 28, palette.Paper)
	return card.Inset(menuPadding, menuPadding)
}
