//go:build cgo

package gles

import (
	gl "github.com/go-gl/gl/v3.1/gles2"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/sieve"
)

// scenePass draws the shadow map and then the scene.
type scenePass struct {
	quality  drawing.Quality
	programs programs
	// isRehearsed means that each of the programs has been drawn with.
	isRehearsed bool
	meshes      meshStore
	shadows     shadowMap
	// drawn is used when the scene cannot go straight to the window, and resolved when drawn has samples.
	drawn, resolved target

	uniforms uniformBlock
	textures textures
	sky      sky
	sifted   *siftedStore
	maySift  bool
	// shadowless is true of the scene in hand.
	shadowless bool
}

func newScenePass() *scenePass {
	bindNoise()
	return &scenePass{
		meshes:   meshStore{stored: map[*mesh.Mesh]*storedMesh{}, pool: pool{firsts: map[*mesh.Mesh]int{}}, buffer: generate(gl.GenBuffers)},
		uniforms: newUniformBlock(), textures: textures{}, sky: newSky(), sifted: newSiftedStore(),
	}
}

func (p *scenePass) setQuality(q drawing.Quality) error {
	linked, err := linkPrograms(q)
	if err != nil {
		linked.release()
		return err
	}
	p.programs.release()
	p.shadows.release()
	p.drawn.release()
	p.resolved.release()
	p.quality, p.programs, p.shadows = q, linked, newShadowMap(int32(q.ShadowPixels))
	p.isRehearsed = false
	return nil
}

// begin sends a scene to GL, and draws its shadow map.
func (p *scenePass) begin(scene *drawing.Scene) {
	p.uniforms.send(scene, p.shadows.side)
	p.textures.bind(chartUnit, scene.Chart.Texture)
	p.textures.bind(letteringUnit, scene.Lettering)
	p.meshes.begin()
	drawOpaque()
	p.shadowless = scene.Light.Shadows == 0
	if p.shadowless {
		return
	}
	target{width: p.shadows.side, height: p.shadows.side, framebuffer: p.shadows.framebuffer}.bind()
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	// The offset keeps a lit face from shading itself.
	gl.Enable(gl.POLYGON_OFFSET_FILL)
	gl.PolygonOffset(2.6, 6)
	p.drawMaterial(drawing.Caster)
	gl.Disable(gl.POLYGON_OFFSET_FILL)
}

func drawOpaque() {
	gl.Disable(gl.BLEND)
	gl.Enable(gl.CULL_FACE)
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthFunc(gl.LEQUAL)
	gl.DepthMask(true)
}

// isSifted is false with antialiasing, since the sieve knows only the centres of pixels.
func (p *scenePass) isSifted() bool { return p.maySift && p.quality.Samples == 0 }

// draw draws the scene into the target that is bound, whose depths are ready.
func (p *scenePass) draw() {
	drawOpaque()
	p.drawMaterial(drawing.Solid)
	var sifted *sieve.Sieve
	if p.isSifted() {
		sifted = p.sifted.await()
	}
	for material := drawing.Solid + 1; material < drawing.Lettering; material++ {
		p.drawMaterial(material)
		// A software renderer then fills these in on its own threads, while this one places the next.
		if material == drawing.Distant {
			gl.Flush()
		}
	}
	// The sky comes after all that hides it, so that few of its pixels are shaded.
	p.sky.draw(p.programs.sky, sifted, &p.meshes.tally)
	p.drawTranslucent()
}

// drawApart draws the scene off screen, and copies it to the window.
func (p *scenePass) drawApart(window target) {
	p.drawn.bind()
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	p.draw()
	if p.quality.Samples == 0 {
		p.drawn.copyTo(window)
		return
	}
	p.drawn.copyTo(p.resolved)
	p.resolved.copyTo(window)
}

func (p *scenePass) drawMaterial(material drawing.Material) {
	program := p.programs.batched[material]
	if p.shadowless {
		program = p.programs.shadowless[material]
	}
	if p.isSifted() && sieve.Takes(material) {
		p.sifted.draw(material, program, &p.meshes.tally)
		return
	}
	p.meshes.draw(material, program, p.programs.pooled[material])
}

func (p *scenePass) drawTranslucent() {
	gl.Enable(gl.BLEND)
	gl.DepthMask(false)
	p.drawMaterial(drawing.Lettering)
	p.drawMaterial(drawing.Glow)
	blendWith(gl.ONE)
	p.drawMaterial(drawing.Shine)
	blendWith(gl.ONE_MINUS_SRC_ALPHA)
	p.drawMaterial(drawing.Tint)

	gl.DepthMask(true)
	for _, material := range [...]drawing.Material{drawing.Preview, drawing.Veil} {
		gl.ColorMask(false, false, false, false)
		p.drawMaterial(material)
		gl.ColorMask(true, true, true, true)
		p.drawMaterial(material)
	}

	gl.DepthRangef(overlayDepth, overlayDepth)
	p.drawMaterial(drawing.Marker)
	gl.DepthRangef(0, 1)
}

// blendWith keeps some of what is behind. The window stays opaque, whatever is blended into it.
func blendWith(behind uint32) { gl.BlendFuncSeparate(gl.SRC_ALPHA, behind, gl.ZERO, gl.ONE) }

// fitsWindow reports whether the scene can go straight to the window, and makes it somewhere to go if not.
func (p *scenePass) fitsWindow(window target) bool {
	w, h := p.quality.SceneSize(int(window.width), int(window.height))
	width, height := int32(w), int32(h)
	if p.quality.Samples == 0 && width == window.width && height == window.height {
		return true
	}
	if p.drawn.width != width || p.drawn.height != height {
		p.drawn.release()
		p.resolved.release()
		p.drawn = newTarget(width, height, int32(p.quality.Samples), true)
		if p.quality.Samples > 0 {
			p.resolved = newTarget(width, height, 0, false)
		}
	}
	return false
}
