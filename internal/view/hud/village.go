package hud

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/game"
	"pedalvale/internal/view/canvas"
	"pedalvale/internal/view/palette"
	"pedalvale/world"
)

const stockRow, mostStockRows = 34, 4

func goodIcon(good string) canvas.Icon {
	switch good {
	case world.Wood:
		return canvas.Logs
	case "boards":
		return canvas.Boards
	}
	return canvas.Crate
}

// villageCard shows energy, villagers and stock. With more goods than rows, they take turns.
func (h *HUD) villageCard(column *rect) {
	const topRow, pageSeconds = 42, 4
	kept := func(a game.Amount) bool { return a.Have > 0 || a.Room > 0 }
	goods := 0
	for _, a := range h.now.Stock {
		if kept(a) {
			goods++
		}
	}
	rows := min(goods, mostStockRows)
	room := h.cardAtTop(column, sideWidth, topRow+float64(rows)*stockRow, palette.Paper)

	top := room.CutTop(topRow)
	people := top.CutRight(96)
	h.iconAtLeft(&people, canvas.Person, 28, palette.Blue)
	h.Text(people, largeText, canvas.Right, palette.Ink, h.whole(float64(len(h.now.Villagers))))
	h.iconAtLeft(&top, canvas.Sun, 32, palette.Orange)
	top.CutRight(8)
	top.CutLeft(h.Text(top, largeText, canvas.Left, palette.Ink, h.whole(math.Floor(h.now.Riders[0].Energy))) + 7)
	if top.W >= h.Width(smallText, "energy") {
		h.Text(top, smallText, canvas.Left, palette.FadedInk, "energy")
	}

	pages := max(1, (goods+mostStockRows-1)/mostStockRows)
	skip := min(int(h.outlook.Seconds/pageSeconds)%pages*mostStockRows, goods-rows)
	for _, a := range h.now.Stock {
		if !kept(a) {
			continue
		}
		if skip--; skip < 0 && skip >= -rows {
			row := room.CutTop(stockRow)
			row.CutLeft(3)
			h.iconAtLeft(&row, goodIcon(a.Good), 27, palette.Log)
			row.CutLeft(3)
			row.CutRight(h.Text(row, bodyText, canvas.Right, palette.Ink, h.pair("%d / %d", a.Have, a.Room)) + 8)
			h.Text(row, smallText, canvas.Left, palette.FadedInk, h.spoken(a.Good))
		}
	}
}

// toasts shows what has just happened, the newest first, for as long as it takes to read.
func (h *HUD) toasts(column *rect) {
	const most, iconSize = 3, 26
	shown, last := 0, ""
	for i := len(h.now.Events) - 1; i >= 0 && shown < most; i-- {
		e := &h.now.Events[i]
		age, life := float64(h.now.Tick-e.Tick)/game.TicksPerSecond, min(3.5+float64(len(e.Text))/25, 8)
		if e.Text == "" || e.Text == last || age >= life {
			continue
		}
		lines := h.Wrap(smallText, sideWidth-2*padding-1.25*iconSize, 4, e.Text)
		if heightOf(lines, smallText)+2*padding > column.H {
			break
		}
		h.Opacity = geom.Smoothstep(-0.1, 0.15, age) * geom.Smoothstep(life, life-0.4, age)
		room := h.cardAtTop(column, sideWidth, heightOf(lines, smallText), palette.Ink)
		icon, colour := eventIcon(e.Kind)
		h.iconAtLeft(&room, icon, iconSize, colour)
		h.paragraph(&room, smallText, canvas.Left, palette.Paper, lines)
		shown, last, h.Opacity = shown+1, e.Text, 1
	}
}

func eventIcon(kind game.EventKind) (canvas.Icon, palette.Colour) {
	switch kind {
	case game.Refused:
		return canvas.Warning, palette.Orange
	case game.Chopped, game.Delivered:
		return canvas.Logs, palette.Board
	case game.Assigned:
		return canvas.Fir, palette.Meadow
	case game.Placed, game.Finished, game.Undone:
		return canvas.House, palette.Gold
	}
	return canvas.Person, palette.Glass
}
