//go:build cgo

package gles

import (
	gl "github.com/go-gl/gl/v3.1/gles2"

	"pedalvale/geom"
)

// target is somewhere to draw off screen. The zero target holds nothing.
type target struct {
	width, height              int32
	framebuffer, colour, depth uint32
}

func newTarget(width, height, samples int32, withDepth bool) target {
	t := target{width: width, height: height, framebuffer: generate(gl.GenFramebuffers)}
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	attach := func(point, format uint32) uint32 {
		buffer := generate(gl.GenRenderbuffers)
		gl.BindRenderbuffer(gl.RENDERBUFFER, buffer)
		gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height)
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, buffer)
		return buffer
	}
	t.colour = attach(gl.COLOR_ATTACHMENT0, gl.RGBA8)
	if withDepth {
		t.depth = attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24)
	}
	return t
}

func (t *target) release() {
	gl.DeleteFramebuffers(1, &t.framebuffer)
	gl.DeleteRenderbuffers(1, &t.colour)
	gl.DeleteRenderbuffers(1, &t.depth)
	*t = target{}
}

func (t target) bind() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	gl.Viewport(0, 0, t.width, t.height)
}

// copyTo resolves or stretches the target into another.
func (t target) copyTo(other target) {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.framebuffer)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, other.framebuffer)
	gl.BlitFramebuffer(0, 0, t.width, t.height, 0, 0, other.width, other.height, gl.COLOR_BUFFER_BIT, gl.LINEAR)
}

// shadowMap is the depth of everything as the sun sees it.
type shadowMap struct {
	side                 int32
	framebuffer, texture uint32
}

func newShadowMap(side int32) shadowMap {
	var most int32
	gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &most)
	m := shadowMap{side: min(side, most), framebuffer: generate(gl.GenFramebuffers)}
	m.texture = newTexture(shadowUnit, gl.DEPTH_COMPONENT16, m.side, m.side, 1)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
	gl.BindFramebuffer(gl.FRAMEBUFFER, m.framebuffer)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, m.texture, 0)
	return m
}

func (m *shadowMap) release() {
	gl.DeleteFramebuffers(1, &m.framebuffer)
	gl.DeleteTextures(1, &m.texture)
}

// newTexture leaves a smooth, clamped texture bound to a unit.
func newTexture(unit, format uint32, width, height, levels int32) uint32 {
	texture := generate(gl.GenTextures)
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.TexStorage2D(gl.TEXTURE_2D, levels, format, width, height)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return texture
}

// bindNoise leaves smooth, repeating noise on its unit, for ripples and the grain of the ground.
func bindNoise() {
	const side, levels, bump = 256, 9, 8
	pixels := make([]uint8, side*side)
	for i := range pixels {
		x, y := i%side, i/side
		knot := func(dx, dy int) float64 { return geom.Chance(1, (x/bump+dx)%(side/bump), (y/bump+dy)%(side/bump)) }
		across, down := geom.Smoothstep(0, bump, float64(x%bump)), geom.Smoothstep(0, bump, float64(y%bump))
		pixels[i] = uint8(255 * geom.Lerp(geom.Lerp(knot(0, 0), knot(1, 0), across), geom.Lerp(knot(0, 1), knot(1, 1), across), down))
	}
	newTexture(noiseUnit, gl.R8, side, side, levels)
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, side, side, gl.RED, gl.UNSIGNED_BYTE, start(pixels))
	gl.GenerateMipmap(gl.TEXTURE_2D)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.REPEAT)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.REPEAT)
}
