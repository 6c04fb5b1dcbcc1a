package hud

import (
	"image"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/output/view/scenery"
	"pedalvale/internal/play"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

const chartSide = 1024

// landMap is the land and its lanes seen from above, painted once for each valley.
type landMap struct {
	texture drawing.Texture
	lanes   *lanes.Network
	seed    uint64
	start   geom.Vec2
	extent  float64
}

func (c *landMap) update(now *play.View) {
	land := now.Land
	if c.texture.Pixels == nil {
		c.texture = drawing.Texture{Width: chartSide, Height: chartSide, Channels: 4, Pixels: make([]uint8, 4*chartSide*chartSide)}
	} else if c.lanes == now.Lanes && c.seed == now.Seed && c.start == land.Places().Start && c.extent == land.Extent() {
		return
	}
	c.seed, c.start, c.extent = now.Seed, land.Places().Start, land.Extent()
	c.lanes = now.Lanes
	c.texture.Changed = image.Rect(0, 0, chartSide, chartSide)
	for i := range chartSide * chartSide {
		// The edge is plain, as the small map smears it over all that lies beyond.
		x, y, colour := i%chartSide, i/chartSide, chartCliff
		if min(x, y) > 0 && max(x, y) < chartSide-1 {
			colour = chartColour(land, geom.Vec2{X: float64(x) + 0.5, Z: float64(y) + 0.5}.Scale(c.extent/chartSide).Cell())
		}
		copy(c.texture.Pixels[4*i:], []uint8{colour.R, colour.G, colour.B, 255})
	}
	c.paintLanes(now.Lanes)
}

// pixel returns where a spot is on the texture.
func (c *landMap) pixel(at geom.Vec2) point {
	return point{X: at.X / c.extent * chartSide, Y: at.Z / c.extent * chartSide}
}

// chartColour is paler than the land itself, so that markers stand out, and lit from the north-west.
func chartColour(land *terrain.Land, c geom.Cell) palette.Colour {
	height, look := land.CellHeight(c), scenery.Of(land)
	if level, wet := land.Water(c); wet {
		return look.Water.Shallows.Mix(look.Water.Deeps, 0.45+0.1*(level-height))
	}
	colour := chartCliff
	if land.Open(c) {
		colour = look.Ground.Grass.Mix(palette.Paper, 0.35).Mix(palette.Sand, (height-15)/70).Mix(palette.ForestFloor, 0.8*land.Forest(c))
	}
	rise := land.CellHeight(c.Step(1, 1)) - height
	return colour.Shade(1 + geom.Clamp(0.3*rise, -0.18, 0.12))
}

var chartCliff = palette.Rock.Mix(palette.Paper, 0.25)
