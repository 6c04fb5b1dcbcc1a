package drawing

import (
	"slices"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// gathering holds a scene's instances as they come, until they are sorted into one store that all the batches share.
type gathering struct {
	places map[batchKey]int32
	added  []added
	sorted []Instance
}

type batchKey struct {
	mesh     *mesh.Mesh
	indices  int32
	material int32
}

type added struct {
	Instance
	material, place int32
}

// Clear empties the batches.
func (s *Scene) Clear() {
	for material := range s.Batches {
		s.Batches[material] = s.Batches[material][:0]
	}
	if s.places == nil {
		s.places = make(map[batchKey]int32, 512)
	}
	clear(s.places)
	s.added = s.added[:0]
}

// Add adds a copy of a mesh, between [Scene.Clear] and [Scene.Finish].
func (s *Scene) Add(material Material, m *mesh.Mesh, in Instance) {
	s.AddPart(material, m, len(m.Indices), in)
}

// AddFixed adds a mesh whose vertices are already in their places in the world.
func (s *Scene) AddFixed(material Material, m *mesh.Mesh) {
	if len(m.Indices) > 0 {
		s.add(material, m, len(m.Indices), &Instance{Pose: mesh.At(0, 0, 0), Dye: palette.White, Exposed: 1}).Fixed = true
	}
}

// AddPart adds a copy of the first indices of a mesh.
func (s *Scene) AddPart(material Material, m *mesh.Mesh, indices int, in Instance) {
	if indices > 0 {
		s.add(material, m, indices, &in)
	}
}

func (s *Scene) add(material Material, m *mesh.Mesh, indices int, in *Instance) *Batch {
	key := batchKey{m, int32(indices), int32(material)}
	place, known := s.places[key]
	if !known {
		place = int32(len(s.Batches[material]))
		s.places[key], s.Batches[material] = place, append(s.Batches[material], Batch{Mesh: m, Indices: indices})
	}
	s.added = append(s.added, added{*in, key.material, place})
	batch := &s.Batches[material][place]
	batch.copies++
	return batch
}

// Finish gives each batch its instances, bent by the wind.
func (s *Scene) Finish() {
	s.sorted = slices.Grow(s.sorted[:0], cap(s.added))
	free := s.sorted
	for material := range s.Batches {
		for i := range s.Batches[material] {
			b := &s.Batches[material][i]
			b.Instances, free = free[:0:b.copies], free[b.copies:b.copies]
		}
	}
	for i := range s.added {
		a := &s.added[i]
		if a.Sway > 0 {
			s.bend(&a.Instance)
		}
		b := &s.Batches[a.material][a.place]
		b.Instances = append(b.Instances, a.Instance)
	}
}
