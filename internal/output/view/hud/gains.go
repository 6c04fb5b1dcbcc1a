package hud

import (
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
)

// leastGainsCard is the room that it takes with one row, and three lines of prospect.
const leastGainsCard = 36 + tallyRow + 3*smallText*leading + 2*padding + 2*gap

// gainsCard leaves out what there was none of, but for energy. It names the latest blueprints, and says what there is to look forward to.
func (h *HUD) gainsCard(column rect) {
	const headingRow, nameRow, mostNames = 36, 34, 3
	ride := &h.now.Ride
	var all [6]tally
	gains := append(all[:0], tally{emblem{canvas.Sun, palette.Orange}, h.whole(ride.Energy), h.say("gains.energy")})
	for _, gain := range [...]struct {
		emblem
		n    int
		name string
	}{
		{emblem{canvas.Crate, palette.Log}, ride.Goods, h.say("gains.goods", "n", ride.Goods)},
		{emblem{canvas.House, palette.Red}, ride.Built, h.say("gains.built", "n", ride.Built)},
		{emblem{canvas.Person, palette.Blue}, ride.Arrivals, h.say("gains.arrived", "n", ride.Arrivals)},
		{emblem{canvas.Flag, palette.Teal}, ride.Found, h.say("gains.found", "n", ride.Found)},
		{emblem{canvas.Diamond, palette.Violet}, ride.Curios, h.say("gains.curios", "n", ride.Curios)},
	} {
		if gain.n > 0 {
			gains = append(gains, tally{gain.emblem, h.whole(float64(gain.n)), gain.name})
		}
	}
	prospect := h.Wrap(smallText, column.W-2*padding-1.25*requestIcon, 3, h.now.Prospect)
	height := headingRow + heightOf(prospect, smallText) + gap
	gains = gains[:min(len(gains), 2*max(0, int((column.H-2*padding-height)/tallyRow)))]
	height += float64((len(gains)+1)/2) * tallyRow
	unlocked := ride.Unlocked[max(0, len(ride.Unlocked)-mostNames):]
	for len(unlocked) > 0 && !fits(&column, height+headingRow+float64(len(unlocked))*nameRow) {
		unlocked = unlocked[1:]
	}
	if len(unlocked) > 0 {
		height += headingRow + float64(len(unlocked))*nameRow
	}

	room := h.cardAtTop(&column, column.W, height, palette.Paper)
	h.Text(room.CutTop(headingRow), itemText, canvas.Middle, palette.Ink, h.say("gains.title"))
	h.tallies(&room, 2, gains)
	h.requestLines(&room, smallText, prospect)
	if len(unlocked) > 0 {
		h.heading(room.CutTop(headingRow), h.say("gains.blueprints"))
	}
	for _, kind := range unlocked {
		row := room.CutTop(nameRow)
		h.iconAtLeft(&row, canvas.Scroll, requestIcon, palette.Blue)
		h.Text(row, bodyText, canvas.Left, palette.Blue, kind.Name)
	}
}
