package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// farm is rows of corn and a scarecrow, before a thatched cottage and a round granary.
func farm(b *mesh.Builder) fittings {
	yard(b, palette.Soil, 11.7, 9.7)
	cottage := at(-3.2, yardHeight, 2.5)
	framedWalls(b, cottage, palette.Plaster, 4, 2.4, 3.6)
	gabled(b, cottage.Move(0, 2.4, 0), palette.Plaster, palette.Straw.Shade(0.9), 4, 3.6, 2.1)
	door(b, cottage.Move(-0.9, 0, -1.8), palette.Green)
	windows(b, cottage.Move(0, 1, 0), palette.Green, 4, 3.6, 0.9)
	granary := at(0.9, 0, 3.3)
	for i := range 4 {
		b.Cylinder(granary.Move(0, 1.2*float64(i), 0), varied(palette.Tile, i), palette.Tile, 8, 1.25, 1.2)
	}
	cone(b, granary.Move(0, 4.8, 0), palette.Steel, 8, 1.5, 1.3)
	for row := range 6 {
		for i := range 4 {
			clump := at(-0.7+1.6*float64(i)+0.3, yardHeight, -4+float64(row)).Turn(rightward)
			height := 0.85 + 0.12*math.Sin(float64(3*i+5*row))
			b.Prism(clump, varied(palette.Straw, 4*row+i), 1.5, v(-0.16, 0, 0), v(0.16, 0, 0), v(0.34, height-0.2, 0), v(0, height, 0), v(-0.34, height-0.2, 0))
		}
	}
	crow := at(2.8, 0, -1.5)
	b.Box(crow, palette.Timber, 0.1, 2, 0.1)
	b.Box(crow.Move(0, 1.15, 0), palette.Blue, 0.55, 0.7, 0.25)
	b.Box(crow.Move(0, 1.6, 0), palette.Blue, 1.6, 0.2, 0.2)
	b.Ball(crow.Move(0, 2.08, 0).Sized(0.24), palette.Sand, 5)
	b.Lathe(crow, palette.Timber, 6, ring(0, 2.2), ring(0.5, 2.2), ring(0.2, 2.3), ring(0, 2.7))
	railing(b, palette.Board, v(5.7, 0, -4.7), v(5.7, 0, 4.7))
	railing(b, palette.Board, v(-1.3, 0, -4.7), v(5.5, 0, -4.7))
	return fittings{
		Chimneys: []mesh.Vec{chimney(b, cottage.Move(-1, 2.8, 0.8), 1.9)},
		Piles:    []Pile{stack("grain", at(-3.9, yardHeight, -2.8).Sized(1.5), 12)},
	}
}

// windmill is a white tower with a red cap. Its sails clear a rider's head.
func windmill(b *mesh.Builder) fittings {
	roundFooting(b, palette.Stone, 2.85, 0.25)
	tower := at(0, 0.25, 0.3)
	for i, colour := range [...]palette.Colour{palette.Stone, palette.Plaster, palette.Plaster.Shade(0.95), palette.Plaster} {
		low := float64(i)
		b.Lathe(tower, colour, 8, ring(2.2-0.2*low, 1.4*low), ring(2-0.2*low, 1.4*(low+1)), ring(0, 1.4*(low+1)))
	}
	cone(b, tower.Move(0, 5.6, 0), palette.Tile, 8, 1.8, 1.9)
	door(b, tower.Move(0, 0, -1.98), palette.Blue)
	for _, way := range [...]float64{0, leftward, rightward, backward} {
		window(b, tower.Turn(way).Move(0, 3, -1.62).Sized(0.75), palette.Blue)
	}
	hub := at(0, 6.1, -2.2)
	b.Beam(palette.Timber, 0.3, v(0, 6.1, -0.5), hub.Origin())
	return fittings{Sails: []mesh.Pose{hub}, Piles: []Pile{stack("flour", at(1.6, 0.25, -1.85).Sized(0.8), 9)}}
}

