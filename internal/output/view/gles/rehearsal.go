//go:build cgo

package gles

import (
	"github.com/go-gl/mathgl/mgl32"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
)

// rehearse draws nothing in every material, with and without shadows. Drivers finish compiling a
// shader only when it is first drawn with, which would stall a ride at its first water, or at dusk.
func (r *Renderer) rehearse(width, height int, like drawing.Scene, overlay *drawing.Overlay) {
	// A triangle that reaches behind the eye passes the sieve, and this one has no area.
	sliver := &mesh.Mesh{Vertices: []mesh.Vertex{{At: like.Eye}, {At: like.Eye.Add(like.FromClip.Mul4x1(mgl32.Vec4{0, 0, 0, 1}).Vec3().Normalize().Mul(100))}}, Indices: []uint32{0, 1, 1}}
	nothing := drawing.Batch{Mesh: sliver, Indices: 3, Instances: []drawing.Instance{{Pose: mesh.At(0, 0, 0)}}}
	unpooled := nothing
	unpooled.Fixed = true
	for material := range like.Batches {
		like.Batches[material] = []drawing.Batch{nothing, unpooled}
	}
	for _, shadows := range [...]float32{1, 0} {
		like.Light.Shadows = shadows
		r.Prepare(&like)
		r.Draw(width, height, &like, overlay)
	}
}
