package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// cycleShop has a great bicycle on its ridge, and wheels along its wall.
func cycleShop(b *mesh.Builder) fittings {
	const width, depth, floor, height, rise = 5.6, 3.9, 0.25, 2.7, 1.5
	centre := at(0, floor, 0.55)
	footing(b, at(0, 0, 0.1), width+0.6, 5.3, floor)
	plankWalls(b, centre, palette.Plaster.Mix(palette.Glass, 0.6), width, height, depth)
	gabled(b, centre.Move(0, height, 0).Turn(rightward), palette.Plaster, palette.Teal, depth, width, rise)
	front := centre.Move(0, 0, -depth/2)
	door(b, front, palette.Red)
	windows(b, centre.Move(0, 1.2, 0), palette.Red, width, depth, -1.8, 1.8)
	for i := range 3 {
		spokedWheel(b, front.Move(1.2+0.65*float64(i), 0.42, -0.45-0.12*float64(i)), 0.42)
	}

	ridge := centre.Move(0, height+rise+1, 0)
	back, fore := v(-1.35, 0, 0), v(1.35, 0, 0)
	crank, saddle, head := v(-0.2, 0, 0), v(-0.6, 1.25, 0), v(0.95, 1.25, 0)
	for _, hub := range [...]mesh.Vec{back, fore} {
		spokedWheel(b, ridge.Then(mesh.AtPoint(hub)), 0.85)
	}
	for _, tube := range [...][2]mesh.Vec{{back, crank}, {back, saddle}, {crank, saddle}, {crank, head}, {saddle, head}, {fore, v(0.85, 1.6, 0)}} {
		b.Beam(palette.Red, 0.15, ridge.Apply(tube[0]), ridge.Apply(tube[1]))
	}
	b.Box(ridge.Move(-0.65, 1.35, 0), palette.Timber, 0.6, 0.14, 0.3)
	b.Box(ridge.Move(0.85, 1.55, 0), palette.Steel, 0.14, 0.12, 1)

	till := at(-1.9, floor, -2.05)
	b.Box(till, palette.Log, 1.5, 0.6, 0.7)
	return fittings{Piles: []Pile{stack("coins", till.Move(0, 0.6, 0).Sized(0.6).Move(0, 0, 0.25), 6)}}
}

// spokedWheel faces the pose's front, with its hub at the pose.
func spokedWheel(b *mesh.Builder, pose mesh.Pose, radius float64) {
	const sides = 10
	rim := func(i int) mesh.Vec { return pose.Roll(2 * math.Pi * float64(i) / sides).Apply(v(0, radius, 0)) }
	for i := range sides {
		if b.Beam(palette.Iron, 0.17*radius, rim(i), rim(i+1)); i%2 == 0 {
			b.Beam(palette.Steel, 0.05*radius, pose.Origin(), rim(i))
		}
	}
}

// pottery has a bottle kiln of brick, and rows of pots drying.
func pottery(b *mesh.Builder) fittings {
	const floor, width, depth, height = 0.2, 3.6, 3.6, 2.5
	footing(b, origin, 7.7, 5.7, floor)
	shed := at(-1.7, floor, 0.7)
	stoneWalls(b, shed, width, height, depth)
	gabled(b, shed.Move(0, height, 0), palette.Plaster, palette.Straw, width, depth, 1.7)
	door(b, shed.Move(0.8, 0, -depth/2), palette.Blue)
	windows(b, shed.Move(0, 1, 0), palette.Blue, width, depth, -0.8)

	kiln := at(2, floor, 0.8)
	b.Lathe(kiln, palette.Rust, 10, ring(1.6, 0), ring(1.8, 1.3))
	b.Lathe(kiln, palette.Tile, 10, ring(1.8, 1.3), ring(1.6, 2.7), ring(0.8, 4.2))
	b.Lathe(kiln, palette.Rust, 10, ring(0.8, 4.2), ring(0.55, 5), ring(0.55, 6), ring(0.7, 6.2), ring(0.4, 6.2))
	b.Lathe(kiln, palette.Iron, 10, ring(1.83, 1.22), ring(1.82, 1.4))
	b.Box(kiln.Move(0, 0, -1.55), palette.Stone, 1.1, 1.1, 0.6)
	b.Box(kiln.Move(0, 0.1, -1.6), palette.Embers, 0.7, 0.75, 0.56)

	bench := at(1.9, floor, -2.2)
	b.Box(bench, palette.Log, 3, 0.45, 0.8)
	for i, glaze := range [...]palette.Colour{palette.Blue, palette.Crust, palette.Paper, palette.Teal} {
		pot := bench.Move(0.72*float64(i)-1.08, 0.45, 0).Sized(0.8 + 0.3*float64(i%2))
		b.Lathe(pot, glaze, 6, ring(0.16, 0), ring(0.3, 0.3), ring(0.13, 0.55), ring(0.2, 0.68), ring(0, 0.6))
	}
	till := at(-2.7, floor, -2.1)
	b.Box(till, palette.Blue, 1.3, 0.5, 0.7)
	return fittings{
		Chimneys: []mesh.Vec{kiln.Apply(v(0, 6.2, 0))},
		Piles:    []Pile{stack("coins", till.Move(0, 0.5, 0).Sized(0.6).Move(0, 0, 0.25), 6)},
	}
}

// dyeWorks has long cloths hung from a tall frame, over open vats.
func dyeWorks(b *mesh.Builder) fittings {
	const floor, width, depth, height, hung = 0.2, 3.7, 4.2, 3.2, 5.2
	footing(b, origin, 8.7, 5.7, floor)
	house := at(-2.1, floor, 0.4)
	framedWalls(b, house, palette.Plaster.Mix(palette.Violet, 0.2), width, height, depth)
	gabled(b, house.Move(0, height, 0), palette.Plaster, palette.Violet.Shade(0.78), width, depth, 2.2)
	door(b, house.Move(0.85, 0, -depth/2), palette.Gold)
	windows(b, house.Move(0, 1.1, 0), palette.Gold, width, depth, -0.85)
	window(b, house.Move(0, height+0.3, -depth/2), palette.Gold)

	frame := at(2.3, floor, 1)
	posts(b, frame, 1.75, 1.2, hung)
	for row, z := range [...]float64{-1.2, 1.2} {
		b.Box(frame.Move(0, hung, z), palette.Timber, 3.9, 0.16, 0.16)
		for i := range 3 {
			dye := palette.Clothes[3*row+i]
			b.Sheet(frame.Move(1.1*float64(i-1), hung, z), dye, v(-0.48, 0, 0), v(0.48, 0, 0), v(0.48, -3.3-0.4*float64(i%2), -0.2), v(-0.48, -3.5, -0.25))
			if row == 0 {
				b.Cylinder(at(1.1+1.2*float64(i), floor, -1.8), palette.Log, dye, 8, 0.52, 0.7)
			}
		}
	}
	return fittings{Chimneys: []mesh.Vec{chimney(b, house.Move(-1, height+0.6, 1), 2)}}
}
