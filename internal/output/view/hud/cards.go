package hud

import (
	"math"

	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
)

// isNarrow is true of the middle column under large text.
func isNarrow(column *rect) bool { return column.W < 500 }

// sizeIn takes back a little of the zoom from prose in a narrow column, which would otherwise cover the road.
func sizeIn(column *rect, size float64) float64 {
	if isNarrow(column) {
		return math.Round(0.88 * size)
	}
	return size
}

// fits reports whether a column has room for a card with some height inside it.
func fits(column *rect, inner float64) bool { return inner+2*padding <= column.H }

// cardAtTop cuts a card and a gap from the top of a column, draws it, and returns the room inside it.
func (h *HUD) cardAtTop(column *rect, width, inner float64, colour palette.Colour) rect {
	card := column.CutTop(inner + 2*padding)
	column.CutTop(gap)
	return h.card(card.Centred(width, card.H), colour)
}

// cardAtBottom is cardAtTop from the other end.
func (h *HUD) cardAtBottom(column *rect, width, inner float64) rect {
	return h.colouredCardAtBottom(column, width, inner, palette.Paper)
}

func (h *HUD) colouredCardAtBottom(column *rect, width, inner float64, colour palette.Colour) rect {
	card := column.CutBottom(inner + 2*padding)
	column.CutBottom(gap)
	return h.card(card.Centred(width, card.H), colour)
}

func (h *HUD) card(r rect, colour palette.Colour) rect {
	h.Card(r, rounding, colour)
	return r.Inset(padding, padding)
}

// iconAtLeft cuts room for an icon, and a little more, from the left of a row.
func (h *HUD) iconAtLeft(row *rect, icon canvas.Icon, size float64, colour palette.Colour) {
	h.Icon(icon, row.CutLeft(size).Centre(), size, 0, colour)
	row.CutLeft(size / 4)
}

// paragraph cuts the room for some lines from the top of room, and draws them.
func (h *HUD) paragraph(room *rect, size float64, align canvas.Align, colour palette.Colour, lines []string) {
	for _, line := range lines {
		h.Text(room.CutTop(size*leading), size, align, colour, line)
	}
}

func heightOf(lines []string, size float64) float64 { return float64(len(lines)) * size * leading }
