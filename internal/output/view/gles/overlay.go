//go:build cgo

package gles

import (
	"unsafe"

	gl "github.com/go-gl/gl/v3.1/gles2"

	"pedalvale/internal/output/view/drawing"
)

const (
	// mostLayered is how many triangles can each have a depth of their own, all less than overlayDepth.
	mostLayered  = 32768
	overlayDepth = 1.0 / 127
)

// overlayPass draws the flat triangles of the HUD. Where the scene shares their depths, the opaque
// ones go first, so that a software renderer shades nothing that a card covers.
type overlayPass struct {
	textured, opaque       overlayProgram
	array, buffer, indices uint32
	textures               textures
	// order has the corners of the other triangles, run by run up to each of ends, and then the opaque ones from front to back.
	order []uint32
	ends  []int
}

type overlayProgram struct {
	name     uint32
	perPixel int32
}

func newOverlayPass() (p *overlayPass, err error) {
	p = &overlayPass{array: generate(gl.GenVertexArrays), buffer: generate(gl.GenBuffers), indices: generate(gl.GenBuffers), textures: textures{}}
	for kind, program := range map[string]*overlayProgram{"TEXTURED": &p.textured, "OPAQUE": &p.opaque} {
		if program.name, err = link("overlay", kind); err != nil {
			return nil, err
		}
		program.perPixel = uniform(program.name, "perPixel")
	}
	var c drawing.Corner
	gl.BindVertexArray(p.array)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, p.indices)
	gl.BindBuffer(gl.ARRAY_BUFFER, p.buffer)
	gl.EnableVertexAttribArray(0)
	gl.VertexAttribPointerWithOffset(0, 4, gl.FLOAT, false, int32(unsafe.Sizeof(c)), 0)
	gl.EnableVertexAttribArray(1)
	gl.VertexAttribPointerWithOffset(1, 4, gl.UNSIGNED_BYTE, true, int32(unsafe.Sizeof(c)), unsafe.Offsetof(c.Colour))
	return p, nil
}

// arrange puts an overlay's triangles in order. Unless it is layered, none of it counts as opaque.
func (p *overlayPass) arrange(o *drawing.Overlay, layered bool) {
	layered = layered && len(o.Corners) < 3*mostLayered
	p.order, p.ends = p.order[:0], p.ends[:0]
	i := 0
	for _, run := range o.Runs {
		for end := i + run.Corners; i < end; i += 3 {
			if !layered || !isOpaque(run.Texture, o.Corners[i:i+3]) {
				p.order = append(p.order, uint32(i), uint32(i+1), uint32(i+2))
			}
		}
		p.ends = append(p.ends, len(p.order))
	}
	// What was passed over is opaque.
	for next := len(p.order) - 3; i > 0; {
		if i -= 3; next >= 0 && p.order[next] == uint32(i) {
			next -= 3
		} else {
			p.order = append(p.order, uint32(i), uint32(i+1), uint32(i+2))
		}
	}
}

func (p *overlayPass) send(o *drawing.Overlay) {
	gl.BindVertexArray(p.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, p.buffer)
	gl.BufferData(gl.ARRAY_BUFFER, byteSize(o.Corners), start(o.Corners), gl.STREAM_DRAW)
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, byteSize(p.order), start(p.order), gl.STREAM_DRAW)
}

// isOpaque reports whether a triangle is all of its tint, which hides what is behind.
func isOpaque(t *drawing.Texture, corners []drawing.Corner) bool {
	c := corners[2]
	if t.Channels != 1 || c.Colour.A != 255 || corners[0].U != c.U || corners[1].U != c.U || corners[0].V != c.V || corners[1].V != c.V {
		return false
	}
	// The spot is a blend of the four pixels round it.
	x, y := int(c.U-0.5), int(c.V-0.5)
	if x < 0 || y < 0 || x+1 >= t.Width || y+1 >= t.Height {
		return false
	}
	above, below := t.Pixels[y*t.Width+x:], t.Pixels[(y+1)*t.Width+x:]
	return above[0]&above[1]&below[0]&below[1] == 255
}

// firstOpaque returns the place in order where the opaque triangles begin.
func (p *overlayPass) firstOpaque() int {
	if len(p.ends) == 0 {
		return 0
	}
	return p.ends[len(p.ends)-1]
}

func (p *overlayPass) drawOpaque(window target, drawn *tally) {
	drawOpaque()
	gl.Disable(gl.CULL_FACE)
	gl.UseProgram(p.opaque.name)
	gl.Uniform4f(p.opaque.perPixel, 1/float32(window.width), 1/float32(window.height), 0, 0)
	drawIndices(p.firstOpaque(), len(p.order), drawn)
}

func (p *overlayPass) drawRest(o *drawing.Overlay, window target, layered bool, drawn *tally) {
	if gl.Disable(gl.CULL_FACE); !layered {
		gl.Disable(gl.DEPTH_TEST)
	}
	gl.DepthMask(false)
	gl.Enable(gl.BLEND)
	gl.UseProgram(p.textured.name)
	gl.BindVertexArray(p.array)
	first := 0
	for i, run := range o.Runs {
		p.textures.bind(pictureUnit, run.Texture)
		gl.Uniform4f(p.textured.perPixel, 1/float32(window.width), 1/float32(window.height), 1/float32(run.Texture.Width), 1/float32(run.Texture.Height))
		drawIndices(first, p.ends[i], drawn)
		first = p.ends[i]
	}
}

func drawIndices(first, end int, drawn *tally) {
	if first < end {
		gl.DrawElementsWithOffset(gl.TRIANGLES, int32(end-first), gl.UNSIGNED_INT, uintptr(4*first))
		drawn.count(end - first)
	}
}
