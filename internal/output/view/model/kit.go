package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// NewKit builds what each style of gift adds to the plain thing, by the name that a story file uses. All are dyed.
// A bike's and a cart's have that thing's origin, a jersey's is about the hips, and a bell stands on its bracket.
func NewKit() Things {
	kit := Things{}
	for _, styles := range [...]map[string]func(*mesh.Builder){bikeStyles, jerseyStyles, bellStyles, cartStyles} {
		for name, draw := range styles {
			kit[name] = build(draw)
		}
	}
	return kit
}

var bikeStyles = map[string]func(*mesh.Builder){
	"tourer": func(b *mesh.Builder) {
		for _, side := range sides {
			b.Box(at(0.21*side, 0.36, 0.58), palette.Dyed, 0.2, 0.38, 0.38)
			b.Box(at(0.21*side, 0.62, 0.58), palette.Dyed.Shade(0.8), 0.22, 0.13, 0.4)
		}
		lying(b, at(0, 0.86, 0.66), palette.Red, 0.1, 0.62)
	},
	"racer": func(b *mesh.Builder) {
		b.Lathe(mesh.AtPoint(RearHub).Roll(math.Pi/2), palette.Dyed, 14, ring(0, -0.075), ring(WheelRadius-0.05, -0.03), ring(WheelRadius-0.05, 0.03), ring(0, 0.075))
		b.Box(at(0, 0.66, 0.5), palette.Paper, 0.3, 0.22, 0.02)
		b.Box(at(0, 0.69, 0.505), palette.Ink, 0.05, 0.16, 0.02)
	},
	"butcher": func(b *mesh.Builder) {
		b.Box(at(0, 0.76, 0.66), palette.Board, 0.56, 0.24, 0.4)
		b.Box(at(0, 0.81, 0.865), palette.Dyed, 0.44, 0.14, 0.02)
		for i := range 3 {
			b.Lump(at(0.16*float64(i-1), 1.1, 0.68).Roll(0.25*float64(i-1)).Scale(0.07, 0.26, 0.07), palette.Crust, 5, 2, uint64(i))
		}
	},
	"flag": func(b *mesh.Builder) {
		b.Rod(palette.Paper, 0.015, v(0.1, 0.4, 0.6), v(0.45, 2.3, 0.8))
		b.Sheet(origin, palette.Dyed, v(0.45, 2.3, 0.8), v(0.37, 1.85, 0.75), v(1.05, 2.05, 1.1))
	},
	"stabilisers": func(b *mesh.Builder) {
		for _, side := range sides {
			b.Beam(palette.Steel, 0.03, RearHub, v(0.42*side, 0.2, 0.55))
			b.Cylinder(at(0.42*side, 0.2, 0.55).Roll(math.Pi/2).Move(0, -0.04, 0), palette.Iron, palette.Dyed, 8, 0.15, 0.08)
			for i, colour := range [...]palette.Colour{palette.Gold, palette.Teal} {
				b.Beam(colour, 0.025, v(0.33*side, 1.08, -0.3), v((0.46+0.06*float64(i))*side, 0.86+0.08*float64(i), 0))
			}
		}
	},
	"sidecar": func(b *mesh.Builder) {
		car := at(0.72, 0.25, 0.1)
		b.Lathe(car.Scale(1, 1, 2), palette.Dyed, 8, ring(0, 0), ring(0.26, 0.04), ring(0.32, 0.36), ring(0, 0.34))
		b.Beam(palette.Steel, 0.04, v(0, 0.36, 0.3), v(1.06, 0.3, 0.3))
		b.Cylinder(at(1.08, 0.27, 0.3).Roll(math.Pi/2).Move(0, -0.04, 0), palette.Iron, palette.Paper, 10, 0.27, 0.08)
		carvedGoat(b, car.Move(0, 0.02, 0.1).Sized(0.62), palette.Sand)
	},
	"sail": func(b *mesh.Builder) {
		// The mast leans out, so that the camera sees the rider past the sail.
		foot, top := v(-0.4, 0.8, 0.6), v(-0.55, 2.1, 0.6)
		b.Beam(palette.Log, 0.04, RearHub, foot)
		b.Rod(palette.Log, 0.02, foot, top)
		b.Sheet(origin, palette.Dyed, top, foot, v(-1.1, 0.9, 0.9))
	},
}

// overChest is the tunic's own shape, a little larger.
var overChest = origin.Scale(1.05, 1, 0.82)

