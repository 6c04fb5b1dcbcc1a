package hud

import (
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
)

// The two bottom cards share their rows: a large figure with a smaller beside it, over a strip.
const (
	figureRow, stripRow = 88, 44
	largeFigure         = 76
	smallFigure         = 38
	smallColumn         = 126
)

// figure draws a number over its unit.
func (h *HUD) figure(room rect, value, unit string) {
	h.Text(room.CutBottom(22), smallText, canvas.Left, palette.FadedInk, unit)
	room.CutBottom(6)
	h.Text(room, largeFigure, canvas.Left, palette.Ink, value)
}

// effortCard shows what the rider's body is doing.
func (h *HUD) effortCard(column *rect) {
	r := *h.now.Me()
	if h.hides(menus.ShownPower | menus.ShownCadence | menus.ShownEffort) {
		h.someFiguresCard(column)
		return
	}
	room := h.cardAtBottom(column, column.W, figureRow+stripRow)
	figures := room.CutTop(figureRow)
	side := figures.CutRight(smallColumn)
	figures.CutRight(6)
	h.figure(figures, reading(h, r.Reading.Power), h.wattsUnit())
	if r.Reading.Pulse.Known && !h.hides(menus.ShownPulse) {
		const unitWidth = 46
		pulse := side.CutBottom(figureRow / 2)
		h.Icon(canvas.Heart, pulse.CutRight(unitWidth).Centre(), 32, 0, palette.Red)
		h.Text(pulse.Inset(2, 0), smallFigure, canvas.Right, palette.Ink, reading(h, r.Reading.Pulse))
		h.Text(side.CutRight(unitWidth), smallText, canvas.Right, palette.FadedInk, h.say("units.rpm"))
		h.Text(side.Inset(2, 0), smallFigure, canvas.Right, palette.Ink, reading(h, r.Reading.Cadence))
	} else {
		h.labelledFigure(side, canvas.Turning, reading(h, r.Reading.Cadence), h.say("units.rpm"))
	}
	h.effort(room.CutBottom(stripRow-10), r.Effort)
}

func (h *HUD) wattsUnit() string {
	if h.now.Me().Reading.Power.Estimated {
		return h.say("hud.estimated_watts")
	}
	return h.say("hud.watts")
}

// labelledFigure draws a smaller number at the right, with an icon before it and its unit below.
func (h *HUD) labelledFigure(room rect, icon canvas.Icon, value, unit string) {
	h.Text(room.CutBottom(22), smallText, canvas.Right, palette.FadedInk, unit)
	room.CutTop(12)
	room.CutBottom(2)
	room.CutRight(h.Text(rect{X: room.X + 40, Y: room.Y, W: room.W - 40, H: room.H}, 52, canvas.Right, palette.Ink, value) + 8)
	h.Icon(icon, room.CutRight(32).Centre(), 32, 0, palette.Teal)
}

// efforts gives each a word and a number of bars, as well as a colour.
var efforts = [...]struct {
	key    string
	bars   int
	colour palette.Colour
}{
	sim.Still:     {"effort.still", 0, palette.FadedInk},
	sim.Pedalling: {"effort.pedalling", 1, accent},
	sim.Easy:      {"effort.easy", 1, palette.Blue},
	sim.InZone:    {"effort.in_zone", 2, palette.Green},
	sim.Hard:      {"effort.hard", 3, palette.Red},
}

func (h *HUD) effort(row rect, effort sim.Effort) {
	e := efforts[min(int(effort), len(efforts)-1)]
	h.Round(row, row.H/2, e.colour)
	row = row.Inset(padding, 0)
	bars := row.CutRight(3*15).Inset(0, 6)
	h.Text(row, bodyText-2, canvas.Left, palette.White, h.say(e.key))
	for i := range 3 {
		bar, colour := bars.CutLeft(15).Inset(2, 0), palette.White
		if i >= e.bars {
			colour = palette.Ink.Faded(0.3)
		}
		h.Round(bar.CutBottom(bar.H*(0.44+0.28*float64(i))), 2, colour)
	}
}
