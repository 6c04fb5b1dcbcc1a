//go:build cgo

package gles

import (
	"unsafe"

	gl "github.com/go-gl/gl/v3.1/gles2"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/sieve"
)

// The attributes, as placed.glsl numbers them.
const (
	positionAttribute = iota
	facingAttribute
	colourAttribute
	poseAttribute // and the next two
	dyeAttribute  = iota + 2
	traitsAttribute
)

// idleFrames is how long a mesh that is not drawn stays with GL.
const idleFrames = 240

// meshStore copies meshes to GL as they are first drawn, and drops those that no longer are.
type meshStore struct {
	stored map[*mesh.Mesh]*storedMesh
	pool   pool
	frame  int
	// gathered is all the frame's copies, and buffer the same in GL. Each of calls draws some of them.
	gathered []placement
	buffer   uint32
	calls    [drawing.Materials][]call
	tally
}

// placement is a copy of a mesh or, in the pool, of some corners from a first.
type placement struct {
	drawing.Instance
	first, corners float32
}

// call draws copies of the first indices of a mesh, or of the pool if that is nil.
type call struct {
	mesh                   *mesh.Mesh
	indices, first, copies int
}

// tally counts the draw calls of a frame.
type tally struct{ calls, triangles int }

func (t *tally) count(corners int) { t.calls, t.triangles = t.calls+1, t.triangles+corners/3 }

type storedMesh struct {
	array, vertices, indices uint32
	lastDrawn                int
}

// gather lays a scene's instances end to end, and lists the calls that will draw them. If it is sifted, they leave out what the sieve takes.
func (s *meshStore) gather(scene *drawing.Scene, pooled, sifted bool) {
	s.pool.makeRoom()
	s.gathered = s.gathered[:0]
	for material, batches := range scene.Batches {
		if sifted && sieve.Takes(drawing.Material(material)) {
			batches = nil
		}
		calls, first := s.calls[material][:0], len(s.gathered)
		for i := range batches {
			taken := false
			if pooled && isPoolable(drawing.Material(material)) {
				s.gathered, taken = s.pool.take(s.gathered, &batches[i])
			}
			if !taken { // first is the batch's place until its copies are laid
				calls = append(calls, call{batches[i].Mesh, batches[i].Indices, i, len(batches[i].Instances)})
			}
		}
		pool := call{nil, spanCorners, first, len(s.gathered) - first}
		for i := range calls {
			copies := batches[calls[i].first].Instances
			calls[i].first = len(s.gathered)
			for j := range copies {
				s.gathered = append(s.gathered, placement{Instance: copies[j]})
			}
		}
		if pool.copies > 0 {
			calls = append(calls, pool)
		}
		s.calls[material] = calls
	}
}

// begin sends what was gathered to GL.
func (s *meshStore) begin() {
	if s.frame++; s.frame%(idleFrames/8) == 0 {
		s.dropIdle()
	}
	s.pool.send()
	gl.BindBuffer(gl.ARRAY_BUFFER, s.buffer)
	gl.BufferData(gl.ARRAY_BUFFER, byteSize(s.gathered), start(s.gathered), gl.STREAM_DRAW)
}

func (s *meshStore) dropIdle() {
	for m, stored := range s.stored {
		if s.frame-stored.lastDrawn > idleFrames {
			gl.DeleteVertexArrays(1, &stored.array)
			gl.DeleteBuffers(1, &stored.vertices)
			gl.DeleteBuffers(1, &stored.indices)
			delete(s.stored, m)
		}
	}
}

// draw draws all that is of one material, with its two programs.
func (s *meshStore) draw(material drawing.Material, batched, pooled uint32) {
	for i, c := range s.calls[material] {
		s.count(c.indices * c.copies)
		if c.mesh == nil {
			gl.UseProgram(pooled)
			gl.BindVertexArray(s.pool.array)
			s.pointAt(c.first)
			gl.DrawArraysInstanced(gl.TRIANGLES, 0, int32(c.indices), int32(c.copies))
			continue
		}
		if i == 0 {
			gl.UseProgram(batched)
		}
		s.bind(c.mesh)
		s.pointAt(c.first)
		gl.DrawElementsInstanced(gl.TRIANGLES, int32(c.indices), gl.UNSIGNED_INT, nil, int32(c.copies))
	}
}

// pointAt moves the pointers, since ES 3.0 cannot start a draw at any instance but the first.
func (s *meshStore) pointAt(first int) {
	const size = unsafe.Sizeof(placement{})
	gl.BindBuffer(gl.ARRAY_BUFFER, s.buffer)
	pointAtInstances(int32(size), uintptr(first)*size, 4)
}

// pointAtInstances has the attributes of a copy read from a place in the bound buffer. The traits are so many numbers from its Sway on.
func pointAtInstances(stride int32, at uintptr, traits int32) {
	var in drawing.Instance
	for row := range uint32(len(in.Pose)) {
		gl.VertexAttribPointerWithOffset(poseAttribute+row, 4, gl.FLOAT, false, stride, at+uintptr(row)*unsafe.Sizeof(in.Pose[0]))
	}
	gl.VertexAttribPointerWithOffset(dyeAttribute, 4, gl.UNSIGNED_BYTE, true, stride, at+unsafe.Offsetof(in.Dye))
	gl.VertexAttribPointerWithOffset(traitsAttribute, traits, gl.FLOAT, false, stride, at+unsafe.Offsetof(in.Sway))
}

func pointAtVertices(stride int32) {
	var v mesh.Vertex
	gl.VertexAttribPointerWithOffset(positionAttribute, 3, gl.FLOAT, false, stride, unsafe.Offsetof(v.At))
	gl.VertexAttribPointerWithOffset(facingAttribute, 4, gl.BYTE, true, stride, unsafe.Offsetof(v.Normal))
	gl.VertexAttribPointerWithOffset(colourAttribute, 4, gl.UNSIGNED_BYTE, true, stride, unsafe.Offsetof(v.Colour))
}

func enablePlacement() {
	for attribute := uint32(poseAttribute); attribute <= traitsAttribute; attribute++ {
		gl.EnableVertexAttribArray(attribute)
		gl.VertexAttribDivisor(attribute, 1)
	}
}

func (s *meshStore) bind(m *mesh.Mesh) {
	stored := s.stored[m]
	if stored == nil {
		stored = store(m)
		s.stored[m] = stored
	}
	stored.lastDrawn = s.frame
	gl.BindVertexArray(stored.array)
}

func store(m *mesh.Mesh) *storedMesh {
	stored := &storedMesh{array: generate(gl.GenVertexArrays), vertices: generate(gl.GenBuffers), indices: generate(gl.GenBuffers)}
	gl.BindVertexArray(stored.array)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, stored.indices)
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, byteSize(m.Indices), start(m.Indices), gl.STATIC_DRAW)
	gl.BindBuffer(gl.ARRAY_BUFFER, stored.vertices)
	gl.BufferData(gl.ARRAY_BUFFER, byteSize(m.Vertices), start(m.Vertices), gl.STATIC_DRAW)

	pointAtVertices(int32(unsafe.Sizeof(mesh.Vertex{})))
	for attribute := range uint32(poseAttribute) {
		gl.EnableVertexAttribArray(attribute)
	}
	enablePlacement()
	return stored
}
