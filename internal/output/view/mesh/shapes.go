package mesh

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/palette"
)

// Box adds a box that stands on the pose's origin.
func (b *Builder) Box(pose Pose, colour palette.Colour, width, height, depth float64) {
	x := width / 2
	b.Prism(pose, colour, depth, V(-x, 0, 0), V(x, 0, 0), V(x, height, 0), V(-x, height, 0))
}

// Prism adds a convex outline, anticlockwise in X and Y, drawn out to a depth about Z = 0.
func (b *Builder) Prism(pose Pose, colour palette.Colour, depth float64, outline ...Vec) {
	b.begin()
	b.pieces[len(b.pieces)-1].solid = true
	near, far := make([]Vec, len(outline)), make([]Vec, len(outline))
	for i, corner := range outline {
		near[i], far[i] = corner.Add(V(0, 0, depth/2)), corner.Sub(V(0, 0, depth/2))
	}
	b.face(pose, colour, near...)
	b.face(pose, colour, reversed(far)...)
	for i := range outline {
		next := (i + 1) % len(outline)
		b.face(pose, colour, near[i], far[i], far[next], near[next])
	}
}

// Beam adds a square timber between two points.
func (b *Builder) Beam(colour palette.Colour, thickness float64, from, to Vec) {
	b.Box(Between(from, to), colour, thickness, 1, thickness)
}

// Ring is a radius at a height, on the profile of a turned shape.
type Ring struct{ Radius, Y float64 }

// R makes a Ring.
func R(radius, y float64) Ring { return Ring{radius, y} }

// Lathe adds a profile turned about Y, from the bottom up. An end is open unless its radius is 0.
func (b *Builder) Lathe(pose Pose, colour palette.Colour, sides int, profile ...Ring) {
	b.begin()
	for i := range len(profile) - 1 {
		low, high := profile[i].corners(sides), profile[i+1].corners(sides)
		for side := range sides {
			next := (side + 1) % sides
			b.face(pose, colour, low[side], low[next], high[next], high[side])
		}
	}
}

// corners runs anticlockwise from above, with a flat side toward +Z.
func (r Ring) corners(sides int) []Vec {
	corners := make([]Vec, sides)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / float64(sides))
		corners[i] = V(r.Radius*sin, r.Y, r.Radius*cos)
	}
	return corners
}

// Cylinder adds a closed cylinder that stands on the pose's origin, with a colour for its ends.
func (b *Builder) Cylinder(pose Pose, colour, ends palette.Colour, sides int, radius, height float64) {
	b.Lathe(pose, colour, sides, R(radius, 0), R(radius, height))
	b.pieces[len(b.pieces)-1].solid = true
	b.face(pose, ends, R(radius, height).corners(sides)...)
	b.face(pose, ends, reversed(R(radius, 0).corners(sides))...)
}

// Rod adds a thin open tube between two points.
func (b *Builder) Rod(colour palette.Colour, radius float64, from, to Vec) {
	b.Lathe(Between(from, to), colour, 5, R(radius, 0), R(radius, 1))
}

// Ball adds a ball of radius 1 about the pose's origin.
func (b *Builder) Ball(pose Pose, colour palette.Colour, sides int) {
	profile := make([]Ring, sides/2+2)
	for i := range profile {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(len(profile)-1))
		profile[i] = R(math.Round(sin*1e6)/1e6, -cos)
	}
	b.Lathe(pose, colour, sides, profile...)
}

// Lump adds a rough ball of radius near 1, for foliage, stones and clouds. It has
// 2 x sides x rings faces, darker below, and the seed picks its dents.
func (b *Builder) Lump(pose Pose, colour palette.Colour, sides, rings int, seed uint64) {
	corner := func(ring, i int) Vec {
		if ring < 0 || ring >= rings {
			return V(0, math.Copysign(0.92, float64(ring)), 0)
		}
		i %= sides
		radius := 0.92 + 0.2*geom.Chance(seed, ring, i)
		out, down := math.Sincos(math.Pi * (float64(ring) + 1.1) / (float64(rings) + 1.2))
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + float64(ring)/2) / float64(sides))
		return V(radius*out*sin, -radius*down, radius*out*cos)
	}
	b.begin()
	for ring := -1; ring < rings; ring++ {
		for i := range sides {
			shade := colour.Shade(0.86 + 0.1*float64(ring+1)/float64(rings) + 0.04*geom.Chance(seed+1, ring, i))
			b.face(pose, shade, corner(ring, i), corner(ring, i+1), corner(ring+1, i))
			b.face(pose, shade, corner(ring, i+1), corner(ring+1, i+1), corner(ring+1, i))
		}
	}
}
