package hud

import (
	"cmp"
	"slices"

	"pedalvale/internal/content/story"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
)

// taleCard shows the line that one of the story's people is saying, beside their portrait. It goes at the foot, so as not to hide them.
// It reports whether there is one.
func (h *HUD) taleCard(column *rect) bool {
	const portraitSize, nameRow = 104, 30
	for i, e := range slices.Backward(h.now.Events) {
		if e.Tale == nil {
			continue
		}
		size, side := sizeIn(column, bodyText+3), sizeIn(column, portraitSize)
		lines := h.Wrap(size, column.W-2*padding-side-gap, 5, e.Tale.Words)
		height := max(side, nameRow+heightOf(lines, size))
		opacity := h.fading(&h.now.Events[i])
		if opacity == 0 || !fits(column, height) {
			return false
		}
		h.Opacity = opacity
		room := h.cardAtBottom(column, column.W, height)
		h.portrait(room.CutLeft(side).Centred(side, side), e.Tale.Teller.Look, h.mouthOpening())
		room.CutLeft(gap)
		heading := room.CutTop(nameRow)
		heading.CutLeft(h.Text(heading, smallText, canvas.Left, palette.Red, e.Tale.Teller.Name) + gap)
		h.Text(heading, smallText, canvas.Left, palette.FadedInk, e.Tale.Heading)
		room = room.Centred(room.W, heightOf(lines, size))
		h.paragraph(&room, size, canvas.Left, palette.Ink, lines)
		h.Opacity = 1
		return true
	}
	return false
}

// patch is a rounded shape of a portrait: its middle, its size and the radius of its corners, as shares of the frame.
type patch struct{ x, y, w, h, radius float64 }

// These are by the names that a story file uses.
var (
	hatPatches = map[string][]patch{
		"cap":        {{0.5, 0.24, 0.58, 0.12, 0.05}, {0.5, 0.31, 0.48, 0.12, 0.02}, {0.56, 0.37, 0.56, 0.05, 0.025}},
		"top_hat":    {{0.5, 0.18, 0.38, 0.32, 0.02}, {0.5, 0.34, 0.68, 0.06, 0.03}},
		"headscarf":  {{0.5, 0.31, 0.5, 0.18, 0.09}, {0.26, 0.5, 0.09, 0.4, 0.045}, {0.74, 0.5, 0.09, 0.4, 0.045}, {0.5, 0.79, 0.2, 0.08, 0.04}},
		"helmet":     {{0.5, 0.27, 0.58, 0.26, 0.13}, {0.5, 0.36, 0.64, 0.08, 0.03}},
		"bicorne":    {{0.5, 0.22, 0.42, 0.24, 0.12}, {0.5, 0.32, 0.86, 0.12, 0.06}},
		"beret":      {{0.44, 0.28, 0.64, 0.16, 0.08}, {0.44, 0.18, 0.04, 0.08, 0.02}},
		"sou_wester": {{0.5, 0.26, 0.46, 0.22, 0.11}, {0.5, 0.36, 0.78, 0.08, 0.04}, {0.17, 0.42, 0.12, 0.16, 0.05}, {0.83, 0.42, 0.12, 0.16, 0.05}},
		"hood":       {{0.5, 0.2, 0.24, 0.18, 0.08}, {0.5, 0.3, 0.54, 0.18, 0.09}, {0.23, 0.56, 0.13, 0.56, 0.06}, {0.77, 0.56, 0.13, 0.56, 0.06}},
	}
	facePatches = map[string][]patch{
		"beard":     {{0.5, 0.76, 0.36, 0.22, 0.11}},
		"moustache": {{0.41, 0.63, 0.19, 0.06, 0.03}, {0.59, 0.63, 0.19, 0.06, 0.03}, {0.31, 0.6, 0.05, 0.08, 0.025}, {0.69, 0.6, 0.05, 0.08, 0.025}},
		"plaits":    {{0.17, 0.56, 0.22, 0.09, 0.045}, {0.83, 0.56, 0.22, 0.09, 0.045}},
	}
	rimPatches  = map[string][]patch{"spectacles": {{0.4, 0.51, 0.18, 0.18, 0.09}, {0.6, 0.51, 0.18, 0.18, 0.09}, {0.5, 0.5, 0.1, 0.02, 0}}}
	lensPatches = map[string][]patch{"spectacles": {{0.4, 0.51, 0.13, 0.13, 0.065}, {0.6, 0.51, 0.13, 0.13, 0.065}}}
)

func (h *HUD) portrait(frame rect, look story.Look, mouthOpening float64) {
	paint := func(colour palette.Colour, patches ...patch) {
		for _, p := range patches {
			shape := rect{X: frame.X + (p.x-p.w/2)*frame.W, Y: frame.Y + (p.y-p.h/2)*frame.H, W: p.w * frame.W, H: p.h * frame.H}
			h.Round(shape, p.radius*frame.W, colour)
		}
	}
	skin, hair := cmp.Or(palette.SkinsByName[look.Skin], palette.Skins[1]), cmp.Or(palette.HairByName[look.Hair], palette.Hair[1])
	paint(palette.Glass, patch{0.5, 0.5, 1, 1, 0.12})
	paint(cmp.Or(palette.Paints[string(look.Coat)], palette.Blue), patch{0.5, 0.88, 0.72, 0.24, 0.1})
	paint(hair, patch{0.5, 0.46, 0.53, 0.44, 0.2})
	paint(skin, patch{0.5, 0.55, 0.45, 0.46, 0.21})
	paint(palette.Ink, rimPatches[look.Face]...)
	paint(palette.White, lensPatches[look.Face]...)
	paint(palette.Ink, patch{0.41, 0.51, 0.05, 0.07, 0.025}, patch{0.59, 0.51, 0.05, 0.07, 0.025})
	paint(skin.Shade(0.85), patch{0.5, 0.585, 0.06, 0.06, 0.03})
	paint(hair, facePatches[look.Face]...)
	paint(palette.Red.Shade(0.55), patch{0.5, 0.69, 0.11, 0.03 + 0.025*mouthOpening, 0.015})
	paint(cmp.Or(palette.Paints[string(look.Trim)], palette.Red), hatPatches[look.Hat]...)
}

// mouthOpening is 1 and 0 by turns.
func (h *HUD) mouthOpening() float64 {
	const ticksOpen = 5
	if h.Style.ReducedMotion {
		return 0
	}
	return float64(h.now.Tick / ticksOpen % 2)
}
