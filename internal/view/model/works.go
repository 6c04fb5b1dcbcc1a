package model

import (
	"math"

	"pedalvale/internal/view/mesh"
	"pedalvale/internal/view/palette"
	"pedalvale/world"
)

// loggingCamp is a lean-to with a chopping block, beside an open rack whose logs can be counted.
func loggingCamp(b *mesh.Builder) fittings {
	const floor = 0.08
	b.Box(at(0, -footingDepth, 0), palette.Rut, 6.6, footingDepth+floor, 4.5)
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
	b.Rod(palette.Timber, 0.05, v(3.1, 0, -2), v(3.1, 4, -2))
	b.Sheet(at(3.1, 3.3, -2), palette.Gold, v(0, 0, 0), v(0, 0.65, 0), v(-1.2, 0.3, 0.25))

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

// bridge has its planks just above the origin, which is the height that people cross at.
func bridge(b *mesh.Builder, width, length float64) fittings {
	const top = 0.05
	planks := max(2, int(length/0.6))
	for i := range planks {
		pitch := length / float64(planks)
		b.Box(at(0, top-0.16, pitch*(float64(i)+0.5)-length/2), varied(palette.Log.Mix(palette.Board, 0.45), i), width-0.25*float64(i%2), 0.16, pitch-0.04)
	}
	bays := max(1, int(length/3))
	for _, x := range [...]float64{0.3 - width/2, width/2 - 0.3} {
		lying(b, at(x*0.8, -0.36, 0).Turn(rightward), palette.Bark, 0.28, length)
		for i := range bays + 1 {
			b.Cylinder(at(x, -4.5, (length-0.5)*(float64(i)/float64(bays)-0.5)), palette.Bark, palette.Board, 6, 0.18, 5.75)
		}
		for _, y := range [...]float64{0.5, 1} {
			lying(b, at(x, y, 0).Turn(rightward), palette.Log, 0.09, length)
		}
	}
	return fittings{}
}
