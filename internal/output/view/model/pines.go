package model

import (
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// scotsPine has a tall red trunk, and its needles in a few flat clouds.
func scotsPine() Species {
	return Species{
		Leaves: palette.PineNeedles, Height: 10, Spread: 2.8,
		Near: build(func(b *mesh.Builder) {
			trunk(b, palette.PineBark, 0.3, 8.6)
			b.Lump(at(0.2, 9, 0).Scale(2.1, 1.05, 2.1), palette.Dyed, 6, 2, 1)
			for i := range 3 {
				bough := origin.Turn(2.3*float64(i)).Move(0, 5.9+0.9*float64(i), 1.6)
				b.Lathe(mesh.Between(v(0, 4.8+float64(i), 0), bough.Origin()), palette.PineBark, 3, ring(0.13, 0), ring(0.07, 1))
				b.Lump(bough.Scale(1.5, 0.7, 1.5), palette.Dyed.Shade(0.95), 5, 2, uint64(2+i))
			}
		}),
		Middle: build(func(b *mesh.Builder) {
			plainTrunk(b, palette.PineBark, 0.36)
			b.Lump(at(0.2, 8.8, 0).Scale(2.2, 1.2, 2.2), palette.Dyed, 4, 1, 1)
			b.Lump(at(0, 6.7, 0.4).Scale(2.9, 1.1, 2.7), palette.Dyed.Shade(0.95), 5, 1, 2)
		}),
		Far: farPine(0, 2.9, 6, 10), Speck: speck(2.4, 9.5),
	}
}

// bentPine has been pushed over toward +X by the wind, and its crown streams on that way.
func bentPine() Species {
	knee, head := v(0.4, 3, 0), v(2, 6.4, 0)
	stem := func(b *mesh.Builder, sides int) {
		b.Lathe(mesh.Between(v(-0.1, -0.8, 0), knee), palette.Bark, sides, ring(0.42, 0), ring(0.26, 1.03))
		b.Lathe(mesh.Between(knee, head), palette.Bark, sides, ring(0.26, 0), ring(0.15, 1))
	}
	return Species{
		Leaves: palette.PineNeedles, Height: 8, Spread: 3.4, IsWindswept: true,
		Near: build(func(b *mesh.Builder) {
			stem(b, 5)
			b.Rod(palette.Bark, 0.1, knee, v(2.6, 4.7, 1))
			b.Lump(at(2.2, 6.9, 0).Roll(0.12).Scale(3, 0.95, 2.2), palette.Dyed, 7, 2, 1)
			b.Lump(at(3, 5, 1.1).Scale(1.7, 0.6, 1.3), palette.Dyed.Shade(0.95), 5, 2, 2)
			b.Lump(at(0.7, 5.7, -0.8).Scale(1.5, 0.6, 1.2), palette.Dyed.Shade(0.95), 5, 2, 3)
		}),
		Middle: build(func(b *mesh.Builder) {
			stem(b, 3)
			b.Lump(at(2.1, 6.5, 0).Roll(0.12).Scale(3.3, 1.3, 2.5), palette.Dyed, 5, 2, 1)
		}),
		Far: farPine(1.8, 3.2, 5.4, 7.8), Speck: speck(2.8, 7),
	}
}

// farPine is a pine from afar, whose crown may lean some metres toward +X.
func farPine(lean, spread, underside, top float64) *mesh.Mesh {
	return build(func(b *mesh.Builder) {
		b.Lathe(mesh.Between(v(0, -0.8, 0), v(lean, top, 0)), palette.Bark, 3, ring(0.55, 0), ring(0, 1))
		b.Lathe(at(lean, 0, 0), palette.Dyed.Shade(0.92), 4, ring(0, underside-0.6), ring(1.2*spread, underside+0.6), ring(0, top))
	})
}

// cabbagePalm is the palm that bears a cold sea.
func cabbagePalm() Species {
	withFronds := func(count int) *mesh.Mesh {
		return build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.WarmRock, 4, ring(0.3, -0.8), ring(0.16, 5.2))
			for i := range count {
				frond := at(0, 5.1, 0).Turn(2.4 * float64(i)).Pitch(-0.3 * float64(i%4))
				left, right := v(-0.42, 0.5, 1.2), v(0.42, 0.5, 1.2)
				b.Sheet(frond, palette.Dyed, v(0, 0, 0), left, right)
				b.Sheet(frond, palette.Dyed.Shade(0.92), left, v(0, -0.3, 2.5), right)
			}
		})
	}
	return Species{
		Leaves: palette.SeaLeaves, Height: 7, Spread: 2.2,
		Near: litFromAbove(withFronds(14)), Middle: litFromAbove(withFronds(7)), Far: farPine(0, 1.8, 4.6, 6.6), Speck: speck(1.6, 6),
	}
}

// greatPine holds its clouds of needles over the spot, above the camera.
func greatPine(b *mesh.Builder, ground Relief) {
	foot := ground.at(3, 0)
	b.Lathe(foot, palette.PineBark, 7, ring(1.8, -0.8), ring(1.1, 0.8), ring(0.85, 8), ring(0.45, 17))
	b.Lump(foot.Move(0, 18, 0).Scale(5, 2, 5), palette.PineNeedles[0], 7, 2, 1)
	for i := range 6 {
		bough := foot.Turn(2.4*float64(i)).Move(0, 10+1.1*float64(i), -6.2+0.4*float64(i))
		b.Rod(palette.PineBark, 0.32, foot.Apply(v(0, 7+1.2*float64(i), 0)), bough.Origin())
		b.Lump(bough.Scale(3.8, 1.4, 3.8), palette.PineNeedles[i%len(palette.PineNeedles)], 6, 2, uint64(i))
	}
}
