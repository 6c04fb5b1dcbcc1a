package hud

import (
	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play/menus"
)

// board has its figures over its chart, and leaves out the last of them to keep room for that.
func (h *HUD) board(room rect, b *menus.Board) {
	const leastChart, tallyWidth = 150, 190
	if b.Code != "" {
		h.codeBoard(room, b.Code)
		return
	}
	charted := len(b.Rows)+len(b.Bars)+len(b.Trace)+len(b.Structures) > 0 || b.Workout != nil
	if b.Speaker != nil {
		h.quotation(&room, b)
	}
	columns, spare := min(3, int(room.W/tallyWidth), max(2, len(b.Tallies))), room.H
	if charted {
		spare -= leastChart
	} else if len(b.Tallies) > 0 {
		h.Round(room, 14, well)
		room = room.Inset(padding, 0)
		columns = 2
		if rows := float64((len(b.Tallies) + 1) / 2); rows*tallyRow < room.H {
			room = room.Centred(room.W, rows*tallyRow)
		}
	}
	var all [9]tally
	shown := all[:min(len(all), len(b.Tallies), columns*max(0, int(spare/tallyRow)))]
	for i := range shown {
		shown[i] = tally{emblemFor(b.Tallies[i].Sign), b.Tallies[i].Value, b.Tallies[i].Name}
	}
	switch h.tallies(&room, columns, shown); {
	case len(b.Trace) > 0:
		h.rideChart(room, len(b.Trace), hw.Reading{}, b.AskedName, func(i int) menus.Moment { return b.Trace[i] })
	case len(b.Structures) > 0:
		h.townPlan(room, b.Streets, b.Structures)
	case charted:
		h.Round(room, 14, well)
		room = room.Inset(padding, gap-4)
		h.paragraph(&room, smallText, canvas.Left, palette.Ink, h.Wrap(smallText, room.W, 2, b.Caption))
		h.chartOf(room, b)
	case len(shown) == 0:
		h.Round(room, 14, well)
		lines := h.Wrap(bodyText, room.W-4*padding, int(room.H/(bodyText*leading)), b.Caption)
		room = room.Centred(room.W-4*padding, heightOf(lines, bodyText))
		h.paragraph(&room, bodyText, canvas.Middle, palette.FadedInk, lines)
	}
}

func (h *HUD) quotation(room *rect, b *menus.Board) {
	const side = 104
	row := room.CutTop(side)
	room.CutTop(gap)
	h.portrait(row.CutLeft(side), *b.Speaker, 0)
	row.CutLeft(padding)
	lines := h.Wrap(smallText, row.W, 4, b.Said)
	row = row.Centred(row.W, heightOf(lines, smallText))
	h.paragraph(&row, smallText, canvas.Left, palette.Ink, lines)
}

func (h *HUD) chartOf(room rect, b *menus.Board) {
	switch {
	case b.Workout != nil:
		length := b.Workout.Duration()
		h.timeAxis(room.CutBottom(26), length)
		room.CutTop(gap)
		h.steps(room, stretch{b.Workout.Steps, b.FTP, 0, length.Seconds()})
	case len(b.Bars) > 0:
		h.bars(room, b.Bars, b.Aim)
	default:
		h.rows(room, b.Rows)
	}
}

// rows is a table, as much of it as fits.
func (h *HUD) rows(room rect, rows []menus.Row) {
	const shortest, tallest, valueWidth = 30, 96, 130
	rows = rows[:min(len(rows), int(room.H/shortest))]
	each := min(tallest, room.H/float64(max(1, len(rows))))
	room = room.Centred(room.W, each*float64(len(rows)))
	for i := range rows {
		r, row, sign := &rows[i], room.CutTop(each), emblemFor(rows[i].Sign)
		h.iconAtLeft(&row, sign.icon, min(0.5*each+10, each-6, 44), sign.colour)
		h.Text(row.CutRight(valueWidth), itemText, canvas.Right, palette.Ink, r.Value)
		if r.Aside != "" {
			h.Text(row.CutRight(100), smallText, canvas.Right, palette.FadedInk, r.Aside)
		} else {
			gauge := row.CutRight(0.55 * row.W)
			h.gauge(gauge.Centred(gauge.W, min(36, each/2)), r.Share, sign.colour)
		}
		row.CutRight(gap)
		h.Text(row, bodyText, canvas.Left, palette.Ink, r.Label)
	}
}

// bars labels as many as there is room for, from the last. One that reaches the aim has a tick, and a faint one is hollow.
func (h *HUD) bars(room rect, bars []menus.Bar, aim float64) {
	const size, textRow, fewest = smallText - 2, 24, 8
	labels, slots, top := room.CutBottom(textRow), max(len(bars), fewest), max(aim, 1)
	room.CutTop(textRow)
	widestLabel := 0.0
	for i := range bars {
		top, widestLabel = max(top, bars[i].Height), max(widestLabel, h.Width(size, bars[i].Label))
	}
	if aim > 0 {
		line := room.Bottom() - room.H*aim/top
		h.Text(rect{X: room.X, Y: line - textRow/2, W: 42, H: textRow}, size, canvas.Left, palette.Green, h.whole(aim))
		room.CutLeft(42)
		for x := room.X; x < room.Right()-8; x += 14 {
			h.Fill(rect{X: x, Y: line - 1, W: 8, H: 2}, palette.Green)
		}
	}
	each := room.W / float64(slots)
	h.Fill(rect{X: room.X, Y: room.Bottom(), W: room.W, H: 2}, palette.Parchment)
	free := labels.Right() + gap
	for i := len(bars) - 1; i >= 0; i-- {
		b, colour := &bars[i], palette.Orange.Mix(palette.Gold, 0.35)
		reached := aim > 0 && b.Height >= aim
		if reached {
			colour = palette.Green
		}
		bar := h.bar(room, i, slots, b.Height/top, colour)
		if b.Faint && bar.H > 6 {
			h.Round(bar.Inset(3, 3), 3, well)
		} else if reached && bar.H > 30 {
			h.Icon(canvas.Tick, point{X: bar.Centre().X, Y: bar.Y + 17}, min(24, bar.W), 0, palette.White)
		}
		if width := h.Width(size, b.Value) + 1; width <= each {
			over := rect{X: bar.Centre().X - width/2, Y: bar.Y - textRow, W: width, H: textRow}
			h.Fill(over.Inset(-1, 2), well)
			h.Text(over, size, canvas.Middle, palette.Ink, b.Value)
		}
		label := rect{X: min(bar.Centre().X-widestLabel/2, labels.Right()-widestLabel), Y: labels.Y + 4, W: widestLabel, H: textRow}
		if label.X >= labels.X-padding/2 && label.Right()+gap <= free {
			h.Text(label, size, canvas.Middle, palette.FadedInk, b.Label)
			free = label.X
		}
	}
}
