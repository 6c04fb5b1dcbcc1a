package hud

import (
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
)

var shortageCard = palette.Paper.Mix(palette.Orange, 0.2)

// shortagesInBrief only names them, and leaves room for the news.
func (h *HUD) shortagesInBrief(column *rect) {
	const row, most = 32, 2
	shortages := h.now.Shortages[:min(len(h.now.Shortages), most)]
	height := float64(len(shortages))*row - padding
	if len(shortages) == 0 || !fits(column, height+oneToast+gap) {
		return
	}
	room := h.cardAtTop(column, column.W, height, shortageCard).Inset(0, -padding/2)
	for i := range shortages {
		h.shortageTitle(room.CutTop(row), i, smallText+2)
	}
}

func (h *HUD) shortageTitle(row rect, i int, size float64) {
	sign := emblemOf(h.now.Shortages[i].Good)
	h.iconAtLeft(&row, sign.icon, 28, sign.colour)
	h.Text(row, size, canvas.Left, palette.Ink, h.now.Shortages[i].Title)
}

// shortagesInFull gives each its cause, and as many ways to mend it as there is room for. Several take turns.
func (h *HUD) shortagesInFull(column *rect) {
	const titleRow, bullet, size, turnSeconds, mostMends = 32, 20, smallText - 1, 7, 4
	if len(h.now.Shortages) == 0 {
		return
	}
	turn := int(h.outlook.Seconds/turnSeconds) % len(h.now.Shortages)
	shortage, width := &h.now.Shortages[turn], column.W-2*padding
	why := h.Wrap(size, width, 2, shortage.Why)
	height := titleRow + heightOf(why, size)
	if !fits(column, height) {
		h.shortagesInBrief(column)
		return
	}
	var mends [mostMends][]string
	for i := range min(len(shortage.Mends), mostMends) {
		lines := h.Wrap(size, width-bullet, 2, shortage.Mends[i])
		if !fits(column, height+heightOf(lines, size)) {
			break
		}
		mends[i] = lines
		height += heightOf(lines, size)
	}
	room := h.cardAtTop(column, column.W, height, shortageCard)
	title := room.CutTop(titleRow)
	if len(h.now.Shortages) > 1 {
		h.Text(title.CutRight(48), size, canvas.Right, palette.FadedInk, h.outOf(turn+1, len(h.now.Shortages)))
	}
	h.shortageTitle(title, turn, bodyText)
	h.paragraph(&room, size, canvas.Left, palette.Rust.Shade(0.85), why)
	margin := room.CutLeft(bullet)
	for _, lines := range mends {
		if len(lines) > 0 {
			h.Icon(canvas.Play, point{X: margin.X + 6, Y: room.Y + size*leading/2}, 13, 0, accent)
			h.paragraph(&room, size, canvas.Left, palette.Ink, lines)
		}
	}
}
