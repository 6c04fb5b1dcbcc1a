package model

import (
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// cabin has crossed logs at its corners, and its gable over the door.
func cabin(b *mesh.Builder, paint livery) fittings {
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
	roof(b, centre.Move(0, 2.42, 0), paint.roof, 5.9, 4.5, 2.1)

	front := centre.Move(0, floor, -halfDepth-0.19)
	door(b, front.Move(-0.9, 0, 0), paint.trim)
	window(b, front.Move(0.95, 0.9, 0), paint.trim)
	flowerBox(b, front.Move(0.95, 0.9, 0))
	window(b, front.Move(0, 2.65, 0.08).Sized(0.7), palette.Timber)
	window(b, centre.Turn(backward).Move(0, 1.2, -halfDepth-0.19), paint.trim)
	for _, way := range [...]float64{leftward, rightward} {
		window(b, centre.Turn(way).Move(0, 1.15, -halfWidth-0.19), paint.trim)
	}
	barrel(b, at(2.55, 0, -2.1))
	return fittings{
		Chimneys: []mesh.Vec{stovepipe(b, centre.Move(-1.1, 3.4, 0.8), 1.4)},
		shell:    shell{back: 0.2, width: 4.8, depth: 3.7, eaves: 2.75, roof: paint.roof},
	}
}

// stoneHouse is grey, under a hipped roof with a dormer.
func stoneHouse(b *mesh.Builder, paint livery) fittings {
	const width, depth, floor, height = 5.8, 4.4, 0.3, 2.8
	centre := at(0, floor, 0.35)
	footing(b, at(0, 0, 0.35), width+0.4, depth+0.4, floor)
	footing(b, at(0, 0, -2.4), 1.8, 0.8, floor/2)
	stoneWalls(b, centre, width, height, depth)
	hipped(b, centre.Move(0, height, 0), paint.roof, 6.7, 5.2, 2.4)
	dormer := centre.Move(0, height+0.3, -1.4)
	b.Box(dormer, palette.Plaster, 1.4, 1.1, 1.4)
	gabled(b, dormer.Move(0, 1.1, 0).Sized(0.5), palette.Plaster, paint.roof, 2.8, 2.8, 1.2)
	window(b, dormer.Move(0, 0.3, -0.7).Sized(0.8), paint.trim)
	door(b, centre.Move(0, 0, -depth/2), paint.trim)
	windows(b, centre.Move(0, 1, 0), paint.trim, width, depth, -1.8, 1.8)
	return fittings{
		Chimneys: []mesh.Vec{chimney(b, centre.Move(1.5, 3.2, 0.6), 2.3)},
		shell:    shell{back: 0.35, width: width, depth: depth, eaves: floor + height, roof: paint.roof},
	}
}

// longHouse is low and thatched, with two doors, and crossed beams on its gables.
func longHouse(b *mesh.Builder) fittings {
	const width, depth, floor, height = 11.4, 4.4, 0.25, 2.5
	centre := at(0, floor, 0)
	footing(b, origin, width+0.4, depth+0.8, floor)
	plankWalls(b, centre, palette.Log, width, height, depth)
	ridge := centre.Move(0, height, 0).Turn(rightward)
	gabled(b, ridge, palette.Timber, palette.Straw, depth+0.4, width, 2.5)
	for _, side := range sides {
		door(b, centre.Move(2.7*side, 0, -depth/2), palette.Red)
		for _, end := range sides {
			b.Beam(palette.Timber, 0.2, ridge.Apply(v(2.6*side, 0.1, 6.05*end)), ridge.Apply(v(-0.8*side, 3.5, 6.05*end)))
		}
	}
	windows(b, centre.Move(0, 0.9, 0), palette.Gold, width, depth, -4.5, 0, 4.5)
	return fittings{
		Chimneys: []mesh.Vec{stovepipe(b, at(-2, 4.4, 0.6), 1.4)},
		shell:    shell{width: width, depth: depth, eaves: floor + height, roof: palette.Straw},
	}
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
