package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// yardHeight is how far a yard stands above the ground.
const yardHeight = 0.08

// yard is the footing of what has no floor.
func yard(b *mesh.Builder, colour palette.Colour, width, depth float64) {
	b.Box(at(0, -footingDepth, 0), colour, width, footingDepth+yardHeight, depth)
}

// roundFooting is a footing of eight sides, with a radius to their middles.
func roundFooting(b *mesh.Builder, colour palette.Colour, radius, height float64) {
	b.Cylinder(at(0, -footingDepth, 0), colour.Shade(0.9), colour, 8, radius/math.Cos(math.Pi/8), footingDepth+height)
}

// coursed adds walls in bands, so that they rise by stages.
func coursed(b *mesh.Builder, pose mesh.Pose, colour palette.Colour, width, height, depth float64) {
	colour = b.Materials.Wall(colour)
	inCourses(b, pose, int(math.Ceil(height/0.75)), width, height, depth, func(i int) palette.Colour { return colour.Shade(1 - 0.07*float64(i%2)) })
}

// inCourses adds a box as a stack of slices, which is one box from afar.
func inCourses(b *mesh.Builder, pose mesh.Pose, courses int, width, height, depth float64, colour func(course int) palette.Colour) {
	b.Either(func() {
		for i := range courses {
			b.Box(pose.Move(0, height*float64(i)/float64(courses), 0), colour(i), width, height/float64(courses), depth)
		}
	}, func() { b.Box(pose, colour(0).Mix(colour(1), 0.5), width, height, depth) })
}

// stoneWalls have pale blocks up their corners.
func stoneWalls(b *mesh.Builder, pose mesh.Pose, width, height, depth float64) {
	coursed(b, pose, palette.Stone, width, height, depth)
	for _, corner := range corners {
		for y := 0.2; y+0.42 < height; y += 1.05 {
			b.Box(pose.Move(corner[0]*(width/2-0.2), y, corner[1]*(depth/2-0.2)), palette.Birch, 0.52, 0.42, 0.52)
		}
	}
}

func plankWalls(b *mesh.Builder, pose mesh.Pose, colour palette.Colour, width, height, depth float64) {
	coursed(b, pose, colour, width, height, depth)
	posts(b, pose, width/2, depth/2, height)
}

// gabled roofs walls whose top is at the pose. The ridge runs along Z, and the eaves reach 0.4 beyond the span.
func gabled(b *mesh.Builder, pose mesh.Pose, wall, shingles palette.Colour, span, length, rise float64) {
	drop := 0.8 * rise / span
	gable(b, pose, wall, span, length, rise)
	roof(b, pose.Move(0, -drop, 0), shingles, span+0.8, length+0.6, rise+drop)
}

// hipped adds a roof that slopes to all four sides.
func hipped(b *mesh.Builder, pose mesh.Pose, colour palette.Colour, width, depth, rise float64) {
	cone(b, pose.Scale(width/math.Sqrt2, 1, depth/math.Sqrt2), colour, 4, 1, rise)
}

// cone adds a pointed roof in three courses.
func cone(b *mesh.Builder, pose mesh.Pose, colour palette.Colour, sides int, radius, rise float64) {
	colour = b.Materials.Roof(colour)
	b.Either(func() {
		for i := range 3 {
			low, high := float64(i)/3, float64(i+1)/3
			b.Lathe(pose, varied(colour, i), sides, ring(0, rise*low), ring(radius*(1-low), rise*low), ring(radius*(1-high)*0.94, rise*high+0.02))
		}
	}, func() { b.Lathe(pose, colour, sides, ring(radius, 0), ring(0, rise)) })
}

// windows adds some along the front and the back of walls, and one at each side.
func windows(b *mesh.Builder, sills mesh.Pose, shutters palette.Colour, width, depth float64, along ...float64) {
	for _, x := range along {
		window(b, sills.Move(x, 0, -depth/2), shutters)
		window(b, sills.Turn(backward).Move(x, 0, -depth/2), shutters)
	}
	window(b, sills.Turn(leftward).Move(0, 0, -width/2), shutters)
	window(b, sills.Turn(rightward).Move(0, 0, -width/2), shutters)
}

// stovepipe returns its mouth.
func stovepipe(b *mesh.Builder, pose mesh.Pose, height float64) mesh.Vec {
	b.Lathe(pose, palette.Iron, 5, ring(0.13, 0), ring(0.13, height-0.2), ring(0.28, height-0.2), ring(0, height))
	return pose.Apply(v(0, height, 0))
}

// pennant is a pole with a flag that flies to the right.
func pennant(b *mesh.Builder, pose mesh.Pose, colour palette.Colour, height float64) {
	b.Rod(palette.Timber, 0.05, pose.Origin(), pose.Apply(v(0, height, 0)))
	b.Sheet(pose.Move(0, height-0.72, 0), colour, v(0, 0, 0), v(0, 0.68, 0), v(1.2, 0.32, -0.2))
}

// lamp stands on the pose, and returns its flame.
func lamp(b *mesh.Builder, pose mesh.Pose) mesh.Vec {
	b.Lathe(pose, palette.Lamp, 4, ring(0, 0), ring(0.16, 0), ring(0.25, 0.42))
	b.Lathe(pose, palette.Iron, 4, ring(0, 0.42), ring(0.33, 0.42), ring(0, 0.66))
	return pose.Apply(v(0, 0.22, 0))
}

// railing runs between two points on a floor.
func railing(b *mesh.Builder, colour palette.Colour, from, to mesh.Vec) {
	bays := math.Ceil(float64(to.Sub(from).Len()) / 2)
	for i := range int(bays) + 1 {
		b.Box(mesh.AtPoint(from.Add(to.Sub(from).Mul(float32(float64(i)/bays)))), colour.Shade(0.85), 0.16, 1.1, 0.16)
	}
	for _, y := range [...]float64{0.45, 0.9} {
		b.Beam(colour, 0.11, from.Add(v(0, y, 0)), to.Add(v(0, y, 0)))
	}
}

// wheelFacing adds a disc that faces the pose's front.
func wheelFacing(b *mesh.Builder, pose mesh.Pose, rim, face palette.Colour, radius, thickness float64) {
	b.Cylinder(pose.Pitch(math.Pi/2).Move(0, -thickness/2, 0), rim, face, 10, radius, thickness)
}

func crate(b *mesh.Builder, pose mesh.Pose) {
	b.Box(pose, palette.Board, 0.8, 0.8, 0.8)
	for _, y := range [...]float64{-0.01, 0.69} {
		b.Box(pose.Move(0, y, 0), palette.Log, 0.86, 0.1, 0.86)
	}
	for _, corner := range corners {
		b.Box(pose.Move(0.38*corner[0], 0, 0.38*corner[1]), palette.Log, 0.12, 0.82, 0.12)
	}
}

// boulder rests a little sunk on the pose.
func boulder(b *mesh.Builder, pose mesh.Pose, colour palette.Colour, radius, height float64) {
	b.Lump(pose.Move(0, 0.3*height, 0).Scale(radius, 0.75*height, radius), colour, 5, 2, uint64(100*(radius+height)))
}
