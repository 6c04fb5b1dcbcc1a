//go:build cgo

package window

import (
	"pedalvale/internal/output/picture"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/play"
)

// Picture draws a snapshot into a PNG file, in place of [Screen.Serve]. It is for the main goroutine.
func (s *Window) Picture(of *play.View, path string) error {
	s.view.Draw(of, of, 1)
	return picture.Gallery.Save(path, s.view.Picture())
}

// Measure draws one frame, in place of [Screen.Serve], and returns what it took. It is for the main goroutine.
func (s *Window) Measure(before, now *play.View, blend float64) drawing.Cost {
	s.view.Draw(before, now, blend)
	s.view.Present()
	return s.view.Cost()
}