func sails(b *mesh.Builder) {
	for i := range 4 {
		arm := origin.Roll(float64(i) * math.Pi / 2)
		b.Box(arm, palette.Timber, 0.14, 3.7, 0.14)
		b.Sheet(arm, palette.Paper, v(0.05, 0.8, 0), v(0.9, 0.8, 0.1), v(1.15, 3.6, 0.1), v(0.05, 3.6, 0))
		for _, y := range [...]float64{0.8, 2.2, 3.55} {
			b.Box(arm.Move(0.55, y, 0), palette.Log, 1.1, 0.08, 0.1)
		}
	}
	wheelFacing(b, origin, palette.Red, palette.Red, 0.3, 0.3)
}

// beehives is three straw skeps on a trestle, among flowers.
func beehives(b *mesh.Builder) fittings {
	yard(b, palette.Lush, 4.8, 2.8)
	var f fittings
	b.Box(at(0, 0.55, 0.3), palette.Log, 4.4, 0.14, 1.2)
	for i := range 3 {
		hive := at(1.45*float64(i-1), 0.69, 0.3)
		b.Box(hive.Move(0, -0.69, 0), palette.Timber, 0.2, 0.55, 1)
		for coil, radius := range [...]float64{0.6, 0.58, 0.48, 0.3} {
			y := 0.3 * float64(coil)
			b.Lathe(hive, palette.Straw.Shade(1-0.1*float64(coil%2)), 8, ring(radius-0.06, y), ring(radius, y+0.15), ring(radius-0.08, y+0.3), ring(0, y+0.34))
		}
		b.Box(hive.Move(0, 0.02, -0.52), palette.Ink, 0.22, 0.2, 0.1)
		f.Hives = append(f.Hives, hive.Apply(v(0, 1, 0)))
	}
	for i := range 6 {
		bloom(b, at(-2+0.8*float64(i), 0, -0.95), palette.Petals[i], 0.45)
	}
	return f
}

// orchard is two rows of small apple trees, with a ladder and a full barrel.
func orchard(b *mesh.Builder) fittings {
	yard(b, palette.Lush, 10.7, 8.7)
	for i := range 6 {
		tree := at(3.5*float64(i%3-1), 0, 2.2*sides[i/3]).Turn(float64(i))
		b.Lathe(tree, palette.Bark, 5, ring(0.28, 0), ring(0.15, 1.9))
		b.Lump(tree.Move(0, 2.7, 0).Scale(1.45, 1.2, 1.45), palette.Leaves[i%len(palette.Leaves)], 6, 2, uint64(i))
		for apple := range 7 {
			b.Lump(tree.Move(0, 2.7, 0).Turn(0.9*float64(apple)).Pitch(0.45*float64(apple%3)-0.2).Move(0, 0, -1.22).Sized(0.2), palette.Red, 4, 2, 1)
		}
	}
	railing(b, palette.Plaster, v(-5.2, 0, 4.2), v(5.2, 0, 4.2))
	for _, side := range sides {
		railing(b, palette.Plaster, v(5.2*side, 0, -4.2), v(5.2*side, 0, 4))
		b.Beam(palette.Board, 0.08, v(0.25*side, 0, -4.1), v(0.25*side, 2.5, -3.1))
	}
	for rung := 0.2; rung < 1; rung += 0.2 {
		b.Box(at(0, 2.5*rung, rung-4.1), palette.Board, 0.5, 0.06, 0.06)
	}
	barrel(b, at(1.5, 0.1, -3.7))
	b.Lump(at(1.5, 0.9, -3.7).Scale(0.3, 0.2, 0.3), palette.Red, 5, 2, 1)
	return fittings{}
}

// bloom is a garden flower on a mound of leaves.
func bloom(b *mesh.Builder, pose mesh.Pose, colour palette.Colour, height float64) {
	b.Lathe(pose, palette.Green, 4, ring(0.26, 0), ring(0, height))
	b.Lathe(pose, colour, 5, ring(0, height-0.16), ring(0.26, height), ring(0, height+0.09))
}
