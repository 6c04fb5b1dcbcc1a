package hud

import (
	"cmp"
	"math"

	"pedalvale/hw"
	"pedalvale/internal/view/canvas"
	"pedalvale/internal/view/palette"
)

const (
	menuPadding = 28
	itemRow     = 62
	mostItems   = 5
)

var menuHints = []hint{{does: "Move", first: hw.Previous, second: hw.Next}, button(hw.Action, "Choose")}

// start stands at the left, beside the village that the camera circles.
func (h *HUD) start(room rect) {
	const width, emblem, titleRow = 470, 96, 88
	room.CutLeft(24)
	inner, note := h.menuCard(room.CutLeft(width), emblem-24+titleRow)
	centre := inner.CutTop(emblem - 24).Centre()
	h.emblem(centre, emblem)
	h.Text(inner.CutTop(titleRow), 80, canvas.Middle, palette.Ink, cmp.Or(h.now.Menu.Title, Title))
	h.menu(inner, note)
}

// emblem is a bicycle between firs.
func (h *HUD) emblem(centre point, size float64) {
	h.Icon(canvas.Bicycle, centre, size, 0, palette.Red)
	for _, side := range [...]float64{-1, 1} {
		h.Icon(canvas.Fir, point{X: centre.X + side*0.86*size, Y: centre.Y}, 0.68*size, 0, palette.Green)
		h.Icon(canvas.Fir, point{X: centre.X + side*1.34*size, Y: centre.Y + 0.11*size}, 0.46*size, 0, palette.Lush)
	}
}

func (h *HUD) paused(room rect) {
	const width, titleRow = 560, 72
	h.Fill(h.Screen, palette.Slate.Faded(0.4))
	inner, note := h.menuCard(room.Centred(width, room.H), titleRow)
	h.Text(inner.CutTop(titleRow), 56, canvas.Middle, palette.Ink, h.now.Menu.Title)
	h.menu(inner, note)
}

// menuCard draws a card in the middle of a column, with room for a heading over the menu.
func (h *HUD) menuCard(column rect, heading float64) (inner rect, note []string) {
	width := column.W - 2*menuPadding
	note = h.Wrap(bodyText, width, 4, h.now.Menu.Note)
	_, hints := h.hintsSize(width, menuHints)
	items := float64(min(len(h.now.Menu.Items), mostItems)) * itemRow
	card := column.Centred(column.W, min(column.H, heading+heightOf(note, bodyText)+items+hints+2*gap+2*menuPadding))
	h.Card(card, menuPadding, palette.Paper)
	return card.Inset(menuPadding, menuPadding), note
}

func (h *HUD) menu(room rect, note []string) {
	h.paragraph(&room, bodyText, canvas.Middle, palette.FadedInk, note)
	_, height := h.hintsSize(room.W, menuHints)
	h.hints(room.CutBottom(height), menuHints)
	room = room.Inset(0, gap)
	first, count := window(h.now.Menu.Chosen, len(h.now.Menu.Items), int(room.H/itemRow+0.01))
	for i := first; i < first+count; i++ {
		h.item(room.CutTop(itemRow), i)
	}
}

// item marks the chosen one with a pointer, as well as a colour.
func (h *HUD) item(room rect, i int) {
	room = room.Inset(0, 4)
	fill, ink := palette.Parchment, palette.Ink
	if i == h.now.Menu.Chosen {
		fill, ink = palette.Teal, palette.White
	}
	h.Round(room, rounding-2, fill)
	if i == h.now.Menu.Chosen {
		h.Icon(canvas.Chevron, point{X: room.X + 26, Y: room.Centre().Y}, 28, math.Pi/2, ink)
	}
	h.Text(room.Inset(46, 0), largeText-2, canvas.Middle, ink, h.now.Menu.Items[i])
}
