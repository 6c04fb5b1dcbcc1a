package model

import (
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// Roadside is what lines the lanes. There is a lot of it, so each has few faces. All reach well into the ground.
type Roadside struct {
	// Rails, Wall and Hedge are dyed, and run from the origin to 1 along X.
	Rails, Wall, Hedge *mesh.Mesh
	// Post holds rails, and is dyed. Marker warns of a drop.
	Post, Marker, Milestone *mesh.Mesh
}

// NewRoadside builds them.
func NewRoadside() Roadside {
	return Roadside{
		Rails: build(func(b *mesh.Builder) {
			for _, y := range [...]float64{0.4, 0.8} {
				b.Sheet(origin, palette.Dyed, v(0, y-0.07, 0), v(1, y-0.07, 0), v(1, y+0.07, 0), v(0, y+0.07, 0))
				b.Face(palette.Dyed, v(0, y+0.07, 0.04), v(1, y+0.07, 0.04), v(1, y+0.07, -0.04), v(0, y+0.07, -0.04))
			}
		}),
		Wall: build(lowWall).Relieve(rising(0, 0.75, -0.12, 0.08)),
		Hedge: build(func(b *mesh.Builder) {
			b.Lump(at(0.27, 0.35, 0).Scale(0.42, 0.75, 0.7), palette.Dyed, 5, 2, 11)
			b.Lump(at(0.77, 0.3, 0.05).Scale(0.4, 0.65, 0.62), palette.Dyed.Shade(0.94), 5, 2, 12)
		}).Relieve(rising(0, 1, -0.2, 0.14)),
		Post: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Dyed.Shade(0.8), 4, ring(0.13, -0.6), ring(0.11, 1.02), ring(0, 1.1))
		}),
		Marker: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Paper, 4, ring(0.13, -0.6), ring(0.12, 0.68))
			b.Lathe(origin, palette.Red, 4, ring(0.12, 0.68), ring(0.12, 0.9), ring(0, 1))
		}),
		Milestone: build(func(b *mesh.Builder) {
			b.Box(at(0, -0.5, 0), palette.Plaster, 0.56, 1.05, 0.3)
			b.Prism(at(0, 0.55, 0), palette.Tile, 0.3, v(-0.28, 0, 0), v(0.28, 0, 0), v(0.24, 0.17, 0), v(0.1, 0.28, 0), v(-0.1, 0.28, 0), v(-0.24, 0.17, 0))
			b.Box(at(0, 0.3, 0), palette.FadedInk, 0.3, 0.07, 0.32)
		}),
	}
}

// lowWall is two courses of dry stone, with a pale coping.
func lowWall(b *mesh.Builder) {
	const foot, middle, top = -0.7, 0.33, 0.66
	face := func(x, y, side float64) mesh.Vec { return v(x, y, side*(0.32-0.12*y)) }
	course := func(low, high float64, first int, joints ...float64) {
		for i := range len(joints) - 1 {
			left, right := joints[i], joints[i+1]
			colour := palette.Dyed.Shade(0.8 + 0.09*float64((first+2*i)%3))
			b.Face(colour, face(left, low, 1), face(right, low, 1), face(right, high, 1), face(left, high, 1))
			b.Face(colour, face(right, low, -1), face(left, low, -1), face(left, high, -1), face(right, high, -1))
		}
	}
	course(foot, middle, 0, 0, 0.36, 0.7, 1)
	course(middle, top, 1, 0, 0.2, 0.52, 0.84, 1)
	b.Face(palette.Dyed, face(0, top, 1), face(1, top, 1), face(1, top, -1), face(0, top, -1))
	b.Face(palette.Dyed.Shade(0.9), face(0, foot, -1), face(0, foot, 1), face(0, top, 1), face(0, top, -1))
	b.Face(palette.Dyed.Shade(0.9), face(1, foot, 1), face(1, foot, -1), face(1, top, -1), face(1, top, 1))
}
