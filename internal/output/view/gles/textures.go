//go:build cgo

package gles

import (
	"image"

	gl "github.com/go-gl/gl/v3.1/gles2"

	"pedalvale/internal/output/view/drawing"
)

// textures are GL's copies of those that have been drawn with.
type textures map[*drawing.Texture]uint32

// bind puts a texture on a unit, with the rows that have changed.
func (all textures) bind(unit uint32, t *drawing.Texture) {
	stored, layout := uint32(gl.RGBA8), uint32(gl.RGBA)
	if t.Channels == 1 {
		stored, layout = gl.R8, gl.RED
	}
	levels, filter := int32(1), int32(gl.LINEAR)
	if t.Shrinks {
		levels, filter = 5, gl.LINEAR_MIPMAP_LINEAR
	}
	if _, known := all[t]; !known {
		all[t] = newTexture(unit, stored, int32(t.Width), int32(t.Height), levels)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
		t.Changed = image.Rect(0, 0, t.Width, t.Height)
		if t.Channels == 1 {
			gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_SWIZZLE_A, gl.RED)
			for _, channel := range [...]uint32{gl.TEXTURE_SWIZZLE_R, gl.TEXTURE_SWIZZLE_G, gl.TEXTURE_SWIZZLE_B} {
				gl.TexParameteri(gl.TEXTURE_2D, channel, gl.ONE)
			}
		}
	}
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_2D, all[t])
	if !t.Changed.Empty() {
		top := t.Changed.Min.Y
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(top), int32(t.Width), int32(t.Changed.Dy()), layout, gl.UNSIGNED_BYTE, start(t.Pixels[top*t.Width*t.Channels:]))
		t.Changed = image.Rectangle{}
		if t.Shrinks {
			gl.GenerateMipmap(gl.TEXTURE_2D)
		}
	}
}
