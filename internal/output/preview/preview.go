// Package preview draws a land from above, and measures how well it rides. It needs no graphics card.
package preview

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

// Measures of the picture, in pixels.
const (
	mapSide     = 1025
	legendWidth = 235
)

// sheet is a picture that is being drawn. Its points are in pixels.
type sheet struct {
	*image.RGBA
	land  *terrain.Land
	walks *terrain.Walks
	// perMetre is the map's scale.
	perMetre float64
	face     font.Face
}

// Draw takes a land with its [terrain.Land.Walks] and lanes, and returns a shaded map, north up, with a legend on its right.
func Draw(land *terrain.Land, walks *terrain.Walks, network *lanes.Network) image.Image {
	s := groundSheet(land, walks, legendWidth)
	s.drawLanes(network)
	s.drawLegend(s.drawPlaces())
	return s.RGBA
}

// Ground is [Draw] with no places and no legend: a square that spans the land's extent.
func Ground(land *terrain.Land, walks *terrain.Walks) image.Image {
	return groundSheet(land, walks, 0).RGBA
}

func groundSheet(land *terrain.Land, walks *terrain.Walks, margin int) *sheet {
	s := &sheet{image.NewRGBA(image.Rect(0, 0, mapSide+margin, mapSide)), land, walks, (mapSide - 1) / land.Extent(), newFace()}
	s.drawGround()
	for _, tree := range land.Trees() {
		s.fill(polygon(6, max(0.9, 1.7*s.perMetre)), s.point(tree.At), color.NRGBA{0x1f, 0x52, 0x30, uint8(130 + 90*tree.Look)})
	}
	return s
}

func (s *sheet) point(at geom.Vec2) geom.Vec2 {
	return at.Scale(s.perMetre).Add(geom.Vec2{X: 0.5, Z: 0.5})
}

// drawPlaces returns the symbols that it used.
func (s *sheet) drawPlaces() map[*symbol]bool {
	p, shown := s.land.Places(), map[*symbol]bool{}
	mark := func(sign *symbol, at geom.Vec2, heading float64) {
		shown[sign] = true
		s.stamp(sign, s.point(at), heading)
	}
	if p.Pen != (geom.Cell{}) {
		shown[pen] = true
		half := terrain.PenCells * geom.CellSize / 2 * s.perMetre
		s.fill(rectangle(half, half), s.point(p.Pen.Centre()), color.NRGBA{pen.colour.R, pen.colour.G, pen.colour.B, 110})
		mark(pen, p.Pen.Centre(), 0)
	}
	for _, f := range p.Fixtures {
		sign := fixtureSymbols[f.Kind]
		if half := max(1, s.perMetre*geom.CellSize/2); f.Kind == terrain.Wall || f.Kind == terrain.Gate {
			shown[sign] = true
			s.fill(rectangle(half, half), s.point(f.Cell.Centre()), sign.colour)
		} else if sign != nil {
			mark(sign, f.Cell.Centre(), f.Heading)
		}
	}
	for i, nodes := range [][]geom.Vec2{p.ForestNodes, p.RockNodes, p.OreNodes} {
		for _, node := range nodes {
			mark([]*symbol{forestNode, rockNode, oreNode}[i], node, 0)
		}
	}
	for _, m := range p.Landmarks {
		mark(landmarkSymbols[m.Kind], m.At, 0)
		if m.Kind == terrain.Summit {
			at := s.point(m.At).Add(geom.Vec2{X: 11})
			if at.X > mapSide-60 {
				at.X -= 70
			}
			s.label(fmt.Sprintf("%+.0f m", s.land.Height(m.At)-s.land.Height(p.Start)), at)
		}
	}
	mark(start, p.Start, p.StartHeading)
	return shown
}

func (s *sheet) drawLegend(shown map[*symbol]bool) {
	const lineHeight = 29
	draw.Draw(s.RGBA, image.Rect(mapSide, 0, mapSide+legendWidth, mapSide), image.NewUniform(paper), image.Point{}, draw.Src)
	at := geom.Vec2{X: mapSide + 30, Z: 32}
	entry := func(name string) {
		s.write(name, at.Add(geom.Vec2{X: 24}), ink)
		at.Z += lineHeight
	}
	for _, ground := range []struct {
		name   string
		colour func(x, y int) color.NRGBA
	}{
		{"Low to high ground", func(x, _ int) color.NRGBA { return tintAt(float64(x) / 24) }},
		{"Forest", func(int, int) color.NRGBA { return forest }},
		{"Water", func(x, _ int) color.NRGBA { return mix(shallows, deeps, float64(x)/24) }},
		{"Cliff", func(int, int) color.NRGBA { return cliff }},
		{"Out of reach", func(x, y int) color.NRGBA { return outOfReach(tintAt(0.2), x, y) }},
		{"Lane", func(int, int) color.NRGBA { return laneColour }},
		{"Named climb", func(int, int) color.NRGBA { return segmentColours[lanes.Climb] }},
		{"Sprint", func(int, int) color.NRGBA { return segmentColours[lanes.Sprint] }},
	} {
		for i := range 24 * 18 {
			s.Set(int(at.X)-12+i%24, int(at.Z)-9+i/24, ground.colour(i%24, i/24))
		}
		entry(ground.name)
	}
	at.Z += lineHeight / 2
	for _, sign := range symbols {
		if shown[sign] {
			s.stamp(sign, at, 0)
			entry(sign.name)
		}
	}

	metres := math.Pow(10, math.Floor(math.Log10(180/s.perMetre)))
	if 2.5*metres*s.perMetre <= 180 {
		metres *= 2.5
	}
	half := metres * s.perMetre / 2
	s.fill(rectangle(half, 2), geom.Vec2{X: mapSide + 18 + half, Z: mapSide - 26}, ink)
	s.write(fmt.Sprintf("%.0f m; north is up", metres), geom.Vec2{X: mapSide + 18, Z: mapSide - 46}, ink)
}
