// Package mesh is the kit of shapes that every model is made from.
package mesh

import (
	"math"

	"pedalvale/internal/output/view/palette"
)

// Vertex is a corner as a back end stores it.
type Vertex struct {
	At Vec
	// Normal is scaled to 127. Its fourth part is the relief, which brightens or darkens the corner.
	Normal [4]int8
	Colour palette.Colour
}

// Mesh is flat-shaded triangles, anticlockwise from outside. A triangle takes
// its normal and colour from its last vertex, so faces can share the others.
// A Mesh must not change once it has been drawn.
type Mesh struct {
	Vertices []Vertex
	Indices  []uint32

	// low and high bound the first so many vertices.
	low, high Vec
	bounded   int
}

// Normal returns the normal of a triangle, as a [Vertex] holds it.
func Normal(a, b, c Vec) [4]int8 { return pack(b.Sub(a).Cross(c.Sub(a))) }

func pack(direction Vec) [4]int8 {
	length := direction.Len()
	if length == 0 {
		return [4]int8{1: 127}
	}
	n := direction.Mul(127 / length)
	return [4]int8{int8(n[0]), int8(n[1]), int8(n[2])}
}

// Append adds a copy of other, posed and dyed.
func (m *Mesh) Append(other *Mesh, pose Pose, dye palette.Colour) {
	first := uint32(len(m.Vertices))
	for _, v := range other.Vertices {
		normal := pose.Apply(Vec{float32(v.Normal[0]), float32(v.Normal[1]), float32(v.Normal[2])}).Sub(pose.Origin())
		placed := Vertex{pose.Apply(v.At), pack(normal), v.Colour.Dye(dye)}
		placed.Normal[3] = v.Normal[3]
		m.Vertices = append(m.Vertices, placed)
	}
	for _, i := range other.Indices {
		m.Indices = append(m.Indices, first+i)
	}
}

// Only returns a mesh of some of the triangles, which has just the vertices that they use.
func (m *Mesh) Only(indices []uint32) *Mesh {
	part := &Mesh{Indices: make([]uint32, len(indices))}
	moved := make([]uint32, len(m.Vertices)) // one more than each one's new index
	for i, index := range indices {
		if moved[index] == 0 {
			part.Vertices = append(part.Vertices, m.Vertices[index])
			moved[index] = uint32(len(part.Vertices))
		}
		part.Indices[i] = moved[index] - 1
	}
	return part
}

// Relieve gives each corner a relief from -1 to 1, which is blended across its faces, and returns the mesh.
func (m *Mesh) Relieve(relief func(at Vec) float64) *Mesh {
	for i := range m.Vertices {
		m.Vertices[i].Normal[3] = int8(127 * min(max(relief(m.Vertices[i].At), -1), 1))
	}
	return m
}

// Bounds returns the corners of the box round the mesh. It measures each vertex only once, so none may move afterwards.
func (m *Mesh) Bounds() (low, high Vec) {
	if m.bounded == 0 {
		m.low, m.high = V(math.Inf(1), math.Inf(1), math.Inf(1)), V(math.Inf(-1), math.Inf(-1), math.Inf(-1))
	}
	for ; m.bounded < len(m.Vertices); m.bounded++ {
		for axis, at := range m.Vertices[m.bounded].At {
			m.low[axis], m.high[axis] = min(m.low[axis], at), max(m.high[axis], at)
		}
	}
	return m.low, m.high
}
