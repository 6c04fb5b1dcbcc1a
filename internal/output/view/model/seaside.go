package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// cottage is colour-washed, with a steep gable to the street and a lifebuoy by the door.
func cottage(b *mesh.Builder, paint livery) fittings {
	const width, depth, floor, height = 4.8, 3.7, 0.3, 2.6
	centre := at(0, floor, 0.2)
	footing(b, at(0, 0, 0.2), width+0.4, depth+0.4, floor)
	footing(b, at(-1, 0, -2.05), 1.5, 0.7, floor/2)
	b.Box(centre, palette.Iron, width+0.06, 0.4, depth+0.06)
	coursed(b, centre, paint.wall, width, height, depth)
	gabled(b, centre.Move(0, height, 0), paint.wall, paint.roof, width, depth, 2.7)
	front := centre.Move(0, 0, -depth/2)
	door(b, front.Move(-1, 0, 0), paint.trim)
	window(b, front.Move(0, 2.9, 0).Sized(0.85), paint.trim)
	windows(b, centre.Move(0, 1, 0), paint.trim, width, depth, 1.2)
	lifebuoy(b, front.Move(-2, 1.5, 0).Sized(0.7))
	return fittings{
		Chimneys: []mesh.Vec{chimney(b, centre.Move(1.2, 3.2, 1), 2.1)},
		shell:    shell{back: 0.2, width: width, depth: depth, eaves: floor + height, roof: paint.roof},
	}
}

func lifebuoy(b *mesh.Builder, pose mesh.Pose) {
	wheelFacing(b, pose, palette.Red, palette.Red, 0.42, 0.16)
	wheelFacing(b, pose, palette.Paper, palette.Paper, 0.22, 0.2)
}

// netLoft is tall, narrow and tarred, with a hoist over its doors and nets hung out beside it.
func netLoft(b *mesh.Builder) fittings {
	const floor, width, depth, height = 0.2, 3.4, 4, 5.4
	footing(b, origin, 6.7, 5.7, floor)
	loft := at(-1.3, floor, 0.4)
	plankWalls(b, loft, palette.Coal, width, height, depth)
	gabled(b, loft.Move(0, height, 0), palette.Coal, palette.Tile, width, depth, 1.9)
	front := loft.Move(0, 0, -depth/2)
	door(b, front, palette.White)
	door(b, front.Move(0, 2.5, 0).Sized(0.8), palette.White)
	windows(b, loft.Move(0, 4.3, 0), palette.White, width, depth, 0)
	b.Beam(palette.Timber, 0.2, front.Apply(v(0, 5.9, 0)), front.Apply(v(0, 5.9, -1.1)))
	b.Rod(palette.Straw, 0.03, front.Apply(v(0, 5.9, -1)), front.Apply(v(0, 3.4, -1)))
	for i, colour := range [...]palette.Colour{palette.Teal, palette.Rust} {
		rack := at(1.5+1.3*float64(i), floor, 0)
		for _, end := range sides {
			b.Box(rack.Move(0, 0, 2.2*end), palette.Timber, 0.14, 3.2-0.6*float64(i), 0.14)
		}
		top := 3.1 - 0.6*float64(i)
		b.Sheet(rack, colour, v(0, top, -2.2), v(0, 0.9, -1.8), v(0, 0.5, 0), v(0, 0.9, 1.8), v(0, top, 2.2))
		for float := range 4 {
			b.Lump(rack.Move(0, top, 1.1*float64(float)-1.65).Sized(0.17), palette.Orange, 4, 1, uint64(float))
		}
	}
	return fittings{}
}

// smokehouse has two cowled kilns on its ridge, and a rail of kippers in front.
func smokehouse(b *mesh.Builder) (f fittings) {
	const floor, width, depth, height = 0.2, 6.6, 3.4, 2.6
	footing(b, origin, 7.7, 5.7, floor)
	shed := at(0, floor, 0.7)
	stoneWalls(b, shed, width, height, depth)
	gabled(b, shed.Move(0, height, 0).Turn(rightward), palette.Coal, palette.Tile, depth, width, 1.5)
	door(b, shed.Move(-2.1, 0, -depth/2), palette.Blue)
	for _, side := range sides {
		kiln := shed.Move(1.7*side, height+0.6, 0)
		b.Lathe(kiln, palette.Coal, 4, ring(1.5, 0), ring(0.55, 2.6), ring(0.55, 3.1))
		cone(b, kiln.Move(0, 3.3, 0), palette.White, 4, 0.9, 0.7)
		f.Chimneys = append(f.Chimneys, kiln.Apply(v(0, 3.3, 0)))
	}
	rail := at(1.3, floor, -2.1)
	for _, side := range sides {
		b.Box(rail.Move(2*side, 0, 0), palette.Timber, 0.14, 2.1, 0.14)
	}
	b.Box(rail.Move(0, 1.9, 0), palette.Timber, 4.2, 0.1, 0.1)
	for i := range 7 {
		b.Sheet(rail.Move(0.52*float64(i-3), 1.9, 0), varied(palette.Crust, i), v(0, 0, 0), v(-0.17, -0.5, 0), v(0, -0.95, 0), v(0.17, -0.5, 0))
	}
	barrel(b, at(-3.3, floor, -2.2))
	return f
}

