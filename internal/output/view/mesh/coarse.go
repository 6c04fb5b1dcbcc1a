package mesh

import "slices"

// Either adds the shapes that fine adds, which a coarse mesh has those of plain in place of.
func (b *Builder) Either(fine, plain func()) {
	first := len(b.pieces)
	fine()
	for i := first; i < len(b.pieces); i++ {
		b.pieces[i].fine = true
	}
	first = len(b.pieces)
	plain()
	b.pieces, b.standIns = b.pieces[:first], append(b.standIns, b.pieces[first:]...)
}

// Coarse returns the mesh without the faces that would not be missed from afar: undersides, what is buried,
// and those under a width in metres unless they are tall enough to be holding something up, or shine.
func (b *Builder) Coarse(width float32) *Mesh {
	all := slices.DeleteFunc(slices.Concat(b.standIns, b.pieces), func(p piece) bool { return p.fine })
	for i := range all {
		p := &all[i]
		faces := len(p.faces)
		p.faces = slices.DeleteFunc(slices.Clone(p.faces), func(f face) bool {
			across, height := f.measure()
			slight := !f.colour.Shines() && across < width && (height < 2.4*width || across < width/3)
			return slight && i >= len(b.standIns)
		})
		p.solid = p.solid && len(p.faces) == faces
	}
	kept := Builder{pieces: exposed(all)}
	for i := range kept.pieces {
		p := &kept.pieces[i]
		p.faces = slices.DeleteFunc(p.faces, func(f face) bool { return f.normal()[1] < -0.95 })
	}
	return kept.Mesh()
}

// measure returns the face's area over its longest side, and its height.
func (f face) measure() (across, height float32) {
	var area, longest float32
	low, high := f.corners[0][1], f.corners[0][1]
	for i, corner := range f.corners {
		next := f.corners[(i+1)%len(f.corners)]
		area += corner.Sub(f.corners[0]).Cross(next.Sub(f.corners[0])).Len() / 2
		longest, low, high = max(longest, next.Sub(corner).Len()), min(low, corner[1]), max(high, corner[1])
	}
	return area / longest, high - low
}
