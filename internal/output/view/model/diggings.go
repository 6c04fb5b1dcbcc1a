package model

import (
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// quarry is a stepped face of cut rock, under a derrick that swings a block.
func quarry(b *mesh.Builder) fittings {
	yard(b, palette.Sand, 8.7, 6.7)
	for i := range 4 {
		for step := range 4 - i*2/3 {
			rise := float64(step)
			b.Box(at(-3.2+1.6*float64(i), 0.9*rise, 1.4+0.4*rise), varied(palette.Rock.Shade(0.78+0.2*float64((i+step)%2)), 3*i+step), 1.6, 0.9, 3.6-0.8*rise-0.3*float64(i%2))
		}
	}
	boulder(b, at(3.3, 0, 2.3), palette.Rock, 0.9, 1.2)
	foot, head, tip := v(3.2, 0, 0.2), v(3.2, 5.6, 0.2), v(-0.4, 5.9, -1.5)
	b.Beam(palette.Log, 0.32, foot, head)
	b.Beam(palette.Log, 0.26, foot.Add(v(0, 1.2, 0)), tip)
	b.Beam(palette.Timber, 0.18, v(4.1, 0, 1.4), head)
	b.Rod(palette.Sand, 0.04, head, tip)
	b.Rod(palette.Sand, 0.04, v(-0.4, 3.2, -1.5), tip)
	b.Box(at(-0.4, 2.5, -1.5).Turn(0.5), palette.Birch, 1.1, 0.75, 0.8)
	wheelFacing(b, at(3.2, 1.1, -0.1), palette.Timber, palette.Log, 0.6, 0.15)
	b.Box(at(0.4, 0, -2.3), palette.Stone, 1.2, 0.7, 0.9)
	pick(b, at(0.4, 1.25, -1.7).Pitch(-2).Sized(1.2))
	return fittings{Piles: []Pile{stack("stone", at(-2.7, yardHeight, -2).Sized(1.5), StackHolds)}}
}

// mine is a timbered mouth in a mound, with a winding wheel over it and a cart on rails.
func mine(b *mesh.Builder) fittings {
	yard(b, palette.Soil, 6.7, 6.7)
	boulder(b, at(0, 0, 1.1).Scale(1.4, 1, 1), palette.Coal.Mix(palette.WarmRock, 0.5), 2.15, 3.4)
	for _, side := range sides {
		boulder(b, at(2.1*side, 0, 0.1), palette.Coal.Mix(palette.Rock, 0.5), 1.1, 1.8+0.4*side)
		b.Box(at(1.05*side, 0, -1.2), palette.Log, 0.34, 2.4, 0.4)
		b.Box(at(0.4*side, yardHeight, -2.1), palette.Steel, 0.08, 0.08, 2.4)
		for _, z := range [...]float64{0, 2} {
			b.Beam(palette.Log, 0.22, v(1.2*side, 1.5, z), v(0.1*side, 5.6, 1+0.25*(z-1)))
		}
	}
	b.Box(at(0, 0, -0.4), palette.Ink.Shade(0.5), 1.9, 2.3, 1.7)
	b.Box(at(0, 2.3, -0.5), palette.Log, 2.9, 0.4, 1.9)
	for i := range 8 {
		spoke := at(0, 5.6, 1).Roll(float64(i) * rightward / 2)
		b.Box(spoke, palette.Iron, 0.09, 1.05, 0.09)
		b.Box(spoke.Move(0, 1, 0), palette.Red, 0.98, 0.2, 0.2)
	}
	cart := at(0, 0.35, -2.5)
	b.Lathe(cart.Scale(1, 1, 1.25), palette.Rust, 4, ring(0.55, 0), ring(0.75, 0.65), ring(0, 0.5))
	for _, corner := range corners {
		wheelFacing(b, cart.Move(0.44*corner[0], 0, 0.33*corner[1]).Turn(rightward), palette.Iron, palette.Iron, 0.2, 0.1)
	}
	return fittings{Piles: []Pile{stack("ore", at(-2.2, yardHeight, -2.2).Sized(1.2), 12)}, Lamps: []mesh.Vec{lamp(b, at(1.45, 1.6, -1.45))}}
}

// smithy is an open forge with a great tapering flue, and an anvil before it.
func smithy(b *mesh.Builder) fittings {
	const floor = 0.15
	footing(b, origin, 7.7, 5.7, floor)
	shop := at(-1.9, floor, 0.6)
	stoneWalls(b, shop, 3.2, 2.7, 3.8)
	door(b, shop.Move(0, 0, -1.9), palette.Iron)
	window(b, shop.Turn(leftward).Move(0, 1.1, -1.6), palette.Iron)
	window(b, shop.Turn(backward).Move(0, 1.1, -1.9), palette.Iron)
	posts(b, at(1.6, floor, 0.6), 1.8, 1.8, 2.7)
	gabled(b, at(0, floor+2.7, 0.6).Turn(rightward), palette.Timber, palette.Coal, 3.8, 7, 1.3)

	forge := at(2, floor, 1)
	coursed(b, forge, palette.Rust, 2.2, 2.2, 2)
	b.Box(forge.Move(0, 0.7, -0.95), palette.Embers, 1.4, 0.9, 0.2)
	b.Lathe(forge, palette.Rust.Shade(0.9), 4, ring(1.55, 2.2), ring(1.05, 4.2))
	b.Lathe(forge, palette.Rust, 4, ring(1.05, 4.2), ring(0.65, 6.3), ring(0.85, 6.3), ring(0.85, 6.6), ring(0, 6.5))
	anvil := at(1.5, floor, -2)
	b.Cylinder(anvil, palette.Bark, palette.Board, 6, 0.45, 0.5)
	b.Box(anvil.Move(0, 0.5, 0), palette.Iron, 0.4, 0.25, 0.3)
	b.Prism(anvil.Move(0, 0.72, 0), palette.Iron, 0.38, v(-0.45, 0, 0), v(0.3, 0, 0), v(0.85, 0.28, 0), v(-0.5, 0.28, 0))
	barrel(b, at(3.2, floor, -2.1))
	return fittings{
		Chimneys: []mesh.Vec{forge.Apply(v(0, 6.6, 0))}, Lamps: []mesh.Vec{forge.Apply(v(0, 1.1, -1.1))},
		Piles: []Pile{stack("tools", at(-0.2, floor, -1.95).Sized(0.9), 9)},
	}
}