// beachHuts is a row of four, each in its own stripes, on one boardwalk.
func beachHuts(b *mesh.Builder) fittings {
	const floor, width, depth, height = 0.3, 1.8, 2.2, 2.1
	b.Box(at(0, -footingDepth, 0), palette.Board, 10.8, footingDepth+floor, 3.8)
	for i, colour := range [...]palette.Colour{palette.Red, palette.Teal, palette.Gold, palette.Blue} {
		hut := at(2.65*(float64(i)-1.5), floor, 0.4)
		inCourses(b, hut, 7, width, height, depth, func(course int) palette.Colour { return [...]palette.Colour{colour, palette.White}[course%2] })
		gable(b, hut.Move(0, height, 0), palette.White, width, depth, 0.8)
		roof(b, hut.Move(0, height-0.2, 0), colour, width+0.5, depth+0.4, 1)
		b.Box(hut.Move(0, 0, -depth/2), colour, 0.85, 1.8, 0.12)
	}
	pennant(b, at(0, floor, -1.6), palette.Red, 4.4)
	return fittings{}
}

// daymark is a striped pillar for ships to steer by.
func daymark(b *mesh.Builder, ground Relief) {
	foot := ground.at(2.6, 0)
	for i := range 5 {
		y := float64(i)
		b.Lathe(foot, [...]palette.Colour{palette.White, palette.Iron}[i%2], 4, ring(1.4-0.2*y, 1.3*y-0.6), ring(1.2-0.2*y, 1.3*y+0.7))
	}
	b.Ball(foot.Move(0, 6.3, 0).Sized(0.65), palette.Red, 6)
}

// quoit is one great slab on three uprights, high enough to ride under.
func quoit(b *mesh.Builder, ground Relief) {
	for i := range 3 {
		x, z := math.Sincos(2.1*float64(i) + 1.05)
		b.Lathe(ground.at(3*x, 3*z).Turn(float64(i)).Scale(1, 1, 0.7), varied(palette.Rock, i), 5, ring(1.1, -1), ring(0.95, 2.5), ring(0.5, 4.9))
		boulder(b, ground.at(-5*x, -5*z), varied(palette.Stone, i), 0.8, 1.3)
	}
	b.Lump(at(0, 5.2, 0).Roll(0.08).Scale(4.6, 0.9, 4.2), palette.Stone, 7, 2, 3)
}

// engineHouse is the roofless shell of a mine's pump, beside its chimney.
func engineHouse(b *mesh.Builder, ground Relief) {
	house := ground.at(-3.3, 0).Move(0, -1, 0)
	for _, end := range sides {
		wall := house.Move(0, 0, 1.7*end)
		coursed(b, wall, palette.WarmRock, 3.4, 7, 0.6)
		gable(b, wall.Move(0, 7, 0), palette.WarmRock, 3.4, 0.6, 1.8)
		b.Box(wall.Move(0, 4, 0), palette.Ink, 0.9, 1.7, 0.66)
	}
	coursed(b, house.Move(-1.4, 0, 0), palette.WarmRock, 0.6, 5.5, 3)
	b.Lump(house.Move(0.9, 2, -1.9).Scale(0.9, 1.4, 0.6), palette.Moss, 5, 2, 2)
	stack := ground.at(3.2, 0.5)
	b.Lathe(stack, palette.WarmRock, 8, ring(1.2, -1), ring(0.8, 8))
	b.Lathe(stack, palette.Rust, 8, ring(0.95, 8), ring(0.6, 12), ring(0, 11.8))
}

// seal lies with its head and its tail up.
func seal(b *mesh.Builder) {
	b.Lump(at(0, 0.25, 0).Scale(0.4, 0.36, 0.95), palette.Rock, 6, 2, 1)
	b.Lump(at(0, 0.62, -0.75).Scale(0.22, 0.24, 0.28), palette.Rock, 5, 2, 2)
	b.Box(at(0, 0.58, -1.02), palette.Iron, 0.1, 0.08, 0.08)
	b.Sheet(origin, palette.Granite, v(0, 0.25, 0.8), v(-0.3, 0.55, 1.3), v(0.3, 0.55, 1.3))
}
