package hud

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
)

// Loading returns a whole screen, on which a bicycle crosses a bar as a share goes from 0 to 1.
func (h *HUD) Loading(width, height int, share float64, doing string) *drawing.Overlay {
	if !(share > 0) {
		share = 0
	}
	share = min(share, 1)
	return h.paint(width, height, func() {
		h.hills()
		card := h.Screen.Centred(640, 310)
		card.Y -= 50
		room := h.sheet(card).Inset(32, 6)
		h.Text(room.CutTop(100), 88, canvas.Middle, palette.Ink, play.Title)
		h.Text(room.CutBottom(50), bodyText, canvas.Middle, palette.FadedInk, doing)
		bar := room.CutBottom(30).Inset(0, 4)
		h.Round(bar, bar.H/2, palette.Parchment)
		done := bar.CutLeft(geom.Lerp(bar.H, bar.W, share))
		h.Round(done, done.H/2, accent)
		h.Icon(canvas.Bicycle, point{X: done.Right() - done.H/2, Y: done.Y - 24}, 68, 0, palette.Red)
	})
}

// hills fills the screen with a sky and wooded hills.
func (h *HUD) hills() {
	const bands, steps = 90, 64
	for sky, i := h.Screen, 0; i < bands; i++ {
		h.Fill(sky.CutTop(h.Screen.H/bands), palette.Zenith.Mix(palette.Horizon, 0.2+1.3*float64(i)/bands))
	}
	for layer, colour := range [...]palette.Colour{palette.Slate.Mix(palette.Horizon, 0.55), palette.Lush.Mix(palette.Horizon, 0.25), palette.Meadow} {
		near := float64(layer)
		crest := func(share float64) point {
			x := share * h.Screen.W
			return point{X: x, Y: h.Screen.H - 290 + 100*near + (50-14*near)*math.Sin(x/(130+70*near)+2*near) + 14*math.Sin(x/(57+60*near))}
		}
		for i := 0; i < 22 && layer > 0; i++ {
			at, size := crest(geom.Chance(2, layer, i)), 22+26*near+14*float64(i%2)
			at.Y -= 0.4 * size
			h.Icon(canvas.Fir, at, size, 0, palette.Needles[i%len(palette.Needles)].Mix(palette.Horizon, 0.5-0.25*near))
		}
		for i := range steps {
			h.Slope(crest(float64(i)/steps), crest(float64(i+1)/steps), h.Screen.H, colour)
		}
	}
}
