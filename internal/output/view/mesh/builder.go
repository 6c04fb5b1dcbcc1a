package mesh

import (
	"cmp"
	"slices"

	"pedalvale/internal/output/view/palette"
)

// Builder gathers shapes. The zero Builder is empty and ready.
type Builder struct {
	// Materials is for whoever draws a roof or a wall to consult.
	Materials Materials

	pieces []piece
	// standIns take the place of the pieces that are marked fine, when the mesh is coarse.
	standIns []piece
}

// piece is one shape, which appears whole as a building rises.
type piece struct {
	faces []face
	top   float32
	// solid marks a closed, convex shape, and fine one that has a stand-in.
	solid, fine bool
}

type face struct {
	corners []Vec
	colour  palette.Colour
}

// Face adds a flat convex polygon, with its corners anticlockwise from outside.
func (b *Builder) Face(colour palette.Colour, corners ...Vec) {
	b.begin()
	b.face(At(0, 0, 0), colour, corners...)
}

// Sheet adds a flat convex polygon that is seen from both sides.
func (b *Builder) Sheet(pose Pose, colour palette.Colour, corners ...Vec) {
	b.begin()
	b.face(pose, colour, corners...)
	b.face(pose, colour, reversed(corners)...)
}

func reversed(corners []Vec) []Vec {
	corners = slices.Clone(corners)
	slices.Reverse(corners)
	return corners
}

func (b *Builder) begin() { b.pieces = append(b.pieces, piece{top: -1e9}) }

func (b *Builder) face(pose Pose, colour palette.Colour, corners ...Vec) {
	p := &b.pieces[len(b.pieces)-1]
	placed := make([]Vec, len(corners))
	for i, corner := range corners {
		placed[i] = pose.Apply(corner)
		p.top = max(p.top, placed[i][1])
	}
	// The tip of a cone repeats a corner.
	if placed = slices.Compact(placed); placed[0] == placed[len(placed)-1] {
		placed = placed[:len(placed)-1]
	}
	if len(placed) >= 3 {
		p.faces = append(p.faces, face{placed, colour})
	}
}

// CutAbove removes the shapes that reach above a height.
func (b *Builder) CutAbove(height float64) {
	above := func(p piece) bool { return float64(p.top) > height }
	b.pieces, b.standIns = slices.DeleteFunc(b.pieces, above), slices.DeleteFunc(b.standIns, above)
}

// Mesh returns the shapes as one mesh.
func (b *Builder) Mesh() *Mesh {
	m, _ := b.Staged()
	return m
}

// Staged returns the mesh with its shapes ordered from the ground up, and the
// number of indices drawn after each shape, so that it can be shown part built.
func (b *Builder) Staged() (m *Mesh, stages []int) {
	slices.SortStableFunc(b.pieces, func(p, q piece) int { return cmp.Compare(p.top, q.top) })
	w := welder{mesh: new(Mesh), byPlace: map[Vec]uint32{}}
	for _, p := range b.pieces {
		for _, f := range p.faces {
			w.add(f)
		}
		stages = append(stages, len(w.mesh.Indices))
	}
	return w.mesh, stages
}

// welder gives each face one vertex of its own, for its normal and colour, and
// shares the rest. That is a third of the vertices, which a software renderer feels.
type welder struct {
	mesh    *Mesh
	byPlace map[Vec]uint32
	owned   []bool
}

func (w *welder) add(f face) {
	indices := make([]uint32, len(f.corners))
	for i, corner := range f.corners {
		index, known := w.byPlace[corner]
		if !known {
			index = w.vertex(corner)
		}
		indices[i] = index
	}
	own := slices.IndexFunc(indices, func(i uint32) bool { return !w.owned[i] })
	if own < 0 {
		own, indices[0] = 0, w.vertex(f.corners[0])
	}
	w.owned[indices[own]] = true
	w.mesh.Vertices[indices[own]] = Vertex{f.corners[own], Normal(f.corners[0], f.corners[1], f.corners[2]), f.colour}
	for i := 1; i < len(indices)-1; i++ {
		w.mesh.Indices = append(w.mesh.Indices, indices[(own+i)%len(indices)], indices[(own+i+1)%len(indices)], indices[own])
	}
}

func (w *welder) vertex(at Vec) uint32 {
	index := uint32(len(w.owned))
	w.mesh.Vertices = append(w.mesh.Vertices, Vertex{At: at, Normal: [4]int8{1: 127}})
	w.owned, w.byPlace[at] = append(w.owned, false), index
	return index
}
