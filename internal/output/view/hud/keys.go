package hud

import (
	"math"

	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
)

const keyHeight, widestKey = 38, 124

// keySign is an icon, turned clockwise by some quarters, that stands for a button's name.
type keySign struct {
	icon     canvas.Icon
	quarters float64
}

// keySigns are by the labels of package joystick.
var keySigns = map[string]keySign{
	"D-pad up": {canvas.DPadArm, 0}, "D-pad right": {canvas.DPadArm, 1}, "D-pad down": {canvas.DPadArm, 2}, "D-pad left": {canvas.DPadArm, 3},
	"Left stick up": {canvas.Stick, 0}, "Left stick right": {canvas.Stick, 1}, "Left stick down": {canvas.Stick, 2}, "Left stick left": {canvas.Stick, 3},
	"Right stick up": {canvas.Stick, 0}, "Right stick right": {canvas.Stick, 1}, "Right stick down": {canvas.Stick, 2}, "Right stick left": {canvas.Stick, 3},
	"Stick up": {canvas.Stick, 0}, "Stick right": {canvas.Stick, 1}, "Stick down": {canvas.Stick, 2}, "Stick left": {canvas.Stick, 3},
	"Left": {canvas.Return, 0}, "Up": {canvas.Return, 1}, "Right": {canvas.Return, 2}, "Down": {canvas.Return, 3},
	"Cross": {canvas.Cross, 0}, "Circle": {canvas.Ring, 0}, "Square": {canvas.Frame, 0}, "Triangle": {canvas.Triangle, 0},
}

// labelOf is empty for a control that has no button on the device in hand.
func (h *HUD) labelOf(c hw.Control) string {
	if h.label == nil {
		return h.capital(h.name("keys", c.String()))
	}
	return h.label(c)
}

// either returns the first control if it has a button, and else the second.
func (h *HUD) either(first, second hw.Control) hw.Control {
	if h.labelOf(first) == "" {
		return second
	}
	return first
}

// keyWidth is 0 for a control with no button.
func (h *HUD) keyWidth(c hw.Control) float64 {
	label := h.labelOf(c)
	if _, drawn := keySigns[label]; drawn {
		return keyHeight
	} else if label == "" {
		return 0
	}
	return min(max(keyHeight, h.Width(smallText, h.name("keys", label))+18), widestKey)
}

// key cuts a button's cap from the left of a row.
func (h *HUD) key(row *rect, c hw.Control, colour palette.Colour) {
	width, label := h.keyWidth(c), h.labelOf(c)
	face := row.CutLeft(width).Centred(width, keyHeight)
	h.Round(face, 12, colour)
	if sign, drawn := keySigns[label]; drawn {
		if sign.icon == canvas.DPadArm {
			h.Icon(canvas.DPad, face.Centre(), 28, 0, colour.Mix(palette.Paper, 0.35))
		}
		h.Icon(sign.icon, face.Centre(), 28, sign.quarters*math.Pi/2, palette.Paper)
	} else {
		h.Text(face.Inset(5, 0), smallText, canvas.Middle, palette.Paper, h.name("keys", label))
	}
}
