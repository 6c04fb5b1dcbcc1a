//go:build cgo

package view

import (
	"github.com/veandco/go-sdl2/sdl"

	"pedalvale/config"
	"pedalvale/internal/content/words"
	"pedalvale/internal/output/view/hud"
)

// Adjust changes how the next frames look. It leaves the size alone, and a quality or a full screen that cannot be had.
func (v *View) Adjust(d config.Display) {
	v.hud.Style = hud.Style{Units: words.UnitsNamed(d.Units), LargeText: d.LargeText, HideFigures: d.HideFigures, HideTrail: d.HideTrail, ReducedMotion: d.ReducedMotion}
	v.stage.Calm, v.stage.HideTrail = d.ReducedMotion, d.HideTrail
	v.stage.Units = v.hud.Style.Units
	if d.Quality != v.asked.Quality {
		if t, err := newTuner(d.Quality, v.renderer.Name()); err == nil && v.renderer.SetQuality(t.quality()) == nil {
			v.tuner, v.asked.Quality = t, d.Quality
		}
	}
	if d.Fullscreen != v.asked.Fullscreen && !v.asked.Offscreen {
		flags, cursor := uint32(0), sdl.ENABLE
		if d.Fullscreen {
			flags, cursor = sdl.WINDOW_FULLSCREEN_DESKTOP, sdl.DISABLE
		}
		if v.window.sdl.SetFullscreen(flags) == nil {
			v.asked.Fullscreen = d.Fullscreen
			_, _ = sdl.ShowCursor(cursor) // it only says what was showing
		}
	}
}
