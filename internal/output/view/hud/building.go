package hud

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/world"
)

// building leaves the middle of the screen to the cursor.
func (h *HUD) building(room rect) {
	cursor := h.now.Cursor
	hints := []hint{
		{does: h.say("hint.move"), first: hw.Left, second: hw.Right},
		{does: h.say("hint.choose"), first: hw.Previous, second: hw.Next},
		{does: h.say("hint.turn"), first: hw.GearDown, second: hw.GearUp},
		{does: h.say("hint.place"), first: hw.Action, second: hw.Action, idle: !cursor.Fits()},
		{does: h.say("hint.undo"), first: hw.Undo, second: hw.Undo, idle: true},
		button(hw.Map, h.say("hint.whole_town")),
		button(h.either(hw.Cancel, hw.Build), h.say("hint.back")),
	}
	if cursor.Kind != nil && cursor.Kind.Group == play.Tools {
		hints[2].idle = true
		hints[3].does = h.now.KindName(cursor.Kind)
	}
	if cursor.IsOverTown {
		hints[5].does = h.say("hint.close_up")
	}
	if cursor.Undo != "" {
		hints[4] = button(hw.Undo, h.say("hint.undo_this", "what", cursor.Undo))
		if _, height := h.hintsSize(room.W-2*padding, hints); height > hintRow {
			hints[4].does = h.say("hint.undo")
		}
	}
	width, height := h.hintsSize(room.W-2*padding, hints)
	h.hints(h.cardAtBottom(&room, width+2*padding, height-padding).Inset(0, -padding/2), hints)

	left, right := room.CutLeft(h.sideWidth()), room.CutRight(h.sideWidth()+24)
	middle := room.Inset(gap, 0)
	h.effortCard(&left)
	h.coachCard(&left)
	h.villageCard(&left)
	h.shortagesInFull(&left)
	h.toasts(&left, true)
	if cursor.Kind != nil {
		h.verdictCard(&middle)
		h.kindCard(&right)
		h.kindsCard(right)
	}
	h.easedCard(&middle)
	h.warningCard(&middle, 5)
	h.countdownCard(&middle)
	h.cueCard(&middle)
	h.lessonCard(&middle)
}

// verdictCard says whether the cursor can be placed or why not, what the site would wait for, and what it would earn.
func (h *HUD) verdictCard(column *rect) {
	const badge, forWarnings = 40, 170
	cursor := h.now.Cursor
	icon, colour, verdict := canvas.Tick, palette.Green, h.say("ghost.fits")
	switch {
	case !cursor.Fits():
		icon, colour, verdict = canvas.Cross, palette.Red, cursor.Refusal.Words
	case cursor.Kind.Group == play.Tools:
		icon, colour, verdict = kindEmblem(cursor.Kind).icon, palette.Rust, cursor.Name
	case cursor.Waits != "":
		icon = canvas.Clock
	}
	extra := 2*padding + 1.25*badge
	lines, waits := h.Wrap(bodyText, column.W-extra, 3, verdict), h.Wrap(bodyText, column.W-extra, 2, cursor.Waits)
	width := min(column.W, max(h.widest(bodyText, lines), h.widest(bodyText, waits))+extra)
	height, scoring := heightOf(lines, bodyText)+heightOf(waits, bodyText), scoreHeight(cursor.Score)
	if !fits(column, height+scoring+forWarnings) {
		scoring = 0
	}
	if scoring > 0 {
		width = min(column.W, max(width, scoreWidth))
	}
	room := h.cardAtTop(column, width, height+scoring, palette.Paper)
	if scoring > 0 {
		h.score(room.CutBottom(scoring), cursor.Score)
	}
	h.marker(room.CutLeft(badge).Centre(), marker{icon, badge, palette.White, colour}, 1, 0)
	room.CutLeft(badge / 4)
	h.paragraph(&room, bodyText, canvas.Left, colour, lines)
	h.paragraph(&room, bodyText, canvas.Left, palette.Ink, waits)
}

