package hud

import (
	"slices"

	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play/menus"
)

const pageTitleRow, noteText = 52, smallText + 2

// page is as tall as its items. A short one hangs from a fixed line, so that nothing moves as devices come and go.
func (h *HUD) page(room rect) {
	const listWidth, boardWidth, tallest, usual, listBeside = 960, 1120, 688, 440, 330
	menu := &h.now.Menu
	card := room.Centred(min(room.W, listWidth), min(room.H, tallest))
	if menu.Board != nil {
		card = room.Centred(min(room.W, boardWidth), card.H)
	}
	width, mostLines := card.W-2*menuPadding, 4
	if menu.Board != nil || menu.Keyboard != nil {
		mostLines = 2
	}
	note := h.Wrap(noteText, width-12, mostLines, menu.Note)
	noteRow := max(2, float64(len(note)))*noteText*leading + gap
	all, count := h.pageHints()
	_, hintsHeight := h.hintsSize(width, all[:count])
	if menu.Board == nil && menu.Keyboard == nil {
		fixed := 2*menuPadding + pageTitleRow + noteRow + hintsHeight + gap/2
		height := fixed + itemRow*float64(min(len(menu.Items), int((card.H-fixed)/itemRow)))
		card.Y, card.H = min(room.Centred(0, usual).Y, room.Centred(0, height).Y), height
	}

	inner := h.sheet(card)
	title := inner.CutTop(pageTitleRow).Inset(6, 0)
	if icon, has := signIcons[menu.Sign]; has {
		h.iconAtLeft(&title, icon, 46, accent)
	}
	h.Text(title, 44, canvas.Left, palette.Ink, menu.Title)
	lines := inner.CutTop(noteRow).Centred(width-12, heightOf(note, noteText))
	h.paragraph(&lines, noteText, canvas.Left, palette.FadedInk, note)
	h.hints(inner.CutBottom(hintsHeight), all[:count])
	inner.CutBottom(gap / 2)
	switch {
	case menu.Keyboard != nil:
		h.keyboard(inner)
	case menu.Board != nil:
		h.list(inner.CutLeft(listBeside))
		inner.CutLeft(menuPadding)
		h.board(inner.Inset(0, 4), menu.Board)
	default:
		h.list(inner)
	}
}

// pageHints returns the buttons that work the chosen item.
func (h *HUD) pageHints() (hints [4]hint, count int) {
	menu, usual := &h.now.Menu, h.menuHints()
	if len(menu.Items) == 0 || menu.Deaf {
		return hints, 0
	}
	hints, count = [...]hint{usual[0], usual[1], button(h.either(hw.Cancel, hw.Pause), h.say("hint.back")), {}}, 3
	switch item := &menu.Items[min(menu.Chosen, len(menu.Items)-1)]; {
	case menu.Keyboard != nil:
		if hints[0].first, hints[0].second = hw.Left, hw.Right; menu.Keyboard.Typed != "" {
			hints[2], hints[3], count = button(hw.Cancel, h.say("typing.erase")), button(hw.Pause, hints[2].does), 4
		}
	case item.Form == menus.Dial || item.Form == menus.Slider:
		if hints[1] = (hint{does: h.say("hint.change"), first: hw.Left, second: hw.Right}); item.Clears {
			hints[2], hints[3], count = button(h.either(hw.Build, hw.Undo), h.say("hint.clear")), hints[2], 4
		}
	case item.Form == menus.Barred, item.Form == menus.View:
		hints[1], count = hints[2], 2
	case !slices.ContainsFunc(menu.Items, func(each menus.Item) bool { return each.Sign == menus.Back }): // a question that must be answered
		count = 2
	}
	return hints, count
}
