package hud

import (
	"math"

	"pedalvale/geom"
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

// roadCard shows the speed, the gear and the hill.
func (h *HUD) roadCard(column *rect) {
	r := *h.now.Me()
	room := h.cardAtBottom(column, column.W, figureRow+stripRow)
	figures := room.CutTop(figureRow)
	gear, gears := h.whole(float64(r.Gear)), h.say("hud.gear", "n", r.Gears)
	if h.now.Coach.TakesGears() {
		gears = h.say("coach.automatic")
	}
	if speed := h.Style.Units.Speed(math.Abs(r.Speed)); h.hides(menus.ShownSpeed) {
		h.iconAtLeft(&figures, canvas.Cog, 56, palette.Teal)
		h.figure(figures, gear, gears)
	} else {
		h.labelledFigure(figures.CutRight(smallColumn), canvas.Cog, gear, gears)
		h.figure(figures, h.whole(speed.Value), h.say(speed.Unit))
	}

	room.CutTop(6)
	slope := room.CutLeft(112)
	percent := math.Round(100 * r.Grade)
	colour := palette.Ink
	if percent >= 6 {
		colour = palette.Red
	}
	h.Icon(canvas.Arrow, slope.CutLeft(26).Centre(), 26, math.Pi/2-geom.Clamp(percent/8, -1, 1), colour)
	h.Text(slope.Inset(5, 0), largeText, canvas.Left, colour, h.percent(r.Grade))
	h.profile(room)
}

// profile draws the ground straight ahead, with the rider as a dot at its left.
func (h *HUD) profile(room rect) {
	const steps, behind, ahead = 32, 8.0, 100.0
	const leastRange = 7.0 // metres, so that a level road looks level
	rider := h.outlook.Rider
	var heights [steps + 1]float64
	low, high := rider.Height, rider.Height
	for i := range heights {
		at := rider.At.Add(geom.Dir(rider.Heading).Scale(geom.Lerp(-behind, ahead, float64(i)/steps)))
		level, _ := h.now.Land.Water(at.Cell())
		heights[i] = max(level, h.now.Land.Height(at))
		low, high = min(low, heights[i]), max(high, heights[i])
	}
	span := max(high-low, leastRange)
	place := func(share, height float64) point {
		return point{X: room.X + room.W*share, Y: room.Bottom() - 7 - (room.H-9)*(height-low+0.25*(span-high+low))/span}
	}
	for i := range steps {
		grade := (heights[i+1] - heights[i]) * steps / (behind + ahead)
		colour := palette.Lush.Mix(palette.Orange, geom.Smoothstep(0.02, 0.06, grade)).Mix(palette.Red, geom.Smoothstep(0.07, 0.12, grade))
		h.Slope(place(float64(i)/steps, heights[i]), place(float64(i+1)/steps, heights[i+1]), room.Bottom(), colour)
	}
	here := place(behind/(behind+ahead), rider.Height)
	here.Y -= 3
	h.Icon(canvas.Disc, here, 13, 0, palette.Ink)
}
