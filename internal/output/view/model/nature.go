package model

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// Nature is the small things of the ground, and the sky. Most are dyed.
type Nature struct {
	Tuft, Flowers, Blooms, Reeds, Stone, Bush, Toadstool, Fern, Heather *mesh.Mesh
	Marram                                                              *mesh.Mesh
	// These have their own colours.
	Seal, Stag, Boat *mesh.Mesh
	// ReedBed and Lilies stand on water, and are about 2 across.
	ReedBed, Lilies *mesh.Mesh
	// Crag has radius 1.
	Crag *mesh.Mesh
	// Cloud is about 5 long and 1 high, and Sun has radius 1.
	Cloud, Sun *mesh.Mesh
	// Stars is a dome of radius 1.
	Stars *mesh.Mesh
}

// NewNature builds them.
func NewNature() Nature {
	return Nature{
		Tuft:    litFromAbove(build(func(b *mesh.Builder) { blades(b, palette.Dyed, 4, 0.06, 0.34) })).Relieve(rising(-0.06, 0.34, -0.12, 0.16)),
		Fern:    litFromAbove(build(fern)).Relieve(rising(0, 0.5, -0.25, 0.15)),
		Heather: litFromAbove(build(heather)).Relieve(rising(0, 0.45, -0.25, 0.2)),
		Crag:    build(crag).Relieve(rising(-1, 1, -0.16, 0.1)),
		Marram:  litFromAbove(build(func(b *mesh.Builder) { blades(b, palette.Dyed, 8, 0.05, 0.9) })),
		Seal:    build(seal),
		Stag:    build(stag),
		Boat:    build(func(b *mesh.Builder) { boat(b, origin) }),
		Flowers: litFromAbove(build(flowers)),
		Blooms:  litFromAbove(build(blooms)),
		Reeds:   litFromAbove(build(reeds)),
		ReedBed: litFromAbove(build(reedBed)).Relieve(rising(0, 1.4, -0.3, 0.15)),
		Lilies:  build(lilies),
		Stone:   build(func(b *mesh.Builder) { b.Lump(at(0, 0.03, 0).Scale(0.26, 0.17, 0.2), palette.Dyed, 5, 2, 7) }),
		Bush: build(func(b *mesh.Builder) {
			b.Lump(at(0, 0.25, 0).Scale(0.55, 0.45, 0.55), palette.Dyed, 5, 2, 8)
			b.Lump(at(0.45, 0.12, 0.15).Sized(0.34), palette.Dyed, 4, 2, 9)
		}).Relieve(rising(0, 0.7, -0.22, 0.14)),
		Toadstool: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Plaster, 4, ring(0.05, -0.05), ring(0.04, 0.17))
			b.Lathe(origin, palette.Dyed, 6, ring(0.15, 0.15), ring(0.1, 0.23), ring(0, 0.26))
		}),
		Cloud: build(cloud).Relieve(rising(0, 1, -0.3, 0.3)),
		Stars: build(stars),
		Sun:   build(func(b *mesh.Builder) { b.Ball(origin, palette.Dyed, 20) }),
	}
}

// rising is a relief that goes evenly from one value at a height to another at a greater.
func rising(low, high, from, to float64) func(mesh.Vec) float64 {
	return func(p mesh.Vec) float64 { return geom.Lerp(from, to, geom.Clamp((float64(p[1])-low)/(high-low), 0, 1)) }
}

// heather is spikes of bloom over a cushion of leaves.
func heather(b *mesh.Builder) {
	b.Lathe(origin, palette.Lush, 5, ring(0.45, -0.08), ring(0, 0.16))
	for i := range 7 {
		spike := origin.Turn(2.4*float64(i)).Pitch(0.12*float64(i)).Move(0, 0.08, 0.03*float64(i))
		b.Sheet(spike, palette.Dyed.Shade(0.88+0.06*float64(i%3)), v(0, 0, 0), v(0.07, 0.2, 0), v(0, 0.46, 0), v(-0.07, 0.2, 0))
	}
}

func fern(b *mesh.Builder) {
	for i := range 6 {
		frond, reach := origin.Turn(1.1*float64(i)), 0.62+0.14*float64(i%3)
		left, right := v(-0.14, 0.42, 0.45*reach), v(0.14, 0.42, 0.45*reach)
		b.Sheet(frond, palette.Dyed.Shade(0.92), v(0, -0.08, 0), left, right)
		b.Sheet(frond, palette.Dyed, left, v(0, 0.62-0.35*reach, reach), right)
	}
}

