package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"pedalvale/geom"
)

// Vec is a point or a direction. In a model X is right, Y is up, and the front is toward -Z.
type Vec = mgl32.Vec3

// V makes a Vec.
func V(x, y, z float64) Vec { return Vec{float32(x), float32(y), float32(z)} }

// Above returns the point at a height over a spot on the ground plane.
func Above(at geom.Vec2, height float64) Vec { return V(at.X, height, at.Z) }

// Under returns the spot on the ground plane below v.
func Under(v Vec) geom.Vec2 { return geom.Vec2{X: float64(v[0]), Z: float64(v[2])} }

// Pose puts a shape in place: the rows of an affine matrix. Each method works
// in the frame that the pose has reached, so a chain reads from trunk to twig.
type Pose [3]mgl32.Vec4

// At returns the pose that only moves.
func At(x, y, z float64) Pose { return AtPoint(V(x, y, z)) }

// AtPoint is [At] for a Vec.
func AtPoint(v Vec) Pose { return Pose{{1, 0, 0, v[0]}, {0, 1, 0, v[1]}, {0, 0, 1, v[2]}} }

// Between returns the pose that lays the Y axis, from 0 to 1, from a to b.
// X stays as near to the right as it can.
func Between(a, b Vec) Pose {
	y := b.Sub(a)
	z := Vec{1, 0, 0}.Cross(y)
	if z.Len() < 1e-5 {
		z = Vec{0, 0, 1}
	}
	z = z.Normalize()
	x := y.Cross(z).Normalize()
	return Pose{{x[0], y[0], z[0], a[0]}, {x[1], y[1], z[1], a[1]}, {x[2], y[2], z[2], a[2]}}
}

// Spanning returns the pose that lays the X axis, from 0 to 1, from a to b, and keeps Y upright.
func Spanning(a, b Vec) Pose {
	x := b.Sub(a)
	z := x.Cross(Vec{0, 1, 0}).Normalize()
	return Pose{{x[0], 0, z[0], a[0]}, {x[1], 1, z[1], a[1]}, {x[2], 0, z[2], a[2]}}
}

// Apply returns where the pose puts a point.
func (p Pose) Apply(v Vec) (placed Vec) {
	for i := range p {
		placed[i] = p[i][0]*v[0] + p[i][1]*v[1] + p[i][2]*v[2] + p[i][3]
	}
	return placed
}

// Origin returns where the pose puts the origin.
func (p Pose) Origin() Vec { return Vec{p[0][3], p[1][3], p[2][3]} }

// Then returns the pose of something that is placed by inner within p's frame.
func (p Pose) Then(inner Pose) (both Pose) {
	for i := range p {
		for j := range 4 {
			both[i][j] = p[i][0]*inner[0][j] + p[i][1]*inner[1][j] + p[i][2]*inner[2][j]
		}
		both[i][3] += p[i][3]
	}
	return both
}

// Move steps along the pose's own axes.
func (p Pose) Move(x, y, z float64) Pose {
	to := p.Apply(V(x, y, z))
	p[0][3], p[1][3], p[2][3] = to[0], to[1], to[2]
	return p
}

// Scale stretches along the pose's own axes.
func (p Pose) Scale(x, y, z float64) Pose {
	for i := range p {
		p[i][0], p[i][1], p[i][2] = p[i][0]*float32(x), p[i][1]*float32(y), p[i][2]*float32(z)
	}
	return p
}

// Sized is [Pose.Scale] by the same amount on every axis.
func (p Pose) Sized(by float64) Pose { return p.Scale(by, by, by) }

// Turn turns clockwise as seen from above, as a heading does.
func (p Pose) Turn(angle float64) Pose { return p.rotate(0, 2, angle) }

// Pitch raises the front.
func (p Pose) Pitch(angle float64) Pose { return p.rotate(1, 2, angle) }

// Roll leans the top to the right.
func (p Pose) Roll(angle float64) Pose { return p.rotate(1, 0, angle) }

// rotate swings one axis toward another.
func (p Pose) rotate(axis, toward int, angle float64) Pose {
	sin, cos := math.Sincos(angle)
	s, c := float32(sin), float32(cos)
	for i := range p {
		p[i][axis], p[i][toward] = c*p[i][axis]+s*p[i][toward], c*p[i][toward]-s*p[i][axis]
	}
	return p
}
