//go:build cgo

package gles

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
)

// rehearse draws nothing in every material, with and without shadows. Drivers finish compiling a
// shader only when it is first drawn with, which would stall a ride at its first water, or at dusk.
func (r *Renderer) rehearse(width, height int, like drawing.Scene, overlay *drawing.Overlay) {
	for _, shadows := range [...]float32{1, 0} {
		like.Light.Shadows = shadows
		for material := range like.Batches {
			like.Batches[material] = emptyBatches(&like)
		}
		r.Prepare(&like)
		r.Draw(width, height, &like, overlay)
	}
}

// emptyBatches draw a new mesh that has no area, once from the pool and several times by itself.
// Mesa lays a mesh out anew once it has been pointed at its copies four times, and compiles a shader for each layout.
func emptyBatches(scene *drawing.Scene) []drawing.Batch {
	const drawsApart = 6
	// A triangle that reaches behind the eye passes the sieve.
	ahead := scene.FromClip.Mul4x1(mgl32.Vec4{0, 0, 0, 1}).Vec3().Normalize().Mul(100)
	sliver := &mesh.Mesh{Vertices: []mesh.Vertex{{At: scene.Eye}, {At: scene.Eye.Add(ahead)}}, Indices: []uint32{0, 1, 1}}
	pooled := drawing.Batch{Mesh: sliver, Indices: 3, Instances: []drawing.Instance{{Pose: mesh.At(0, 0, 0)}}}
	apart := pooled
	apart.Fixed = true
	return append(slices.Repeat([]drawing.Batch{apart}, drawsApart), pooled)
}
