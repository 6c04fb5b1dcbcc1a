package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// Festive is what a festival is dressed with.
type Festive struct {
	// Centres are by the names that a story file uses. They stand on the origin, and are dyed with the festival's first colour.
	Centres map[string]*mesh.Mesh
	// These are dyed, and of size 1. A Pennant hangs from the origin in X and Y, and the others float about it.
	Pennant, Kite, Balloon, SkyLantern *mesh.Mesh
}

// NewFestive builds them.
func NewFestive() Festive {
	return Festive{
		Centres: map[string]*mesh.Mesh{
			"bonfire": build(bonfire), "tree": build(dressedTree), "table": build(longTable), "pole": build(garlandPole),
			"snowman": build(snowman), "marrow": build(prizeMarrow), "tent": build(stripedTent),
			"goat": build(func(b *mesh.Builder) { carvedGoat(b, origin.Sized(3), palette.Straw) }),
		},
		Pennant: build(func(b *mesh.Builder) { b.Sheet(origin, palette.Dyed, v(-0.4, 0, 0), v(0, -1, 0), v(0.4, 0, 0)) }),
		Kite: build(func(b *mesh.Builder) {
			b.Sheet(origin, palette.Dyed, v(0, -1.2, 0), v(0.7, 0.2, 0), v(0, 0.8, 0))
			b.Sheet(origin, palette.Paper, v(0, -1.2, 0), v(0, 0.8, 0), v(-0.7, 0.2, 0))
			for i := range 4 {
				bow := at(0.18*float64(i%2), -1.6-0.45*float64(i), 0)
				b.Sheet(bow, palette.Dyed, v(-0.2, 0.1, 0), v(0, -0.1, 0), v(0.2, 0.1, 0))
			}
		}),
		Balloon: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Dyed, 6, ring(0, -0.75), ring(0.45, -0.15), ring(0.48, 0.2), ring(0.28, 0.5), ring(0, 0.56))
			b.Rod(palette.Paper, 0.015, v(0, -1.9, 0), v(0, -0.75, 0))
		}),
		SkyLantern: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Lamp, 6, ring(0, -0.5), ring(0.28, -0.5), ring(0.38, -0.15))
			b.Lathe(origin, palette.Dyed, 6, ring(0.38, -0.15), ring(0.46, 0.35), ring(0, 0.55))
		}),
	}
}

func bonfire(b *mesh.Builder) {
	const logs = 11
	for i := range logs {
		round := origin.Turn(2 * math.Pi * float64(i) / logs)
		b.Beam(varied(palette.Bark, i), 0.26, round.Apply(v(0, 0, 1.8)), round.Apply(v(0.3, 2.8, 0.2)))
		b.Lump(round.Move(0.4, 0.1, 2.1).Sized(0.35), palette.Stone, 5, 2, uint64(i))
	}
	b.Lathe(origin, palette.Embers, 6, ring(1.3, 0), ring(1.1, 1.6), ring(0, 4))
}

func dressedTree(b *mesh.Builder) {
	b.Cylinder(origin, palette.Log, palette.Soil, 8, 1.1, 0.8)
	b.Lathe(origin, palette.Bark, 6, ring(0.3, 0.8), ring(0.2, 4))
	for i := range 5 {
		b.Lump(origin.Turn(1.26*float64(i)).Move(1.4, 4.4+0.4*float64(i%2), 0).Sized(1.4), palette.Dyed, 6, 3, uint64(i))
	}
	b.Lump(at(0, 5.8, 0).Sized(1.5), palette.Dyed, 6, 3, 7)
}

