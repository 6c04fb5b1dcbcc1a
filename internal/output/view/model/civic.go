package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// inn has two storeys and a cross wing, with a hanging sign and a table outside.
func inn(b *mesh.Builder) fittings {
	const floor = 0.2
	footing(b, origin, 10.6, 7.6, floor)
	hall, wing := at(0, floor, 1.3), at(-2.9, floor, -0.9)
	stoneWalls(b, hall, 9.6, 2.6, 4)
	framedWalls(b, hall.Move(0, 2.6, 0), palette.Plaster, 9.9, 2.2, 4.3)
	gabled(b, hall.Move(0, 4.8, 0).Turn(rightward), palette.Plaster, palette.Moss, 4.3, 9.9, 2)
	windows(b, hall.Move(0, 1, 0), palette.Red, 9.6, 4, 3.4)
	windows(b, hall.Move(0, 3.2, 0), palette.Red, 9.9, 4.3, 0.8, 3.4)
	stoneWalls(b, wing, 3.6, 2.6, 4.4)
	framedWalls(b, wing.Move(0, 2.6, 0), palette.Plaster, 3.9, 2.2, 4.8)
	gabled(b, wing.Move(0, 4.8, 0.3), palette.Plaster, palette.Moss, 3.9, 5.4, 1.9)
	for _, sill := range [...]mesh.Pose{wing.Move(0, 1, -2.2), wing.Move(0, 3.2, -2.4)} {
		window(b, sill, palette.Red)
		flowerBox(b, sill)
	}
	door(b, hall.Move(0.8, 0, -2), palette.Red)
	table := at(2.6, floor, -2.4)
	b.Lathe(table, palette.Log, 8, ring(0.2, 0), ring(0.15, 0.7), ring(0.8, 0.7), ring(0.8, 0.8), ring(0, 0.8))
	for _, side := range sides {
		b.Cylinder(table.Move(1.2*side, 0, 0), palette.Bark, palette.Board, 6, 0.28, 0.45)
	}
	b.Box(at(4.9, 0, -3.4), palette.Timber, 0.2, 4.2, 0.2)
	b.Box(at(4.1, 3.9, -3.4), palette.Timber, 1.8, 0.14, 0.14)
	b.Box(at(3.95, 2.7, -3.4), palette.Red, 1.3, 1.1, 0.1)
	b.Box(at(3.88, 2.9, -3.4), palette.Gold, 0.5, 0.55, 0.16) // a tankard
	b.Box(at(4.22, 3, -3.4), palette.Gold, 0.2, 0.3, 0.14)
	b.Box(at(3.88, 3.45, -3.4), palette.White, 0.58, 0.16, 0.18)
	return fittings{
		Chimneys: []mesh.Vec{chimney(b, hall.Move(3.6, 5.4, 0.6), 1.9)}, Lamps: []mesh.Vec{lamp(b, hall.Move(-0.3, 1.7, -2.3))},
		Piles: []Pile{stack("coins", table.Move(0, 0.8, 0).Sized(0.65), 9)},
	}
}

// school is yellow, with a bell on its roof and a swing at its side.
func school(b *mesh.Builder) fittings {
	const floor, width, depth, height = 0.2, 5.6, 5.2, 3
	yard(b, palette.Sand, 9.7, 6.7)
	room := at(-1.6, floor, 0.4)
	footing(b, at(-1.6, 0, 0.4), width+0.3, depth+0.3, floor)
	framedWalls(b, room, palette.Gold.Mix(palette.Plaster, 0.3), width, height, depth)
	gabled(b, room.Move(0, height, 0), palette.Plaster, palette.Blue, width, depth, 1.9)
	door(b, room.Move(0, 0, -depth/2), palette.Blue)
	windows(b, room.Move(0, 1.1, 0).Scale(1, 1.3, 1), palette.Plaster, width, depth, -1.8, 1.8)
	belfry := room.Move(0, height+1.5, -1.6)
	b.Box(belfry, palette.Plaster, 1.4, 0.7, 1.4)
	posts(b, belfry.Move(0, 0.7, 0), 0.55, 0.55, 1.1)
	b.Lathe(belfry, palette.Gold, 6, ring(0, 1), ring(0.4, 0.95), ring(0.25, 1.2), ring(0.2, 1.55), ring(0, 1.7))
	hipped(b, belfry.Move(0, 1.8, 0), palette.Blue, 1.9, 1.9, 1.2)
	for _, x := range [...]float64{2.2, 4.5} {
		for _, side := range sides {
			b.Beam(palette.Red, 0.14, v(x, 0, side-0.8), v(x, 2.7, -0.8))
		}
		b.Rod(palette.Sand, 0.03, v(3.35+0.3*(x-3.35), 0.7, -1.1), v(3.35+0.3*(x-3.35), 2.7, -0.8))
	}
	b.Box(at(3.35, 2.65, -0.8), palette.Red, 2.6, 0.16, 0.16)
	b.Box(at(3.35, 0.62, -1.1), palette.Log, 0.9, 0.08, 0.35)
	return fittings{}
}

