package hud

import (
	"math"

	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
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

// rivalCard says who leads in a race against the rider's ghost, over the clock and the time to beat.
func (h *HUD) rivalCard(column *rect) {
	const iconSize, level = 44, 1.0 // the second in metres
	rival := h.now.Rival
	if rival == nil || !fits(column, 2*lineRow) {
		return
	}
	lead, colour := h.say("race.level"), palette.Paper
	if way := h.quantity(h.Style.Units.Away(math.Abs(rival.Lead))); rival.Lead >= level {
		lead, colour = h.say("race.behind", "distance", way), palette.Gold
	} else if rival.Lead <= -level {
		lead, colour = h.say("race.ahead", "distance", way), palette.Meadow.Mix(palette.White, 0.4)
	}
	clock := h.say("race.clock", "time", h.duration(rival.Elapsed), "best", h.duration(rival.Best))
	room := h.cardAtTop(column, min(column.W, 360), 2*lineRow, palette.Ink).Inset(0, -2)
	h.iconAtLeft(&room, canvas.Ghost, iconSize, palette.Glass)
	h.Text(room.CutBottom(lineRow-2), smallText, canvas.Left, palette.Parchment, clock)
	h.Text(room, itemText, canvas.Left, colour, lead)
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
