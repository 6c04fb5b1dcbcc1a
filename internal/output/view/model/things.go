package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
)

// Things are shapes by name, with one under the empty name for any other.
type Things map[string]*mesh.Mesh

// Of returns the shape that has a name.
func (t Things) Of(name string) *mesh.Mesh {
	if m, known := t[name]; known {
		return m
	}
	return t[""]
}

// NewLooseThings builds the props by their kinds, about their middles and of radius 1. Those that roll do so about X.
func NewLooseThings() Things {
	axle := origin.Roll(math.Pi / 2)
	return Things{
		"ball": build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Red, 8, ring(0, -1), ring(0.6, -0.8), ring(0.95, -0.3))
			b.Lathe(origin, palette.White, 8, ring(0.95, -0.3), ring(0.95, 0.3))
			b.Lathe(origin, palette.Blue, 8, ring(0.95, 0.3), ring(0.6, 0.8), ring(0, 1))
		}),
		"barrel": build(func(b *mesh.Builder) {
			barrel(b, axle.Sized(2.8).Move(0, -0.35, 0))
			b.Lathe(axle, palette.Board, 8, ring(0, -1.22), ring(0.77, -1.25))
		}),
		"bale": build(func(b *mesh.Builder) {
			b.Cylinder(axle.Move(0, -0.75, 0), palette.Straw, palette.Straw.Shade(1.1), 9, 1, 1.5)
			b.Cylinder(axle.Move(0, -0.78, 0), palette.Straw, palette.Straw.Shade(0.85), 5, 0.5, 1.56)
			for _, side := range sides {
				b.Lathe(axle, palette.Timber, 9, ring(1.02, 0.4*side-0.04), ring(1.02, 0.4*side+0.04))
			}
		}),
		"": build(func(b *mesh.Builder) { crate(b, at(0, -1, 0).Sized(2)) }),
	}
}

// Rolls reports whether a kind of prop turns as it moves. The others slide.
func Rolls(kind string) bool { return kind == "ball" || kind == "barrel" || kind == "bale" }

// NewPickups builds them by their looks, about their middles and a metre or so across.
func NewPickups() Things {
	return Things{
		terrain.Key: build(func(b *mesh.Builder) {
			hoop(b, at(0, 0.35, 0), palette.Gold, 0.34, 0.14)
			b.Box(at(0, -0.65, 0), palette.Gold, 0.14, 0.72, 0.14)
			for _, y := range [...]float64{-0.62, -0.36} {
				b.Box(at(0.18, y, 0), palette.Gold, 0.28, 0.14, 0.12)
			}
		}),
		terrain.Cloak: build(func(b *mesh.Builder) {
			for _, face := range sides {
				for fold := range 4 {
					x := 0.34*float64(fold) - 0.68
					b.Sheet(at(0, 0, 0.05*face), palette.Violet.Shade(1-0.2*float64(fold%2)), v(x, -0.6+0.12*float64(fold%2), 0), v(x+0.34, -0.48-0.12*float64(fold%2), 0), v(0.4*(x+0.34), 0.25, 0), v(0.4*x, 0.25, 0))
				}
			}
			b.Lathe(origin.Scale(1, 1, 0.6), palette.Violet, 6, ring(0.2, 0.2), ring(0.3, 0.42), ring(0, 0.78))
			b.Box(at(0, 0.28, 0), palette.Ink, 0.26, 0.22, 0.34)
			b.Box(at(0, 0.1, 0), palette.Gold, 0.2, 0.12, 0.2)
		}),
		terrain.Star: build(star),
		"mushroom": build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Plaster, 6, ring(0, -0.55), ring(0.24, -0.5), ring(0.16, 0), ring(0.6, 0))
			b.Lathe(origin, palette.Red, 8, ring(0.62, 0), ring(0.45, 0.32), ring(0, 0.5))
			for i := range 5 {
				b.Lump(origin.Turn(1.26*float64(i)).Move(0, 0.24, 0.44).Sized(0.11), palette.White, 4, 1, 1)
			}
		}),
		"flower": build(func(b *mesh.Builder) {
			b.Box(at(0, -0.7, 0), palette.Green, 0.07, 0.8, 0.06)
			b.Sheet(at(0, -0.55, 0), palette.Green, v(0, 0, 0), v(0.3, 0.05, 0), v(0.42, 0.3, 0), v(0.12, 0.22, 0))
			for i := range 6 {
				b.Lump(at(0, 0.25, 0).Roll(float64(i)*math.Pi/3).Move(0, 0.3, 0).Scale(0.18, 0.24, 0.08), palette.Pink, 4, 2, 1)
			}
			b.Ball(at(0, 0.25, 0).Sized(0.17), palette.Gold, 5)
		}),
		"feather": build(func(b *mesh.Builder) {
			quill := origin.Roll(0.4)
			b.Box(quill.Move(0, -0.75, 0), palette.Log, 0.05, 1.2, 0.1)
			b.Prism(quill, palette.White, 0.06, v(0, -0.45, 0), v(0.26, -0.15, 0), v(0.28, 0.35, 0), v(-0.24, 0.35, 0), v(-0.22, -0.15, 0))
			b.Prism(quill, palette.Teal, 0.06, v(-0.24, 0.35, 0), v(0.28, 0.35, 0), v(0.08, 0.8, 0))
		}),
		"shell": build(func(b *mesh.Builder) {
			for i := range 7 {
				rib := at(0, -0.4, 0).Roll(0.3 * float64(i-3))
				b.Lathe(rib, palette.Pink.Mix(palette.White, 0.2+0.6*float64(i%2)), 4, ring(0, 0), ring(0.19, 0.78), ring(0, 0.92))
			}
			b.Box(at(0, -0.48, 0), palette.Pink, 0.42, 0.2, 0.12)
		}),
		"gem": build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Blue.Mix(palette.Shallows, 0.4), 6, ring(0, -0.55), ring(0.55, 0.15))
			b.Lathe(origin, palette.Glass, 6, ring(0.55, 0.15), ring(0.32, 0.42), ring(0, 0.42))
		}),
		"": build(func(b *mesh.Builder) { crate(b, at(0, -0.4, 0)) }),
	}
}

func star(b *mesh.Builder) {
	for i := range 5 {
		point := origin.Roll(2 * math.Pi * float64(i) / 5)
		for _, side := range sides {
			for _, face := range sides {
				b.Sheet(point, palette.Gold.Shade(0.95+0.05*side), v(0, 0.68, 0), v(0.18*side, 0.25, 0), v(0, 0, 0.18*face))
			}
		}
	}
}
