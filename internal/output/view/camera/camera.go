// Package camera decides where the picture is taken from.
package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/sim"
)

// The lens. Far reaches the mountains behind the largest valley.
const (
	fieldOfView = 52 * math.Pi / 180 // from top to bottom
	near, far   = 0.4, 12000
)

// Camera is a point of view.
type Camera struct {
	Eye, Focus mesh.Vec
	// Subject is the spot that nothing should hide.
	Subject geom.Vec2
	// Heading is the way that is up the screen, along the ground.
	Heading float64
	// Widening is added to the field of view, in radians.
	Widening float64
}

// Sight returns a box with no size, at the eye and facing the subject.
func (c Camera) Sight() geom.Box {
	eye := mesh.Under(c.Eye)
	return geom.Box{Centre: eye, Facing: c.Subject.Sub(eye).Unit()}
}

// Outlook is one moment between two ticks, and how it is seen.
type Outlook struct {
	Camera
	// Rider is the first, and Seconds is the time since tick 0.
	Rider   sim.Rider
	Seconds float64
}

// Matrices returns the one that takes the world to a screen of some width over
// height, and the one that takes the screen to a direction from the eye.
func (c Camera) Matrices(aspect float64) (toClip, fromClip mgl32.Mat4) {
	// A narrow window keeps the breadth of a square one, and a very wide one is not distorted.
	half := math.Tan((fieldOfView+c.Widening)/2) * max(1, 1/aspect) * min(1, 2.4/aspect)
	// From high above, depths would be too coarse to keep the streets on top of the ground.
	nearest := max(near, 0.03*(c.Eye[1]-c.Focus[1]))
	lens := mgl32.Perspective(float32(2*math.Atan(half)), float32(aspect), nearest, far)
	turned := lens.Mul4(mgl32.LookAtV(mesh.Vec{}, c.Focus.Sub(c.Eye), mesh.Vec{0, 1, 0}))
	return turned.Mul4(mgl32.Translate3D(-c.Eye[0], -c.Eye[1], -c.Eye[2])), turned.Inv()
}

// Frustum is the four sides of what a matrix shows, facing in.
type Frustum [4]mgl32.Vec4

// FrustumOf returns the frustum of a matrix that takes the world to the screen.
func FrustumOf(toClip mgl32.Mat4) Frustum {
	x, y, _, w := toClip.Rows()
	f := Frustum{w.Add(x), w.Sub(x), w.Add(y), w.Sub(y)}
	for i, side := range f {
		f[i] = side.Mul(1 / side.Vec3().Len())
	}
	return f
}

// SeesBall reports whether any of a ball may be in view.
func (f *Frustum) SeesBall(centre mesh.Vec, radius float64) bool {
	for i := range f {
		if side := &f[i]; side[0]*centre[0]+side[1]*centre[1]+side[2]*centre[2]+side[3] < -float32(radius) {
			return false
		}
	}
	return true
}

// SeesBox reports whether any of a box may be in view.
func (f *Frustum) SeesBox(low, high mesh.Vec) bool {
	for _, side := range f {
		inmost := side[3]
		for axis := range low {
			inmost += max(side[axis]*low[axis], side[axis]*high[axis])
		}
		if inmost < 0 {
			return false
		}
	}
	return true
}
