package model

import (
	"pedalvale/internal/view/mesh"
	"pedalvale/internal/view/palette"
)

// cabin has crossed logs at its corners and a red roof, with its gable over the door.
func cabin(b *mesh.Builder) fittings {
	const halfWidth, halfDepth, course, floor = 2.2, 1.65, 0.34, 0.3
	centre := at(0, 0, 0.2)
	footing(b, centre, 2*halfWidth+0.5, 2*halfDepth+0.5, floor)
	footing(b, at(-0.9, 0, -2.05), 1.5, 0.7, floor/2)
	for i := range 7 {
		y := floor + course*(float64(i)+0.4)
		for side, sign := range [...]float64{-1, 1} {
			lying(b, centre.Move(0, y, sign*halfDepth), varied(palette.Log, 4*i+side), 0.2, 2*halfWidth+0.8)
			lying(b, centre.Move(sign*halfWidth, y+course/2, 0).Turn(rightward), varied(palette.Log, 4*i+side+2), 0.2, 2*halfDepth+0.8)
		}
	}
	// Behind the logs is a plain wall, which is all that is left of them from afar.
	b.Box(centre.Move(0, floor, 0), palette.Log.Shade(0.9), 2*halfWidth+0.1, 2.4, 2*halfDepth+0.1)
	gable(b, centre.Move(0, 2.62, 0), palette.Board.Shade(0.9), 5.2, 2*halfDepth+0.2, 1.85)
	roof(b, centre.Move(0, 2.42, 0), palette.Tile, 5.9, 4.5, 2.1)

	front := centre.Move(0, floor, -halfDepth-0.19)
	door(b, front.Move(-0.9, 0, 0), palette.Teal)
	window(b, front.Move(0.95, 0.9, 0), palette.Teal)
	flowerBox(b, front.Move(0.95, 0.9, 0))
	window(b, front.Move(0, 2.65, 0.08).Sized(0.7), palette.Timber)
	window(b, centre.Turn(backward).Move(0, 1.2, -halfDepth-0.19), palette.Teal)
	for _, way := range [...]float64{leftward, rightward} {
		window(b, centre.Turn(way).Move(0, 1.15, -halfWidth-0.19), palette.Teal)
	}
	barrel(b, at(2.55, 0, -2.1))
	return fittings{Chimneys: []mesh.Vec{chimney(b, centre.Move(1.2, 2.6, 0.8), 2.3)}}
}

// house is half-timbered, and stands for any model that is not known.
func house(b *mesh.Builder, colour palette.Colour) fittings {
	const width, depth, floor, height = 4.9, 4.6, 0.4, 2.7
	footing(b, origin, width+0.3, depth+0.3, floor)
	footing(b, at(0, 0, -2.65), 1.6, 0.6, floor/2)
	framedWalls(b, at(0, floor, 0), palette.Plaster, width, height, depth)
	gable(b, at(0, floor+height, 0), palette.Plaster, width, depth, 2.3)
	roof(b, at(0, floor+height-0.4, 0), colour, 5.8, depth+0.8, 2.72)
	door(b, at(0, floor, -depth/2), colour)
	for _, way := range [...]float64{0, backward} {
		wall := origin.Turn(way).Move(0, 0, -depth/2)
		window(b, wall.Move(0, 3.5, 0), colour)
		for _, x := range [...]float64{-1.5, 1.5} {
			window(b, wall.Move(x, 1.4, 0), colour)
			flowerBox(b, wall.Move(x, 1.4, 0))
		}
	}
	for _, way := range [...]float64{leftward, rightward} {
		window(b, origin.Turn(way).Move(0, 1.4, -width/2), colour)
	}
	return fittings{Chimneys: []mesh.Vec{chimney(b, at(-1.2, 3.2, 1), 2.5)}}
}

// grocery has two storeys, and a striped awning over crates of fruit.
func grocery(b *mesh.Builder) fittings {
	const width, depth, floor = 5.9, 3.7, 0.25
	centre := at(0, floor, 0.65)
	footing(b, at(0, 0, 0.1), width+0.5, 5.3, floor)
	framedWalls(b, centre, palette.Plaster.Mix(palette.Gold, 0.35), width, 2.8, depth)
	framedWalls(b, centre.Move(0, 2.8, 0), palette.Plaster, width+0.2, 1.7, depth+0.2)
	top := centre.Move(0, 4.5, 0).Turn(rightward)
	gable(b, top, palette.Plaster, depth+0.2, width+0.2, 1.5)
	roof(b, top.Move(0, -0.25, 0), palette.Slate, 4.6, 6.8, 1.78)

	front := centre.Move(0, 0, -depth/2)
	door(b, front, palette.Green)
	for _, x := range [...]float64{-1.9, 0, 1.9} {
		window(b, front.Move(x, 3.15, -0.1), palette.Green)
		window(b, centre.Turn(backward).Move(x, 3.15, -depth/2-0.1), palette.Green)
	}
	for _, way := range [...]float64{leftward, rightward} {
		window(b, centre.Turn(way).Move(0, 1.1, -width/2), palette.Green)
		window(b, centre.Turn(way).Move(0, 3.15, -width/2-0.1), palette.Green)
	}
	for side, x := range [...]float64{-1.85, 1.85} {
		window(b, front.Move(x, 1.15, 0), palette.Green)
		stall(b, front.Move(x, 0, -0.85), side)
		b.Box(front.Move(1.6*x, 0, -1.25), palette.Timber, 0.12, 2.25, 0.12)
	}
	awning(b, front.Move(0, 2.8, 0), 6.2)
	return fittings{Chimneys: []mesh.Vec{chimney(b, centre.Move(2, 4.6, 0.8), 1.8)}}
}

func awning(b *mesh.Builder, pose mesh.Pose, width float64) {
	const stripes, reach, fall = 11, 1.6, 0.7
	for i := range stripes {
		colour := [...]palette.Colour{palette.Red, palette.Paper}[i%2]
		left := width * (float64(i)/stripes - 0.5)
		right := left + width/stripes
		b.Sheet(pose, colour, v(left, 0, 0), v(right, 0, 0), v(right, -fall, -reach), v(left, -fall, -reach))
		b.Sheet(pose.Move(0, -fall, -reach), colour, v(left, 0, 0), v(right, 0, 0), v(right, -0.15, 0), v((left+right)/2, -0.28, 0), v(left, -0.15, 0))
	}
}

func stall(b *mesh.Builder, pose mesh.Pose, side int) {
	fruit := [...]palette.Colour{palette.Red, palette.Lush, palette.Orange, palette.Gold}
	b.Box(pose, palette.Timber, 1.7, 0.55, 0.7)
	for crate := range 2 {
		top := pose.Move(-0.45+0.9*float64(crate), 0.58, 0).Pitch(-0.25)
		b.Box(top, palette.Board, 0.82, 0.18, 0.8)
		for i := range 6 {
			b.Lump(top.Move(-0.25+0.25*float64(i%3), 0.24, -0.17+0.34*float64(i/3)).Sized(0.16), fruit[2*side+crate], 4, 1, uint64(i))
		}
	}
}
