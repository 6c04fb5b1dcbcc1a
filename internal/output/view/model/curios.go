package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// NewCurios builds them by the shapes that a story file names. Each is dyed, about its middle, and a metre or so across.
func NewCurios() Things {
	curios := Things{}
	for _, shapes := range [...]map[string]func(*mesh.Builder){animalCurios, mineralCurios, madeCurios, plantCurios} {
		for name, draw := range shapes {
			curios[name] = build(draw)
		}
	}
	return curios
}

var (
	facing = origin.Pitch(math.Pi / 2)
	dim    = palette.Dyed.Shade(0.75)
)

// byTurns is dyed, a little darker for every other.
func byTurns(i int) palette.Colour { return [...]palette.Colour{palette.Dyed, dim}[i%2] }

var animalCurios = map[string]func(*mesh.Builder){
	"feather": func(b *mesh.Builder) {
		quill := origin.Roll(0.35)
		b.Box(quill.Move(0, -0.7, 0), palette.Paper, 0.05, 1.1, 0.09)
		for i, half := range [...]float64{0.14, 0.24, 0.27, 0.25, 0.16} {
			b.Box(quill.Move(0, 0.22*float64(i)-0.4, 0), byTurns(i), 2*half, 0.22, 0.05)
		}
	},
	"plume": func(b *mesh.Builder) {
		for i := range 5 {
			b.Lathe(at(0, -0.6, 0).Roll(0.2*float64(i-2)), byTurns(i), 4, ring(0, 0), ring(0.11, 0.9), ring(0, 1.35-0.08*float64((i-2)*(i-2))))
		}
	},
	"mussel": func(b *mesh.Builder) {
		for _, side := range sides {
			valve := at(0, -0.45, 0).Roll(0.5*side).Move(0, 0.5, 0)
			b.Ball(valve.Scale(0.26, 0.55, 0.1), palette.Dyed, 7)
			b.Ball(valve.Scale(0.19, 0.44, 0.13), palette.Glass, 7)
		}
	},
	"scallop": func(b *mesh.Builder) {
		for i := range 9 {
			b.Lathe(at(0, -0.45, 0).Roll(0.26*float64(i-4)), byTurns(i), 4, ring(0, 0), ring(0.15, 0.8), ring(0, 0.92))
		}
	},
	"spiral": func(b *mesh.Builder) {
		for i := range 20 {
			growth := math.Exp(0.11 * float64(i-19))
			b.Ball(origin.Roll(0.55*float64(i)).Move(0, 0.42*growth, 0).Sized(0.22*growth), byTurns(i), 5)
		}
	},
	"cowrie": func(b *mesh.Builder) {
		b.Ball(origin.Scale(0.36, 0.52, 0.26), palette.Dyed, 8)
		for i := range 6 {
			b.Box(at(0, 0.11*float64(i)-0.31, 0), palette.Timber, 0.14, 0.05, 0.53)
		}
	},
	"tube": func(b *mesh.Builder) {
		for i := range 18 {
			b.Lump(origin.Roll(0.6).Turn(2.1*float64(i)).Move(0.11, 0.06*float64(i)-0.5, 0).Sized(0.13), byTurns(i), 4, 1, uint64(i))
		}
	},
}

func crystal(b *mesh.Builder, pose mesh.Pose, colour palette.Colour) {
	b.Lathe(pose, colour, 6, ring(0, 0), ring(0.22, 0), ring(0.26, 0.8), ring(0, 1.15))
}

var mineralCurios = map[string]func(*mesh.Builder){
	"crystal": func(b *mesh.Builder) { crystal(b, at(0, -0.55, 0).Roll(0.2), palette.Dyed) },
	"cluster": func(b *mesh.Builder) {
		b.Lump(at(0, -0.35, 0).Scale(0.55, 0.22, 0.4), palette.Rock, 6, 2, 1)
		for i := range 6 {
			crystal(b, at(0, -0.35, 0).Turn(2.4*float64(i)).Roll(0.14*float64(i)).Sized(0.8-0.05*float64(i)), byTurns(i))
		}
	},
	"pebble": func(b *mesh.Builder) {
		for i := range 4 {
			b.Ball(origin.Scale(0.52-0.12*float64(i), 0.4-0.095*float64(i), 0.2+0.02*float64(i)), byTurns(i), 8)
		}
	},
	"ring": func(b *mesh.Builder) { hoop(b, origin, palette.Dyed, 0.36, 0.28) },
	"drop": func(b *mesh.Builder) {
		b.Lathe(origin, palette.Dyed, 7, ring(0, -0.5), ring(0.32, -0.38), ring(0.36, -0.1), ring(0, 0.6))
		b.Box(at(0, -0.24, 0), palette.Ink, 0.1, 0.06, 0.73)
	},
	"shard": func(b *mesh.Builder) {
		b.Prism(origin, palette.Dyed, 0.08, v(-0.4, -0.45, 0), v(0.45, -0.25, 0), v(0.3, 0.2, 0), v(-0.15, 0.55, 0))
	},
	"fork": func(b *mesh.Builder) {
		for _, limb := range [...][2]mesh.Vec{{v(0.1, 0.6, 0), v(-0.1, 0.1, 0)}, {v(-0.1, 0.1, 0), v(0.2, -0.2, 0)}, {v(0.2, -0.2, 0), v(0.1, -0.6, 0)}, {v(-0.1, 0.1, 0), v(-0.42, -0.35, 0)}} {
			b.Beam(palette.Dyed, 0.13, limb[0], limb[1])
		}
	},
	"wire": func(b *mesh.Builder) {
		coil := func(n int) mesh.Vec { return origin.Turn(0.9 * float64(n)).Apply(v(0.28, 0.055*float64(n)-0.55, 0)) }
		for i := range 20 {
			b.Beam(palette.Dyed, 0.07, coil(i), coil(i+1))
		}
	},
}

