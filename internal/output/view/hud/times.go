package hud

import (
	"slices"

	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
)

// timesCard has the ride's fastest time on each climb and sprint, the new bests first. It leaves room for the village's gains.
func (h *HUD) timesCard(column *rect) {
	const headingRow, timeRow, clockWidth = 36, 34, 92
	forGains := float64(leastGainsCard)
	if withBlueprint := forGains + headingRow + timeRow; len(h.now.Ride.Unlocked) > 0 && fits(column, withBlueprint+headingRow+2*timeRow) {
		forGains = withBlueprint
	}
	var room [8]*play.Pass
	fastest, all := fastestOf(h.now.Ride.Passes, room[:0])
	rows := min(all, len(room), int((column.H-forGains-2*padding-headingRow)/timeRow))
	if rows < min(all, 2) || all == 0 {
		return
	}
	shown := rows
	if all > rows {
		shown--
	}
	card := h.cardAtTop(column, column.W, headingRow+float64(rows)*timeRow, palette.Paper)
	h.Text(card.CutTop(headingRow), itemText, canvas.Middle, palette.Ink, h.say("summary.times"))
	for _, pass := range fastest[:shown] {
		row, sign := card.CutTop(timeRow), segmentMarker(pass.Kind)
		if pass.IsBest() {
			h.Round(row.Inset(-6, 1), 10, palette.Gold)
			sign = marker{canvas.Cup, 26, palette.Ink, palette.Gold}
		}
		h.marker(row.CutLeft(28).Centre(), sign, 1.2, 0)
		row.CutLeft(6)
		h.Text(row.CutRight(clockWidth), bodyText, canvas.Right, palette.Ink, h.stopwatch(pass.Time()))
		h.Text(row, smallText+1, canvas.Left, palette.Ink, pass.Name)
	}
	if all > shown {
		h.Text(card, smallText, canvas.Middle, palette.FadedInk, h.say("summary.more_times", "n", all-shown))
	}
}

// fastestOf fills a slice up to its capacity with one pass for each segment, and counts them all.
func fastestOf(passes []play.Pass, into []*play.Pass) (fastest []*play.Pass, all int) {
	for _, wantsBests := range [...]bool{true, false} {
		for i := range passes {
			pass := &passes[i]
			asFast := func(other play.Pass) bool { return other.Key == pass.Key && other.Time() <= pass.Time() }
			faster := func(other play.Pass) bool { return other.Key == pass.Key && other.Time() < pass.Time() }
			if pass.IsBest() != wantsBests || slices.ContainsFunc(passes[:i], asFast) || slices.ContainsFunc(passes[i+1:], faster) {
				continue
			}
			all++
			if len(into) < cap(into) {
				into = append(into, pass)
			}
		}
	}
	return into, all
}
