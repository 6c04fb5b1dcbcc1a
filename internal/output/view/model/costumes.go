package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// Costumes are what the story's people are known by, by the names that a story file uses. All are about the middle of the head.
// Hats take the colour of the trim, and Faces that of the hair.
type Costumes struct{ Hats, Faces map[string]*mesh.Mesh }

// NewCostumes builds them.
func NewCostumes() Costumes {
	tilted := origin.Pitch(0.15)
	return Costumes{
		Hats: map[string]*mesh.Mesh{
			"cap": build(func(b *mesh.Builder) {
				b.Lathe(tilted, palette.Dyed, 8, ring(0.25, 0.08), ring(0.25, 0.2), ring(0.31, 0.28), ring(0, 0.32))
				b.Box(tilted.Move(0, 0.08, -0.28), palette.Ink, 0.34, 0.03, 0.2)
				b.Box(tilted.Move(0, 0.15, -0.26), palette.Gold, 0.09, 0.09, 0.04)
			}),
			"top_hat": build(func(b *mesh.Builder) {
				b.Lathe(tilted, palette.Dyed, 8, ring(0, 0.12), ring(0.36, 0.12), ring(0.2, 0.16), ring(0.23, 0.72), ring(0, 0.72))
				b.Lathe(tilted, palette.Red, 8, ring(0.215, 0.17), ring(0.22, 0.27))
			}),
			"headscarf": build(func(b *mesh.Builder) {
				b.Lathe(origin.Pitch(0.9), palette.Dyed, 8, ring(0.25, -0.1), ring(0.275, 0.05), ring(0.2, 0.21), ring(0, 0.28))
				b.Prism(at(0, -0.1, 0.25).Pitch(-0.4), palette.Dyed, 0.04, v(0, -0.3, 0), v(0.2, 0, 0), v(-0.2, 0, 0))
				b.Ball(at(0, -0.24, -0.1).Sized(0.06), palette.Dyed, 5)
			}),
			"helmet": build(func(b *mesh.Builder) {
				b.Lathe(tilted, palette.Dyed, 8, ring(0, 0.05), ring(0.33, 0.05), ring(0.31, 0.2), ring(0.19, 0.35), ring(0, 0.39))
				b.Box(tilted.Move(0, 0.3, 0), palette.Paper, 0.08, 0.11, 0.44)
			}),
			"bicorne": build(func(b *mesh.Builder) {
				b.Prism(tilted, palette.Dyed, 0.26, v(-0.5, 0.1, 0), v(0.5, 0.1, 0), v(0.22, 0.42, 0), v(0, 0.48, 0), v(-0.22, 0.42, 0))
				b.Box(tilted.Move(0, 0.1, 0), palette.Gold, 1.02, 0.04, 0.28)
				b.Ball(tilted.Move(0.14, 0.3, -0.14).Sized(0.07), palette.Red, 5)
			}),
			"beret": build(func(b *mesh.Builder) {
				b.Lathe(tilted.Roll(0.3), palette.Dyed, 8, ring(0.22, 0.12), ring(0.37, 0.2), ring(0.24, 0.3), ring(0.03, 0.32), ring(0, 0.4))
			}),
			"sou_wester": build(func(b *mesh.Builder) {
				b.Lathe(origin.Pitch(0.4), palette.Dyed, 8, ring(0, 0.08), ring(0.44, -0.02), ring(0.25, 0.14), ring(0.2, 0.28), ring(0, 0.33))
			}),
			"hood": build(func(b *mesh.Builder) {
				b.Lathe(origin.Pitch(1.15), palette.Dyed, 8, ring(0.27, -0.16), ring(0.3, 0.04), ring(0.2, 0.25), ring(0, 0.55))
				b.Lathe(origin, palette.Dyed, 8, ring(0.36, -0.38), ring(0.18, -0.2))
			}),
		},
		Faces: map[string]*mesh.Mesh{
			"beard": build(func(b *mesh.Builder) { b.Lump(at(0, -0.23, -0.13).Scale(0.18, 0.2, 0.13), palette.Dyed, 5, 2, 1) }),
			"moustache": build(func(b *mesh.Builder) {
				for _, side := range sides {
					b.Beam(palette.Dyed, 0.055, v(0, -0.08, -0.23), v(0.13*side, -0.11, -0.2))
					b.Beam(palette.Dyed, 0.04, v(0.13*side, -0.11, -0.2), v(0.22*side, -0.04, -0.18))
				}
			}),
			"spectacles": build(func(b *mesh.Builder) {
				for _, side := range sides {
					lens := at(0.09*side, 0.01, -0.2).Pitch(math.Pi / 2)
					b.Cylinder(lens.Move(0, -0.03, 0), palette.Ink, palette.Glass, 7, 0.08, 0.04)
				}
			}),
			"plaits": build(func(b *mesh.Builder) {
				for _, side := range sides {
					b.Beam(palette.Dyed, 0.09, v(0.2*side, -0.02, 0.05), v(0.48*side, -0.1, 0.1))
					b.Ball(at(0.46*side, -0.1, 0.1).Sized(0.07), palette.Red, 5)
				}
			}),
		},
	}
}
