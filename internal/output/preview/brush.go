package preview

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"pedalvale/geom"
)

// fill paints the shape whose corners are given from at.
func (s *sheet) fill(corners []geom.Vec2, at geom.Vec2, colour color.NRGBA) {
	reach := 0.0
	for _, corner := range corners {
		reach = max(reach, math.Abs(corner.X), math.Abs(corner.Z))
	}
	box := image.Rect(int(at.X-reach), int(at.Z-reach), int(at.X+reach)+1, int(at.Z+reach)+1).Intersect(s.Rect)
	if box.Empty() {
		return
	}
	shape := vector.NewRasterizer(box.Dx(), box.Dy())
	within := func(corner geom.Vec2) (x, y float32) {
		return float32(at.X + corner.X - float64(box.Min.X)), float32(at.Z + corner.Z - float64(box.Min.Y))
	}
	shape.MoveTo(within(corners[len(corners)-1]))
	for _, corner := range corners {
		shape.LineTo(within(corner))
	}
	shape.Draw(s.RGBA, box, image.NewUniform(colour), image.Point{})
}

// stamp draws a symbol, turned to a heading and edged with ink.
func (s *sheet) stamp(sign *symbol, at geom.Vec2, heading float64) {
	turn := geom.Box{Facing: geom.Dir(heading)}
	corners := make([]geom.Vec2, len(sign.outline))
	for i, corner := range sign.outline {
		corners[i] = turn.At(corner.X, -corner.Z)
	}
	for _, nudge := range polygon(8, 1.2) {
		s.fill(corners, at.Add(nudge), ink)
	}
	s.fill(corners, at, sign.colour)
}

// newFace cannot fail, since the font is built in.
func newFace() font.Face {
	parsed, _ := opentype.Parse(gomedium.TTF)
	face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 15, DPI: 72})
	return face
}

// write begins a line of text at a point that is half way up it.
func (s *sheet) write(text string, at geom.Vec2, colour color.NRGBA) {
	(&font.Drawer{Dst: s.RGBA, Src: image.NewUniform(colour), Face: s.face, Dot: fixed.P(int(at.X), int(at.Z)+5)}).DrawString(text)
}

// label writes on the map, with a pale edge that sets it off from any ground.
func (s *sheet) label(text string, at geom.Vec2) {
	for _, nudge := range polygon(8, 1.4) {
		s.write(text, at.Add(nudge), paper)
	}
	s.write(text, at, ink)
}
