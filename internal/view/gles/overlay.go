//go:build cgo

package gles

import (
	"image"
	"unsafe"

	gl "github.com/go-gl/gl/v3.1/gles2"

	"pedalvale/internal/view/drawing"
)

// overlayPass draws the flat triangles of the HUD.
type overlayPass struct {
	program, array, buffer uint32
	perPixel               int32
	textures               map[*drawing.Texture]uint32
}

func newOverlayPass() (*overlayPass, error) {
	program, err := link("overlay")
	if err != nil {
		return nil, err
	}
	p := &overlayPass{
		program: program, array: generate(gl.GenVertexArrays), buffer: generate(gl.GenBuffers),
		perPixel: uniform(program, "perPixel"), textures: map[*drawing.Texture]uint32{},
	}
	var c drawing.Corner
	gl.BindVertexArray(p.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, p.buffer)
	gl.EnableVertexAttribArray(0)
	gl.VertexAttribPointerWithOffset(0, 4, gl.FLOAT, false, int32(unsafe.Sizeof(c)), 0)
	gl.EnableVertexAttribArray(1)
	gl.VertexAttribPointerWithOffset(1, 4, gl.UNSIGNED_BYTE, true, int32(unsafe.Sizeof(c)), unsafe.Offsetof(c.Colour))
	return p, nil
}

func (p *overlayPass) draw(o *drawing.Overlay, width, height int) {
	gl.Disable(gl.DEPTH_TEST)
	gl.Disable(gl.CULL_FACE)
	gl.Enable(gl.BLEND)
	gl.UseProgram(p.program)
	gl.BindVertexArray(p.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, p.buffer)
	gl.BufferData(gl.ARRAY_BUFFER, byteSize(o.Corners), start(o.Corners), gl.STREAM_DRAW)
	first := 0
	for _, run := range o.Runs {
		p.bind(run.Texture)
		gl.Uniform4f(p.perPixel, 1/float32(width), 1/float32(height), 1/float32(run.Texture.Width), 1/float32(run.Texture.Height))
		gl.DrawArrays(gl.TRIANGLES, int32(first), int32(run.Corners))
		first += run.Corners
	}
}

// bind puts a texture on the picture unit, with the rows that have changed.
func (p *overlayPass) bind(t *drawing.Texture) {
	stored, layout := uint32(gl.RGBA8), uint32(gl.RGBA)
	if t.Channels == 1 {
		stored, layout = gl.R8, gl.RED
	}
	if _, known := p.textures[t]; !known {
		p.textures[t] = newTexture(pictureUnit, stored, int32(t.Width), int32(t.Height), 1)
		t.Changed = image.Rect(0, 0, t.Width, t.Height)
		if t.Channels == 1 {
			gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_SWIZZLE_A, gl.RED)
			for _, channel := range [...]uint32{gl.TEXTURE_SWIZZLE_R, gl.TEXTURE_SWIZZLE_G, gl.TEXTURE_SWIZZLE_B} {
				gl.TexParameteri(gl.TEXTURE_2D, channel, gl.ONE)
			}
		}
	}
	gl.ActiveTexture(gl.TEXTURE0 + pictureUnit)
	gl.BindTexture(gl.TEXTURE_2D, p.textures[t])
	if !t.Changed.Empty() {
		top := t.Changed.Min.Y
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(top), int32(t.Width), int32(t.Changed.Dy()), layout, gl.UNSIGNED_BYTE, start(t.Pixels[top*t.Width*t.Channels:]))
		t.Changed = image.Rectangle{}
	}
}
