package hud

import (
	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
)

// hint is one or two buttons, and what they do.
type hint struct {
	does          string
	first, second hw.Control
	// idle is true of a button that would do nothing now.
	idle bool
}

func button(c hw.Control, does string) hint { return hint{does: does, first: c, second: c} }

// idleInk is for a button that would do nothing now.
var idleInk = palette.Ink.Mix(palette.Paper, 0.5)

const keyGap, hintGap = 5, 8

// keysOf returns those of a hint's controls that have a button.
func (h *HUD) keysOf(of hint) (first, second hw.Control) {
	return h.either(of.first, of.second), h.either(of.second, of.first)
}

// hintWidth is 0 for a hint with no button.
func (h *HUD) hintWidth(of hint) float64 {
	first, second := h.keysOf(of)
	width := h.keyWidth(first)
	if width == 0 {
		return 0
	} else if second != first {
		width += keyGap + h.keyWidth(second)
	}
	return width + hintGap + h.Width(smallText, of.does) + 1
}

func (h *HUD) hint(row rect, of hint) {
	first, second := h.keysOf(of)
	if h.keyWidth(first) == 0 {
		return
	}
	colour := palette.Ink
	if of.idle {
		colour = idleInk
	}
	if h.key(&row, first, colour); second != first {
		row.CutLeft(keyGap)
		h.key(&row, second, colour)
	}
	row.CutLeft(hintGap)
	h.Text(row, smallText, canvas.Left, colour, of.does)
}

const hintRow, betweenHints = keyHeight + 6, 22

// firstRow returns how many hints fit side by side, which is at least one, and their width.
func (h *HUD) firstRow(width float64, hints []hint) (count int, used float64) {
	used = min(h.hintWidth(hints[0]), width)
	for count = 1; count < len(hints) && used+betweenHints+h.hintWidth(hints[count]) <= width; count++ {
		if next := h.hintWidth(hints[count]); next > 0 {
			used += betweenHints + next
		}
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
			if width := h.hintWidth(one); width > 0 {
				h.hint(row.CutLeft(min(width, row.W)), one)
				row.CutLeft(betweenHints)
			}
		}
		hints = hints[count:]
	}
}