// kindCard shows the chosen kind's name and effect, and its cost against what the village has.
func (h *HUD) kindCard(column *rect) {
	const nameRow, mostGoods = 44, 4
	cursor, kind := &h.now.Cursor, h.now.Cursor.Kind
	effect := h.Wrap(smallText, column.W-2*padding, 4, cursor.Effect)
	goods := 0
	for _, amount := range kind.Cost {
		goods += min(amount, 1)
	}
	rows := min(goods, mostGoods)
	if cursor.Price > 0 {
		rows++
	}
	room := h.cardAtTop(column, column.W, nameRow+heightOf(effect, smallText)+8+float64(rows)*stockRow, palette.Paper)
	h.Text(room.CutTop(nameRow), largeText+4, canvas.Left, palette.Ink, h.now.KindName(kind))
	h.paragraph(&room, smallText, canvas.Left, palette.Green, effect)
	if room.CutTop(8); cursor.Price > 0 {
		h.costRow(room.CutTop(stockRow), emblem{canvas.Sun, palette.Orange}, emblem{canvas.Cross, palette.Red}, h.capital(h.say("hud.energy")), int(math.Ceil(cursor.Price)), int(h.now.Me().Energy))
	}
	listed := 0
	for _, good := range h.now.Catalogue.Goods {
		switch {
		case kind.Cost[good] == 0:
		case listed == mostGoods-1 && goods > mostGoods:
			h.Text(room, smallText, canvas.Left, palette.FadedInk, h.say("ghost.more_goods", "n", goods-listed))
			return
		default: // a want of goods only makes the site wait
			h.costRow(room.CutTop(stockRow), emblemOf(good), emblem{canvas.Clock, palette.Rust}, h.goodName(good), kind.Cost[good], h.have(good))
			listed++
		}
	}
}

func (h *HUD) have(good string) int {
	for _, a := range h.now.Stock {
		if a.Good == good {
			return a.Have
		}
	}
	return 0
}

// costRow gives the cost with a tick, or else what there is of it with the sign for a lack.
func (h *HUD) costRow(row rect, of, lack emblem, name string, cost, have int) {
	verdict, figure := emblem{canvas.Tick, palette.Green}, h.whole(float64(cost))
	if have < cost {
		verdict, figure = lack, h.outOf(have, cost)
	}
	h.iconAtLeft(&row, of.icon, 28, of.colour)
	h.Icon(verdict.icon, row.CutRight(24).Centre(), 24, 0, verdict.colour)
	row.CutRight(10)
	row.CutRight(h.Text(row, bodyText, canvas.Right, palette.Ink, figure) + 8)
	h.Text(row, smallText, canvas.Left, palette.FadedInk, name)
}

// kindsCard lists as many of the chosen kind's group as there is room for, under the groups. A flag marks the one that the goal asks for.
func (h *HUD) kindsCard(column rect) {
	const rowHeight = 36
	kinds := groupOf(h.now.Cursor.Kind, h.now.Cursor.Kinds)
	chosen, heading := slices.Index(kinds, h.now.Cursor.Kind), float64(groupsHeight)
	if !fits(&column, heading+rowHeight) {
		heading = 0
	}
	first, count := window(chosen, len(kinds), int((column.H-2*padding-heading)/rowHeight))
	if count == 0 {
		return
	}
	room := h.cardAtTop(&column, column.W, heading+float64(count)*rowHeight, palette.Paper)
	if heading > 0 {
		h.groups(room.CutTop(heading))
	}
	h.scrollBar(&room, first, count, len(kinds))
	for i := first; i < first+count; i++ {
		row, ink, sign, turn := room.CutTop(rowHeight), palette.Ink, kindEmblem(kinds[i]), 0.0
		if i == chosen {
			h.Round(row.Inset(-4, 0), 11, accent)
			ink, sign, turn = palette.White, emblem{canvas.Chevron, palette.White}, math.Pi/2
		}
		h.Icon(sign.icon, row.CutLeft(38).Centre(), 24, turn, sign.colour)
		if kinds[i] == h.now.Goal.Build {
			h.marker(row.CutRight(32).Centre(), flagMarker, 1, 0)
		}
		h.Text(row, smallText+2, canvas.Left, ink, h.now.KindName(kinds[i]))
	}
}

// kindEmblem shows what a kind is chiefly for.
func kindEmblem(k *world.Kind) emblem {
	switch {
	case k == play.TakeDown:
		return emblem{canvas.Cross, palette.Red}
	case k == play.RideRoad:
		return emblem{canvas.Road, palette.Bark}
	case k == play.Shutter:
		return emblem{canvas.Key, palette.Slate}
	case k.Makes != nil:
		first := ""
		for good := range k.Makes.Into {
			first = min(cmp.Or(first, good), good)
		}
		return emblemOf(first)
	case len(k.Holds) > 0:
		return emblem{canvas.Crate, palette.Log}
	case k.Form.IsWay() || k.Housing+k.Commerce+k.Cheer == 0:
		return emblem{canvas.Signpost, palette.Green}
	case k.Housing >= max(k.Commerce, k.Cheer):
		return emblem{canvas.House, palette.Red}
	case k.Commerce > k.Cheer:
		return emblem{canvas.Coin, palette.Teal}
	}
	return emblem{canvas.Star, palette.Orange}
}
