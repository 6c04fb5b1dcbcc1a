//go:build cgo

package view

import (
	"fmt"
	"image"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"pedalvale/hw"
	"pedalvale/internal/base/system"
	"pedalvale/internal/content/words"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/gles"
	"pedalvale/internal/output/view/hud"
	"pedalvale/internal/output/view/scene"
	"pedalvale/internal/play"
)

// Options say how to open a View.
type Options struct {
	Width, Height int
	// Quality is low, medium, high or auto, which goes by the renderer's name and then by measuring.
	Quality    string
	Fullscreen bool
	// Offscreen uses SDL's offscreen video driver, whatever the environment says.
	Offscreen bool
	// Label gives a button's name for prompts, such as "A" or "Space". It may be nil or return "".
	Label func(hw.Control) string
}

// renderer is what a View needs of the back end.
type renderer interface {
	Name() string
	SetSifting(isOn bool)
	SetQuality(drawing.Quality) error
	Prepare(*drawing.Scene)
	Draw(width, height int, scene *drawing.Scene, overlay *drawing.Overlay) (calls, triangles int)
	AwaitWindow()
	Picture() *image.RGBA
	Err() error
}

// View is a window with the game in it. All its methods belong on the main OS thread.
type View struct {
	asked    Options
	window   *window
	renderer renderer
	tuner    tuner
	stage    *scene.Stage
	hud      *hud.HUD
	cost     drawing.Cost
	// words are those that were last drawn.
	words *words.Book
}

// Open starts SDL's video and opens the window. An error is one line that says what to do.
func Open(o Options) (*View, error) {
	system.CollectEarly()
	w, err := openWindow(o)
	if err != nil {
		return nil, err
	}
	v := &View{asked: o, window: w, stage: scene.NewStage()}
	if err := v.prepare(o); err != nil {
		w.close()
		return nil, err
	}
	return v, nil
}

func (v *View) prepare(o Options) (err error) {
	if v.renderer, err = gles.New(sdl.GLGetProcAddress); err != nil {
		return noGL(err)
	}
	v.renderer.SetSifting(isSoftware(v.renderer.Name()))
	if v.tuner, err = newTuner(o.Quality, v.renderer.Name()); err != nil {
		return err
	}
	if err := v.renderer.SetQuality(v.tuner.quality()); err != nil {
		return noGL(err)
	}
	if v.hud, err = hud.New(o.Label); err != nil {
		return fmt.Errorf("cannot read the built-in font: %w", err)
	}
	v.stage.LetterWith(v.hud.Canvas)
	return nil
}

// Loading draws the loading screen, with a share from 0 to 1 of its bar filled.
func (v *View) Loading(share float64, doing string) {
	width, height := v.window.size()
	v.renderer.Draw(width, height, nil, v.hud.Loading(width, height, share, doing))
}

// Draw draws the moment a share blend of the way between two snapshots, which
// may be the same one, and waits for GL to finish.
func (v *View) Draw(before, now *play.View, blend float64) {
	began := time.Now()
	width, height := v.window.size()
	if now.Words != nil && now.Words != v.words {
		v.words = now.Words
		v.hud.SetLanguage(now.Words.Language())
	}
	if !hud.ShowsValley(now) {
		v.renderer.Draw(width, height, nil, v.hud.Compose(width, height, now, v.stage.Outlook()))
		return
	}
	picture := v.stage.Compose(before, now, blend, float64(width)/float64(height), v.Quality())
	overlay := v.hud.Compose(width, height, now, v.stage.Outlook())
	v.renderer.Prepare(picture)
	v.cost = drawing.Cost{Renderer: v.renderer.Name(), Quality: v.Quality().Name, Own: time.Since(began)}
	v.cost.Calls, v.cost.Triangles = v.renderer.Draw(width, height, picture, overlay)
	v.cost.Whole = time.Since(began)
	v.tuner.measured(v.cost.Whole, v.renderer.SetQuality)
}

// OnLackingLetter has tell called, from Draw, with a warning of letters that no font has.
func (v *View) OnLackingLetter(tell func(error)) { v.hud.OnLackingLetter(tell) }

// Cost returns what the last Draw took.
func (v *View) Cost() drawing.Cost { return v.cost }

// Renderer returns the driver's name for what draws, and whether that is the processor.
func (v *View) Renderer() (name string, software bool) {
	return v.renderer.Name(), isSoftware(v.renderer.Name())
}

// Quality returns the quality in use, which auto may change during a ride.
func (v *View) Quality() drawing.Quality { return v.tuner.quality() }

// Picture returns what Draw or Loading last drew. It must come before Present.
func (v *View) Picture() *image.RGBA { return v.renderer.Picture() }

// Present shows what was drawn, in time with the display where it can. All waiting
// for the display is done here, so that none of it counts in the cost of the next Draw.
func (v *View) Present() {
	v.window.swap()
	v.renderer.AwaitWindow()
}

// Close closes the window and stops SDL's video, leaving the rest of SDL running. It may be called twice.
func (v *View) Close() { v.window.close() }
