package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// croft is low, with its eaves to the street and a chimney on each gable.
func croft(b *mesh.Builder, paint livery) (f fittings) {
	const width, depth, floor, height = 5.1, 3.6, 0.2, 2.45
	centre := at(0, floor, 0.2)
	footing(b, at(0, 0, 0.2), width+0.3, depth+0.4, floor)
	footing(b, at(0, 0, -2.05), 1.5, 0.7, floor/2)
	coursed(b, centre, paint.wall, width, height, depth)
	gabled(b, centre.Move(0, height, 0).Turn(rightward), paint.wall, paint.roof, depth, width, 1.7)
	door(b, centre.Move(0, 0, -depth/2), paint.trim)
	windows(b, centre.Move(0, 0.9, 0), paint.trim, width, depth, -1.6, 1.6)
	for _, side := range sides {
		f.Chimneys = []mesh.Vec{chimney(b, centre.Move(2.3*side, 3.2, 0), 1.6)} // only one is lit
	}
	f.shell = shell{back: 0.2, width: width, depth: depth, eaves: floor + height, roof: paint.roof}
	return f
}

// bothy has rough walls under a roof of turf, and a stack of peats.
func bothy(b *mesh.Builder) fittings {
	const width, depth, floor, height = 5.2, 3.4, 0.15, 2.15
	footing(b, origin, 7.7, 4.7, floor)
	hut := at(-0.9, floor, 0.1)
	stoneWalls(b, hut, width, height, depth)
	gabled(b, hut.Move(0, height, 0).Turn(rightward), palette.Stone, palette.Moor, depth, width, 1.3)
	door(b, hut.Move(1, 0, -depth/2), palette.Red)
	windows(b, hut.Move(0, 0.8, 0), palette.Timber, width, depth, -1.2)
	for i := range 4 {
		tier := float64(i)
		b.Box(at(3, floor+0.35*tier, 0.3), varied(palette.Timber, i), 1.4-0.28*tier, 0.35, 2.6-0.3*tier)
	}
	return fittings{
		Chimneys: []mesh.Vec{chimney(b, hut.Move(-2.3, 2.4, 0), 1.7)},
		Lamps:    []mesh.Vec{lamp(b, hut.Move(2.1, 1.3, -depth/2-0.25))},
	}
}

// distillery is white, with a pagoda over its kiln and a copper still in its yard.
func distillery(b *mesh.Builder) fittings {
	const floor = 0.2
	footing(b, origin, 10.7, 7.7, floor)
	shed := at(1.6, floor, 1.6)
	coursed(b, shed, palette.White, 6.4, 3, 3.6)
	gabled(b, shed.Move(0, 3, 0).Turn(rightward), palette.White, palette.Slate, 3.6, 6.4, 1.6)
	windows(b, shed.Move(0, 1.2, 0), palette.Iron, 6.4, 3.6, -1.8, 1.8)
	kiln := at(-3.2, floor, 0.6)
	coursed(b, kiln, palette.White, 3.6, 3.4, 3.6)
	door(b, kiln.Move(0, 0, -1.8), palette.Green)
	b.Lathe(kiln.Move(0, 3.4, 0), palette.Coal, 4, ring(0, 0), ring(2.9, 0), ring(1.4, 1.1), ring(0.7, 2.2), ring(0.7, 2.7))
	b.Lathe(kiln.Move(0, 6.1, 0), palette.Teal, 4, ring(0, 0), ring(1.5, 0), ring(0.5, 0.5), ring(0, 1.4))
	still := at(1.2, floor, -2.1)
	b.Lathe(still, palette.Crust, 8, ring(0.8, 0), ring(1.15, 0.7), ring(0.9, 1.5), ring(0.3, 2), ring(0.2, 3.1), ring(0, 3.2))
	b.Rod(palette.Crust, 0.13, still.Apply(v(0, 3, 0)), still.Apply(v(1.6, 2.4, 2)))
	for i := range 3 {
		barrel(b, at(3.2+0.75*float64(i), floor, -2.9+0.5*float64(i%2)))
	}
	return fittings{Chimneys: []mesh.Vec{kiln.Apply(v(0, 6.2, 0))}}
}