var jerseyStyles = map[string]func(*mesh.Builder){
	"hoops":   func(b *mesh.Builder) { hoopsRound(b, 2, 0.09) },
	"stripes": func(b *mesh.Builder) { hoopsRound(b, 4, 0.04) },
	"dots": func(b *mesh.Builder) {
		for i := range 15 {
			row := float64(i / 5)
			b.Ball(overChest.Turn(0.62*(float64(i%5)-2)+0.3*(row-1)).Move(0, 0.2+0.115*row, 0.215+0.01*row).Scale(0.045, 0.045, 0.03), palette.Dyed, 5)
		}
	},
	"sash": func(b *mesh.Builder) {
		b.Lathe(at(0, 0.3, 0).Roll(0.65).Scale(1.25, 1, 0.84), palette.Dyed, 8, ring(0.25, -0.06), ring(0.25, 0.06))
		b.Ball(at(0.2, 0.14, 0.13).Sized(0.08), palette.Red, 5)
	},
	"scarf": func(b *mesh.Builder) {
		b.Lathe(origin, palette.Dyed, 6, ring(0.2, 0.5), ring(0.18, 0.62))
		for i := range 5 {
			along := func(n int) mesh.Vec {
				return v(0.1+0.13*float64(n), 0.56-0.05*float64(n*n%3)-0.06*float64(n), 0.16+0.15*float64(n))
			}
			b.Beam([...]palette.Colour{palette.Dyed, palette.Paper}[i%2], 0.11, along(i), along(i+1))
		}
	},
	"cape": func(b *mesh.Builder) {
		b.Lathe(at(0, 0, 0.05), palette.Dyed, 8, ring(0, 0.1), ring(0.47, 0.02), ring(0.33, 0.46), ring(0.12, 0.62))
	},
	"wings": func(b *mesh.Builder) {
		for _, side := range sides {
			for i := range 4 {
				feather := at(0.08*side, 0.36, 0.2).Turn(-0.3 * side).Roll(side * (0.9 + 0.32*float64(i)))
				b.Sheet(feather, palette.Dyed.Shade(1-0.06*float64(i)), v(0, 0, 0), v(0.1, 0.45, 0), v(0, 0.8-0.1*float64(i), 0), v(-0.1, 0.45, 0))
			}
		}
	},
}

func hoopsRound(b *mesh.Builder, hoops int, height float64) {
	for i := range hoops {
		foot := 0.19 + 0.3*float64(i)/float64(hoops)
		b.Lathe(overChest, palette.Dyed, 8, ring(0.21+0.09*foot, foot), ring(0.215+0.09*foot, foot+height))
	}
}

var bellStyles = map[string]func(*mesh.Builder){
	"brass": func(b *mesh.Builder) {
		b.Lathe(origin, palette.Dyed, 7, ring(0, 0), ring(0.1, 0), ring(0.08, 0.08), ring(0, 0.12))
	},
	"cowbell": func(b *mesh.Builder) {
		b.Lathe(origin.Scale(1, 1, 0.7), palette.Dyed, 5, ring(0, -0.26), ring(0.12, -0.28), ring(0.07, -0.05), ring(0, 0))
	},
	"horn": func(b *mesh.Builder) {
		b.Lathe(origin.Roll(0.6), palette.Dyed, 6, ring(0.02, 0), ring(0.045, 0.16), ring(0.12, 0.3), ring(0, 0.24))
		b.Ball(origin.Sized(0.07), palette.Red, 5)
	},
	"chimes": func(b *mesh.Builder) {
		b.Rod(palette.Log, 0.012, v(0, 0, 0), v(0.22, 0.3, 0))
		for i := range 4 {
			b.Box(at(0.05+0.055*float64(i), -0.14+0.04*float64(i), 0), palette.Dyed, 0.03, 0.2+0.035*float64(i), 0.03)
		}
	},
	"ship": func(b *mesh.Builder) {
		b.Rod(palette.Timber, 0.018, v(0, 0, 0), v(0.14, 0.34, 0))
		b.Lathe(at(0.16, 0.08, 0), palette.Dyed, 7, ring(0, 0.03), ring(0.14, 0), ring(0.09, 0.08), ring(0.07, 0.2), ring(0, 0.26))
	},
}

var cartStyles = map[string]func(*mesh.Builder){
	"hooped": func(b *mesh.Builder) {
		const panels = 6
		for i := range panels {
			edge := func(n int, z float64) mesh.Vec {
				up, across := math.Sincos(math.Pi * float64(n) / panels)
				return v(0.56*across, CartFloor+0.25+0.6*up, z)
			}
			b.Sheet(origin, palette.Dyed.Shade(1-0.07*float64(i%2)), edge(i, -0.7), edge(i+1, -0.7), edge(i+1, 0.3), edge(i, 0.3))
		}
	},
	"awning": func(b *mesh.Builder) {
		for _, side := range sides {
			b.Box(at(0.52*side, CartFloor, -0.6), palette.Paper, 0.04, 0.95, 0.04)
		}
		for i := range 5 {
			b.Box(at(0.24*float64(i-2), CartFloor+0.92, -0.35).Pitch(0.15), [...]palette.Colour{palette.Red, palette.Dyed}[i%2], 0.24, 0.03, 0.8)
		}
	},
	"boat": func(b *mesh.Builder) {
		b.Lathe(at(0, CartFloor-0.15, 0).Scale(1, 1, 1.7), palette.Dyed, 6, ring(0, 0), ring(0.5, 0), ring(0.72, 0.42), ring(0.66, 0.42), ring(0.5, 0.15))
		b.Beam(palette.Board, 0.06, v(-0.3, CartFloor+0.3, 0), v(-1, CartFloor+0.5, 0.8))
	},
	"bath": func(b *mesh.Builder) {
		b.Lathe(at(0, CartFloor-0.12, 0).Scale(1, 1, 1.4), palette.White, 10, ring(0, 0), ring(0.6, 0), ring(0.7, 0.4), ring(0.76, 0.44), ring(0.64, 0.42), ring(0.55, 0.14))
		for _, side := range sides {
			b.Box(at(0.14*side, CartFloor+0.3, 0.98), palette.Dyed, 0.07, 0.24, 0.07)
		}
		b.Ball(at(0.5, CartFloor+0.42, 0.65).Sized(0.12), palette.Gold, 5)
	},
}
