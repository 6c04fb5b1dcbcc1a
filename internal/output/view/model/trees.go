// Package model builds everything that stands in the valley, from the shapes
// of package mesh. A model stands on its origin and faces -Z, in metres.
package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
)

// Models are written as lists of these.
var (
	at     = mesh.At
	v      = mesh.V
	ring   = mesh.R
	origin = mesh.At(0, 0, 0)
)

func build(shapes func(*mesh.Builder)) *mesh.Mesh {
	var b mesh.Builder
	shapes(&b)
	return b.Mesh()
}

// Species is a kind of tree, whose leaves are dyed.
type Species struct {
	// These have the same outline in fewer and fewer triangles.
	Near, Middle, Far, Speck *mesh.Mesh
	Leaves                   []palette.Colour
	// Height and Spread are the crown's top and radius.
	Height, Spread float64
	// IsWindswept marks one that leans, so that all of its kind must be turned the same way.
	IsWindswept bool
}

// Trees is every species, and what is left of a felled one.
type Trees struct {
	Fir, Oak, Birch Species
	// Cherry is planted in towns.
	Cherry Species
	Stump  *mesh.Mesh

	scotsPine, rowan, bentPine, holmOak, palm Species
}

// Woodland is the trees that grow wild in a landscape. SlenderShare is of those that are not conifers.
type Woodland struct {
	Conifer, Broadleaf, Slender *Species
	SlenderShare                float64
}

// In returns a landscape's woodland.
func (t *Trees) In(landscape terrain.Landscape) Woodland {
	return map[terrain.Landscape]Woodland{
		terrain.Dale:      {&t.Fir, &t.Oak, &t.Birch, 0.33},
		terrain.Coast:     {&t.bentPine, &t.holmOak, &t.palm, 0.55},
		terrain.Highlands: {&t.scotsPine, &t.rowan, &t.Birch, 0.75},
	}[landscape]
}

// NewTrees builds the trees.
func NewTrees() Trees {
	t := Trees{
		Fir: fir().relieved(), Oak: oak().relieved(), Birch: birch().relieved(), Cherry: cherry().relieved(), Stump: build(stump),
		scotsPine: scotsPine().relieved(), bentPine: bentPine().relieved(), palm: cabbagePalm().relieved(),
	}
	t.rowan, t.holmOak = t.Cherry, t.Oak
	t.rowan.Leaves, t.holmOak.Leaves = palette.Rowans, palette.SeaLeaves
	return t
}

// relieved has the crown grow lighter toward its top.
func (s Species) relieved() Species {
	for _, m := range [...]*mesh.Mesh{s.Near, s.Middle, s.Far, s.Speck} {
		m.Relieve(rising(2.8, s.Height, -0.14, 0.24))
	}
	return s
}

// A trunk goes on below the ground, for slopes and for coarse ground far off.
func trunk(b *mesh.Builder, colour palette.Colour, radius, height float64) {
	b.Lathe(origin, colour, 6, ring(1.7*radius, -0.5), ring(radius, 0.5), ring(0.7*radius, height))
}

func plainTrunk(b *mesh.Builder, colour palette.Colour, radius float64) {
	b.Lathe(origin, colour, 3, ring(1.6*radius, -0.8), ring(0, 6.8))
}

func fir() Species {
	cone := build(func(b *mesh.Builder) { b.Lathe(origin, palette.Dyed.Shade(0.94), 4, ring(2.7, 0.2), ring(0, 10)) })
	return Species{
		Leaves: palette.Needles, Height: 10, Spread: 2.2,
		Near: build(func(b *mesh.Builder) {
			trunk(b, palette.Bark, 0.28, 3.4)
			for i := range 4 {
				tier := float64(i)
				pose := at(0, 3+1.52*tier, 0).Turn(tier).Roll(0.04 * math.Cos(2*tier))
				b.Lathe(pose, palette.Dyed.Shade(0.91+0.03*tier), 7, ring(0, 0.3), ring(2.2-0.42*tier, 0), ring(0, 3.2-0.25*tier))
			}
		}),
		Middle: build(func(b *mesh.Builder) {
			plainTrunk(b, palette.Bark, 0.28)
			for i := range 3 {
				tier := float64(i)
				b.Lathe(at(0, 3+1.9*tier, 0).Turn(tier), palette.Dyed.Shade(0.91+0.04*tier), 5, ring(2.25-0.52*tier, 0), ring(0, 3.8-0.3*tier))
			}
		}),
		Far: cone, Speck: cone,
	}
}

