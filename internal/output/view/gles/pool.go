//go:build cgo

package gles

import (
	"slices"

	gl "github.com/go-gl/gl/v3.1/gles2"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

const (
	// The pool holds poolWidth by poolHeight corners.
	poolWidth, poolHeight = 1024, 384
	// spanCorners is how many a copy draws. A larger mesh takes several copies.
	spanCorners = 96
	// mostSpans is the size of the largest batch that is not worth a call of its own.
	mostSpans = 256
)

// pool keeps the corners of many meshes in two textures, from which one call can draw
// any mix of them. That costs a vertex for every corner, so it suits a graphics processor.
type pool struct {
	firsts  map[*mesh.Mesh]int
	places  []pooledPlace
	colours []palette.Colour
	sent    int // how many of them GL has
	full    bool

	array uint32
}

type pooledPlace struct {
	at     mesh.Vec
	normal [4]int8
}

func isPoolable(m drawing.Material) bool {
	return m == drawing.Caster || m == drawing.Solid || m == drawing.Distant || m == drawing.Paving
}

// makeRoom starts afresh if the last frame did not fit, which drops the meshes that are no longer drawn.
func (p *pool) makeRoom() {
	if p.full {
		clear(p.firsts)
		p.places, p.colours, p.sent, p.full = p.places[:0], p.colours[:0], 0, false
	}
}

// take appends the copies that draw a batch, and reports false if the batch is better drawn alone.
func (p *pool) take(copies []placement, b *drawing.Batch) (_ []placement, taken bool) {
	if b.Fixed || len(b.Instances)*((b.Indices+spanCorners-1)/spanCorners) > mostSpans {
		return copies, false
	}
	first, held := p.hold(b.Mesh)
	if !held {
		return copies, false
	}
	for i := range b.Instances {
		for from := 0; from < b.Indices; from += spanCorners {
			copies = append(copies, placement{b.Instances[i], float32(first + from), float32(min(spanCorners, b.Indices-from))})
		}
	}
	return copies, true
}

func (p *pool) hold(m *mesh.Mesh) (first int, held bool) {
	if first, held = p.firsts[m]; held {
		return first, true
	}
	if first = len(p.places); first+len(m.Indices) > poolWidth*poolHeight {
		p.full = true
		return 0, false
	}
	for _, i := range m.Indices {
		v := &m.Vertices[i]
		p.places, p.colours = append(p.places, pooledPlace{v.At, v.Normal}), append(p.colours, v.Colour)
	}
	p.firsts[m] = first
	return first, true
}

// send gives GL the rows that have grown.
func (p *pool) send() {
	if p.sent == len(p.places) {
		return
	}
	if p.array == 0 {
		p.array = generate(gl.GenVertexArrays)
		gl.BindVertexArray(p.array)
		enablePlacement()
		bindTable(poolPlacesUnit, gl.RGBA32UI)
		bindTable(poolColoursUnit, gl.RGBA8)
	}
	top, bottom := p.sent/poolWidth, (len(p.places)+poolWidth-1)/poolWidth
	// GL reads whole rows, so the storage must reach to the end of the last.
	p.places, p.colours, p.sent = slices.Grow(p.places, poolWidth), slices.Grow(p.colours, poolWidth), len(p.places)
	gl.ActiveTexture(gl.TEXTURE0 + poolPlacesUnit)
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(top), poolWidth, int32(bottom-top), gl.RGBA_INTEGER, gl.UNSIGNED_INT, start(p.places[top*poolWidth:]))
	gl.ActiveTexture(gl.TEXTURE0 + poolColoursUnit)
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(top), poolWidth, int32(bottom-top), gl.RGBA, gl.UNSIGNED_BYTE, start(p.colours[top*poolWidth:]))
}

// bindTable leaves a texture of the pool's size, which is never filtered, bound to a unit.
func bindTable(unit, format uint32) {
	newTexture(unit, format, poolWidth, poolHeight, 1)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
}
