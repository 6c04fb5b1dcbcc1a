package preview

import (
	"image/color"
	"math"

	"pedalvale/geom"
)

var (
	paper    = color.NRGBA{0xfa, 0xf5, 0xe8, 0xff}
	ink      = color.NRGBA{0x2b, 0x26, 0x22, 0xff}
	forest   = color.NRGBA{0x4c, 0x84, 0x4a, 0xff}
	cliff    = color.NRGBA{0x74, 0x58, 0x4c, 0xff}
	shallows = color.NRGBA{0x8c, 0xcb, 0xe0, 0xff}
	deeps    = color.NRGBA{0x3d, 0x84, 0xbd, 0xff}
	sunlight = color.NRGBA{0xff, 0xfb, 0xe0, 0xff}
	shadow   = color.NRGBA{0x25, 0x33, 0x4d, 0xff}
	// tints run from the lowest ground to the highest.
	tints = []color.NRGBA{{0x9c, 0xc4, 0x72, 0xff}, {0xc4, 0xd3, 0x84, 0xff}, {0xe0, 0xcf, 0x92, 0xff}, {0xcf, 0xac, 0x82, 0xff}, {0xea, 0xe0, 0xd4, 0xff}}
)

func mix(a, b color.NRGBA, share float64) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(geom.Lerp(float64(a), float64(b), geom.Clamp(share, 0, 1)) + 0.5) }
	return color.NRGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), 0xff}
}

func tintAt(share float64) color.NRGBA {
	steps := geom.Clamp(share, 0, 0.999) * float64(len(tints)-1)
	return mix(tints[int(steps)], tints[int(steps)+1], steps-math.Floor(steps))
}

// outOfReach hatches as well as greys, so that colour is not the only sign.
func outOfReach(c color.NRGBA, x, y int) color.NRGBA {
	c = mix(c, color.NRGBA{0xa8, 0xa2, 0xa4, 0xff}, 0.45)
	if (x+y)%7 == 0 {
		return mix(c, ink, 0.3)
	}
	return c
}

func (s *sheet) drawGround() {
	const contourMetres, leastSpan = 10.0, 40.0
	metres := func(x, y int) geom.Vec2 { return geom.Vec2{X: float64(x), Z: float64(y)}.Scale(1 / s.perMetre) }
	low, high := math.Inf(1), 0.0
	for c := range (geom.Vec2{X: 64, Z: 64}).CellsAround(64) {
		height := s.land.Height(metres(c.X*16, c.Z*16))
		low, high = min(low, height), max(high, height)
	}
	for i := range mapSide * mapSide {
		x, y := i%mapSide, i/mapSide
		at := metres(x, y)
		c, height := at.Cell(), s.land.Height(at)
		if surface, wet := s.land.Water(c); wet {
			s.Set(x, y, mix(shallows, deeps, (surface-height)/4))
			continue
		}
		slope := s.slopeAt(at)
		colour := mix(tintAt((height-low)/max(high-low, leastSpan)), forest, 0.7*s.land.Forest(c))
		if !s.land.Open(c) {
			colour = mix(colour, cliff, geom.Smoothstep(0.5, 0.62, slope.Len()))
		}
		// The sun is in the north-west, and gentle slopes get more than their share of its contrast.
		lit := math.Tanh(3 * (slope.X + slope.Z))
		colour = mix(mix(colour, sunlight, 0.4*lit), shadow, -0.42*lit)
		toContour := math.Abs(math.Remainder(height-contourMetres/4, contourMetres)) / max(slope.Len(), 0.01) * s.perMetre
		colour = mix(colour, cliff, 0.3*(1-toContour))
		if _, reached := s.walks.To(c); !reached {
			colour = outOfReach(colour, x, y)
		}
		s.Set(x, y, colour)
	}
}

// slopeAt varies smoothly between cells, which a small land's many pixels to a cell would otherwise show.
func (s *sheet) slopeAt(at geom.Vec2) geom.Vec2 {
	rise := func(step geom.Vec2) float64 {
		return (s.land.Height(at.Add(step)) - s.land.Height(at.Sub(step))) / (2 * geom.CellSize)
	}
	return geom.Vec2{X: rise(geom.Vec2{X: geom.CellSize}), Z: rise(geom.Vec2{Z: geom.CellSize})}
}
