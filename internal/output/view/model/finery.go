package model

import (
	"pedalvale/hw"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// Measures of a town's finery, in metres.
const (
	// LampFlame is the height of a street lamp's.
	LampFlame = 3.65
	// BuntingHeight is that of its ends. It hangs above a camera that follows a rider.
	BuntingHeight = 5.8
	// A town's sign has a board of TownSignWidth, whose middle is TownSignMiddle above the ground.
	TownSignWidth  = 3.8
	TownSignMiddle = 2.2
)

// Finery is what a town puts up as it rises in rank, and when it has something to celebrate.
type Finery struct {
	// Bunting runs from the origin to 1 along X, between two of Mast. It has bulbs that shine at night.
	Lamp, Mast, Bunting *mesh.Mesh
	// TownSign is read from +Z and from -Z.
	TownSign *mesh.Mesh
	// Ribbon is half of one, from the top of a Bollard to 1 along X, and Bow joins two. Flag and Balloon are dyed.
	Bollard, Ribbon, Bow, Flag, Balloon *mesh.Mesh
}

// NewFinery builds it.
func NewFinery() Finery {
	iron := palette.Iron.Mix(palette.Teal, 0.25)
	return Finery{
		Lamp: build(func(b *mesh.Builder) {
			b.Lathe(origin, iron, 4, ring(0.22, -0.4), ring(0.17, 0.6), ring(0.08, 0.85), ring(0.06, 3.2), ring(0.2, LampFlame-0.3))
			lamp(b, at(0, LampFlame-0.3, 0).Sized(1.35))
		}),
		Mast: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Paper, 4, ring(0.11, -0.6), ring(0.07, BuntingHeight+0.15))
			b.Lathe(at(0, BuntingHeight+0.15, 0), palette.Gold, 4, ring(0, -0.05), ring(0.16, 0.12), ring(0, 0.4))
		}),
		Bunting:  build(streetBunting),
		TownSign: build(townSign),
		Bollard: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Paper, 5, ring(0.14, -0.4), ring(0.09, 1.3))
			b.Ball(at(0, 1.42, 0).Sized(0.17), palette.Gold, 5)
		}),
		Ribbon: build(func(b *mesh.Builder) {
			b.Sheet(origin, palette.Red, v(0, -0.3, 0), v(1, -0.42, 0), v(1, -0.12, 0), v(0, 0, 0))
		}),
		Bow: build(func(b *mesh.Builder) {
			for _, side := range sides {
				b.Sheet(at(0, 0, 0.03), palette.Red, v(0, 0, 0), v(0.75*side, -0.12, 0), v(0.62*side, 0.52, 0))
				b.Sheet(at(0, 0, 0.03), palette.Red.Shade(0.85), v(0, 0, 0), v(0.2*side, -0.85, 0), v(0.52*side, -0.7, 0))
			}
			b.Ball(origin.Sized(0.17), palette.Gold, 5)
		}),
		Flag: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Paper, 4, ring(0.08, -0.5), ring(0.05, 5.6))
			b.Sheet(at(0, 4.4, 0), palette.Dyed, v(0, 0, 0), v(0, 1.15, 0), v(1.9, 0.55, 0.2))
		}),
		Balloon: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Dyed, 6, ring(0, -0.5), ring(0.3, -0.2), ring(0.38, 0.1), ring(0.26, 0.36), ring(0, 0.45))
			b.Sheet(origin, palette.Paper, v(-0.015, -1.7, 0), v(0.015, -1.7, 0), v(0.015, -0.5, 0), v(-0.015, -0.5, 0))
		}),
	}
}

func streetBunting(b *mesh.Builder) {
	const flags, sag, bulb = 12, 0.8, 0.012
	cord := func(i float64) mesh.Vec {
		x := i / flags
		return v(x, BuntingHeight-4*sag*x*(1-x), 0)
	}
	for i := range flags {
		left, right := cord(float64(i)), cord(float64(i)+1)
		tip := cord(float64(i) + 0.5).Sub(v(0, 0.62, 0))
		b.Sheet(origin, palette.Clothes[i%len(palette.Clothes)], left, tip, right)
		if i > 0 {
			b.Sheet(mesh.AtPoint(left), palette.Lamp, v(0, -0.24, 0.02), v(bulb, -0.12, 0.02), v(0, 0, 0.02), v(-bulb, -0.12, 0.02))
		}
	}
}

// townSign is a board under a little roof, over a trough of flowers.
func townSign(b *mesh.Builder) {
	const half = TownSignWidth / 2
	for _, side := range sides {
		b.Box(at(side*(half+0.08), -1, 0), palette.Timber, 0.2, TownSignMiddle+1.65, 0.2)
	}
	b.Box(at(0, TownSignMiddle-0.5, 0), palette.Paper, TownSignWidth, 1, 0.1)
	b.Box(at(0, TownSignMiddle-0.6, 0), palette.Timber, TownSignWidth, 0.1, 0.14)
	b.Prism(at(0, TownSignMiddle+0.56, 0).Turn(rightward), palette.Tile, TownSignWidth+0.8, v(-0.42, 0, 0), v(0.42, 0, 0), v(0, 0.4, 0))
	b.Box(at(0, -0.6, 0), palette.Stone, TownSignWidth-0.4, 1, 0.7)
	for i := range 6 {
		bloom(b, at(0.56*(float64(i)-2.5), 0.4, 0), palette.Petals[i], 0.45)
	}
}

// PlanColour is that of the plan that a button takes, on its card, on the maps and in the valley.
func PlanColour(press hw.Control) palette.Colour {
	switch press {
	case hw.Previous:
		return palette.Blue
	case hw.Next:
		return palette.Violet.Shade(0.82)
	}
	return palette.Green
}
