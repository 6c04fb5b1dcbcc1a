package hud

import (
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/world"
)

// reportCard stands beside the large map, with the town's rank and mood, what bounds its size, and who is doing what.
func (h *HUD) reportCard(column rect) {
	const headingRow, dutyRow, censusRows = 38, 28, 3
	request := h.Wrap(smallText, column.W-2*padding-1.25*requestIcon, 2, h.nextRequest())
	fixed := (1+censusRows)*stockRow + 2*headingRow + gap + heightOf(request, smallText)
	hasRank := len(h.now.Town.Ranks) > 0 && fits(&column, fixed-headingRow+rankRow+dutyRow)
	if hasRank {
		fixed += rankRow + dutyRow
	}
	duties := h.now.Duties[:max(0, min(len(h.now.Duties), int((column.H-2*padding-fixed)/dutyRow)))]
	if len(duties) == 0 {
		fixed -= headingRow
	}
	room := h.cardAtTop(&column, column.W, fixed+float64(len(duties))*dutyRow, palette.Paper)
	h.requestLines(&room, smallText, request)
	if hasRank {
		h.rank(room.CutTop(rankRow))
		h.nextRank(room.CutTop(dutyRow))
	}

	mood := room.CutTop(stockRow)
	h.iconAtLeft(&mood, canvas.Heart, 28, palette.Red)
	h.Text(mood.CutLeft(70), smallText, canvas.Left, palette.Ink, h.say("map.mood"))
	h.Text(mood.CutRight(72), bodyText, canvas.Right, palette.Ink, h.percent(h.now.Cheer))
	h.gauge(mood.Centred(mood.W, 12), h.now.Cheer, palette.Red)

	h.heading(room.CutTop(headingRow), h.say("map.room", "n", h.now.Census.Population()))
	h.census(&room)
	if len(duties) > 0 {
		h.heading(room.CutTop(headingRow), h.say("map.at_work"))
	}
	for _, duty := range duties {
		row := room.CutTop(dutyRow)
		h.Text(row.CutLeft(26), smallText, canvas.Middle, palette.Blue, h.whole(float64(duty.Hands)))
		row.CutLeft(6)
		h.Text(row, smallText, canvas.Left, palette.Ink, duty.Name)
	}
}

// census marks each figure that the village cannot grow without more of.
func (h *HUD) census(room *rect) {
	const plenty = 1 << 20
	c := h.now.Census
	for _, line := range [...]struct {
		emblem
		key   string
		count int
		alone world.Census
	}{
		{emblem{canvas.House, palette.Red}, "needs.housing", c.Housing, world.Census{Housing: c.Housing, Commerce: plenty, Cheer: plenty}},
		{emblem{canvas.Coin, palette.Teal}, "needs.commerce", c.Commerce, world.Census{Housing: plenty, Commerce: c.Commerce, Cheer: plenty}},
		{emblem{canvas.Star, palette.Orange}, "needs.cheer", c.Cheer, world.Census{Housing: plenty, Commerce: plenty, Cheer: c.Cheer}},
	} {
		row := room.CutTop(stockRow)
		h.iconAtLeft(&row, line.icon, 28, line.colour)
		h.Text(row.CutRight(48), bodyText, canvas.Right, palette.Ink, h.whole(float64(line.count)))
		if line.alone.Population() == c.Population() {
			tag := row.CutRight(80).Inset(2, 4)
			h.Round(tag, 9, palette.Gold)
			h.Text(tag, smallText-2, canvas.Middle, palette.Ink, h.say("map.needed"))
		}
		h.Text(row, smallText, canvas.Left, palette.Ink, h.capital(h.say(line.key)))
	}
}
