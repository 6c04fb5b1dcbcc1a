package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// Air is the shapes of light, mist and weather. They are dyed, and their relief fades their edges.
type Air struct {
	// Halo, Spark and Flake have radius 1 and face +Z. A Spark is a cheaper Halo, and a Flake has a sharp edge.
	Halo, Spark, Flake *mesh.Mesh
	// Shaft and Streak face +Z, and reach from -1 to 1 across and from 0 to 1 up.
	Shaft, Streak *mesh.Mesh
	// Ripple is a level ring of radius 1.
	Ripple *mesh.Mesh
	// Wing reaches from a body along Z to 1 along X.
	Wing *mesh.Mesh
	// Rainbow stands on the origin with radius 1, and has its own colours.
	Rainbow *mesh.Mesh
}

// NewAir builds them.
func NewAir() Air {
	upright := origin.Pitch(math.Pi / 2)
	turned := func(pose mesh.Pose, sides int, profile ...mesh.Ring) *mesh.Mesh {
		return build(func(b *mesh.Builder) { b.Lathe(pose, palette.Dyed, sides, profile...) })
	}
	fromMiddle := func(p mesh.Vec) float64 { return math.Pow(max(0, 1-float64(p.Len())), 1.7) - 1 }
	return Air{
		Halo:   turned(upright, 12, ring(1, 0), ring(0.6, 0), ring(0.25, 0), ring(0, 0)).Relieve(fromMiddle),
		Spark:  turned(upright, 7, ring(1, 0), ring(0, 0)).Relieve(fromMiddle),
		Flake:  build(flake),
		Ripple: turned(origin, 8, ring(1, 0), ring(0.8, 0)),
		Shaft: build(shaft).Relieve(func(p mesh.Vec) float64 {
			return float64((1-p[0]*p[0])*min(8*p[1], 1-p[1]))/0.88 - 1
		}),
		Streak: build(func(b *mesh.Builder) { b.Face(palette.Dyed, v(-1, 0, 0), v(1, 0, 0), v(0, 1, 0)) }),
		Wing: build(func(b *mesh.Builder) {
			b.Sheet(origin, palette.Dyed, v(0, 0, 0.3), v(1, 0, 0.25), v(0.55, 0, -0.25), v(0, 0, -0.3))
		}),
		Rainbow: build(rainbow).Relieve(func(p mesh.Vec) float64 { return float64(min(2*p[1], 1)) - 1 }),
	}
}

func flake(b *mesh.Builder) {
	var corners [7]mesh.Vec
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = v(cos, sin, 0)
	}
	b.Face(palette.Dyed, corners[:]...)
}

func shaft(b *mesh.Builder) {
	for _, x := range [...]float64{-1, 0} {
		for _, y := range [...][2]float64{{0, 0.12}, {0.12, 1}} {
			b.Face(palette.Dyed, v(x, y[0], 0), v(x+1, y[0], 0), v(x+1, y[1], 0), v(x, y[1], 0))
		}
	}
}

func rainbow(b *mesh.Builder) {
	const lengths, band = 14, 0.028
	for i, colour := range [...]palette.Colour{palette.Red, palette.Orange, palette.Gold, palette.Lush, palette.Blue, palette.Violet} {
		outer := 1 - band*float64(i)
		point := func(length int, radius float64) mesh.Vec {
			sin, cos := math.Sincos(math.Pi * float64(length) / lengths)
			return v(radius*cos, radius*sin, 0)
		}
		for n := range lengths {
			b.Face(colour, point(n, outer-band), point(n, outer), point(n+1, outer), point(n+1, outer-band))
		}
	}
}
