package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/world"
)

// loggingCamp is a lean-to with a chopping block, beside an open rack whose logs can be counted.
func loggingCamp(b *mesh.Builder) fittings {
	const floor = yardHeight
	yard(b, palette.Rut, 6.6, 4.5)
	shed := at(1.65, floor, 0.6)
	posts(b, shed, 1.25, 1.25, 2.2)
	for i := range 6 {
		y := 0.17 + 0.33*float64(i)
		lying(b, shed.Move(0, y, 1.25), varied(palette.Log, i), 0.18, 3)
		if i < 3 {
			lying(b, shed.Move(1.25, y+0.1, 0).Turn(rightward), varied(palette.Log, i+9), 0.18, 3)
		}
	}
	b.Box(shed.Move(0, 0, 1.25), palette.Log.Shade(0.9), 2.5, 2.1, 0.1)
	gable(b, shed.Move(0, 2.15, 0), palette.Board.Shade(0.9), 2.9, 2.6, 1.1)
	roof(b, shed.Move(0, 1.95, 0), palette.Moss, 3.6, 3.5, 1.35)
	barrel(b, shed.Move(0.6, 0, 0.5))
	b.Box(shed.Move(-0.4, 0, 0.6), palette.Board, 0.8, 0.55, 0.6)

	block := at(1.1, floor, -1.6)
	b.Cylinder(block, palette.Bark, palette.Board, 7, 0.4, 0.55)
	axe(b, block.Move(0.62, 1.05, 0).Turn(leftward).Pitch(-2.1))
	pennant(b, at(3.1, 0, -2).Turn(backward), palette.Gold, 4)

	rack := at(-1.75, floor, -0.2)
	posts(b, rack, 1.3, 0.85, 1.3)
	for _, z := range [...]float64{-0.85, 0.85} {
		b.Box(rack.Move(0, 0, z), palette.Timber, 2.6, 0.14, 0.2)
	}
	logs := Pile{Good: world.Wood}
	for row := range 4 {
		for i := range 4 - row {
			place := rack.Move(0.58*(float64(i)-float64(3-row)/2), 0.41+0.47*float64(row), 0.12*math.Sin(float64(3*i+row)))
			logs.Places = append(logs.Places, place.Turn(rightward).Sized(1.8))
		}
	}
	return fittings{Piles: []Pile{logs}}
}

// sawMill is a long barn with a great blade under an open roof, and its boards stacked in front.
func sawMill(b *mesh.Builder) fittings {
	const floor = 0.2
	footing(b, origin, 8.6, 5.6, floor)
	barn := at(2.3, floor, 0.2)
	for i := range 6 {
		b.Box(barn.Move(0, 0.56*float64(i), 0), palette.Tile.Shade(0.82+0.07*float64(i%2)), 3.4, 0.56, 4.4)
	}
	for _, corner := range corners {
		b.Box(barn.Move(1.68*corner[0], 0, 2.18*corner[1]), palette.Plaster, 0.22, 3.36, 0.22)
	}
	gable(b, barn.Move(0, 3.36, 0), palette.Board, 3.5, 4.4, 1.65)
	roof(b, barn.Move(0, 3, 0), palette.Timber.Mix(palette.Rock, 0.5), 4.3, 5.1, 2.03)
	door(b, barn.Move(0, 0, -2.22).Scale(1.3, 1.1, 1), palette.Log)
	window(b, barn.Move(0, 3.45, -2.2).Sized(0.8), palette.Timber)
	window(b, barn.Turn(rightward).Move(0, 1.3, -1.73), palette.Plaster)
	window(b, barn.Turn(backward).Move(0, 1.3, -2.23), palette.Plaster)

	shed := at(-1.75, floor, 1)
	posts(b, shed, 2.2, 1.3, 2.8)
	gable(b, shed.Move(0, 2.75, 0).Turn(rightward), palette.Board.Shade(0.9), 3, 4.5, 0.95)
	roof(b, shed.Move(0, 2.6, 0).Turn(rightward), palette.Timber.Mix(palette.Rock, 0.5), 3.6, 5.2, 1.15)
	bench := shed.Move(0, 0, -0.6)
	for _, x := range [...]float64{-1.6, 0, 1.6} {
		b.Box(bench.Move(x, 0, 0), palette.Timber, 0.25, 0.7, 0.7)
	}
	b.Box(bench.Move(0, 0.7, 0), palette.Log, 4, 0.14, 0.9)
	lying(b, bench.Move(-1.05, 1.1, 0), palette.Bark, 0.3, 1.9)
	b.Lathe(bench.Move(0.8, 0, -0.6), palette.Sand, 7, ring(0.6, 0), ring(0, 0.4))

	boards := Pile{Good: "boards"}
	for i := range 12 {
		place := at(-2.2+0.1*math.Sin(float64(5*i)), floor+0.22+0.15*float64(i/2), -2.25+0.62*float64(i%2))
		boards.Places = append(boards.Places, place.Turn(0.03*math.Sin(float64(7*i))).Sized(1.8))
	}
	for _, x := range [...]float64{-3.1, -1.3} {
		b.Box(at(x, floor, -1.94), palette.Timber, 0.2, 0.15, 1.4)
	}
	return fittings{Piles: []Pile{boards}, Saws: []mesh.Pose{bench.Move(0.6, 1, 0)}}
}

// storehouse is a red barn with a hoist in its gable, and a loading floor on which each good has its place.
func storehouse(b *mesh.Builder) fittings {
	const floor, width, depth, height = 0.3, 5.6, 4.2, 3.6
	footing(b, origin, 9.7, 6.7, floor)
	barn := at(0, floor, 0.9)
	plankWalls(b, barn, palette.Red.Mix(palette.Log, 0.3), width, height, depth)
	top := barn.Move(0, height, 0)
	b.Prism(top, palette.Red.Mix(palette.Log, 0.3), depth, v(-2.8, 0, 0), v(2.8, 0, 0), v(1.9, 1.6, 0), v(0, 2.4, 0), v(-1.9, 1.6, 0))
	roof(b, top.Move(0, 1.55, 0), palette.Coal, 4, depth+0.6, 0.85)
	front := barn.Move(0, 0, -depth/2)
	b.Box(front, palette.Timber, 2.4, 2.6, 0.14)
	for _, side := range sides {
		b.Box(top.Move(3*side, -0.25, 0).Roll(-0.52*side), palette.Coal.Shade(0.9), 0.2, 2.25, depth+0.6)
		b.Beam(palette.Plaster, 0.14, front.Apply(v(1.1*side, 0.1, -0.08)), front.Apply(v(-1.1*side, 2.5, -0.08)))
	}
	window(b, front.Move(0, 3.7, 0), palette.Plaster)
	b.Box(front.Move(0, 5.2, -0.6), palette.Timber, 0.2, 0.2, 1.6)
	b.Rod(palette.Sand, 0.03, front.Apply(v(0, 3.9, -1.2)), front.Apply(v(0, 5.2, -1.2)))
	crate(b, front.Move(0, 3.35, -1.2).Sized(0.7))

	var f fittings
	for i, good := range [...]string{"stone", "grain", "flour", "bread", "coins"} {
		f.Piles = append(f.Piles, stack(good, at(1.92*float64(i-2), floor, -2.4), 9))
	}
	for i, good := range [...]string{"ore", "tools", world.Wood, "boards"} {
		f.Piles = append(f.Piles, stack(good, at(3.85*sides[i%2], floor, -0.2+2.2*float64(i/2)).Turn(rightward), 9+3*(i/2)))
	}
	return f
}