var madeCurios = map[string]func(*mesh.Builder){
	"coin": func(b *mesh.Builder) {
		b.Cylinder(facing.Move(0, -0.05, 0), dim, palette.Dyed, 12, 0.48, 0.1)
		b.Ball(origin.Scale(0.2, 0.26, 0.1), dim, 6)
	},
	"arrowhead": func(b *mesh.Builder) {
		b.Prism(origin, palette.Dyed, 0.12, v(-0.36, -0.3, 0), v(0.36, -0.3, 0), v(0, 0.62, 0))
		b.Box(at(0, -0.55, 0), dim, 0.2, 0.26, 0.1)
	},
	"pin": func(b *mesh.Builder) {
		b.Lathe(origin.Roll(0.5), palette.Dyed, 4, ring(0, -0.7), ring(0.06, 0.25))
		hoop(b, origin.Roll(0.5).Move(0, 0.42, 0), palette.Dyed, 0.2, 0.09)
	},
	"key": func(b *mesh.Builder) {
		hoop(b, at(0, 0.35, 0), palette.Dyed, 0.24, 0.1)
		b.Box(at(0, -0.6, 0), palette.Dyed, 0.1, 0.75, 0.1)
		b.Box(at(0.16, -0.56, 0), dim, 0.26, 0.28, 0.06)
	},
	"dome": func(b *mesh.Builder) {
		b.Lathe(origin, palette.Dyed, 8, ring(0, -0.15), ring(0.48, -0.15), ring(0.4, 0.15), ring(0.08, 0.34), ring(0, 0.45))
		b.Box(at(0.35, -0.28, 0), palette.Iron, 0.6, 0.1, 0.14)
	},
	"bottle": func(b *mesh.Builder) {
		b.Lathe(origin.Roll(0.4), palette.Dyed, 7, ring(0, -0.6), ring(0.25, -0.6), ring(0.25, 0.1), ring(0.09, 0.3), ring(0.09, 0.52))
		b.Lathe(origin.Roll(0.4), palette.Paper, 7, ring(0.26, -0.4), ring(0.26, -0.05))
		b.Cylinder(origin.Roll(0.4).Move(0, 0.5, 0), palette.Log, palette.Log, 5, 0.08, 0.14)
	},
}

func stalk(b *mesh.Builder) { b.Box(at(0, -0.65, 0), palette.Green, 0.07, 0.85, 0.06) }

// petals adds a ring of them that faces the front.
func petals(b *mesh.Builder, pose mesh.Pose, count int, width float64) {
	for i := range count {
		b.Lump(pose.Roll(2*math.Pi*float64(i)/float64(count)).Move(0, 0.26, 0).Scale(width, 0.22, 0.06), palette.Dyed, 4, 2, 1)
	}
}

