//go:build cgo

package screen

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"
)

// album writes pictures in the background, one after another.
type album struct{ writing errgroup.Group }

func newAlbum() *album {
	a := new(album)
	a.writing.SetLimit(1)
	return a
}

func (a *album) write(picture image.Image, path string) {
	a.writing.Go(func() error { return writePNG(picture, path) })
}

// finish waits for the last picture, and returns the first failure.
func (a *album) finish() error { return a.writing.Wait() }

func writePNG(picture image.Image, path string) error {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	var f *os.File
	if err == nil {
		f, err = os.Create(path)
	}
	if err == nil {
		err = errors.Join(png.Encode(f, picture), f.Close())
	}
	if err != nil {
		return fmt.Errorf("the screenshot %s could not be written: %w", path, err)
	}
	return nil
}
