//go:build cgo

package gles

import (
	"fmt"
	"image"
	"unsafe"

	gl "github.com/go-gl/gl/v3.1/gles2"

	"pedalvale/internal/output/view/drawing"
)

// Renderer draws into the GL context that is current. Its objects end with that context.
type Renderer struct {
	name          string
	width, height int32
	scene         *scenePass
	overlay       *overlayPass
}

// New finds GL's functions by lookUp. [Renderer.SetQuality] must come before the first scene.
func New(lookUp func(name string) unsafe.Pointer) (*Renderer, error) {
	if err := gl.InitWithProcAddrFunc(orPlaceholder(lookUp)); err != nil {
		return nil, fmt.Errorf("the driver lacks %w", err)
	}
	gl.Disable(gl.DITHER)
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	blendWith(gl.ONE_MINUS_SRC_ALPHA)
	overlay, err := newOverlayPass()
	if err != nil {
		return nil, err
	}
	name := gl.GoStr(gl.GetString(gl.RENDERER))
	return &Renderer{name: name, scene: newScenePass(), overlay: overlay}, nil
}

// orPlaceholder lets the binding load on an ES 3.0 driver: it insists on the
// functions of 3.1 too, though none of them is called here.
func orPlaceholder(lookUp func(string) unsafe.Pointer) func(string) unsafe.Pointer {
	return func(name string) unsafe.Pointer {
		if found := lookUp(name); found != nil {
			return found
		}
		return lookUp("glFlush")
	}
}

// Name returns the driver's name for the graphics processor.
func (r *Renderer) Name() string { return r.name }

// SetSifting has hidden triangles dropped before GL sees them, or not. That pays only with a software renderer.
func (r *Renderer) SetSifting(isOn bool) { r.scene.maySift = isOn }

// SetQuality prepares to draw scenes at a quality. After an error the old one still holds.
func (r *Renderer) SetQuality(q drawing.Quality) error { return r.scene.setQuality(q) }

// Prepare does the work on a scene that needs no GL. It must come before [Renderer.Draw].
func (r *Renderer) Prepare(scene *drawing.Scene) {
	r.scene.meshes.gather(scene, r.scene.quality.Pooled, r.scene.isSifted())
}

// Draw draws a picture of a size in pixels, waits until it is done, and counts what it asked of GL. The scene may be nil.
func (r *Renderer) Draw(width, height int, scene *drawing.Scene, overlay *drawing.Overlay) (calls, triangles int) {
	if scene != nil && !r.scene.isRehearsed {
		r.scene.isRehearsed = true
		r.rehearse(width, height, *scene, overlay)
		r.Prepare(scene)
	}
	r.width, r.height = int32(width), int32(height)
	window, drawn := target{width: r.width, height: r.height}, &r.scene.meshes.tally
	*drawn = tally{}
	layered := scene != nil && r.scene.fitsWindow(window)
	r.overlay.arrange(overlay, layered)
	if scene != nil {
		r.beginSifting(scene, overlay, layered)
		r.scene.begin(scene)
	}
	r.overlay.send(overlay)
	switch {
	case scene == nil:
		window.bind()
		gl.ClearColor(0, 0, 0, 1)
		gl.Clear(gl.COLOR_BUFFER_BIT)
	case layered:
		window.bind()
		gl.Clear(gl.DEPTH_BUFFER_BIT)
		r.overlay.drawOpaque(window, drawn)
		r.scene.draw()
	default:
		r.scene.drawApart(window)
		window.bind()
	}
	r.overlay.drawRest(overlay, window, layered, drawn)
	gl.Finish()
	return drawn.calls, drawn.triangles
}

// beginSifting sets the sieve to work, if one is in use. The shadows and the opaque cards are drawn meanwhile.
func (r *Renderer) beginSifting(scene *drawing.Scene, overlay *drawing.Overlay, layered bool) {
	if !r.scene.isSifted() {
		return
	}
	s := r.scene.sifted
	if layered {
		s.Begin(int(r.width), int(r.height))
	} else {
		s.Begin(int(r.scene.drawn.width), int(r.scene.drawn.height))
	}
	for i := r.overlay.firstOpaque(); i < len(r.overlay.order); i += 3 {
		s.Cover(overlay.Corners[r.overlay.order[i]:])
	}
	s.start(scene)
}

// AwaitWindow waits until the window's next picture can be drawn. Many drivers return from a swap at once,
// and hold up the first call that draws in the window until the display has taken the last picture.
func (r *Renderer) AwaitWindow() {
	target{width: r.width, height: r.height}.bind()
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(0, 0, 1, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Disable(gl.SCISSOR_TEST)
	gl.Finish()
}

// Picture returns what was last drawn.
func (r *Renderer) Picture() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, int(r.width), int(r.height)))
	if len(picture.Pix) == 0 {
		return picture
	}
	upward := make([]uint8, len(picture.Pix))
	gl.ReadPixels(0, 0, r.width, r.height, gl.RGBA, gl.UNSIGNED_BYTE, start(upward))
	for y := range int(r.height) {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], upward[len(upward)-(y+1)*picture.Stride:])
	}
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 255
	}
	return picture
}

// Err returns the first fault that GL has met since it was last asked.
func (*Renderer) Err() error {
	if code := gl.GetError(); code != gl.NO_ERROR {
		return fmt.Errorf("GL error %#x", code)
	}
	return nil
}

func start[T any](items []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(items)) }

func byteSize[T any](items []T) int { return len(items) * int(unsafe.Sizeof(items[0])) }

// generate makes one GL object.
func generate(gen func(int32, *uint32)) (name uint32) {
	gen(1, &name)
	return name
}
