package hud

import (
	"image"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim"
)

// fogSide is more squares than the largest land's chart has.
const fogSide = 272

// fog covers a map where nothing has been seen. It has a pixel for each square of the game's chart, and is drawn smoothed.
type fog struct {
	texture drawing.Texture
	of      *sim.Chart
	// seen holds all the squares that have been.
	seen image.Rectangle
}

var fogColour = palette.Parchment

func (f *fog) update(chart *sim.Chart) {
	if f.texture.Pixels == nil {
		f.texture = drawing.Texture{Width: fogSide, Height: fogSide, Channels: 4}
		f.texture.Pixels = slices.Repeat([]uint8{fogColour.R, fogColour.G, fogColour.B, 255}, fogSide*fogSide)
	}
	if chart == f.of {
		return
	}
	side := chart.Side()
	if f.of != nil {
		side = max(side, f.of.Side())
	}
	side = min(side, fogSide-2)
	f.of, f.seen, f.texture.Changed = chart, image.Rectangle{}, image.Rect(0, 0, fogSide, fogSide)
	for z := range side {
		for x := range side {
			cover := 1.0
			if chart.Seen(x, z) {
				f.seen = f.seen.Union(image.Rect(x, z, x+1, z+1))
				cover = geom.Smoothstep(9, 4.5, seenAround(chart, x, z))
			}
			f.texture.Pixels[4*((z+1)*fogSide+x+1)+3] = uint8(255 * cover)
		}
	}
}

// seenAround counts the seen among a square and its eight neighbours.
func seenAround(chart *sim.Chart, x, z int) (count float64) {
	for i := range 9 {
		if chart.Seen(x+i%3-1, z+i/3-1) {
			count++
		}
	}
	return count
}

// pixel returns where a spot is on the texture, whose outermost pixels stay covered for all that lies beyond the land.
func (*fog) pixel(at geom.Vec2) point {
	return point{X: at.X/sim.ChartSquare + 1, Y: at.Z/sim.ChartSquare + 1}
}

func (h *HUD) hasSeen(at geom.Vec2) bool {
	return h.now.Chart.Seen(int(at.X/sim.ChartSquare), int(at.Z/sim.ChartSquare))
}
