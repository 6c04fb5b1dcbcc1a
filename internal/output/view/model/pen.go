package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// Measures of a goat, in metres.
const (
	GoatLeg    = 0.55
	GoatLength = 0.36 // from its middle to its shoulders
)

// Pen is the goats, and what keeps them in.
type Pen struct {
	// Wall runs from the origin to 1 along X, and Pier stands at each cell of it.
	Wall, Pier *mesh.Mesh
	// Leaf is half a gate, from its hinge to 1 along X. A Padlock hangs on a gate that is shut.
	GatePost, Leaf, Padlock *mesh.Mesh
	// A goat is dyed. Its Trunk is about the top of its legs, its Head turns at the shoulders, and a Leg hangs from its joint.
	Trunk, Head, Leg *mesh.Mesh
}

// NewPen builds the parts.
func NewPen() Pen {
	return Pen{
		Wall: build(dryStone).Relieve(rising(0, 1.2, -0.16, 0.06)),
		Pier: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Dyed.Shade(0.95), 4, ring(1.2, -0.7), ring(0.9, 1.2))
			b.Lathe(origin, palette.Birch, 4, ring(0.9, 1.2), ring(1.02, 1.24), ring(1.02, 1.4), ring(0, 1.66))
		}).Relieve(rising(0, 1.2, -0.16, 0.06)),
		GatePost: build(func(b *mesh.Builder) {
			b.Box(at(0, -0.7, 0), palette.Timber, 0.45, 3.7, 0.45)
			lamp(b, at(0, 3, 0).Sized(1.3))
		}),
		Leaf: build(func(b *mesh.Builder) {
			for i := range 4 {
				b.Box(at(0.5, 0.25+0.48*float64(i), 0), varied(palette.Red, i), 0.99, 0.26, 0.1)
			}
			for _, x := range [...]float64{0.1, 0.53, 0.96} {
				b.Box(at(x, 0.1, 0), palette.Plaster, 0.06, 2, 0.16)
			}
		}),
		Padlock: build(func(b *mesh.Builder) {
			b.Box(at(0, 0.8, 0), palette.Gold, 0.8, 0.65, 0.36)
			b.Box(at(0, 0.95, 0), palette.Ink, 0.12, 0.32, 0.4)
			hoop(b, at(0, 1.5, 0), palette.Steel, 0.28, 0.28)
		}),
		Trunk: build(func(b *mesh.Builder) {
			b.Lump(at(0, 0.16, 0).Scale(0.3, 0.3, 0.58), palette.Dyed, 6, 3, 4)
			b.Lathe(at(0, 0.3, 0.46).Pitch(0.6), palette.Dyed, 4, ring(0.08, 0), ring(0, 0.26))
		}),
		Head: build(goatHead),
		Leg: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Dyed.Shade(0.9), 4, ring(0.06, 0.1-GoatLeg), ring(0.1, 0.05))
			b.Lathe(origin, palette.Ink, 4, ring(0.08, -GoatLeg), ring(0.06, 0.1-GoatLeg))
		}),
	}
}

func goatHead(b *mesh.Builder) {
	b.Beam(palette.Dyed, 0.2, v(0, -0.05, 0.05), v(0, 0.38, -0.2))
	head := at(0, 0.42, -0.2)
	b.Lathe(head.Pitch(-math.Pi/2-0.3), palette.Dyed, 5, ring(0, -0.15), ring(0.17, -0.04), ring(0.09, 0.32), ring(0, 0.34))
	b.Lathe(head.Move(0, -0.14, -0.22).Pitch(math.Pi), palette.Sand, 4, ring(0.06, 0), ring(0, 0.22))
	for _, side := range sides {
		bend := head.Apply(v(0.1*side, 0.34, 0.08))
		b.Rod(palette.Timber, 0.045, head.Apply(v(0.06*side, 0.08, -0.02)), bend)
		b.Lathe(mesh.Between(bend, head.Apply(v(0.15*side, 0.36, 0.34))), palette.Timber, 4, ring(0.05, 0), ring(0, 1))
		b.Box(head.Move(0.12*side, 0.04, 0.03).Roll(1.8*side), palette.Dyed.Shade(0.85), 0.09, 0.2, 0.04)
		b.Box(head.Move(0.115*side, 0, -0.1), palette.Ink, 0.05, 0.05, 0.05)
	}
}

// hoop faces the front.
func hoop(b *mesh.Builder, pose mesh.Pose, colour palette.Colour, radius, thickness float64) {
	inner := 0.55 * radius
	b.Lathe(pose.Pitch(math.Pi/2), colour, 8, ring(inner, -thickness/2), ring(radius, -thickness/2), ring(radius, thickness/2), ring(inner, thickness/2), ring(inner, -thickness/2))
}

// dryStone is a length of wall in three courses, under a cap of turf.
func dryStone(b *mesh.Builder) {
	heights := [...]float64{-0.7, 0.36, 0.7, 1}
	face := func(x, y, side float64) mesh.Vec { return v(x, y, side*(0.68-0.2*y)) }
	for course, joints := range [...][]float64{{0, 0.45, 1}, {0, 0.22, 0.7, 1}, {0, 0.4, 0.78, 1}} {
		low, high := heights[course], heights[course+1]
		for i := range len(joints) - 1 {
			left, right, colour := joints[i], joints[i+1], palette.Dyed.Shade(0.8+0.1*float64((2*i+course)%3))
			b.Face(colour, face(left, low, 1), face(right, low, 1), face(right, high, 1), face(left, high, 1))
			b.Face(colour, face(right, low, -1), face(left, low, -1), face(left, high, -1), face(right, high, -1))
		}
	}
	b.Prism(at(0.5, 0, 0).Turn(rightward), palette.Moss.Mix(palette.Meadow, 0.7), 1, v(-0.56, 1, 0), v(0.56, 1, 0), v(0.3, 1.18, 0), v(-0.3, 1.18, 0))
}
