package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// Garden is what stands in the yards and fields of a town. There is a lot of it, so each has few faces.
type Garden struct {
	// These run from the origin to 1 along X. Pickets are for about 2 m, and Box is a clipped hedge. All are dyed.
	Pickets, Box, Crop, Washing *mesh.Mesh
	// These are dyed.
	Cabbage, Flowers, Shrub, Sunflower, Shed, Parasol, Tub *mesh.Mesh

	Woodpile, Haystack, Stores *mesh.Mesh
}

// NewGarden builds them.
func NewGarden() Garden {
	return Garden{
		Pickets: build(pickets),
		Box: build(func(b *mesh.Builder) {
			b.Prism(at(0.5, 0, 0).Turn(rightward), palette.Dyed, 1.1, v(-0.3, -0.3, 0), v(0.3, -0.3, 0), v(0.32, 0.68, 0), v(0.16, 0.86, 0), v(-0.16, 0.86, 0), v(-0.32, 0.68, 0))
		}).Relieve(rising(0, 0.9, -0.16, 0.16)),
		Crop:    build(crop).Relieve(rising(0, 0.9, -0.2, 0.12)),
		Washing: build(washingLine),
		Cabbage: build(func(b *mesh.Builder) { b.Lump(at(0, 0.14, 0).Scale(0.36, 0.3, 0.36), palette.Dyed, 4, 1, 3) }),
		Flowers: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Lush, 4, ring(0.5, 0), ring(0, 0.55))
			for i := range 3 {
				head := origin.Turn(2.1*float64(i)).Move(0, 0.42+0.11*float64(i), 0.22)
				b.Lathe(head, palette.Dyed, 4, ring(0, -0.12), ring(0.19, 0), ring(0, 0.1))
			}
		}),
		Shrub: build(func(b *mesh.Builder) {
			b.Lump(at(0, 0.45, 0).Scale(0.75, 0.7, 0.75), palette.Dyed, 5, 2, 7)
		}).Relieve(rising(0, 1.1, -0.2, 0.14)),
		Sunflower: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Lush, 3, ring(0.3, 0), ring(0, 1.6))
			head := at(0, 1.5, -0.08).Pitch(-1)
			b.Lathe(head, palette.Dyed, 6, ring(0, -0.1), ring(0.38, 0), ring(0, 0.02))
			b.Lathe(head, palette.Timber, 4, ring(0.17, 0.02), ring(0, 0.09))
		}),
		Shed: build(func(b *mesh.Builder) {
			b.Box(at(0, -0.6, 0), palette.Dyed, 1.8, 2.3, 1.7)
			b.Prism(at(0, 1.7, 0), palette.Coal.Mix(palette.Slate, 0.4), 2.1, v(-1.15, 0, 0), v(1.15, 0, 0), v(0, 0.8, 0))
			b.Box(at(0, 0, -0.85), palette.Plaster, 0.75, 1.5, 0.08)
		}),
		Parasol: build(parasol),
		Tub: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Log, 6, ring(0.36, -0.2), ring(0.45, 0.4))
			b.Lathe(origin, palette.Green, 6, ring(0.45, 0.4), ring(0.36, 0.62), ring(0, 0.75))
			for i := range 5 {
				b.Lathe(origin.Turn(1.26*float64(i)).Move(0, 0.66+0.1*float64(i%2), 0.27), palette.Dyed, 4, ring(0, -0.1), ring(0.17, 0), ring(0, 0.1))
			}
		}),
		Woodpile: build(func(b *mesh.Builder) {
			for i := range 5 {
				lying(b, at(0, 0.2+0.36*float64(i/3), 0.42*float64(i%3-1)+0.21*float64(i/3)), varied(palette.Log, i), 0.22, 2)
			}
		}),
		Haystack: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Straw, 7, ring(1.1, -0.4), ring(1.25, 0.9), ring(0.8, 1.8), ring(0, 2.4))
			b.Rod(palette.Timber, 0.05, v(0, 2.2, 0), v(0, 2.9, 0))
		}),
		Stores: build(func(b *mesh.Builder) {
			b.Box(at(-0.5, -0.1, 0), palette.Board, 0.9, 0.95, 0.9)
			b.Box(at(-0.4, 0.85, 0).Turn(0.4), palette.Log, 0.6, 0.55, 0.6)
			barrel(b, at(0.5, 0, 0.1))
		}),
	}
}

func pickets(b *mesh.Builder) {
	const count, half = 5, 0.055
	b.Sheet(origin, palette.Dyed.Shade(0.85), v(0, 0.42, 0.02), v(1, 0.42, 0.02), v(1, 0.54, 0.02), v(0, 0.54, 0.02))
	for i := range count {
		b.Sheet(at((float64(i)+0.5)/count, 0, 0), palette.Dyed, v(-half, -0.3, 0), v(half, -0.3, 0), v(half, 0.76, 0), v(-half, 0.92, 0))
	}
}

// crop is a length of a row, with a ragged top.
func crop(b *mesh.Builder) {
	for i, height := range [...]float64{0.9, 0.76} {
		clump := at(0.25+0.5*float64(i), 0, 0).Turn(rightward)
		b.Prism(clump, palette.Dyed.Shade(1-0.06*float64(i)), 0.47, v(0, -0.5, 0), v(0.46, height-0.28, 0), v(0, height, 0), v(-0.46, height-0.28, 0))
	}
}

// washingLine is for a line of about 4 m.
func washingLine(b *mesh.Builder) {
	for _, x := range [...]float64{0, 1} {
		b.Box(at(x, -0.3, 0), palette.Log, 0.025, 2.3, 0.1)
	}
	b.Sheet(origin, palette.Paper, v(0, 1.87, 0), v(1, 1.87, 0), v(1, 1.9, 0), v(0, 1.9, 0))
	for i, colour := range [...]palette.Colour{palette.White, palette.Dyed, palette.Glass, palette.White} {
		left, hem := 0.08+0.22*float64(i), 0.85+0.22*float64(i%3)
		b.Sheet(origin, colour, v(left, hem, 0.2), v(left+0.18, hem, 0.2), v(left+0.18, 1.88, 0), v(left, 1.88, 0))
	}
}

// parasol shades a table and two stools.
func parasol(b *mesh.Builder) {
	const gores = 8
	b.Rod(palette.Timber, 0.04, v(0, 0, 0), v(0, 2.4, 0))
	b.Cylinder(at(0, 0.7, 0), palette.Log, palette.Board, 6, 0.55, 0.07)
	for _, side := range sides {
		b.Box(at(0.85*side, -0.2, 0), palette.Log, 0.36, 0.65, 0.36)
	}
	hem := func(i int) mesh.Vec { return origin.Turn(2 * math.Pi * float64(i) / gores).Apply(v(0, 2.05, 1.25)) }
	for i := range gores {
		b.Sheet(origin, [...]palette.Colour{palette.Dyed, palette.Paper}[i%2], hem(i), hem(i+1), v(0, 2.6, 0))
	}
}
