package hud

import (
	"math"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/gametime"
)

// warningCard cuts the program's warning, if it has one, from the top of a column.
func (h *HUD) warningCard(column *rect, mostLines int) {
	const iconSize, extra = 30, 2*padding + 1.25*30
	lines := h.evenLines(smallText, column.W-extra, h.now.Warning)
	if len(lines) > 2 {
		lines = h.Wrap(smallText, column.W-extra, mostLines, h.now.Warning)
	}
	if height := heightOf(lines, smallText) - 8; len(lines) > 0 && fits(column, height) {
		room := h.cardAtTop(column, min(column.W, h.widest(smallText, lines)+extra), height, palette.Gold).Inset(0, -4)
		h.iconAtLeft(&room, canvas.Warning, iconSize, palette.Ink)
		h.paragraph(&room, smallText, canvas.Left, palette.Ink, lines)
	}
}

// shortfallCard says why the pedals are lighter than a workout or a gear asks.
func (h *HUD) shortfallCard(column *rect) {
	const iconSize, extra = 26, 2*padding + 1.25*26
	key := shortfallKeys[h.now.Shortfall]
	if key == "" || h.now.Coach.Plan.Strict || h.now.Host.Hidden&menus.ShownPower != 0 {
		return
	}
	lines := h.evenLines(smallText, column.W-extra, h.say(key))
	if height := heightOf(lines, smallText) - padding; fits(column, height) {
		room := h.cardAtBottom(column, min(column.W, h.widest(smallText, lines)+extra), height).Inset(0, -padding/2)
		h.iconAtLeft(&room, canvas.Ceiling, iconSize, palette.Red)
		h.paragraph(&room, smallText, canvas.Left, palette.Ink, lines)
	}
}

var shortfallKeys = map[hw.Hold]string{
	hw.HeldByCeiling: "held.ceiling", hw.HeldByTorque: "held.torque", hw.HeldByBike: "held.bike", hw.HeldByTopLevel: "held.top_level",
}

// arrivalCard is the title of a landmark that has just been reached.
func (h *HUD) arrivalCard(column *rect) {
	const titleRow, fade, level = 62, 0.6, 5.0 // units, seconds and metres
	arrival := &h.now.Arrival
	if arrival.Name == "" || !fits(column, titleRow+lineRow) {
		return
	}
	above := h.now.Land.Height(arrival.At) - h.now.Land.Height(h.now.Land.Places().Start)
	height, line := h.quantity(h.Style.Units.Height(math.Abs(above))), h.say("arrival.level")
	if above >= level {
		line = h.say("arrival.above", "height", height)
	} else if above <= -level {
		line = h.say("arrival.below", "height", height)
	}
	age, life := gametime.At(h.now.Tick-arrival.Tick).Seconds(), gametime.At(play.ArrivalTicks).Seconds()
	h.Opacity = geom.Smoothstep(-0.1, fade, age) * geom.Smoothstep(life, life-fade, age)
	size := sizeIn(column, 54)
	width := max(h.Width(size, arrival.Name), h.Width(bodyText, line)) + 6*padding
	room := h.cardAtTop(column, min(column.W, width), titleRow+lineRow, palette.Paper)
	h.Text(room.CutTop(titleRow), size, canvas.Middle, accent, arrival.Name)
	h.Text(room, bodyText, canvas.Middle, palette.FadedInk, line)
	h.Opacity = 1
}

// bestsCard names the personal bests that a ride has beaten.
func (h *HUD) bestsCard(column *rect) {
	const iconSize = 48
	bests, names := h.now.Ride.Bests, ""
	for i, feat := range bests {
		name := h.name("feats", feat)
		if i > 0 {
			name = h.say("common.list", "first", names, "second", name)
		}
		names = name
	}
	if len(bests) == 0 {
		return
	}
	lines := h.Wrap(smallText, column.W-2*padding-1.25*iconSize, 4, h.capital(names))
	room := h.cardAtTop(column, column.W, lineRow+4+heightOf(lines, smallText), palette.Gold)
	h.iconAtLeft(&room, canvas.Cup, iconSize, palette.Ink)
	h.Text(room.CutTop(lineRow+4), itemText, canvas.Left, palette.Ink, h.say("summary.bests", "n", len(bests)))
	h.paragraph(&room, smallText, canvas.Left, palette.Ink, lines)
}
