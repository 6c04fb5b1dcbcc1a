package hud

import (
	"math"

	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play/menus"
)

// A menu that would not fit has rows as low as tightRow, before it scrolls.
const itemRow, tightRow, itemText = 56, 42, 28

// list draws as many items as fit round the chosen one, and a bar beside them if there are more.
func (h *HUD) list(room rect) {
	all := len(h.now.Menu.Items)
	each := rowHeight(room.H, all)
	first, count := window(h.now.Menu.Chosen, all, int(room.H/each+0.01))
	room.H = float64(count) * each
	h.scrollBar(&room, first, count, all)
	for i := first; i < first+count; i++ {
		h.item(room.CutTop(each), i)
	}
}

// rowHeight is that of each of a list's items in some room.
func rowHeight(room float64, items int) float64 {
	if each := room / float64(max(1, items)); each >= tightRow-0.01 {
		return min(each, itemRow)
	}
	return itemRow
}

// buttonRow draws the items side by side, up to three at a time.
func (h *HUD) buttonRow(row rect) {
	first, count := window(h.now.Menu.Chosen, len(h.now.Menu.Items), 3)
	row = row.Inset(-gap/2, 0)
	for i, each := first, row.W/float64(count); i < first+count; i++ {
		h.item(row.CutLeft(each).Inset(gap/2, 0), i)
	}
}

// window returns which of a list's items to show in some rows, keeping the chosen one in the middle.
func window(chosen, items, rows int) (first, count int) {
	count = max(0, min(items, rows))
	return min(max(chosen-count/2, 0), items-count), count
}

// scrollBar cuts a bar from the right of a list that shows only some of its items.
func (h *HUD) scrollBar(room *rect, first, count, all int) {
	if count < all {
		track := room.CutRight(8).Inset(0, 4)
		room.CutRight(10)
		h.Round(track, 4, palette.Parchment)
		track.Y, track.H = track.Y+track.H*float64(first)/float64(all), track.H*float64(count)/float64(all)
		h.Round(track, 4, palette.FadedInk)
	}
}

// inks are the colours of an item.
type inks struct{ fill, text, sign palette.Colour }

// face shows what is chosen light on dark and in a frame, so that it is known without its colour.
func (h *HUD) face(room rect, chosen bool) inks {
	ink := inks{palette.Parchment.Mix(palette.Paper, 0.35), palette.Ink, accent}
	if chosen {
		ink = inks{accent, palette.White, palette.White}
		h.Round(room.Inset(-4, -4), 19, palette.Gold)
	}
	h.Round(room, 15, ink.fill)
	return ink
}

func (h *HUD) item(room rect, i int) {
	item, chosen := &h.now.Menu.Items[i], i == h.now.Menu.Chosen
	ink := h.face(room.Inset(0, 4), chosen)
	icon, hasIcon := signIcons[item.Sign]
	if item.Form == menus.Barred {
		icon, hasIcon = canvas.Cross, true
		ink.text, ink.sign = ink.text.Mix(ink.fill, 0.35), ink.text.Mix(ink.fill, 0.35)
	}
	room.CutLeft(16)
	room.CutRight(16)
	if hasIcon {
		h.iconAtLeft(&room, icon, 32, ink.sign)
		room.CutLeft(4)
	}
	h.setting(&room, item, ink, chosen)
	h.Text(room, itemText, canvas.Left, ink.text, item.Label)
}

// setting cuts what an item stands at from the right of its row.
func (h *HUD) setting(row *rect, item *menus.Item, ink inks, chosen bool) {
	const arrow = 26
	turns := item.Form == menus.Dial || item.Form == menus.Slider
	pointer := func(quarters float64) {
		if at := row.CutRight(arrow).Centre(); chosen || !turns {
			h.Icon(canvas.Chevron, at, 22, quarters*math.Pi/2, ink.sign)
		}
	}
	switch {
	case item.Form == menus.Switch:
		h.toggle(row.CutRight(62).Centred(62, 34), item.Share > 0, ink)
		row.CutRight(gap)
	case turns, item.Form == menus.Link:
		pointer(1)
		row.CutRight(4)
	}
	width := min(max(0.5*row.W, row.W-h.Width(itemText, item.Label)-2*gap-arrow), h.Width(bodyText, item.Value)+1)
	if item.Form == menus.Slider {
		width = 76
	}
	h.Text(row.CutRight(width), bodyText, canvas.Right, ink.text, item.Value)
	if item.Form == menus.Slider {
		h.slider(row.CutRight(0.36*row.W).Inset(16, 0), item.Share, ink)
	}
	if turns {
		row.CutRight(4)
		pointer(-1)
	}
	row.CutRight(gap / 2)
}

func (h *HUD) toggle(track rect, on bool, ink inks) {
	if !on {
		h.Round(track, track.H/2, ink.text.Mix(ink.fill, 0.6))
		h.Icon(canvas.Disc, track.CutLeft(track.H).Centre(), track.H-8, 0, ink.fill)
		return
	}
	h.Round(track, track.H/2, ink.sign)
	h.marker(track.CutRight(track.H).Centre(), marker{canvas.Tick, track.H - 8, ink.sign, ink.fill}, 1, 0)
}

func (h *HUD) slider(room rect, share float64, ink inks) {
	track := room.Centred(room.W, 10)
	h.Round(track, 5, ink.text.Mix(ink.fill, 0.72))
	filled := track.CutLeft(track.W * min(max(share, 0), 1))
	h.Round(filled, 5, ink.sign)
	h.Icon(canvas.Disc, point{X: filled.Right(), Y: filled.Centre().Y}, 22, 0, ink.sign)
}
