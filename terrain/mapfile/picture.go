package mapfile

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	_ "image/gif" // each of these adds a format to image.Decode
	_ "image/jpeg"
	_ "image/png"
	"io"

	_ "golang.org/x/image/bmp" // as above
	_ "golang.org/x/image/tiff"
	_ "golang.org/x/image/webp"

	"pedalvale/internal/base/yamlfile"
)

// mostPixels is the longest side that an image may have.
const mostPixels = 4097

// decodePicture reads an image's size from its header, and refuses one that is too large before decoding it.
func decodePicture(name string, data []byte) (image.Image, error) {
	file := yamlfile.Pos{File: name}
	header, _, err := image.DecodeConfig(bytes.NewReader(data))
	var picture image.Image
	switch {
	case errors.Is(err, image.ErrFormat):
		return nil, file.Errorf("this is not an image; save it as PNG, JPEG, TIFF, BMP or GIF")
	case err != nil:
	case max(header.Width, header.Height) > mostPixels || min(header.Width, header.Height) < 1:
		return nil, file.Errorf("the image is %d x %d pixels; scale it to between 1 and %d on each side", header.Width, header.Height, mostPixels)
	default:
		picture, _, err = image.Decode(bytes.NewReader(data))
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return nil, file.Errorf("the image is cut short; copy or save it again")
	case err != nil:
		return nil, file.Errorf("the image is damaged, cut short or of a rare kind (%v); save it again as a PNG of 8 or 16 bits", err)
	case picture.Bounds().Empty():
		return nil, file.Errorf("the image has no pixels; save it again as a PNG")
	}
	return picture, nil
}

// pixelAt counts from the top left, and gives the colour as it was painted, whatever its alpha.
func pixelAt(picture image.Image, x, y int) color.NRGBA64 {
	corner := picture.Bounds().Min
	c := picture.At(corner.X+x, corner.Y+y)
	if straight, ok := c.(color.NRGBA); ok { // the model would round it by way of premultiplied alpha
		const widen = 0x101
		return color.NRGBA64{R: uint16(straight.R) * widen, G: uint16(straight.G) * widen, B: uint16(straight.B) * widen, A: uint16(straight.A) * widen}
	}
	return color.NRGBA64Model.Convert(c).(color.NRGBA64)
}

func transparent(c color.NRGBA64) bool { return c.A < 0x8000 }
