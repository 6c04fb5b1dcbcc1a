package hud

import (
	"cmp"
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim"
	"pedalvale/world"
)

const (
	stockRow = 36
	// boundless is room for a good that no village fills, and that is not worth showing.
	boundless = 5000
)

// emblem is an icon in its colour.
type emblem struct {
	icon   canvas.Icon
	colour palette.Colour
}

var goodEmblems = map[string]emblem{
	world.Wood: {canvas.Logs, palette.Bark},
	"boards":   {canvas.Boards, palette.Log},
	"stone":    {canvas.Blocks, palette.Rock.Shade(0.8)},
	"grain":    {canvas.Ear, palette.Straw.Shade(0.8)},
	"flour":    {canvas.Sack, palette.Slate},
	"bread":    {canvas.Loaf, palette.Crust},
	"ore":      {canvas.Ore, palette.Rust},
	"tools":    {canvas.Hammer, palette.Coal},
	"coins":    {canvas.Coin, palette.Gold.Shade(0.82)},
}

func emblemOf(good string) emblem {
	return cmp.Or(goodEmblems[good], emblem{canvas.Crate, palette.Log})
}

// villageCard shows energy, villagers and stock. A few goods have their names,
// so that their icons are learnt. More make a grid, and over nine take turns.
func (h *HUD) villageCard(column *rect) {
	const topRow, gridSide, gridRow, pageSeconds = 42, 3, 44, 4
	stock := h.now.Stock
	if pages := (len(stock)-1)/(gridSide*gridSide) + 1; pages > 1 {
		first := min(int(h.outlook.Seconds/pageSeconds)%pages*gridSide*gridSide, len(stock)-gridSide*gridSide)
		stock = stock[first : first+gridSide*gridSide]
	}
	height := float64(len(stock)) * stockRow
	if len(stock) > gridSide {
		height = float64((len(stock)+gridSide-1)/gridSide) * gridRow
	}
	if !fits(column, topRow+height+oneToast) && h.now.Coach.Active() || !fits(column, topRow+height) {
		stock, height = nil, 0
	}
	if !fits(column, topRow) {
		return
	}
	room := h.cardAtTop(column, column.W, topRow+height, palette.Paper)
	h.energyAndPeople(room.CutTop(topRow))

	for i, a := range stock {
		if len(stock) <= gridSide {
			h.namedStock(room.CutTop(stockRow), a)
			continue
		}
		each := (room.W + gap) / gridSide
		h.stockCell(rect{X: room.X + each*float64(i%gridSide), Y: room.Y + gridRow*float64(i/gridSide) + 4, W: each - gap, H: gridRow - 4}, a)
	}
}

func (h *HUD) energyAndPeople(row rect) {
	people := row.CutRight(84)
	h.iconAtLeft(&people, canvas.Person, 28, palette.Blue)
	h.Text(people, largeText, canvas.Right, palette.Ink, h.whole(float64(len(h.now.Villagers))))
	h.iconAtLeft(&row, canvas.Sun, 32, palette.Orange)
	row.CutRight(8)
	row.CutLeft(h.Text(row, largeText, canvas.Left, palette.Ink, h.whole(math.Floor(h.now.Me().Energy))) + 7)
	if row.W >= h.Width(smallText, h.say("hud.energy")) {
		h.Text(row, smallText, canvas.Left, palette.FadedInk, h.say("hud.energy"))
	}
}

func (h *HUD) namedStock(row rect, a sim.Amount) {
	e := emblemOf(a.Good)
	row.CutLeft(2)
	h.iconAtLeft(&row, e.icon, 28, e.colour)
	row.CutLeft(3)
	figure := h.whole(float64(a.Have))
	if a.Room < boundless {
		figure = h.outOf(a.Have, a.Room)
	}
	row.CutRight(h.Text(row, bodyText, canvas.Right, palette.Ink, figure) + 8)
	h.Text(row, smallText, canvas.Left, palette.FadedInk, h.goodName(a.Good))
}

// stockCell has a bar under its figure for how full the stores are.
func (h *HUD) stockCell(cell rect, a sim.Amount) {
	e := emblemOf(a.Good)
	h.iconAtLeft(&cell, e.icon, 32, e.colour)
	if bar := cell.CutBottom(6); a.Room < boundless {
		h.gauge(bar, float64(a.Have)/float64(max(1, a.Room)), e.colour)
	}
	figure := h.whole(float64(a.Have))
	if a.Have >= 10_000 {
		figure = h.say("units.thousands", "n", a.Have/1000)
	}
	h.Text(cell, bodyText+3, canvas.Left, palette.Ink, figure)
}

// gauge is a bar with a share of it filled.
func (h *HUD) gauge(bar rect, share float64, colour palette.Colour) {
	if h.Round(bar, bar.H/2, palette.Parchment); share > 0 {
		h.Round(bar.CutLeft(geom.Lerp(bar.H, bar.W, min(share, 1))), bar.H/2, colour)
	}
}
