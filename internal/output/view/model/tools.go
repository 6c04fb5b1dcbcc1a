package model

import (
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// NewTools builds what villagers work with, by the names that jobs give them.
// Each has its grip at the origin, its handle up Y and its edge to the front.
func NewTools() map[string]*mesh.Mesh {
	return map[string]*mesh.Mesh{
		"axe":    build(func(b *mesh.Builder) { axe(b, origin) }),
		"hammer": build(func(b *mesh.Builder) { hammer(b, origin) }),
		"pick":   build(func(b *mesh.Builder) { pick(b, origin) }),
		"hoe": build(func(b *mesh.Builder) {
			b.Box(at(0, -0.2, 0), palette.Board, 0.05, 1.45, 0.05)
			b.Box(at(0, 1.2, -0.12), palette.Steel, 0.24, 0.04, 0.3)
		}),
		"saw": build(func(b *mesh.Builder) {
			b.Box(at(0, -0.08, 0), palette.Red, 0.06, 0.18, 0.2)
			b.Prism(origin.Turn(leftward), palette.Steel, 0.03, v(-0.08, 0.1, 0), v(0.18, 0.1, 0), v(0.04, 0.85, 0), v(-0.08, 0.85, 0))
		}),
		"dough": build(func(b *mesh.Builder) { // a bowl of it, with the hands in the middle
			b.Lathe(origin, palette.Blue, 7, ring(0, -0.26), ring(0.18, -0.26), ring(0.34, -0.04), ring(0, -0.08))
			b.Lump(at(0, -0.04, 0).Scale(0.24, 0.13, 0.24), palette.White, 5, 2, 1)
		}),
		"wares": build(func(b *mesh.Builder) { // a tray
			b.Box(at(0, -0.06, 0), palette.Log, 0.7, 0.08, 0.44)
			for i, colour := range [...]palette.Colour{palette.Red, palette.Gold, palette.Teal} {
				b.Lump(at(0.22*float64(i-1), 0.1, 0).Sized(0.12), colour, 4, 1, uint64(i))
			}
		}),
	}
}

func axe(b *mesh.Builder, pose mesh.Pose) {
	b.Box(pose.Move(0, -0.08, 0), palette.Board, 0.05, 0.88, 0.05)
	b.Prism(pose.Move(0, 0.68, 0).Turn(leftward), palette.Steel, 0.07, v(-0.08, -0.05, 0), v(0.24, -0.13, 0), v(0.24, 0.13, 0), v(-0.08, 0.06, 0))
}

func hammer(b *mesh.Builder, pose mesh.Pose) {
	b.Box(pose.Move(0, -0.08, 0), palette.Board, 0.06, 0.55, 0.06)
	b.Box(pose.Move(0, 0.42, 0), palette.Coal, 0.15, 0.16, 0.32)
}

func pick(b *mesh.Builder, pose mesh.Pose) {
	b.Box(pose.Move(0, -0.08, 0), palette.Board, 0.05, 0.92, 0.05)
	for _, way := range [...]float64{leftward, rightward} {
		b.Prism(pose.Move(0, 0.74, 0).Turn(way), palette.Steel, 0.07, v(0, 0, 0), v(0.42, -0.1, 0), v(0, 0.13, 0))
	}
}
