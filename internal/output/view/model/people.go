package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// Measures of a person, in metres.
const (
	LegLength     = 0.62
	ArmLength     = 0.5
	ShoulderWidth = 0.25 // from the spine
	ShoulderRise  = 0.47 // from the hips
	HeadRise      = 0.77 // from the hips to the middle of the head
)

// Body is the dyed parts that people are put together from.
type Body struct {
	// Tunic and Frock have the hips at the origin.
	Tunic, Frock *mesh.Mesh
	// Head and each of Hair and Hats are about the middle of the head.
	Head *mesh.Mesh
	// OpenMouth goes on the Head.
	OpenMouth  *mesh.Mesh
	Hair, Hats []*mesh.Mesh
	// Leg and Sleeve hang from their joints.
	Leg, Sleeve *mesh.Mesh
	// Figure is a whole person from the hips up, for afar and for shadows.
	Figure *mesh.Mesh
	// Peg is a whole person with the feet at the origin, for further still.
	Peg *mesh.Mesh
	// Limb has radius 1 and runs from 0 to 1 up Y, to be stretched between two joints.
	Limb *mesh.Mesh
}

// NewBody builds the parts.
func NewBody() Body {
	const headRadius = 0.225
	chest := origin.Scale(1, 1, 0.76)
	return Body{
		Tunic: build(func(b *mesh.Builder) {
			b.Lathe(chest, palette.Dyed, 8, ring(0, -0.08), ring(0.26, -0.08), ring(0.22, 0.14), ring(0.25, 0.46), ring(0, 0.6))
			b.Lathe(chest, palette.Timber, 8, ring(0.245, 0.08), ring(0.238, 0.16))
		}),
		Frock: build(func(b *mesh.Builder) {
			b.Lathe(chest, palette.Dyed, 8, ring(0, -0.28), ring(0.37, -0.3), ring(0.19, 0.2), ring(0.24, 0.46), ring(0, 0.6))
			b.Lathe(chest, palette.Paper, 8, ring(0.23, 0.13), ring(0.21, 0.23))
		}),
		Head: build(func(b *mesh.Builder) {
			b.Ball(origin.Sized(headRadius), palette.Dyed, 8)
			b.Box(at(0, -0.06, -0.21), palette.Dyed.Shade(0.9), 0.05, 0.05, 0.06)
			for _, x := range [...]float64{-0.085, 0.085} {
				b.Box(at(x, -0.02, -0.19), palette.Ink, 0.04, 0.06, 0.03)
			}
		}),
		OpenMouth: build(func(b *mesh.Builder) {
			b.Prism(at(0, -0.085, -0.188).Pitch(-0.55), palette.Red.Shade(0.45), 0.04, v(-0.075, 0, 0), v(-0.04, -0.07, 0), v(0.04, -0.07, 0), v(0.075, 0, 0))
		}),
		Hair: []*mesh.Mesh{
			build(hair),
			build(func(b *mesh.Builder) { hair(b); b.Ball(at(0, 0.06, 0.27).Sized(0.12), palette.Dyed, 5) }),
			build(func(b *mesh.Builder) {
				hair(b)
				b.Lump(at(0, -0.18, -0.12).Scale(0.16, 0.13, 0.12), palette.Dyed, 5, 2, 1)
			}),
		},
		Hats: []*mesh.Mesh{
			build(func(b *mesh.Builder) { // of straw, with a ribbon
				b.Lathe(origin.Pitch(0.15), palette.Sand, 8, ring(0, 0.11), ring(0.4, 0.1), ring(0.22, 0.16), ring(0.18, 0.3), ring(0, 0.32))
				b.Lathe(origin.Pitch(0.15), palette.Dyed, 8, ring(0.235, 0.15), ring(0.21, 0.22))
			}),
			build(func(b *mesh.Builder) {
				b.Lathe(origin.Pitch(0.3), palette.Dyed, 8, ring(0.255, 0.07), ring(0.2, 0.23), ring(0, 0.52))
			}),
		},
		Leg: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Dyed, 5, ring(0.075, 0.1-LegLength), ring(0.105, 0))
			b.Box(at(0, -LegLength, -0.035), palette.Timber.Shade(0.7), 0.15, 0.14, 0.25)
		}),
		Sleeve: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Dyed, 5, ring(0.065, 0.05-ArmLength), ring(0.085, 0), ring(0, 0.06))
		}),
		Figure: build(func(b *mesh.Builder) {
			b.Lathe(chest, palette.Dyed, 5, ring(0.33, -0.15), ring(0.3, 0.46), ring(0, 0.6))
			b.Lathe(at(0, HeadRise, 0), palette.Skins[1], 5, ring(0.12, -0.22), ring(0.25, 0.04))
			b.Lathe(at(0, HeadRise, 0), palette.Hair[1], 5, ring(0.26, 0.04), ring(0, 0.28))
		}),
		Peg: build(func(b *mesh.Builder) {
			b.Lathe(chest, palette.Hose[0], 3, ring(0.16, 0), ring(0.3, LegLength))
			b.Lathe(chest, palette.Dyed, 4, ring(0.38, LegLength-0.15), ring(0.33, LegLength+0.55))
			b.Lathe(at(0, LegLength+HeadRise, 0), palette.Skins[1], 4, ring(0.3, -0.22), ring(0.12, 0.26))
		}),
		Limb: build(func(b *mesh.Builder) { b.Lathe(origin, palette.Dyed, 6, ring(1, 0), ring(1, 1)) }),
	}
}

func hair(b *mesh.Builder) {
	b.Lathe(origin.Pitch(math.Pi/4), palette.Dyed, 8, ring(0.225, -0.07), ring(0.255, 0.04), ring(0.19, 0.19), ring(0, 0.255))
}
