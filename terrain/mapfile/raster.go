package mapfile

import (
	"image"
	"image/color"
	"io"
	"math"
	"os"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/terrain"
)

// mostImageBytes holds an image of the most pixels with no compression, at eight bytes each.
const mostImageBytes = 140 << 20

func readPicture(path string) (image.Image, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, mostImageBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > mostImageBytes {
		return nil, yamlfile.Pos{File: path}.Errorf("the file is over %d MiB; an image may have %d pixels on each side", mostImageBytes>>20, mostPixels)
	}
	return decodePicture(path, data)
}

func readRaster(path string, convert func(image.Image) terrain.Raster) (terrain.Raster, error) {
	picture, err := readPicture(path)
	if err != nil {
		return terrain.Raster{}, err
	}
	return convert(picture), nil
}

func rasterOf(picture image.Image, value func(color.NRGBA64) uint16) terrain.Raster {
	r := terrain.Raster{Width: picture.Bounds().Dx(), Height: picture.Bounds().Dy()}
	r.Values = make([]uint16, r.Width*r.Height)
	for i := range r.Values {
		r.Values[i] = value(pixelAt(picture, i%r.Width, i/r.Width))
	}
	return r
}

// lightness gives a grey exactly its own value.
func lightness(c color.NRGBA64) uint16 {
	return uint16((299*uint32(c.R) + 587*uint32(c.G) + 114*uint32(c.B) + 500) / 1000)
}

// densityOf fades with alpha, so that white painted on nothing is as white painted on black.
func densityOf(picture image.Image) terrain.Raster {
	return rasterOf(picture, func(c color.NRGBA64) uint16 { return uint16(uint32(lightness(c)) * uint32(c.A) / math.MaxUint16) })
}

// heightsOf puts transparent pixels level with the lowest of the others, where black would make a pit.
func heightsOf(picture image.Image) terrain.Raster {
	lowest := uint16(math.MaxUint16)
	r := rasterOf(picture, func(c color.NRGBA64) uint16 {
		if transparent(c) {
			return 0
		}
		lowest = min(lowest, lightness(c))
		return lightness(c)
	})
	for i, value := range r.Values {
		r.Values[i] = max(value, lowest)
	}
	return r
}