func oak() Species {
	return Species{
		Leaves: palette.Leaves, Height: 7.6, Spread: 3.1,
		Near: build(func(b *mesh.Builder) {
			trunk(b, palette.Bark, 0.32, 4)
			b.Rod(palette.Bark, 0.13, v(0, 2.2, 0), v(1.5, 4, 0.5))
			b.Lump(at(0, 5.5, 0).Scale(2.4, 2.1, 2.4), palette.Dyed, 7, 3, 1)
			b.Lump(at(1.7, 4.4, 0.6).Scale(1.5, 1.25, 1.5), palette.Dyed, 5, 2, 2)
			b.Lump(at(-1.3, 4.3, 1).Scale(1.5, 1.2, 1.5), palette.Dyed.Shade(0.95), 5, 2, 3)
			b.Lump(at(-0.4, 4.5, -1.6).Scale(1.5, 1.3, 1.5), palette.Dyed, 5, 2, 4)
		}),
		Middle: build(func(b *mesh.Builder) {
			plainTrunk(b, palette.Bark, 0.32)
			b.Lump(at(0, 5.2, 0).Scale(2.9, 2.4, 2.9), palette.Dyed, 5, 2, 1)
		}),
		Far: farTree(palette.Bark, 3.2, 7.5), Speck: speck(3.2, 7.5),
	}
}

func birch() Species {
	return Species{
		Leaves: palette.Autumn, Height: 8.6, Spread: 2,
		Near: build(func(b *mesh.Builder) {
			trunk(b, palette.Birch, 0.2, 4)
			for _, height := range [...]float64{0.9, 1.6, 2.4} {
				b.Box(at(0, height, 0).Turn(3*height).Move(0, 0, 0.11), palette.Timber, 0.2, 0.07, 0.12)
			}
			b.Lump(at(0, 5.8, 0).Scale(1.7, 2.9, 1.7), palette.Dyed, 6, 3, 5)
			b.Lump(at(0.9, 4.2, 0.4).Scale(1.1, 1.3, 1.1), palette.Dyed, 5, 2, 6)
		}),
		Middle: build(func(b *mesh.Builder) {
			plainTrunk(b, palette.Birch, 0.2)
			b.Lump(at(0, 5.7, 0).Scale(1.9, 3, 1.9), palette.Dyed, 5, 2, 5)
		}),
		Far: farTree(palette.Birch, 2.1, 8.4), Speck: speck(2.1, 8.4),
	}
}

// cherry has a clear stem, so that a street can be seen under it.
func cherry() Species {
	return Species{
		Height: 7.4, Spread: 2.3,
		Near: build(func(b *mesh.Builder) {
			trunk(b, palette.Bark, 0.19, 3.9)
			b.Lump(at(0, 6.2, 0).Scale(1.45, 1.2, 1.45), palette.Dyed, 6, 2, 1)
			for i := range 3 {
				bough := origin.Turn(2.1*float64(i)).Move(0, 5+0.25*float64(i), 1.15)
				b.Lathe(mesh.Between(v(0, 3.3, 0), bough.Origin()), palette.Bark, 3, ring(0.13, 0), ring(0.07, 1))
				b.Lump(bough.Scale(1.25, 1, 1.25), palette.Dyed.Shade(0.97), 5, 2, uint64(2+i))
			}
		}),
		Middle: build(func(b *mesh.Builder) {
			plainTrunk(b, palette.Bark, 0.22)
			b.Lump(at(0, 5.7, 0).Scale(2.2, 1.7, 2.2), palette.Dyed, 5, 2, 1)
		}),
		Far: farTree(palette.Bark, 2.2, 7.2), Speck: speck(2.2, 7.2),
	}
}

func farTree(bark palette.Colour, spread, height float64) *mesh.Mesh {
	return build(func(b *mesh.Builder) {
		plainTrunk(b, bark, 0.32)
		b.Lathe(origin, palette.Dyed.Shade(0.92), 4, ring(spread, 0.4*height), ring(0.85*spread, 0.78*height), ring(0, height))
	})
}

func speck(spread, height float64) *mesh.Mesh {
	return build(func(b *mesh.Builder) {
		b.Lathe(origin, palette.Dyed.Shade(0.92), 3, ring(1.4*spread, 0.3), ring(spread, 0.75*height), ring(0, height))
	})
}

func stump(b *mesh.Builder) {
	b.Lathe(origin, palette.Bark, 6, ring(0.6, -0.4), ring(0.34, 0.25))
	b.Cylinder(at(0, 0.2, 0), palette.Bark, palette.Board, 6, 0.34, 0.3)
}
