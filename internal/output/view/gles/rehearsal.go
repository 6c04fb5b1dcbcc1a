//go:build cgo

package gles

import (
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
)

// rehearse draws nothing in every material, with and without shadows. Drivers finish compiling a
// shader only when it is first drawn with, which would stall a ride at its first water, or at dusk.
func (r *Renderer) rehearse(width, height int, like drawing.Scene, overlay *drawing.Overlay) {
	nothing := drawing.Batch{Mesh: &mesh.Mesh{Vertices: make([]mesh.Vertex, 1), Indices: make([]uint32, 3)}, Indices: 3, Instances: make([]drawing.Instance, 1)}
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
