//go:build cgo

package window

import (
	"fmt"
	"image"

	"golang.org/x/sync/errgroup"

	"pedalvale/internal/output/picture"
)

// album writes pictures in the background, one after another.
type album struct{ writing errgroup.Group }

func newAlbum() *album {
	a := new(album)
	a.writing.SetLimit(1)
	return a
}

func (a *album) write(shot image.Image, path string) {
	a.writing.Go(func() error { return saveScreenshot(shot, path) })
}

// finish waits for the last picture, and returns the first failure.
func (a *album) finish() error { return a.writing.Wait() }

func saveScreenshot(shot image.Image, path string) error {
	if err := picture.Screenshot.Save(path, shot); err != nil {
		return fmt.Errorf("a screenshot is lost: %w", err)
	}
	return nil
}