func longTable(b *mesh.Builder) {
	b.Box(at(0, 0.45, 0), palette.Dyed, 6, 0.5, 1.4)
	b.Box(at(0, 0.95, 0), palette.White, 6.1, 0.04, 0.8)
	for _, side := range sides {
		b.Box(at(2.6*side, 0, 0), palette.Timber, 0.2, 0.5, 1.2)
		b.Box(at(0, 0.35, 1.2*side), palette.Log, 5.6, 0.12, 0.4)
		b.Box(at(3*side, 0, 0), palette.Timber, 0.12, 3.2, 0.12)
		lamp(b, at(3*side, 3.2, 0).Sized(1.4))
		for i, dish := range [...]palette.Colour{palette.Crust, palette.Red, palette.Green} {
			b.Lump(at((1+0.7*float64(i))*side, 1.1, 0).Scale(0.28, 0.18, 0.28), dish, 5, 2, uint64(i))
		}
	}
	for tier := range 4 {
		b.Cylinder(at(0, 1+0.4*float64(tier), 0), palette.Pink, palette.White, 8, 0.62-0.13*float64(tier), 0.4)
	}
}

func garlandPole(b *mesh.Builder) {
	const height, ribbons = 8.0, 10
	b.Lathe(origin, palette.Paper, 6, ring(0.18, 0), ring(0.12, height))
	b.Lathe(origin, palette.Green, 8, ring(0.9, height-1.2), ring(1.15, height-1), ring(0.9, height-0.8))
	b.Ball(at(0, height+0.2, 0).Sized(0.35), palette.Gold, 6)
	for i := range ribbons {
		colour := [...]palette.Colour{palette.Dyed, palette.Paper}[i%2]
		b.Sheet(origin.Turn(2*math.Pi*float64(i)/ribbons), colour, v(-0.05, height, 0.1), v(-0.16, 0.9, 2.6), v(0.16, 0.9, 2.6), v(0.05, height, 0.1))
	}
}

func snowman(b *mesh.Builder) {
	b.Ball(at(0, 1.2, 0).Sized(1.6), palette.Snow, 8)
	b.Ball(at(0, 3.2, 0).Sized(1.15), palette.Snow, 8)
	b.Ball(at(0, 4.7, 0).Sized(0.8), palette.Snow, 8)
	b.Lathe(origin, palette.Red, 8, ring(0.85, 3.95), ring(0.75, 4.25))
	b.Lathe(origin, palette.Iron, 8, ring(0, 5.25), ring(0.95, 5.25), ring(0.52, 5.35), ring(0.56, 6.3), ring(0, 6.3))
	b.Lathe(at(0, 4.7, -0.7).Pitch(-math.Pi/2), palette.Orange, 5, ring(0.16, 0), ring(0, 0.8))
	for _, side := range sides {
		b.Ball(at(0.28*side, 4.98, -0.68).Sized(0.1), palette.Ink, 4)
		b.Beam(palette.Bark, 0.1, v(side, 3.4, 0), v(2.3*side, 4.4, 0))
	}
}

func prizeMarrow(b *mesh.Builder) {
	b.Box(origin, palette.Straw, 4.4, 0.6, 2.2)
	for i := range 5 {
		stripe := [...]palette.Colour{palette.Green, palette.DryGrass}[i%2]
		b.Ball(at(0, 1.9, 0).Pitch(0.63*float64(i)).Scale(2.9, 1.4, 1.1), stripe, 8)
	}
	b.Beam(palette.Bark, 0.3, v(2.8, 1.9, 0), v(3.4, 2.4, 0))
	b.Cylinder(at(-0.6, 2.2, -1.3).Pitch(math.Pi/2).Move(0, -0.15, 0), palette.Red, palette.Gold, 8, 0.4, 0.15)
}

func stripedTent(b *mesh.Builder) {
	const panels, radius, eaves, peak = 12, 2.5, 2.4, 5.0
	for i := range panels {
		colour := [...]palette.Colour{palette.Dyed, palette.Paper}[i%2]
		left, right := origin.Turn(2*math.Pi*float64(i)/panels), origin.Turn(2*math.Pi*float64(i+1)/panels)
		b.Sheet(origin, colour, left.Apply(v(0, eaves, radius+0.3)), right.Apply(v(0, eaves, radius+0.3)), v(0, peak, 0))
		if i != panels/2 && i != panels/2-1 {
			b.Sheet(origin, colour, left.Apply(v(0, 0, radius)), right.Apply(v(0, 0, radius)), right.Apply(v(0, eaves, radius)), left.Apply(v(0, eaves, radius)))
		}
	}
	pennant(b, at(0, peak-0.1, 0), palette.Gold, 1.4)
}
