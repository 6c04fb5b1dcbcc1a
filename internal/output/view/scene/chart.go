package scene

import (
	"image"
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/world"
)

// The channels of a drawing.Chart.
const (
	lampChannel = iota
	shadeChannel
	floorChannel
	troddenChannel
	channels
)

const chartSide = drawing.ChartCells * geom.CellSize

func newChart() drawing.Chart {
	const side = drawing.ChartCells
	return drawing.Chart{Texture: &drawing.Texture{Width: side, Height: side, Channels: channels, Pixels: make([]uint8, side*side*channels)}}
}

// updateChart paints it again when the village has changed, or the camera has strayed from its middle.
func (s *Stage) updateChart() {
	const strayed = 48
	chart, half := &s.out.Chart, geom.Vec2{X: chartSide / 2, Z: chartSide / 2}
	focus := mesh.Under(s.outlook.Focus)
	if s.valley.charted == s.valley.stamp && focus.Within(strayed, mesh.Under(chart.Origin).Add(half)) {
		return
	}
	s.valley.charted = s.valley.stamp
	chart.Origin = mesh.Above(focus.Sub(half).Cell().Centre(), math.Round(s.now.Land.Height(focus))-drawing.ChartDepth/2)
	clear(chart.Texture.Pixels)
	chart.Texture.Changed = image.Rect(0, 0, drawing.ChartCells, drawing.ChartCells)
	for i := range s.now.Structures {
		if built := &s.now.Structures[i]; built.At.Within(0.7*chartSide, focus) {
			s.chartStructure(built)
		}
	}
	for _, at := range s.valley.footpaths.points {
		s.stain(troddenChannel, geom.Box{Centre: at, Facing: geom.Dir(0)}, 2.2, 0.22)
	}
	for _, at := range s.valley.town.lamps {
		s.chartLamp(at, s.now.Land.Height(at), 10, 0.9)
	}
	for i := range s.valley.bridges {
		for _, flame := range s.valley.bridges[i].lamps {
			s.chartLamp(mesh.Under(flame), float64(flame[1])-1.5, 8, 0.7)
		}
	}
	for _, g := range s.enclosure().gates {
		s.chartLamp(g[0].Lerp(g[1], 0.5), s.now.Land.Height(g[0]), 9, 1)
	}
}

func (s *Stage) chartStructure(built *world.Structure) {
	switch form := built.Kind.Form; {
	case form == world.Road && built.Finished:
		s.stain(troddenChannel, built.Site, 1.8, 0.5)
	case built.Kind.HasDoor() && !s.valley.town.onStreet[built.ID]:
		s.stain(troddenChannel, built.Site, 2, 0.45)
		s.stain(troddenChannel, doorPath(built), 1.6, 0.55)
	}
	b := s.modelOf(built)
	if b == nil || !built.Finished {
		return
	}
	for _, flame := range b.Lamps {
		s.chartLamp(mesh.Under(poseOf(built).Apply(flame)), built.Floor, 9, 1)
	}
	if built.Kind.Form == world.Building && built.Kind.HasDoor() {
		s.stain(shadeChannel, built.Site.Grown(-0.6), 2.8, min(b.Height/5, 1))
		s.chartLamp(built.Site.At(0, built.Site.HalfDepth+0.8), built.Floor, 6, 0.55) // from its windows
	}
}

func (s *Stage) chartLamp(at geom.Vec2, floor, reach, brightness float64) {
	spot := geom.Box{Centre: at, Facing: geom.Dir(0)}
	s.stain(lampChannel, spot, reach, brightness)
	level := uint8(255 * geom.Clamp((floor-float64(s.out.Chart.Origin[1]))/drawing.ChartDepth, 0, 1))
	// The floor reaches further than the light, since pixels are blended with their neighbours.
	s.eachPixel(spot, reach+geom.CellSize, func(pixel []uint8, away float64) {
		if away < reach/2 || pixel[floorChannel] == 0 {
			pixel[floorChannel] = level
		}
	})
}

// stain deepens a channel over a box, and less and less to some reach beyond it.
func (s *Stage) stain(channel int, over geom.Box, reach, depth float64) {
	s.eachPixel(over, reach, func(pixel []uint8, away float64) {
		pixel[channel] += uint8(float64(255-pixel[channel]) * depth * geom.Smoothstep(reach, 0, away))
	})
}

// eachPixel leaves the outermost ones blank, as they stand for all the land beyond.
func (s *Stage) eachPixel(round geom.Box, reach float64, visit func(pixel []uint8, away float64)) {
	const last = drawing.ChartCells - 2
	chart := &s.out.Chart
	round.Centre = round.Centre.Sub(mesh.Under(chart.Origin))
	middle, cells := round.Centre.Cell(), int((round.Radius()+reach)/geom.CellSize)+1
	for z := max(1, middle.Z-cells); z <= min(last, middle.Z+cells); z++ {
		for x := max(1, middle.X-cells); x <= min(last, middle.X+cells); x++ {
			if away := round.Dist(geom.Cell{X: x, Z: z}.Centre()); away < reach {
				visit(chart.Texture.Pixels[channels*(z*drawing.ChartCells+x):], away)
			}
		}
	}
}