var plantCurios = map[string]func(*mesh.Builder){
	"toadstool": func(b *mesh.Builder) {
		b.Lathe(origin, palette.Plaster, 5, ring(0, -0.6), ring(0.12, -0.58), ring(0.08, 0.1), ring(0.42, 0.05))
		b.Lathe(origin, palette.Dyed, 7, ring(0.44, 0.05), ring(0.24, 0.42), ring(0, 0.6))
	},
	"funnel": func(b *mesh.Builder) {
		b.Lathe(origin, palette.Dyed, 7, ring(0, -0.5), ring(0.14, -0.5), ring(0.18, -0.05), ring(0.55, 0.35), ring(0, 0.2))
	},
	"bracket": func(b *mesh.Builder) {
		b.Box(at(0, -0.55, 0.15), palette.Bark, 0.5, 1.1, 0.2)
		for i := range 3 {
			b.Ball(at(0.1*float64(i%2), 0.3*float64(i-1), 0).Scale(0.5-0.08*float64(i), 0.1, 0.36), byTurns(i), 7)
		}
	},
	"earthstar": func(b *mesh.Builder) {
		b.Ball(at(0, 0.15, 0).Sized(0.28), palette.Plaster, 6)
		for i := range 7 {
			b.Lathe(origin.Turn(0.9*float64(i)).Roll(2.2), palette.Dyed, 3, ring(0.17, 0.1), ring(0, 0.75))
		}
	},
	"daisy": func(b *mesh.Builder) {
		stalk(b)
		petals(b, at(0, 0.22, 0), 9, 0.09)
		b.Ball(at(0, 0.22, 0).Sized(0.13), palette.Gold, 5)
	},
	"bell": func(b *mesh.Builder) {
		stalk(b)
		b.Lathe(at(0, 0.1, 0).Roll(0.3), palette.Dyed, 6, ring(0, 0), ring(0.2, 0.1), ring(0.2, 0.36), ring(0.36, 0.55), ring(0, 0.3))
	},
	"lily": func(b *mesh.Builder) {
		b.Cylinder(at(0, -0.3, 0), palette.Green, palette.Lush, 9, 0.62, 0.05)
		for i := range 8 {
			b.Lathe(at(0, -0.25, 0).Turn(0.79*float64(i)).Roll(0.5+0.4*float64(i%2)), byTurns(i), 4, ring(0, 0), ring(0.14, 0.35), ring(0, 0.65))
		}
	},
	"rose": func(b *mesh.Builder) {
		stalk(b)
		petals(b, at(0, 0.25, 0), 5, 0.2)
		b.Lump(at(0, 0.25, 0).Sized(0.24), dim, 6, 2, 3)
	},
	"fern": func(b *mesh.Builder) {
		stalk(b)
		for i := range 7 {
			half := 0.45 - 0.06*float64(i)
			b.Prism(at(0, 0.15*float64(i)-0.4, 0), byTurns(i), 0.04, v(0, 0, 0), v(half, 0.16, 0), v(-half, 0.16, 0))
		}
	},
	"sprig": func(b *mesh.Builder) {
		stalk(b)
		for _, side := range sides {
			b.Lump(at(0, 0.1, 0).Roll(0.7*side).Move(0, 0.32, 0).Scale(0.13, 0.34, 0.04), palette.Lush, 4, 2, 1)
			b.Ball(at(0.1*side, 0.12, 0).Sized(0.12), palette.Dyed, 5)
		}
	},
	"acorn": func(b *mesh.Builder) {
		b.Lathe(origin, palette.Dyed, 7, ring(0, -0.55), ring(0.27, -0.3), ring(0.31, 0.12))
		b.Lathe(origin, palette.Bark, 7, ring(0.36, 0.08), ring(0.3, 0.34), ring(0.05, 0.42), ring(0, 0.62))
	},
}

// A museum shows its curios in rows, on steps that face the street.
const exhibitRows, exhibitsInARow = 5, 12

// museum is open at the front, so that its curios are seen from the saddle.
func museum(b *mesh.Builder) fittings {
	const floor, eaves = 0.3, 5.2
	footing(b, origin, 10.8, 5.8, floor)
	b.Box(at(0, floor, 2.5), palette.Plaster, 10.4, eaves-floor, 0.4)
	var places []mesh.Pose
	for row := range exhibitRows {
		top, z := floor+0.5+0.78*float64(row), 0.85*float64(row)-1.7
		b.Box(at(0, floor, z), palette.Slate.Mix(palette.Paper, 0.45+0.05*float64(row%2)), 9.4, top-floor, 0.85)
		for i := range exhibitsInARow {
			fromTheMiddle := (0.5 + float64(i/2)) * float64(1-2*(i%2))
			places = append(places, at(0.77*fromTheMiddle, top+0.4, z).Sized(0.62))
		}
	}
	for _, side := range sides {
		for _, z := range [...]float64{-2.4, 0} {
			b.Cylinder(at(5*side, floor, z), palette.White, palette.White, 7, 0.3, eaves-floor)
		}
	}
	b.Box(at(0, eaves, 0), palette.White, 10.7, 0.4, 5.7)
	gabled(b, at(0, eaves+0.4, 0), palette.Plaster, palette.Teal, 10.4, 5.4, 1.7)
	b.Cylinder(at(0, eaves+1, -2.8).Pitch(math.Pi/2), palette.Gold, palette.Gold, 8, 0.4, 0.15)
	return fittings{Exhibits: places, Lamps: []mesh.Vec{lamp(b, at(0, eaves-0.7, -2.4))}}
}
