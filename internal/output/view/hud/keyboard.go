package hud

import (
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play/menus"
)

// keyboard draws what has been typed over the keys.
func (h *HUD) keyboard(room rect) {
	const tallestRow, typedText = 76, 40
	menu, k := &h.now.Menu, h.now.Menu.Keyboard
	each := min(tallestRow, room.H/float64(k.Rows()+1))
	room = room.Centred(room.W+gap/2, each*float64(k.Rows()+1))
	field := room.CutTop(each).Inset(4, 4)
	h.Round(field, 15, palette.FadedInk)
	h.Round(field.Inset(2, 2), 13, palette.White)
	field = field.Inset(padding+4, 0)
	field.CutLeft(h.Text(field.Inset(4, 0), min(typedText, each-14), canvas.Left, palette.Ink, k.Typed) + 7)
	h.Round(field.CutLeft(4).Inset(0, 0.2*field.H), 2, palette.Orange)
	for i := range k.Rows() {
		row := room.CutTop(each)
		first, count := k.Row(i, len(menu.Items))
		width, size := room.W/menus.KeysInARow, 34.0
		if first >= k.Letters {
			width, size = room.W/float64(count), itemText
		}
		for key := first; key < first+count; key++ {
			face := row.CutLeft(width).Inset(4, 4)
			ink := h.face(face, key == menu.Chosen)
			face, label := face.Inset(6, 0), menu.Items[key].Label
			if icon, has := signIcons[menu.Items[key].Sign]; has {
				face = face.Centred(min(face.W, h.Width(itemText, label)+1.25*26+1), face.H)
				h.iconAtLeft(&face, icon, 26, ink.sign)
			}
			h.Text(face, min(size, each-10), canvas.Middle, ink.text, label)
		}
	}
}
