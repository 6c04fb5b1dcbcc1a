package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// fountain is two bowls of stone, with water thrown from the top.
func fountain(b *mesh.Builder) fittings {
	water := palette.Shallows.Mix(palette.Deeps, 0.3)
	b.Cylinder(at(0, -footingDepth, 0), palette.Stone.Shade(0.85), palette.Stone.Shade(0.92), 8, 2.1, footingDepth+0.14)
	for i := range 8 {
		wall := origin.Turn(float64(i)*math.Pi/4).Move(0, 0.14, -1.5)
		b.Box(wall, varied(palette.Stone, i), 1.34, 0.42, 0.26)
		b.Box(wall.Move(0, 0.42, 0), varied(palette.Plaster, i).Shade(0.95), 1.4, 0.12+0.02*float64(i%2), 0.4)
	}
	b.Lathe(origin, palette.Stone, 8, ring(0.5, 0.14), ring(0.42, 0.7), ring(0.22, 0.9), ring(0.2, 1.35))
	b.Lathe(origin, palette.Plaster.Shade(0.95), 8, ring(0.2, 1.3), ring(0.85, 1.6), ring(0.9, 1.75), ring(0.76, 1.75), ring(0.7, 1.6))
	b.Lathe(origin, palette.Stone, 8, ring(0.18, 1.6), ring(0.11, 2.1), ring(0.3, 2.3), ring(0, 2.32))
	b.Ball(at(0, 2.42, 0).Sized(0.14), palette.Gold, 6)
	b.Lathe(origin, water, 8, ring(1.5, 0.47), ring(0, 0.47))
	b.Lathe(origin, water, 8, ring(0.78, 1.7), ring(0, 1.7))
	return fittings{Spouts: []mesh.Vec{v(0, 2.5, 0)}}
}

// bench is slatted, between two tubs of flowers.
func bench(b *mesh.Builder) fittings {
	yard(b, palette.Stone, 2.9, 1.8)
	for i := range 3 {
		b.Box(at(0, 0.5, 0.2*float64(i-1)), varied(palette.Teal, i), 1.9, 0.07, 0.17)
		b.Box(at(0, 0.68+0.21*float64(i), 0.34+0.04*float64(i)), varied(palette.Teal, i+3), 1.9, 0.17, 0.07)
	}
	for i, side := range sides {
		b.Box(at(0.8*side, 0, 0), palette.Iron, 0.1, 0.5, 0.55)
		b.Box(at(0.8*side, 0, 0.44), palette.Iron, 0.1, 1.25, 0.1)
		b.Cylinder(at(1.2*side, 0, 0.1), palette.Tile, palette.Soil, 6, 0.24, 0.45)
		bloom(b, at(1.2*side, 0.45, 0.1), palette.Petals[i+1], 0.4)
	}
	return fittings{}
}

// well is a ring of stone under a little roof, with a windlass and a bucket.
func well(b *mesh.Builder) fittings {
	roundFooting(b, palette.Stone, 1.4, yardHeight)
	b.Lathe(origin, palette.Rock, 8, ring(1, 0), ring(1, 0.5))
	b.Lathe(origin, palette.Stone, 8, ring(1, 0.5), ring(1.05, 0.95), ring(0.75, 0.95), ring(0.75, 0.5))
	b.Lathe(origin, palette.Deeps, 8, ring(0.76, 0.6), ring(0, 0.6))
	for _, side := range sides {
		b.Box(at(0.88*side, 0.9, 0), palette.Timber, 0.16, 1.6, 0.16)
	}
	lying(b, at(0, 1.9, 0), palette.Log, 0.11, 2.2)
	b.Box(at(1.12, 1.55, 0), palette.Iron, 0.06, 0.4, 0.06)
	b.Rod(palette.Sand, 0.025, v(0, 1.4, 0), v(0, 1.9, 0))
	barrel(b, at(0, 1.1, 0).Sized(0.5))
	roof(b, at(0, 2.25, 0).Turn(rightward), palette.Tile, 2, 2.5, 0.8)
	return fittings{}
}

func lantern(b *mesh.Builder) fittings {
	roundFooting(b, palette.Stone, 0.46, 0.25)
	b.Lathe(origin, palette.Iron, 6, ring(0.2, 0.25), ring(0.08, 0.8))
	b.Lathe(origin, palette.Iron, 6, ring(0.08, 0.8), ring(0.06, 2.4), ring(0.2, 2.55))
	b.Box(at(0, 2.15, 0), palette.Iron, 0.7, 0.06, 0.06)
	return fittings{Lamps: []mesh.Vec{lamp(b, at(0, 2.55, 0).Sized(1.5))}}
}

