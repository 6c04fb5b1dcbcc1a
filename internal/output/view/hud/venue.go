package hud

import (
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
)

// venueCards has a kiosk's name, the day's board and a visitor's code. It leaves in room what the host's card may take.
func (h *HUD) venueCards(room *rect) {
	h.venueName(room)
	h.codeCard(room)
	h.daysBoard(*room)
}

func (h *HUD) venueName(room *rect) {
	const size = 52
	name := h.now.Host.Venue
	if name == "" {
		return
	}
	inner := h.cardAtTop(room, min(room.W, h.Width(size, name)+6*padding), size, palette.Paper)
	h.Text(inner.Inset(0, -padding/2), size, canvas.Middle, palette.Ink, name)
}

// codeCard takes a column at the left.
func (h *HUD) codeCard(room *rect) {
	const widest = 350
	code := h.now.Host.Code
	if code == nil {
		return
	}
	column := room.CutLeft(min(widest, 0.35*room.W))
	room.CutLeft(gap)
	side := column.W - 2*padding
	caption := h.Wrap(smallText, side, 2, code.Caption)
	inner := h.card(column.Centred(column.W, side+heightOf(caption, smallText)+2*padding), palette.White)
	h.Squares(inner.CutTop(side), code.Dark, palette.Ink.Shade(0))
	h.paragraph(&inner, smallText, canvas.Middle, palette.Ink, caption)
}

// daysBoard hangs at the top right, and keeps above the card at the bottom.
func (h *HUD) daysBoard(room rect) {
	const width, titleRow, row, cardBelow = 500, 40, 38, 270
	board := h.now.Host.Board
	if board == nil {
		return
	}
	rows := board.Rows[:min(len(board.Rows), max(0, int((room.H-cardBelow-titleRow)/row)))]
	if len(rows) == 0 {
		return
	}
	column := room.CutRight(min(room.W, width))
	inner := h.cardAtTop(&column, column.W, titleRow+row*float64(len(rows)), palette.Paper)
	h.Text(inner.CutTop(titleRow), itemText, canvas.Left, accent, board.Caption)
	for i := range rows {
		line, sign := inner.CutTop(row), emblemFor(rows[i].Sign)
		h.iconAtLeft(&line, sign.icon, 28, sign.colour)
		h.Text(line.CutRight(100), bodyText, canvas.Right, palette.Ink, rows[i].Value)
		h.Text(line.CutRight(90), smallText, canvas.Right, palette.FadedInk, rows[i].Aside)
		line.CutRight(gap / 2)
		h.Text(line, bodyText, canvas.Left, palette.Ink, rows[i].Label)
	}
}
