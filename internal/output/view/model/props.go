package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// Props are the moving parts and the markers.
type Props struct {
	// Saw and Sails spin about Z.
	Saw, Sails *mesh.Mesh
	// Stake marks a corner of a site that waits, and Pallet lies under goods that have no store.
	Stake, Pallet *mesh.Mesh
	// Asking hangs over someone with a request, and Snore drifts from a sleeper. Both stand on the origin.
	Asking, Snore *mesh.Mesh
	// Signpost marks a forest node, and Worksite one where work has begun.
	Signpost, Worksite *mesh.Mesh
	// Flag is dyed, flies along X from the top of a Stick, and is of size 1. Stick and Cowbell are held at the origin.
	Flag, Stick, Cowbell *mesh.Mesh
	// The rest are dyed, and of size 1. Bead is a cheaper Ball, and Pointer hangs with its tip at the origin.
	Ball, Bead, Cube, Pointer *mesh.Mesh
}

// NewProps builds them.
func NewProps() Props {
	return Props{
		Saw: build(saw), Sails: build(sails), Asking: build(asking), Snore: build(snore),
		Stake: build(func(b *mesh.Builder) {
			b.Box(at(0, -0.5, 0), palette.Board, 0.16, 1.9, 0.16)
			b.Sheet(at(0, 0.95, 0), palette.Orange, v(0, 0, 0), v(0, 0.45, 0), v(0.7, 0.2, 0.1))
		}),
		Pallet: build(func(b *mesh.Builder) { b.Box(at(0, -0.5, 0), palette.Timber, 1.9, 0.6, 1.9) }),

		Flag: build(func(b *mesh.Builder) {
			b.Sheet(origin, palette.Dyed, v(0, 0, 0), v(0, -0.7, 0), v(0.5, -0.66, 0.1), v(0.5, 0.02, 0.1))
			b.Sheet(origin, palette.Paper, v(0.5, 0.02, 0.1), v(0.5, -0.66, 0.1), v(0.66, -0.66, 0.04), v(0.66, 0, 0.04))
			b.Sheet(origin, palette.Dyed, v(0.66, 0, 0.04), v(0.66, -0.66, 0.04), v(1.2, -0.36, -0.1))
		}),
		Stick: build(func(b *mesh.Builder) { b.Box(at(0, -0.25, 0), palette.Board, 0.05, 1.25, 0.05) }),
		Cowbell: build(func(b *mesh.Builder) {
			b.Lathe(origin.Scale(1, 1, 0.7), palette.Gold, 5, ring(0, -0.3), ring(0.17, -0.34), ring(0.11, -0.08), ring(0, -0.02))
		}),

		Signpost: build(signpost),
		Worksite: build(worksite),

		Ball: build(func(b *mesh.Builder) { b.Ball(origin, palette.Dyed, 6) }),
		Bead: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Dyed, 4, ring(0, -1), ring(1, -0.45), ring(1, 0.45), ring(0, 1))
		}),
		Cube: build(func(b *mesh.Builder) { b.Box(at(0, -0.5, 0), palette.Dyed, 1, 1, 1) }),
		Pointer: build(func(b *mesh.Builder) {
			for i := range 4 {
				side := origin.Turn(float64(i) * math.Pi / 2)
				left, right := side.Apply(v(-0.3, 0.7, 0.3)), side.Apply(v(0.3, 0.7, 0.3))
				b.Face(palette.Dyed.Shade(0.8+0.12*float64(i%2)), v(0, 0, 0), right, left)
				b.Face(palette.Dyed.Shade(0.93+0.07*float64(i%2)), left, right, v(0, 1, 0))
			}
		}),
	}
}

// asking is an exclamation mark on a round sign, which faces both ways.
func asking(b *mesh.Builder) {
	face := at(0, 0.72, 0).Pitch(math.Pi / 2)
	b.Cylinder(face.Move(0, -0.02, 0), palette.Ink, palette.Ink, 12, 0.56, 0.04)
	b.Cylinder(face.Move(0, -0.06, 0), palette.Gold, palette.Gold, 12, 0.5, 0.12)
	b.Prism(origin, palette.Ink, 0.04, v(0, 0, 0), v(0.2, 0.3, 0), v(-0.2, 0.3, 0))
	b.Prism(origin, palette.Ink, 0.2, v(-0.05, 0.62, 0), v(0.05, 0.62, 0), v(0.1, 1.08, 0), v(-0.1, 1.08, 0))
	b.Box(at(0, 0.38, 0), palette.Ink, 0.15, 0.15, 0.2)
}

// snore is a Z, read from behind.
func snore(b *mesh.Builder) {
	b.Box(origin, palette.Dyed, 1, 0.2, 0.1)
	b.Box(at(0, 0.8, 0), palette.Dyed, 1, 0.2, 0.1)
	b.Beam(palette.Dyed, 0.2, v(-0.4, 0.12, 0), v(0.4, 0.88, 0))
}

func saw(b *mesh.Builder) {
	const teeth = 14
	for i := range teeth {
		b.Sheet(origin.Roll(2*math.Pi*float64(i)/teeth), palette.Steel.Shade(0.85-0.1*float64(i%2)), v(0, 0, 0), v(0, 0.95, 0), v(0.33, 0.685, 0))
	}
	b.Cylinder(origin.Pitch(math.Pi/2).Move(0, -0.06, 0), palette.Iron, palette.Iron, 6, 0.16, 0.12)
}

// signpost has a board with a fir painted on it.
func signpost(b *mesh.Builder) {
	b.Box(at(0, -0.6, 0), palette.Timber, 0.17, 3.2, 0.17)
	b.Box(at(0, 1.45, 0), palette.Timber, 1.2, 1.05, 0.2)
	b.Box(at(0, 1.53, 0), palette.Paper, 1.04, 0.89, 0.24)
	for i := range 2 {
		half := 0.32 - 0.08*float64(i)
		b.Prism(at(0, 1.72+0.26*float64(i), 0), palette.Green, 0.28+0.02*float64(i), v(-half, 0, 0), v(half, 0, 0), v(0, 0.4, 0))
	}
	b.Box(at(0, 1.58, 0), palette.Bark, 0.1, 0.16, 0.27)
	b.Prism(at(0, 2.5, 0), palette.Tile, 0.45, v(-0.75, 0, 0), v(0.75, 0, 0), v(0, 0.32, 0))
	for i := range 3 {
		b.Lump(origin.Turn(2.1*float64(i)).Move(0.22, 0.03, 0).Sized(0.2), palette.Stone, 5, 2, uint64(i))
	}
}

// worksite is the signpost with a flag over it and an axe in a block beside it.
func worksite(b *mesh.Builder) {
	signpost(b)
	pennant(b, at(0, 2.6, 0), palette.Red, 1.6)
	b.Cylinder(at(0.95, -0.4, 0), palette.Bark, palette.Board, 7, 0.34, 0.85)
	axe(b, at(1.57, 0.95, 0).Turn(leftward).Pitch(-2.1))
}