// hall is broad and of stone, with columns under a pediment, a clock tower and two flags.
func hall(b *mesh.Builder) fittings {
	const floor, width, depth, height = 0.5, 12.4, 5.6, 3.6
	footing(b, origin, 13.6, 8.7, floor/2)
	footing(b, at(0, 0, 0.3), 13, 7.6, floor)
	body := at(0, floor, 1)
	stoneWalls(b, body, width, height, depth)
	gabled(b, body.Move(0, height, 0).Turn(rightward), palette.Plaster, palette.Teal, depth, width, 1.4)
	windows(b, body.Move(0, 1.1, 0).Scale(1, 1.7, 1), palette.Plaster, width, depth, -5, -3.3, 3.3, 5)
	door(b, body.Move(0, 0, -depth/2).Scale(1.6, 1.35, 1), palette.Red)
	for _, x := range [...]float64{-2.2, -1.1, 1.1, 2.2} {
		b.Lathe(at(x, floor, -3), palette.White, 6, ring(0.34, 0), ring(0.24, 0.3), ring(0.2, 3), ring(0.34, 3.3))
	}
	gabled(b, at(0, floor+3.3, -2), palette.White, palette.Teal, 5.2, 2.7, 1)
	tower := at(0, floor+height, 0.2)
	coursed(b, tower, palette.Plaster, 2.3, 2.6, 2.3)
	hipped(b, tower.Move(0, 2.6, 0), palette.Teal, 2.9, 2.9, 1.05)
	for i := range 4 {
		dial := tower.Turn(float64(i)*math.Pi/2).Move(0, 1.8, -1.17)
		wheelFacing(b, dial, palette.Gold, palette.Lamp, 0.66, 0.1)
		b.Box(dial, palette.Ink, 0.1, 0.55, 0.16)
		b.Box(dial.Roll(2), palette.Ink, 0.1, 0.4, 0.16)
	}
	var f fittings
	for _, side := range sides {
		pennant(b, at(5.4*side, 5.3, 1), palette.Red, 2.3)
		b.Box(at(3.4*side, 0, -3.9), palette.Iron, 0.12, 2.2, 0.12)
		f.Lamps = append(f.Lamps, lamp(b, at(3.4*side, 2.2, -3.9)))
	}
	return f
}

// tower is round and battlemented, with a beacon lamp and a flag.
func tower(b *mesh.Builder) fittings {
	const top = 5.8
	roundFooting(b, palette.Stone, 2.35, 0.3)
	for i := range 6 {
		b.Cylinder(at(0, 0.3+0.85*float64(i), 0), varied(palette.Stone, i), palette.Stone, 8, 1.8-0.05*float64(i), 0.85)
	}
	b.Lathe(origin, palette.Birch, 8, ring(1.55, top-0.7), ring(2.2, top-0.1), ring(2.2, top+0.35), ring(0, top+0.3))
	for i := range 8 {
		side := origin.Turn(float64(i) * math.Pi / 4)
		if b.Box(side.Move(0, top+0.3, -1.85), varied(palette.Stone, i), 0.85, 0.65, 0.36); i%2 == 0 {
			b.Box(side.Move(0, 3.3, -1.5), palette.Pane, 0.4, 1, 0.16)
		}
	}
	door(b, at(0, 0.3, -1.64), palette.Log)
	pennant(b, at(0, top, 0), palette.Blue, 2)
	return fittings{Lamps: []mesh.Vec{lamp(b, at(0.95, 1.6, -1.65))}}
}

// bandstand is an open ring of white posts under a striped roof, with a drum.
func bandstand(b *mesh.Builder) fittings {
	const floor, eaves = 0.7, 3.5
	roundFooting(b, palette.Stone, 3.3, 0.25)
	roundFooting(b, palette.Board, 2.85, floor)
	for i := range 8 {
		side := origin.Turn(float64(i) * math.Pi / 4)
		b.Box(side.Move(1.08, floor, -2.6), palette.White, 0.2, eaves-floor, 0.2)
		if i > 0 {
			b.Box(side.Move(0, floor+0.2, -2.6), palette.White, 2.1, 0.6, 0.08)
		}
		colour := [...]palette.Colour{palette.Red, palette.Paper}[i%2]
		b.Sheet(side, colour, v(-1.4, eaves, -3.38), v(1.4, eaves, -3.38), v(0.45, eaves+1.1, -1.09), v(-0.45, eaves+1.1, -1.09))
		b.Sheet(side, colour, v(-0.45, eaves+1.1, -1.09), v(0.45, eaves+1.1, -1.09), v(0, eaves+2.3, 0))
		b.Sheet(side, palette.Gold, v(-1.4, eaves, -3.38), v(1.4, eaves, -3.38), v(1.1, eaves-0.35, -3.38), v(-1.1, eaves-0.35, -3.38))
	}
	b.Ball(at(0, eaves+2.4, 0).Sized(0.22), palette.Gold, 5)
	wheelFacing(b, at(0.6, floor+0.6, 0.4), palette.Red, palette.Paper, 0.6, 0.5)
	b.Lathe(at(-0.9, floor, 0), palette.Gold, 6, ring(0.25, 0), ring(0.12, 0.9), ring(0.45, 1.4), ring(0, 1.2))
	return fittings{Lamps: []mesh.Vec{lamp(b, at(0, eaves-0.6, 0))}}
}