// sheepfold is a ring of dry stone with a gap toward the street, and its flock.
func sheepfold(b *mesh.Builder) fittings {
	const lengths, radius = 12, 4.1
	roundFooting(b, palette.Moor, 4.4, yardHeight)
	for i := 1; i < lengths; i++ {
		wall := origin.Turn(2*math.Pi*float64(i)/lengths).Move(0, 0, -radius)
		b.Box(wall, varied(palette.Rock, i), 2.25, 1.05+0.12*float64(i%2), 0.55)
	}
	b.Box(at(-1.1, 0, -radius), palette.Timber, 0.2, 1.9, 0.2)
	for i := range 5 {
		sheep(b, origin.Turn(2.4*float64(i)).Move(0, yardHeight, 0.9+0.42*float64(i)).Turn(float64(2*i)))
	}
	return fittings{}
}

func sheep(b *mesh.Builder, pose mesh.Pose) {
	b.Lump(pose.Move(0, 0.65, 0).Scale(0.45, 0.42, 0.65), palette.Paper, 5, 2, 1)
	b.Box(pose.Move(0, 0.7, -0.68), palette.Iron, 0.24, 0.26, 0.36)
	for _, end := range sides {
		b.Box(pose.Move(0, 0, 0.32*end), palette.Iron, 0.36, 0.4, 0.1)
	}
}

// standingStones are tall, thin and slant-topped, with wide gaps between them.
func standingStones(b *mesh.Builder, ground Relief) {
	const count, radius = 7, 5.2
	for i := range count {
		angle, height := 2*math.Pi*(float64(i)+0.5)/count, 4.2+1.1*float64(i*2%3)
		stone := ground.at(radius*math.Sin(angle), -radius*math.Cos(angle)).Turn(angle).Roll(0.05 * math.Sin(3*angle))
		b.Prism(stone, varied(palette.Rock, i), 0.45, v(-0.8, -1, 0), v(0.8, -1, 0), v(0.7, height-1.1, 0), v(-0.55, height, 0))
		boulder(b, stone.Move(0.7, 0, 0.2), palette.Ling, 0.5, 0.4)
	}
}

// towerHouse is one corner of a keep, with a turret still on it, and what has fallen.
func towerHouse(b *mesh.Builder, ground Relief) {
	keep := ground.at(-3.4, 0).Move(0, -1, 0)
	coursed(b, keep, palette.Rock, 3.4, 9, 3.4)
	for i, corner := range corners[:3] {
		b.Box(keep.Move(1.3*corner[0], 9, 1.3*corner[1]), varied(palette.Rock, i), 0.8, 0.9, 0.8)
	}
	for i := range 3 {
		b.Box(keep.Move(0.5*sides[i%2], 2.6+2.1*float64(i), 0), palette.Ink, 0.4, 1, 3.5)
	}
	turret := keep.Move(-1.5, 7.2, 1.5)
	b.Lathe(turret, palette.Stone, 6, ring(0, -0.8), ring(0.9, 0), ring(0.9, 2.8))
	cone(b, turret.Move(0, 2.8, 0), palette.Coal, 6, 1.1, 1.8)
	for i := range 3 {
		coursed(b, ground.at(3.2, 1.2*float64(i-1)).Move(0, -1, 0), varied(palette.Rock, i), 0.9, 2+1.3*float64(i), 1.2)
	}
}

// stag stands with its head up.
func stag(b *mesh.Builder) {
	b.Lump(at(0, 1.1, 0).Scale(0.33, 0.38, 0.8), palette.Rust, 5, 2, 1)
	for _, corner := range corners {
		b.Box(at(0.18*corner[0], -0.2, 0.5*corner[1]), palette.Bark, 0.09, 1.15, 0.11)
	}
	b.Beam(palette.Bark, 0.27, v(0, 1.2, -0.55), v(0, 1.8, -0.85))
	b.Box(at(0, 1.72, -1), palette.Rust, 0.2, 0.22, 0.46)
	for _, side := range sides {
		b.Beam(palette.Board, 0.05, v(0.06*side, 1.9, -0.85), v(0.45*side, 2.65, -0.7))
		b.Beam(palette.Board, 0.04, v(0.22*side, 2.2, -0.8), v(0.2*side, 2.55, -1.05))
	}
}
