package model

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// footingDepth is how far foundations go down. A neighbour can keep a site from being levelled.
const footingDepth = 2.6

func footing(b *mesh.Builder, pose mesh.Pose, width, depth, height float64) {
	b.Box(pose.Move(0, -footingDepth, 0), palette.Stone.Shade(0.92), width, footingDepth+height, depth)
}

// varied shades one of a row of like things, so that the row is not a flat wall of colour.
func varied(colour palette.Colour, i int) palette.Colour {
	return colour.Shade(0.92 + 0.14*geom.Chance(5, i, 0))
}

// lying adds a log that lies along X, centred on the pose.
func lying(b *mesh.Builder, pose mesh.Pose, colour palette.Colour, radius, length float64) {
	b.Cylinder(pose.Roll(math.Pi/2).Move(0, -length/2, 0), colour, palette.Board, 6, radius, length)
}

// roof adds courses of shingles on both sides of a ridge that runs along Z, with the eaves at the pose's height.
func roof(b *mesh.Builder, pose mesh.Pose, colour palette.Colour, span, length, rise float64) {
	const courses = 4
	colour = b.Materials.Roof(colour)
	half := span / 2
	for side := range 2 {
		slope := pose.Turn(math.Pi * float64(side))
		b.Either(func() {
			for i := range courses {
				low, high := float64(i)/courses, float64(i+1)/courses
				x0, y0, x1, y1 := half*(1-low), rise*low, half*(1-high), rise*high
				b.Prism(slope, varied(colour, i+4*side), length, v(x0, y0, 0), v(x0, y0+0.22, 0), v(x1, y1+0.13, 0), v(x1, y1, 0))
			}
		}, func() {
			b.Prism(slope, colour, length, v(half, 0, 0), v(half, 0.2, 0), v(0, rise+0.2, 0), v(0, rise, 0))
		})
	}
	b.Box(pose.Move(0, rise+0.02, 0), colour.Shade(0.75), 0.3, 0.2, length+0.08)
}

// gable fills the space under a roof.
func gable(b *mesh.Builder, pose mesh.Pose, colour palette.Colour, span, length, rise float64) {
	const lower = 0.55 // two pieces, so that the wall rises with the shingles
	colour = b.Materials.Wall(colour)
	half := span / 2
	waist := half * (1 - lower)
	b.Either(func() {
		b.Prism(pose, colour, length, v(-half, 0, 0), v(half, 0, 0), v(waist, rise*lower, 0), v(-waist, rise*lower, 0))
		b.Prism(pose, colour, length, v(-waist, rise*lower, 0), v(waist, rise*lower, 0), v(0, rise, 0))
	}, func() { b.Prism(pose, colour, length, v(-half, 0, 0), v(half, 0, 0), v(0, rise, 0)) })
}

// door adds a door to a wall that faces the pose's front.
func door(b *mesh.Builder, pose mesh.Pose, colour palette.Colour) {
	b.Box(pose, palette.Timber, 1.25, 2, 0.16)
	b.Box(pose, colour, 0.95, 1.85, 0.24)
	b.Box(pose.Move(0.3, 0.9, -0.13), palette.Gold, 0.09, 0.09, 0.08)
}

// window adds a window, with its sill at the pose.
func window(b *mesh.Builder, pose mesh.Pose, shutters palette.Colour) {
	panel := func(colour palette.Colour, halfWidth, low, high, out float64) {
		b.Face(colour, pose.Apply(v(halfWidth, low, -out)), pose.Apply(v(-halfWidth, low, -out)), pose.Apply(v(-halfWidth, high, -out)), pose.Apply(v(halfWidth, high, -out)))
	}
	panel(palette.Pane, 0.33, 0.09, 0.81, 0.09)
	panel(palette.Plaster, 0.03, 0.09, 0.81, 0.1)
	panel(palette.Plaster, 0.33, 0.42, 0.48, 0.1)
	b.Either(func() {
		b.Box(pose, palette.Plaster, 0.84, 0.9, 0.14)
		b.Box(pose.Move(0, 0.03, 0), shutters, 1.36, 0.84, 0.08)
	}, func() { panel(shutters, 0.68, 0.03, 0.87, 0.04) })
}

func flowerBox(b *mesh.Builder, pose mesh.Pose) {
	b.Box(pose.Move(0, -0.2, -0.16), palette.Timber, 0.95, 0.2, 0.22)
	for i, colour := range [...]palette.Colour{palette.Red, palette.Lush, palette.Pink, palette.Gold} {
		b.Lump(pose.Move(-0.33+0.22*float64(i), 0.04, -0.18).Sized(0.13), colour, 4, 1, uint64(i))
	}
}

// chimney adds a stack from the pose up to a height, and returns its mouth.
func chimney(b *mesh.Builder, pose mesh.Pose, height float64) mesh.Vec {
	const courses = 3
	inCourses(b, pose, courses, 0.7, height, 0.7, func(i int) palette.Colour { return varied(palette.Stone, i) })
	b.Box(pose.Move(0, height, 0), palette.Rock, 0.86, 0.16, 0.86)
	b.Box(pose.Move(0, height, 0), palette.Iron, 0.45, 0.2, 0.45)
	return pose.Apply(v(0, height+0.2, 0))
}

// framedWalls adds one storey of plaster between dark timbers.
func framedWalls(b *mesh.Builder, pose mesh.Pose, colour palette.Colour, width, height, depth float64) {
	inCourses(b, pose, 3, width, height, depth, func(int) palette.Colour { return b.Materials.Wall(colour) })
	posts(b, pose, width/2, depth/2, height)
	b.Box(pose.Move(0, height-0.18, 0), palette.Timber, width+0.14, 0.2, depth+0.14)
}

func posts(b *mesh.Builder, pose mesh.Pose, halfWidth, halfDepth, height float64) {
	for _, corner := range corners {
		b.Box(pose.Move(corner[0]*halfWidth, -0.3, corner[1]*halfDepth), palette.Timber, 0.24, height+0.3, 0.24)
	}
}

var sides = [...]float64{-1, 1}

var corners = [...][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}

func barrel(b *mesh.Builder, pose mesh.Pose) {
	b.Lathe(pose, palette.Log, 8, ring(0.27, -0.1), ring(0.35, 0.3), ring(0.35, 0.5), ring(0.28, 0.8), ring(0, 0.78))
	b.Lathe(pose, palette.Iron, 8, ring(0.365, 0.36), ring(0.365, 0.44))
}

// The ways that walls face.
const (
	rightward = math.Pi / 2
	backward  = math.Pi
	leftward  = -math.Pi / 2
)
