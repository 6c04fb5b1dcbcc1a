//go:build cgo

package gles

import (
	"unsafe"

	gl "github.com/go-gl/gl/v3.1/gles2"
	"github.com/go-gl/mathgl/mgl32"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/palette"
)

// frameUniforms is the Frame block of common.glsl.
type frameUniforms struct {
	toClip, fromClip, toShadow     mgl32.Mat4
	eye, toSun, sun, sky, bounce   mgl32.Vec4
	zenith, horizon, toDisc, glare mgl32.Vec4
	chartOrigin, headlamp          mgl32.Vec4
	shallows, deeps, earth         mgl32.Vec4
}

type uniformBlock struct {
	values *frameUniforms // apart, as C may not be shown memory that holds pointers
	buffer uint32
}

func newUniformBlock() uniformBlock { return uniformBlock{new(frameUniforms), generate(gl.GenBuffers)} }

func (u uniformBlock) send(scene *drawing.Scene, shadowPixels int32) {
	light := &scene.Light
	*u.values = frameUniforms{
		toClip: scene.ToClip, fromClip: scene.FromClip, toShadow: scene.ToShadow,
		eye: scene.Eye.Vec4(scene.Seconds), toSun: light.ToSun.Vec4(light.HazeDistance),
		sun: light.Sun.Vec4(1 / float32(shadowPixels)), sky: light.Sky.Vec4(light.Lamps), bounce: light.Bounce.Vec4(0),
		zenith: beside(light.Zenith, scene.Wet), horizon: beside(light.Horizon, scene.Snow),
		toDisc: light.ToDisc.Vec4(light.CloudShade), glare: light.Glare.Vec4(light.ClearAir), chartOrigin: scene.Chart.Origin.Vec4(light.Shadows),
		headlamp: light.Headlamp.Vec4(0), shallows: beside(scene.Shallows, 0), deeps: beside(scene.Deeps, 0), earth: beside(palette.Dirt, 0),
	}
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, u.buffer)
	gl.BufferData(gl.UNIFORM_BUFFER, int(unsafe.Sizeof(*u.values)), start(u.values.toClip[:]), gl.STREAM_DRAW)
}

// beside packs a colour and the number that follows it in the block.
func beside(c palette.Colour, number float32) mgl32.Vec4 {
	return mgl32.Vec4{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, number}
}
