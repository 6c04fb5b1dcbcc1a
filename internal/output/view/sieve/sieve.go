// Package sieve finds the triangles of a scene that may be seen. In a town that is about one in
// five, and a software renderer takes nearly as long over one that is hidden as over one that shows.
//
// It sweeps from the eye to the horizon in thin slices, and keeps a bit for each pixel that is covered.
// A triangle is tested in the slice where it begins, and covers its pixels once the sweep has passed its end.
// So a triangle is dropped only if nearer ones hide all of it, and the picture is the same as without the sieve.
package sieve

import (
	"image"
	"slices"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
)

// Takes reports whether the sieve deals with a material. Those are opaque, and are drawn where their poses put them.
// What is Solid is near and mostly seen, so it is left for a renderer to get on with meanwhile.
func Takes(m drawing.Material) bool {
	return m > drawing.Solid && m < drawing.Lettering && m != drawing.Paving
}

// Corner is a vertex with the copy that it belongs to.
type Corner struct {
	mesh.Vertex
	drawing.Instance
}

// Kept is the triangles of one material that may be seen, with the nearest copies first.
type Kept struct {
	Corners []Corner
	Indices []uint32
}

// Sieve holds the storage of one frame's work, and uses it again for the next. The zero value is ready.
type Sieve struct {
	Kept [drawing.Materials]Kept

	cover  cover
	slices [sliceCount]slice
	// copies are those whose boxes are on the screen, and opened the places among them of those that were not wholly hidden.
	copies    []meshCopy
	opened    []int32
	triangles []triangle
	// points and moved have an entry for each vertex of the mesh in hand.
	points []point
	moved  []uint32
}

// slice lists, by their places in the sieve, the copies and triangles that begin in it, and the triangles that ended in the one before.
type slice struct{ copies, beginning, passed []int32 }

type meshCopy struct {
	batch    *drawing.Batch
	instance *drawing.Instance
	material drawing.Material
	lens     lens
	box      image.Rectangle
	// Its triangles in the sieve are those from first to before end.
	first, end int32
}

type triangle struct {
	outline
	// index is the place of its first corner in the mesh's indices.
	index     int32
	lastSlice uint16
	isKept    bool
}

// Begin starts on a picture of a size in pixels.
func (s *Sieve) Begin(width, height int) { s.cover.reset(image.Pt(width, height)) }

// Cover notes a triangle of the overlay that hides all that is behind it.
func (s *Sieve) Cover(corners []drawing.Corner) {
	var o outline
	for i := range o {
		o[i] = placeOf(corners[i].X, corners[i].Y)
	}
	s.cover.fill(o)
}

// Sift fills Kept from a scene.
func (s *Sieve) Sift(scene *drawing.Scene) {
	s.placeCopies(scene)
	s.opened, s.triangles = s.opened[:0], s.triangles[:0]
	for at := range s.slices {
		s.sweep(at)
	}
	for material := range s.Kept {
		s.Kept[material].Corners, s.Kept[material].Indices = s.Kept[material].Corners[:0], s.Kept[material].Indices[:0]
	}
	for _, i := range s.opened {
		s.keep(&s.copies[i])
	}
}

// CoversSquare reports whether what was sifted covers a square of a grid over the picture, counted from the top left.
func (s *Sieve) CoversSquare(column, row, columns, rows int) bool {
	corner := func(column, row int) place {
		return placeOf(float32(column*s.cover.size.X)/float32(columns), float32(row*s.cover.size.Y)/float32(rows))
	}
	return s.cover.hasAll(extent{corner(column, row), corner(column+1, row+1)}.pixelsRound(s.cover.size))
}

func (s *Sieve) placeCopies(scene *drawing.Scene) {
	s.copies = s.copies[:0]
	screen := lensOf(scene.ToClip, s.cover.size)
	for material := range drawing.Materials {
		if !Takes(material) {
			continue
		}
		for b := range scene.Batches[material] {
			batch := &scene.Batches[material][b]
			low, high := batch.Mesh.Bounds()
			for i := range batch.Instances {
				instance := &batch.Instances[i]
				posed := screen.behind(&instance.Pose)
				box, firstSlice := posed.frame(low, high)
				if box.Empty() {
					continue
				}
				begins := &s.slices[firstSlice]
				begins.copies = append(begins.copies, int32(len(s.copies)))
				s.copies = append(s.copies, meshCopy{batch: batch, instance: instance, material: material, lens: posed, box: box})
			}
		}
	}
}

// sweep works through one slice, and empties it.
func (s *Sieve) sweep(at int) {
	here := &s.slices[at]
	for _, i := range here.passed {
		s.cover.fill(s.triangles[i].outline)
	}
	for _, i := range here.copies {
		if c := &s.copies[i]; !s.cover.hasAll(c.box) {
			s.opened = append(s.opened, i)
			s.open(c, at)
		}
	}
	for _, i := range here.beginning {
		t := &s.triangles[i]
		seen := t.extent()
		t.isKept = seen.hasPixel() && !s.cover.hasAll(seen.pixelsRound(s.cover.size))
		if next := max(at, int(t.lastSlice)) + 1; t.isKept && next < sliceCount {
			s.slices[next].passed = append(s.slices[next].passed, i)
		}
	}
	*here = slice{here.copies[:0], here.beginning[:0], here.passed[:0]}
}

// open puts a copy's triangles that face the eye and are on the screen into the slices where they begin.
func (s *Sieve) open(c *meshCopy, firstSlice int) {
	m := c.batch.Mesh
	points := slices.Grow(s.points[:0], len(m.Vertices))[:len(m.Vertices)]
	s.points = points
	c.lens.project(points, m.Vertices)
	c.first = int32(len(s.triangles))
	for i, indices := 0, m.Indices[:c.batch.Indices]; i+2 < len(indices); i += 3 {
		p, q, r := &points[indices[i]], &points[indices[i+1]], &points[indices[i+2]]
		switch {
		case p.outside&q.outside&r.outside != 0:
		case (p.outside|q.outside|r.outside)&tooNear != 0: // it has no outline until GL has cut it
			s.triangles = append(s.triangles, triangle{index: int32(i), isKept: true})
		case isAnticlockwise(p.place, q.place, r.place):
			begins := &s.slices[max(firstSlice, int(min(p.slice, q.slice, r.slice)))]
			begins.beginning = append(begins.beginning, int32(len(s.triangles)))
			s.triangles = append(s.triangles, triangle{outline: outline{p.place, q.place, r.place}, index: int32(i), lastSlice: max(p.slice, q.slice, r.slice)})
		}
	}
	c.end = int32(len(s.triangles))
}

// keep adds what is left of a copy to its material's triangles, in the mesh's own order.
func (s *Sieve) keep(c *meshCopy) {
	m, kept := c.batch.Mesh, &s.Kept[c.material]
	// Each is one more than the vertex's place among those that are kept, or 0.
	s.moved = append(s.moved[:0], make([]uint32, len(m.Vertices))...)
	for i := c.first; i < c.end; i++ {
		t := &s.triangles[i]
		if !t.isKept {
			continue
		}
		for _, index := range m.Indices[t.index : t.index+3] {
			if s.moved[index] == 0 {
				kept.Corners = append(kept.Corners, Corner{m.Vertices[index], *c.instance})
				s.moved[index] = uint32(len(kept.Corners))
			}
			kept.Indices = append(kept.Indices, s.moved[index]-1)
		}
	}
}
