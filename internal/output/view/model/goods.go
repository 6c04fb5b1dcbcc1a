package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/world"
)

// NewGoods builds the goods, about their middles and at the size for carrying. The long ones lie along X.
func NewGoods() Things {
	return Things{
		world.Wood: build(func(b *mesh.Builder) { lying(b, origin, palette.Log.Shade(0.9), 0.17, 1.5) }),
		"boards":   build(func(b *mesh.Builder) { b.Box(at(0, -0.035, 0), palette.Board, 1.6, 0.07, 0.3) }),
		"stone":    build(func(b *mesh.Builder) { b.Box(at(0, -0.17, 0), palette.Birch.Mix(palette.Rock, 0.45), 0.48, 0.34, 0.4) }),
		"grain": build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Straw, 5, ring(0.2, -0.2), ring(0.09, 0.08), ring(0.27, 0.42), ring(0, 0.52))
			b.Lathe(origin, palette.Red, 5, ring(0.13, 0.03), ring(0.13, 0.12))
		}),
		"flour": build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.White, 5, ring(0.2, -0.2), ring(0.27, 0), ring(0.07, 0.26), ring(0.15, 0.36), ring(0, 0.32))
		}),
		"bread": build(func(b *mesh.Builder) {
			b.Lathe(origin.Scale(1, 1, 0.68), palette.Crust, 6, ring(0.24, -0.2), ring(0.3, -0.06), ring(0.18, 0.1))
			b.Lathe(origin.Scale(1, 1, 0.68), palette.Board, 6, ring(0.18, 0.1), ring(0, 0.14))
		}),
		"ore": build(func(b *mesh.Builder) {
			b.Lump(origin.Scale(0.28, 0.22, 0.25), palette.Coal, 4, 2, 2)
			b.Lump(at(0.07, 0.1, -0.07).Sized(0.17), palette.Orange, 3, 1, 3)
		}),
		"tools": build(func(b *mesh.Builder) {
			b.Box(at(0, -0.2, 0), palette.Red, 0.5, 0.22, 0.3)
			hammer(b, at(-0.1, -0.05, 0).Turn(rightward).Pitch(-0.5).Sized(0.8))
		}),
		"coins": build(func(b *mesh.Builder) {
			b.Cylinder(at(-0.1, -0.2, 0), palette.Gold.Shade(0.85), palette.Gold, 6, 0.16, 0.36)
			b.Cylinder(at(0.16, -0.2, -0.04), palette.Gold.Shade(0.85), palette.Gold, 6, 0.16, 0.18)
		}),
		"": build(func(b *mesh.Builder) { b.Lump(origin.Scale(0.3, 0.22, 0.24), palette.Sand, 6, 2, 1) }),
	}
}

// IsLong reports whether a good is carried on the shoulder.
func IsLong(good string) bool { return good == world.Wood || good == "boards" }

// StackHolds is the number of places in a stack, which is 1.7 m square.
const StackHolds = 14

// StackPlace returns where one of a stack of a good lies, counting from the ground.
func StackPlace(good string, i int) mesh.Pose {
	skew := 0.06 * math.Sin(float64(5*i))
	if good == "boards" {
		return at(skew, 0.08+0.14*float64(i/3), 0.42*float64(i%3-1)).Scale(1, 1.7, 1.25)
	}
	if good == world.Wood {
		row := 5
		for ; i >= row; row-- {
			i -= row
		}
		return at(skew, 0.16+0.28*float64(5-row), 0.33*(float64(i)-float64(row-1)/2))
	}
	side := 3
	for ; i >= side*side; side-- {
		i -= side * side
	}
	middle := float64(side-1) / 2
	return at(0.54*(float64(i%side)-middle), 0.19+0.33*float64(3-side), 0.5*(float64(i/side)-middle)).Turn(3 * skew)
}

// stack returns a pile with some of the places of a stack.
func stack(good string, pose mesh.Pose, places int) Pile {
	pile := Pile{Good: good}
	for i := range places {
		pile.Places = append(pile.Places, pose.Then(StackPlace(good, i)))
	}
	return pile
}
