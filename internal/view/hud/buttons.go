package hud

import (
	"pedalvale/hw"
	"pedalvale/internal/view/canvas"
	"pedalvale/internal/view/palette"
)

const keyHeight, widestKey = 38, 124

// buttonName falls back on the control's own name, as the settings file spells it.
func (h *HUD) buttonName(c hw.Control) string {
	if h.label != nil {
		if name := h.label(c); name != "" {
			return name
		}
	}
	return h.spoken(c.String())
}

func (h *HUD) keyWidth(c hw.Control) float64 {
	return min(max(keyHeight, h.Width(smallText, h.buttonName(c))+18), widestKey)
}

// key cuts a button's cap from the left of a row.
func (h *HUD) key(row *rect, c hw.Control, colour palette.Colour) {
	width := h.keyWidth(c)
	face := row.CutLeft(width).Centred(width, keyHeight)
	h.Round(face, 11, colour)
	h.Text(face.Inset(5, 0), smallText, canvas.Middle, palette.Paper, h.buttonName(c))
}

// hint is one or two buttons, and what they do.
type hint struct {
	does          string
	first, second hw.Control
	// idle is true of a button that would do nothing now.
	idle bool
}

func button(c hw.Control, does string) hint { return hint{does: does, first: c, second: c} }

const keyGap, hintGap = 5, 8

func (h *HUD) keysWidth(of hint) float64 {
	if of.second == of.first {
		return h.keyWidth(of.first) + hintGap
	}
	return h.keyWidth(of.first) + keyGap + h.keyWidth(of.second) + hintGap
}

func (h *HUD) hintWidth(of hint) float64 { return h.keysWidth(of) + h.Width(smallText, of.does) + 1 }

func (h *HUD) hint(row rect, of hint) {
	colour := palette.Ink
	if of.idle {
		colour = palette.Ink.Mix(palette.Paper, 0.5)
	}
	if h.key(&row, of.first, colour); of.second != of.first {
		row.CutLeft(keyGap)
		h.key(&row, of.second, colour)
	}
	row.CutLeft(hintGap)
	h.Text(row, smallText, canvas.Left, colour, of.does)
}

const hintRow, betweenHints = keyHeight + 6, 22

// firstRow returns how many hints fit side by side, which is at least one, and their width.
func (h *HUD) firstRow(width float64, hints []hint) (count int, used float64) {
	used = min(h.hintWidth(hints[0]), width)
	for count = 1; count < len(hints) && used+betweenHints+h.hintWidth(hints[count]) <= width; count++ {
		used += betweenHints + h.hintWidth(hints[count])
	}
	return count, used
}

// hintsSize returns the room that hints take, in rows of at most some width.
func (h *HUD) hintsSize(most float64, hints []hint) (width, height float64) {
	for len(hints) > 0 {
		count, used := h.firstRow(most, hints)
		hints, width, height = hints[count:], max(width, used), height+hintRow
	}
	return width, height
}

// hints draws centred rows of hints from the top of room.
func (h *HUD) hints(room rect, hints []hint) {
	for len(hints) > 0 {
		count, used := h.firstRow(room.W+0.01, hints)
		row := room.CutTop(hintRow).Centred(used, hintRow)
		for _, one := range hints[:count] {
			h.hint(row.CutLeft(min(h.hintWidth(one), row.W)), one)
			row.CutLeft(betweenHints)
		}
		hints = hints[count:]
	}
}
