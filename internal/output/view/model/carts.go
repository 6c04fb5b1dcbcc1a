package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// Measures of a cart, in metres.
const (
	// CartWheel is a wheel's radius, and CartTrack from the middle to each.
	CartWheel = 0.4
	CartTrack = 0.62
	// CartFloor is the height of what a load lies on.
	CartFloor = 0.5
	// CartReach is from the axle to the end of the shafts.
	CartReach = 1.55
)

// Carts are the parts of a rider's cart and of a villager's. The origin is under the axle, and the shafts point ahead.
type Carts struct {
	// Body is dyed. A Wheel spins about X.
	Body, Wheel *mesh.Mesh
	// Drawbar joins a body to a bicycle, and Handles are for pushing it.
	Drawbar, Handles *mesh.Mesh
}

// NewCarts builds them.
func NewCarts() Carts {
	const halfWidth, halfLength = 0.52, 0.72
	return Carts{
		Body: build(func(b *mesh.Builder) {
			b.Box(at(0, CartFloor-0.08, 0), palette.Log, 2*halfWidth, 0.08, 2*halfLength)
			for _, side := range sides {
				b.Box(at(side*halfWidth, CartFloor-0.08, 0), palette.Dyed, 0.06, 0.34, 2*halfLength)
				b.Box(at(0, CartFloor-0.08, side*halfLength), palette.Dyed.Shade(0.9), 2*halfWidth+0.06, 0.26, 0.06)
			}
		}),
		Wheel: build(func(b *mesh.Builder) {
			side := origin.Turn(rightward)
			b.Lathe(side.Pitch(math.Pi/2), palette.Timber, 8, ring(0.3, -0.05), ring(CartWheel, -0.05), ring(CartWheel, 0.05), ring(0.3, 0.05), ring(0.3, -0.05))
			for i := range 3 {
				b.Sheet(side.Roll(math.Pi*float64(i)/3), palette.Board, v(-0.035, -0.33, 0), v(0.035, -0.33, 0), v(0.035, 0.33, 0), v(-0.035, 0.33, 0))
			}
		}),
		Drawbar: build(func(b *mesh.Builder) {
			for _, side := range sides {
				b.Beam(palette.Timber, 0.06, v(0.35*side, CartFloor-0.04, -halfLength), v(0, 0.78, -CartReach))
			}
		}),
		Handles: build(func(b *mesh.Builder) {
			for _, side := range sides {
				b.Beam(palette.Timber, 0.06, v(0.45*side, CartFloor, -halfLength), v(0.3*side, 0.9, 0.25-CartReach))
			}
		}),
	}
}

// CartHolds is the number of places for goods on a cart.
const CartHolds = 9

// CartPlace returns where one of a load lies, counting from the floor.
func CartPlace(good string, i int) mesh.Pose {
	skew := 0.08 * math.Sin(float64(5*i))
	switch {
	case good == "boards":
		return at(0.31*float64(i%3-1), CartFloor+0.07+0.14*float64(i/3), skew).Turn(rightward).Scale(1, 1.8, 1)
	case IsLong(good):
		return at(0.3*float64(i%3-1), CartFloor+0.15+0.25*float64(i/3), skew).Turn(rightward).Scale(1, 0.9, 0.9)
	}
	return at(0.24*sides[i%2], CartFloor+0.18+0.3*float64(i/6), 0.44*float64(i/2%3-1)).Turn(4 * skew).Sized(0.85)
}
