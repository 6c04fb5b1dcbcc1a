package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// This file has what the story's people leave in a town.

func postbox(b *mesh.Builder) fittings {
	roundFooting(b, palette.Stone, 0.9, 0.15)
	b.Lathe(origin, palette.Iron, 8, ring(0.56, 0.15), ring(0.56, 0.45))
	b.Lathe(origin, palette.Red, 8, ring(0.5, 0.45), ring(0.5, 1.9), ring(0.62, 1.95), ring(0.62, 2.08), ring(0.35, 2.3), ring(0, 2.36))
	b.Box(at(0, 1.6, -0.46), palette.Ink, 0.5, 0.12, 0.1)
	b.Box(at(0, 0.95, -0.46), palette.Paper, 0.36, 0.42, 0.08)
	b.Ball(at(0, 2.42, 0).Sized(0.12), palette.Gold, 5)
	return fittings{}
}

func swing(b *mesh.Builder) fittings {
	yard(b, palette.Sand, 3.8, 2.8)
	for _, end := range sides {
		for _, side := range sides {
			b.Beam(palette.Green, 0.16, v(1.6*end, 0, 1.1*side), v(1.5*end, 3.2, 0))
		}
		b.Rod(palette.Sand, 0.03, v(0.4*end, 0.75, -0.5), v(0.4*end, 3.2, 0))
	}
	b.Box(at(0, 3.12, 0), palette.Green, 3.4, 0.18, 0.18)
	b.Box(at(0, 0.68, -0.5), palette.Gold, 1, 0.1, 0.4)
	pennant(b, at(0, 3.2, 0), palette.Red, 1)
	return fittings{}
}

func goatStatue(b *mesh.Builder) fittings {
	footing(b, origin, 2.8, 2.8, 0.2)
	coursed(b, at(0, 0.2, 0), palette.Stone, 1.5, 1.2, 2.2)
	b.Box(at(0, 0.6, -1.1), palette.Gold, 0.8, 0.4, 0.06)
	carvedGoat(b, at(0, 1.4, 0).Sized(1.5), palette.Birch)
	return fittings{}
}

// carvedGoat stands on the pose, with something in its mouth.
func carvedGoat(b *mesh.Builder, pose mesh.Pose, colour palette.Colour) {
	for _, side := range sides {
		for _, end := range sides {
			b.Box(pose.Move(0.16*side, 0, 0.38*end), colour.Shade(0.9), 0.12, 0.6, 0.12)
		}
		b.Beam(palette.Gold, 0.08, pose.Apply(v(0.08*side, 1.42, -0.55)), pose.Apply(v(0.14*side, 1.75, -0.42)))
		b.Beam(palette.Gold, 0.06, pose.Apply(v(0.14*side, 1.75, -0.42)), pose.Apply(v(0.2*side, 1.7, -0.18)))
	}
	b.Lump(pose.Move(0, 0.78, 0).Scale(0.3, 0.3, 0.6), colour, 6, 3, 2)
	b.Box(pose.Move(0, 0.85, -0.42).Pitch(-0.3), colour, 0.22, 0.5, 0.22)
	b.Box(pose.Move(0, 1.2, -0.68), colour, 0.24, 0.24, 0.46)
	b.Box(pose.Move(0, 1, -0.8), colour.Shade(0.9), 0.08, 0.2, 0.08)
	b.Box(pose.Move(0, 1.2, -0.92), palette.Paper, 0.5, 0.07, 0.07)
	b.Box(pose.Move(0, 0.92, 0.55).Pitch(0.5), colour, 0.08, 0.25, 0.08)
}

// threeSteps leads nowhere, and has a great many rails.
func threeSteps(b *mesh.Builder) fittings {
	yard(b, palette.Gravel, 2.9, 2.9)
	for i := range 3 {
		b.Box(at(0, 0, 0.8*float64(i)-0.8), varied(palette.Stone, i), 1.8, 0.4*float64(i+1), 0.8)
	}
	for _, side := range sides {
		for _, out := range [...]float64{0.9, 1.25} {
			railing(b, palette.Blue, v(out*side, 0.4, -1.1), v(out*side, 1.2, 1.15))
		}
	}
	railing(b, palette.Blue, v(-0.9, 1.2, 1.15), v(0.9, 1.2, 1.15))
	pennant(b, at(-0.6, 1.2, 0.9), palette.Gold, 2.2)
	return fittings{}
}

