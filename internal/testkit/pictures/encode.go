package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"maps"
	"slices"

	"golang.org/x/image/draw"
)

const (
	mostWidth = 960
	mostBytes = 120_000
)

// encodeSmall returns the best JPEG or PNG of a picture that is within the limits.
func encodeSmall(picture image.Image, extension string) ([]byte, error) {
	encode := encodePNG
	if extension == ".jpg" {
		encode = encodeJPEG
	}
	for loss := range 8 {
		var file bytes.Buffer
		if err := encode(&file, picture, loss); err != nil {
			return nil, err
		}
		if file.Len() <= mostBytes {
			return file.Bytes(), nil
		}
	}
	return nil, fmt.Errorf("it does not fit in %d bytes", mostBytes)
}

// encodeJPEG gives up some quality for each step of loss.
func encodeJPEG(file *bytes.Buffer, picture image.Image, loss int) error {
	return jpeg.Encode(file, narrowed(picture, mostWidth), &jpeg.Options{Quality: 88 - 4*loss})
}

// encodePNG gives up some width and some colours for each step of loss.
func encodePNG(file *bytes.Buffer, picture image.Image, loss int) error {
	picture = narrowed(picture, mostWidth-64*loss)
	paletted := image.NewPaletted(picture.Bounds(), commonColours(picture, uint8(12+2*loss)))
	draw.Draw(paletted, paletted.Rect, picture, image.Point{}, draw.Src)
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	return encoder.Encode(file, paletted)
}

func narrowed(picture image.Image, width int) image.Image {
	size := picture.Bounds().Size()
	if size.X <= width {
		return picture
	}
	small := image.NewRGBA(image.Rect(0, 0, width, size.Y*width/size.X))
	draw.CatmullRom.Scale(small, small.Rect, picture, picture.Bounds(), draw.Src, nil)
	return small
}

// commonColours returns the picture's commonest colours. It skips one that is close to a commoner one, to leave room for small marks.
func commonColours(picture image.Image, closeness uint8) color.Palette {
	counts := map[color.RGBA]int{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			counts[color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)]++
		}
	}
	commonestFirst := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	var palette color.Palette
	taken := map[[3]uint8]bool{}
	for _, c := range commonestFirst {
		shade := [3]uint8{c.R / closeness, c.G / closeness, c.B / closeness}
		if !taken[shade] && len(palette) < 256 {
			taken[shade] = true
			palette = append(palette, c)
		}
	}
	return palette
}
