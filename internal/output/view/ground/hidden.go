package ground

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
)

// A software renderer takes nearly as long over a triangle that is covered as over one that is seen, so a patch leaves out what it can.

// isHidden reports whether a piece of a coat lies wholly under the higher coats of the cobbled streets.
func (p *lanePainter) isHidden(coat int, piece []geom.Vec2) bool {
	const margin = 0.1
	if !p.town.isCobbled || p.step > coarsestNear || coat >= rutCoat {
		return false
	}
	covered := -margin
	if coat < pavementCoat {
		covered += PavementWidth
	}
	for i, corner := range piece {
		// The middle of each side is tried too, since a side may cut the corner of a junction.
		side := corner.Lerp(piece[(i+1)%len(piece)], 0.5)
		if p.town.fromCobbles(corner) > covered || p.town.fromCobbles(side) > covered {
			return false
		}
	}
	return true
}

// bareGround returns the indices of the patch's own triangles and skirts, without those that are paved over.
func (p *lanePainter) bareGround() (indices []uint32) {
	const groundCoat = 0
	inLattice := 6 * p.squares * p.squares
	for triangle := range slices.Chunk(p.mesh.Indices[:inLattice], 3) {
		var corners [3]geom.Vec2
		for i, index := range triangle {
			corners[i] = mesh.Under(p.mesh.Vertices[index].At)
		}
		if !p.isHidden(groundCoat, corners[:]) {
			indices = append(indices, triangle...)
		}
	}
	return append(indices, p.mesh.Indices[inLattice:]...)
}

// Trimming is the fine detail of one quarter of a patch, which is worth drawing only when it is near and in view.
type Trimming struct {
	Mesh      *mesh.Mesh
	Low, High mesh.Vec
}

func (p *lanePainter) trimmings(indices []uint32) (all []Trimming) {
	var quarters [2][2][]uint32
	for triangle := range slices.Chunk(indices, 3) {
		at := mesh.Under(p.mesh.Vertices[triangle[0]].At).Sub(p.first.Centre()).Scale(2 / p.side())
		quarter := &quarters[min(int(at.X), 1)][min(int(at.Z), 1)]
		*quarter = append(*quarter, triangle...)
	}
	for _, quarter := range slices.Concat(quarters[0][:], quarters[1][:]) {
		if len(quarter) > 0 {
			t := Trimming{Mesh: p.mesh.Only(quarter)}
			t.Low, t.High = t.Mesh.Bounds()
			all = append(all, t)
		}
	}
	return all
}
