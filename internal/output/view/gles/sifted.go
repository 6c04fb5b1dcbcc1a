//go:build cgo

package gles

import (
	"sync"
	"unsafe"

	gl "github.com/go-gl/gl/v3.1/gles2"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/sieve"
)

// siftedStore draws what a sieve has kept, with one call for each material. That saves a software
// renderer more than it costs, but a graphics processor drops hidden triangles sooner by itself.
type siftedStore struct {
	sieve.Sieve
	arrays, corners, indices [drawing.Materials]uint32

	scene   *drawing.Scene
	sifting sync.WaitGroup
	// sift is made once, so that a frame allocates nothing.
	sift func()
}

func newSiftedStore() *siftedStore {
	s := new(siftedStore)
	s.sift = func() {
		s.Sift(s.scene)
		s.sifting.Done()
	}
	for material := range drawing.Materials {
		if !sieve.Takes(material) {
			continue
		}
		s.arrays[material], s.corners[material], s.indices[material] = generate(gl.GenVertexArrays), generate(gl.GenBuffers), generate(gl.GenBuffers)
		gl.BindVertexArray(s.arrays[material])
		gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, s.indices[material])
		gl.BindBuffer(gl.ARRAY_BUFFER, s.corners[material])
		var c sieve.Corner
		pointAtVertices(int32(unsafe.Sizeof(c)))
		pointAtInstances(int32(unsafe.Sizeof(c)), unsafe.Offsetof(c.Instance), 2)
		for attribute := range uint32(traitsAttribute + 1) {
			gl.EnableVertexAttribArray(attribute)
		}
	}
	return s
}

// start sifts a scene on another goroutine, until [siftedStore.await].
func (s *siftedStore) start(scene *drawing.Scene) {
	s.scene = scene
	s.sifting.Add(1)
	go s.sift()
}

func (s *siftedStore) await() *sieve.Sieve {
	gl.Flush() // so that the renderer's threads have work meanwhile
	s.sifting.Wait()
	return &s.Sieve
}

func (s *siftedStore) draw(material drawing.Material, program uint32, drawn *tally) {
	kept := &s.Kept[material]
	if len(kept.Indices) == 0 {
		return
	}
	gl.UseProgram(program)
	gl.BindVertexArray(s.arrays[material])
	gl.BindBuffer(gl.ARRAY_BUFFER, s.corners[material])
	gl.BufferData(gl.ARRAY_BUFFER, byteSize(kept.Corners), start(kept.Corners), gl.STREAM_DRAW)
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, byteSize(kept.Indices), start(kept.Indices), gl.STREAM_DRAW)
	drawIndices(0, len(kept.Indices), drawn)
}