// crag is a block with a tilted top, as rock breaks.
func crag(b *mesh.Builder) {
	b.Lathe(origin.Roll(0.12), palette.Dyed, 5, ring(0, -2.4), ring(1, -0.9), ring(0.9, 0.55), ring(0.55, 0.9), ring(0, 0.95))
}

// litFromAbove makes thin leaves take the light of the ground they grow from.
func litFromAbove(m *mesh.Mesh) *mesh.Mesh {
	for i := range m.Vertices {
		m.Vertices[i].Normal = [4]int8{1: 127}
	}
	return m
}

func blades(b *mesh.Builder, colour palette.Colour, count int, halfWidth, height float64) {
	for i := range count {
		luck := geom.Chance(3, i, count)
		pose := origin.Turn(2.4*float64(i)).Move(0, 0, 0.05)
		b.Sheet(pose, colour.Shade(0.86+0.14*luck), v(-halfWidth, -0.06, 0), v(halfWidth, -0.06, 0), v(0.04, height*(0.7+0.4*luck), 0.13))
	}
}

func flowers(b *mesh.Builder) {
	for i := range 3 {
		pose := origin.Turn(2.2*float64(i)).Move(0, 0, 0.1+0.09*float64(i))
		height := 0.24 + 0.06*float64(i)
		b.Sheet(pose, palette.Lush.Shade(0.85), v(-0.025, -0.06, 0), v(0.025, -0.06, 0), v(0, height, 0))
		b.Lathe(pose.Move(0, height, 0).Pitch(-0.3), palette.Dyed, 5, ring(0.07, 0), ring(0, 0.05))
	}
}

// blooms are sown flowers, which are fuller than wild ones so that a drift shows from afar.
func blooms(b *mesh.Builder) {
	b.Lathe(origin, palette.Lush.Shade(0.85), 4, ring(0.26, -0.06), ring(0, 0.2))
	for i := range 5 {
		head := origin.Turn(2.4*float64(i)).Pitch(0.18*float64(i)).Move(0, 0.27, 0)
		b.Lathe(head, palette.Dyed.Shade(0.9+0.05*float64(i%3)), 5, ring(0.085, 0), ring(0, 0.05))
	}
}

func reeds(b *mesh.Builder) {
	blades(b, palette.Dyed, 5, 0.045, 1.15)
	for _, turn := range [...]float64{0.7, 3.6} {
		pose := origin.Turn(turn).Roll(0.13)
		b.Sheet(pose, palette.Dyed, v(-0.02, -0.06, 0), v(0.02, -0.06, 0), v(0, 1.4, 0))
		b.Lathe(pose, palette.Timber, 3, ring(0.04, 1), ring(0.04, 1.25))
	}
}

func reedBed(b *mesh.Builder) {
	for i := range 7 {
		pose := origin.Turn(2.4*float64(i)).Move(0, 0, 0.3+0.1*float64(i))
		b.Sheet(pose, palette.Dyed.Shade(0.88+0.06*float64(i%3)), v(-0.13, -0.3, 0), v(0.13, -0.3, 0), v(0.1, 1.5-0.08*float64(i), 0.2))
	}
}

func lilies(b *mesh.Builder) {
	for i := range 3 {
		pad := origin.Turn(2.2*float64(i)).Move(0, 0.03, 0.3+0.25*float64(i))
		b.Lathe(pad, palette.Dyed, 6, ring(0.4-0.06*float64(i), 0), ring(0, 0.01))
	}
	b.Lathe(at(0, 0.04, 0.3), palette.Pink, 4, ring(0.14, 0), ring(0, 0.16))
}

// cloud is a heap of domes on one flat base.
func cloud(b *mesh.Builder) {
	for i, size := range [...]float64{0.55, 0.9, 1.25, 0.95, 0.6} {
		along := float64(i) - 2
		dome := at(0.88*along, 0.02*along, 0.35*math.Sin(2*along)).Turn(along).Scale(size, 0.85*size, size)
		b.Lathe(dome, palette.Dyed, 7, ring(0, 0), ring(0.95, 0.04), ring(0.96, 0.48), ring(0.55, 0.9), ring(0, 1.02))
	}
}

func stars(b *mesh.Builder) {
	for i := range 260 {
		luck := func(n int) float64 { return geom.Chance(15, i, n) }
		star := origin.Turn(2*math.Pi*luck(0)).Pitch(0.1+1.1*luck(1)*luck(2)).Move(0, 0, -1).Sized(0.0016 + 0.0018*luck(3))
		b.Face(palette.Dyed, star.Apply(v(0, -1, 0)), star.Apply(v(1, 0, 0)), star.Apply(v(0, 1, 0)), star.Apply(v(-1, 0, 0)))
	}
}
