package hud

import (
	"slices"
	"strings"

	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/rules"
)

// inspectorCard is read from a desk, so its text is smaller than the rest.
func (h *HUD) inspectorCard(column rect, seen *play.Inspection) {
	const size, row = 17, 22
	room := h.card(column, palette.Paper)
	title := h.say("inspector.goat", "n", seen.ID)
	if !seen.Goat && seen.Who.Job != nil {
		title = h.say("inspector.villager", "name", seen.Who.Name, "job", seen.Who.Job.ID)
	}
	h.Text(room.CutTop(lineRow), bodyText, canvas.Left, palette.Ink, title)
	h.Text(room.CutTop(row), size, canvas.Left, palette.FadedInk, h.say("inspector.needs", "energy", h.percent(seen.Energy), "satiety", h.percent(seen.Satiety)))
	h.paragraph(&room, size, canvas.Left, palette.Ink, h.Wrap(size, room.W, 2, h.say("inspector.symbols", "symbols", strings.Join(seen.Symbols, ", "))))
	if len(seen.Kept) > 0 {
		h.paragraph(&room, size, canvas.Left, palette.Ink, h.Wrap(size, room.W, 3, strings.Join(seen.Kept.List(), ", ")))
	}
	hints := room.CutBottom(hintRow)
	h.hint(hints.CutLeft(0.55*hints.W), hint{does: h.say("inspector.who"), first: hw.Previous, second: hw.Next})
	h.hint(hints, button(hw.Inspect, h.say("inspector.overlay")))
	room.CutTop(gap / 2)
	for _, alike := range rowsFor(seen.Verdicts, int(room.H/row)) {
		v := alike[0]
		line, icon, colour, outcome := room.CutTop(row), canvas.Cross, palette.Red, v.Failed
		if v.Failed == "" {
			icon, colour, outcome = canvas.Tick, palette.Green, h.say("inspector.fired")
			h.Round(line.Inset(-4, 0), 6, palette.Meadow.Mix(palette.White, 0.6))
		}
		h.iconAtLeft(&line, icon, 14, colour)
		reason := line.CutRight(min(h.Width(size, outcome)+1, 0.6*line.W))
		h.Text(reason, size, canvas.Right, colour, outcome)
		line.CutRight(gap / 2)
		label := h.say("inspector.rule", "n", v.Number, "name", v.Name)
		if len(alike) > 1 {
			label = h.say("inspector.rules", "first", v.Number, "last", alike[len(alike)-1].Number)
		}
		h.Text(line, size, canvas.Left, palette.Ink, label)
	}
}

// rowsFor gives each verdict a row, if there are enough. Otherwise a run of rules that
// failed for one reason shares a row. If that is not enough, the middle rows are left out, because
// a researcher's own rules usually come first, and the one that fired comes last.
func rowsFor(verdicts []rules.Verdict, most int) (rows [][]rules.Verdict) {
	isCrowded := len(verdicts) > most
	for first := 0; first < len(verdicts); {
		end := first + 1
		for isCrowded && end < len(verdicts) && verdicts[end].Failed == verdicts[first].Failed {
			end++
		}
		rows = append(rows, verdicts[first:end])
		first = end
	}
	most = max(0, most)
	if extra := len(rows) - most; extra > 0 {
		rows = slices.Delete(rows, most/2, most/2+extra)
	}
	return rows
}