func firstBoat(b *mesh.Builder) fittings {
	yard(b, palette.Sand, 6.8, 3.8)
	hull := at(0, 0.25, 0).Pitch(0.08)
	for _, end := range sides {
		lying(b, at(1.4*end, 0.16, 0).Turn(rightward), palette.Log, 0.16, 2.6)
	}
	b.Lathe(hull.Scale(2.6, 1, 1), palette.Teal, 8, ring(0, 0), ring(0.8, 0.1), ring(1.15, 0.8))
	b.Lathe(hull.Scale(2.6, 1, 1), palette.Paper, 8, ring(1.15, 0.8), ring(1.22, 1.1), ring(1.1, 1.1))
	b.Lathe(hull.Scale(2.6, 1, 1), palette.Board, 8, ring(1.1, 1.1), ring(1.05, 0.85), ring(0, 0.85))
	b.Box(hull.Move(-0.6, 0.8, 0), palette.Timber, 0.14, 5, 0.14)
	b.Sheet(hull, palette.Rust, v(-0.5, 1.7, 0), v(2.5, 1.7, 0.3), v(-0.5, 5.5, 0))
	b.Sheet(hull, palette.Paper, v(-2.9, 1.3, 0), v(-0.75, 1.6, 0.2), v(-0.7, 5, 0))
	barrel(b, at(2.8, 0, -1.3).Sized(0.8))
	return fittings{}
}

// easel holds a picture of a blue line.
func easel(b *mesh.Builder) fittings {
	yard(b, palette.Sand, 2.8, 2.8)
	top := v(0, 2.9, 0.4)
	for _, foot := range [...]mesh.Vec{v(-0.8, 0, -0.2), v(0.8, 0, -0.2), v(0, 0, 1.2)} {
		b.Beam(palette.Log, 0.09, foot, top)
	}
	picture := at(0, 1.1, -0.08).Pitch(0.2)
	b.Box(picture, palette.Gold, 2, 1.4, 0.08)
	b.Box(picture.Move(0, 0.1, -0.02), palette.White, 1.8, 1.2, 0.08)
	b.Box(picture.Move(0, 0.5, -0.04), palette.Deeps, 1.8, 0.16, 0.08)
	b.Cylinder(at(0.9, 0, -0.95), palette.Bark, palette.Violet, 6, 0.28, 0.55)
	return fittings{}
}

func weatherMast(b *mesh.Builder) fittings {
	const height = 7.0
	footing(b, origin, 2.6, 2.6, 0.2)
	for i := range 3 {
		leg := origin.Turn(2 * math.Pi * float64(i) / 3)
		b.Beam(palette.Paper, 0.1, leg.Apply(v(0, 0.2, 1)), v(0, height, 0))
		b.Beam(palette.Red, 0.08, leg.Apply(v(0, 2.4, 0.68)), leg.Turn(2*math.Pi/3).Apply(v(0, 2.4, 0.68)))
		b.Beam(palette.Iron, 0.05, v(0, height+0.4, 0), leg.Apply(v(0, height+0.4, 0.7)))
		b.Ball(leg.Move(0, height+0.4, 0.75).Sized(0.17), palette.Gold, 5)
	}
	b.Box(at(0, height, 0), palette.Iron, 0.07, 0.5, 0.07)
	sock := at(0, height-1, 0).Roll(1.75).Sized(0.75)
	b.Lathe(sock, palette.Orange, 6, ring(0.3, 0.1), ring(0.24, 0.8))
	b.Lathe(sock, palette.Paper, 6, ring(0.24, 0.8), ring(0.18, 1.3))
	b.Lathe(sock, palette.Orange, 6, ring(0.18, 1.3), ring(0.1, 1.9))
	b.Box(at(0, 0.9, 0), palette.Paper, 0.7, 0.7, 0.7)
	return fittings{}
}

func bellFrame(b *mesh.Builder) fittings {
	footing(b, origin, 3.8, 2.8, 0.25)
	posts(b, at(0, 0.25, 0), 1.4, 0.9, 3.6)
	b.Box(at(0, 3.45, 0), palette.Timber, 3.1, 0.3, 0.3)
	hipped(b, at(0, 3.85, 0), palette.Slate, 3.8, 2.8, 1.4)
	b.Lathe(at(0, 1.8, 0), palette.Gold, 9, ring(0, 0.15), ring(0.9, 0), ring(0.62, 0.4), ring(0.5, 1.2), ring(0.3, 1.55), ring(0, 1.65))
	b.Rod(palette.Red, 0.04, v(0, 0.7, 0), v(0, 1.9, 0))
	return fittings{}
}
