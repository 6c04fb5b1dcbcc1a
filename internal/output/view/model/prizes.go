package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// NewPrizes builds what the goats take, by its look, about its middle and a metre or so across. Anything else is in a chest.
func NewPrizes() Things {
	return Things{
		"chair": build(rockingChair), "scroll": build(scroll), "anvil": build(prizeAnvil), "sign": build(paintedSign),
		"trumpet": build(trumpet), "washing": build(washing), "": build(chest),
	}
}

func chest(b *mesh.Builder) {
	b.Box(at(0, -0.35, 0), palette.Red, 1, 0.45, 0.64)
	b.Cylinder(at(-0.49, 0.1, 0).Roll(math.Pi/2), palette.Red, palette.Red, 8, 0.34, 0.98)
	for _, x := range [...]float64{-0.34, 0.34} {
		b.Box(at(x, -0.36, 0), palette.Gold, 0.13, 0.46, 0.68)
		b.Cylinder(at(x-0.065, 0.1, 0).Roll(math.Pi/2), palette.Gold, palette.Gold, 8, 0.37, 0.13)
	}
	b.Box(at(0, -0.05, 0), palette.Gold, 0.18, 0.22, 0.72)
}

// rockingChair is turned, to show its rockers.
func rockingChair(b *mesh.Builder) {
	chair := at(0, 0.05, 0).Turn(2.2)
	on := func(x, y, z float64) mesh.Vec { return chair.Apply(v(x, y, z)) }
	b.Box(chair.Move(0, -0.14, 0), palette.Red, 0.6, 0.12, 0.56)
	back := chair.Move(0, -0.05, 0.27).Pitch(0.2)
	b.Box(back.Move(0, 0.66, 0), palette.Crust, 0.68, 0.16, 0.08)
	for i := range 4 {
		b.Box(back.Move(0.18*float64(i)-0.27, 0, 0), palette.Log, 0.08, 0.68, 0.06)
	}
	for _, side := range sides {
		x := 0.3 * side
		rocker := func(z float64) mesh.Vec { return on(x, 0.5*z*z-0.52, z) }
		for z := -0.5; z < 0.5; z += 0.28 {
			b.Beam(palette.Crust, 0.08, rocker(z), rocker(z+0.29))
		}
		b.Beam(palette.Log, 0.07, rocker(-0.25), on(x, 0.2, -0.25))
		b.Beam(palette.Log, 0.07, rocker(0.25), on(x, -0.05, 0.25))
		b.Beam(palette.Crust, 0.08, on(x, 0.2, -0.32), on(x, 0.22, 0.32))
	}
}

func scroll(b *mesh.Builder) {
	b.Box(at(0, -0.42, 0), palette.Paper, 0.76, 0.9, 0.04)
	for _, y := range [...]float64{-0.42, 0.5} {
		lying(b, at(0, y, 0), palette.Parchment, 0.1, 0.84)
		lying(b, at(0, y, 0), palette.Timber, 0.05, 1.06)
	}
	for i := range 3 {
		b.Box(at(0, 0.26-0.15*float64(i), 0), palette.Slate, 0.54-0.1*float64(i%2), 0.05, 0.06)
	}
	wheelFacing(b, at(0.17, -0.19, 0), palette.Red, palette.Red, 0.11, 0.1)
}

func prizeAnvil(b *mesh.Builder) {
	iron := palette.Slate.Mix(palette.Coal, 0.6)
	b.Prism(origin, iron, 0.46, v(-0.42, -0.36, 0), v(0.42, -0.36, 0), v(0.16, -0.1, 0), v(-0.16, -0.1, 0))
	b.Prism(origin, iron.Shade(0.85), 0.32, v(-0.16, -0.1, 0), v(0.16, -0.1, 0), v(0.32, 0.12, 0), v(-0.32, 0.12, 0))
	b.Box(at(-0.1, 0.12, 0), palette.Steel.Shade(0.8), 0.9, 0.22, 0.42)
	b.Lathe(at(0.35, 0.22, 0).Roll(1.45), iron, 6, ring(0.13, 0), ring(0, 0.45))
}

// paintedSign has a tankard on it.
func paintedSign(b *mesh.Builder) {
	b.Box(at(0, -0.42, 0), palette.Timber, 1.1, 0.86, 0.08)
	b.Box(at(0, -0.35, 0), palette.Teal, 0.96, 0.72, 0.12)
	b.Box(at(-0.06, -0.24, 0), palette.Gold, 0.34, 0.38, 0.17)
	b.Box(at(-0.06, 0.14, 0), palette.White, 0.4, 0.13, 0.18)
	hoop(b, at(0.16, -0.04, 0), palette.Gold, 0.15, 0.15)
	for _, side := range sides {
		hoop(b, at(0.36*side, 0.52, 0), palette.Iron, 0.11, 0.05)
	}
}

func trumpet(b *mesh.Builder) {
	horn := origin.Roll(-0.3)
	b.Lathe(horn.Roll(math.Pi/2), palette.Gold, 8, ring(0, -0.7), ring(0.09, -0.7), ring(0.045, -0.6), ring(0.06, 0.25), ring(0.14, 0.5), ring(0.34, 0.68))
	b.Lathe(horn.Roll(math.Pi/2), palette.Crust, 8, ring(0.34, 0.68), ring(0, 0.45))
	hoop(b, horn.Move(-0.1, -0.13, 0).Scale(2, 1, 1), palette.Gold.Shade(0.9), 0.18, 0.08)
	for i := range 3 {
		b.Box(horn.Move(0.12*float64(i)-0.24, -0.2, 0), palette.Paper, 0.07, 0.42, 0.13)
	}
}

// washing is a basket with a sock over its side.
func washing(b *mesh.Builder) {
	b.Lathe(origin, palette.Straw, 8, ring(0, -0.4), ring(0.38, -0.4), ring(0.52, 0.05))
	b.Lathe(origin, palette.Crust, 8, ring(0.52, 0.03), ring(0.57, 0.09), ring(0.5, 0.14), ring(0, 0.1))
	for i, colour := range [...]palette.Colour{palette.White, palette.Blue, palette.Pink} {
		b.Lump(origin.Turn(2.1*float64(i)).Move(0.2, 0.2+0.05*float64(i), 0).Scale(0.3, 0.2, 0.3), colour, 5, 2, uint64(i))
	}
	b.Box(at(0.1, -0.22, 0.53), palette.Red, 0.14, 0.4, 0.08)
	b.Box(at(0.19, -0.3, 0.53), palette.Red, 0.32, 0.13, 0.08)
}
