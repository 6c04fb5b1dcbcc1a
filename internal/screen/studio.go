//go:build cgo

package screen

import (
	"pedalvale/internal/picture"
	"pedalvale/internal/play"
	"pedalvale/internal/view/drawing"
)

// Picture draws a snapshot into a PNG file, in place of [Screen.Serve]. It is for the main goroutine.
func (s *Screen) Picture(of *play.View, path string) error {
	s.view.Draw(of, of, 1)
	return picture.Gallery.Save(path, s.view.Picture())
}

// Measure draws one frame, in place of [Screen.Serve], and returns what it took. It is for the main goroutine.
func (s *Screen) Measure(before, now *play.View, blend float64) drawing.Cost {
	s.view.Draw(before, now, blend)
	s.view.Present()
	return s.view.Cost()
}
