package mesh

import "slices"

// Skin returns the shapes as one mesh, without the faces that lie inside another shape or against it.
// It looks the same when whole, and a software renderer has far fewer pixels to fill.
func (b *Builder) Skin() *Mesh { return (&Builder{pieces: exposed(b.pieces)}).Mesh() }

// hull is a convex shape: a point is inside if it is behind every plane.
type hull []plane

type plane struct {
	normal Vec
	offset float32
}

func exposed(pieces []piece) []piece {
	var hulls []hull
	for _, p := range pieces {
		if p.solid {
			hulls = append(hulls, hullOf(p))
		}
	}
	pieces = slices.Clone(pieces)
	for i := range pieces {
		pieces[i].faces = slices.DeleteFunc(slices.Clone(pieces[i].faces), func(f face) bool {
			const hair = 0.004
			out := f.normal().Mul(hair)
			return slices.ContainsFunc(hulls, func(h hull) bool { return h.holds(f.corners, out, hair/4) })
		})
	}
	return pieces
}

func hullOf(p piece) (h hull) {
	for _, f := range p.faces {
		normal := f.normal()
		h = append(h, plane{normal, normal.Dot(f.corners[0])})
	}
	return h
}

// holds reports whether some points, all moved one way, are inside or within a tolerance of it.
func (h hull) holds(points []Vec, moved Vec, tolerance float32) bool {
	for _, point := range points {
		point = point.Add(moved)
		for i := range h {
			if h[i].normal.Dot(point) > h[i].offset+tolerance {
				return false
			}
		}
	}
	return true
}

func (f face) normal() Vec {
	normal := f.corners[1].Sub(f.corners[0]).Cross(f.corners[2].Sub(f.corners[0]))
	return normal.Mul(1 / max(normal.Len(), 1e-12))
}
