package mapfile

import (
	"image"
	"image/color"
	"math"
	"os"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/terrain"
)

// mostImageBytes holds an image of the most pixels with no compression, at eight bytes each.
const mostImageBytes = 140 << 20

func readPicture(path string) (image.Image, error) {
	picture, _, err := readPictureAs(yamlfile.Pos{File: path}, path)
	return picture, err
}

// readPictureAs reports faults under another name, and also returns the file's bytes.
func readPictureAs(name yamlfile.Pos, path string) (image.Image, []byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, nil, name.Errorf("this is not a plain file; copy the image into one")
	}
	if info.Size() > mostImageBytes {
		return nil, nil, name.Errorf("the file is over %d MiB; an image may have %d pixels on each side", mostImageBytes>>20, mostPixels)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	picture, err := decodePicture(name.File, data)
	return picture, data, err
}

// lightness gives a grey exactly its own value.
func lightness(c color.NRGBA64) uint16 {
	return uint16((299*uint32(c.R) + 587*uint32(c.G) + 114*uint32(c.B) + 500) / 1000)
}

// readDensity fades with alpha, so that white painted on nothing is as white painted on black.
func readDensity(path string) (terrain.Raster, error) {
	picture, err := readPicture(path)
	if err != nil {
		return terrain.Raster{}, err
	}
	r := terrain.Raster{Width: picture.Bounds().Dx(), Height: picture.Bounds().Dy()}
	r.Values = make([]uint16, r.Width*r.Height)
	for i := range r.Values {
		c := pixelAt(picture, i%r.Width, i/r.Width)
		r.Values[i] = uint16(uint32(lightness(c)) * uint32(c.A) / math.MaxUint16)
	}
	return r, nil
}