// flowerBed has rows that are taller toward the back, within a kerb.
func flowerBed(b *mesh.Builder) fittings {
	footing(b, origin, 3.8, 2.8, 0.28)
	b.Box(at(0, 0.2, 0), palette.Soil, 3.4, 0.12, 2.4)
	for row, colour := range [...]palette.Colour{palette.Gold, palette.Pink, palette.Blue, palette.Red} {
		for i := range 6 - row%2 {
			bloom(b, at(-1.4+0.56*float64(i)+0.28*float64(row%2), 0.3, -0.85+0.57*float64(row)), colour.Mix(palette.White, 0.25*float64(i%2)), 0.35+0.2*float64(row))
		}
	}
	return fittings{}
}

// maypole is striped, with a wreath from which ribbons spread to the ground.
func maypole(b *mesh.Builder) fittings {
	roundFooting(b, palette.Lush, 1.9, yardHeight)
	for i := range 8 {
		b.Lathe(at(0, 0.8*float64(i), 0), [...]palette.Colour{palette.White, palette.Red}[i%2], 6, ring(0.13, 0), ring(0.13, 0.8))
		side := origin.Turn(float64(i) * math.Pi / 4)
		b.Sheet(side, palette.Clothes[i%7], v(-0.16, 0.1, -1.8), v(0.16, 0.1, -1.8), v(0.07, 5.4, -0.55), v(-0.07, 5.4, -0.55))
		b.Lump(side.Move(0, 5.45, -0.62).Sized(0.3), [...]palette.Colour{palette.Green, palette.Pink}[i%2], 4, 1, uint64(i))
	}
	b.Ball(at(0, 6.55, 0).Sized(0.25), palette.Gold, 6)
	return fittings{}
}

// statue is a rider in gold, with an arm flung up.
func statue(b *mesh.Builder) fittings {
	footing(b, origin, 2.85, 2.85, 0.3)
	coursed(b, at(0, 0.3, 0), palette.Birch, 2.1, 1.2, 1.2)
	b.Box(at(0, 1.5, 0), palette.Stone, 2.6, 0.2, 1.5)
	b.Box(at(0, 0.65, -0.6), palette.Gold, 0.9, 0.5, 0.06)
	on := func(x, y, z float64) mesh.Vec { return v(x, 1.7+y, z) }
	for _, side := range sides {
		for i := range 10 {
			b.Box(at(0.8*side, 2.25, 0).Roll(float64(i)*math.Pi/5).Move(0, 0.43, 0), palette.Straw.Shade(0.85), 0.37, 0.12, 0.14)
		}
		b.Beam(palette.Gold, 0.2, on(-0.35, 1.5, 0.14*side), on(0.15, 1.1+0.1*side, 0.2*side))
		b.Beam(palette.Gold, 0.17, on(0.15, 1.1+0.1*side, 0.2*side), on(-0.05, 0.55+0.15*side, 0.18*side))
	}
	for _, tube := range [...][2]mesh.Vec{
		{on(-0.8, 0.55, 0), on(-0.3, 1.3, 0)}, {on(-0.8, 0.55, 0), on(0, 0.5, 0)}, {on(0, 0.5, 0), on(0.6, 1.3, 0)},
		{on(0.8, 0.55, 0), on(0.55, 1.6, 0)}, {on(0.55, 1.6, 0.2), on(0, 2.15, 0.2)}, {on(0, 2.15, -0.2), on(0.45, 3, -0.35)},
	} {
		b.Beam(palette.Gold, 0.13, tube[0], tube[1])
	}
	b.Beam(palette.Gold, 0.44, on(-0.35, 1.4, 0), on(-0.02, 2.25, 0))
	b.Ball(mesh.AtPoint(on(0.05, 2.55, 0)).Sized(0.28), palette.Gold, 6)
	return fittings{}
}

// fence is of white pickets.
func fence(b *mesh.Builder) fittings {
	yard(b, palette.Lush, 5.95, 0.9)
	railing(b, palette.Plaster, v(-2.9, 0, 0.08), v(2.9, 0, 0.08))
	for i := range 12 {
		b.Sheet(at(0.48*(float64(i)-5.5), 0, -0.02), varied(palette.White, i), v(-0.13, 0.1, 0), v(0.13, 0.1, 0), v(0.13, 1.1, 0), v(0, 1.3, 0), v(-0.13, 1.1, 0))
	}
	return fittings{}
}
