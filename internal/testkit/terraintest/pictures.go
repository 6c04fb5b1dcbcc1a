package terraintest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"pedalvale/geom"
)

// Paint returns a picture whose pixels a function colours.
func Paint(width, height int, colour func(x, y int) color.Color) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.Set(i%width, i/width, colour(i%width, i/width))
	}
	return picture
}

// Hills returns an 8-bit height map of rolling ground, with a hollow in the south-west.
func Hills(width, height int) *image.NRGBA {
	return Paint(width, height, func(x, y int) color.Color {
		at := geom.Vec2{X: float64(x) / float64(width), Z: float64(y) / float64(height)}
		hollow := geom.Smoothstep(0.2, 0, at.Dist(geom.Vec2{X: 0.15, Z: 0.85}))
		waves := geom.Sin(at.Dot(geom.Vec2{X: 9})) * geom.Sin(at.Dot(geom.Vec2{Z: 8}))
		return color.Gray{uint8(geom.Lerp(170+float64(70*waves), 0, hollow))}
	})
}

// PNG returns a picture's file.
func PNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // fails only for an empty picture, which no reader accepts
	return file.Bytes()
}

// Files are a folder's content by name. Each is text, bytes, or a picture to be saved as PNG.
type Files map[string]any

// Write puts the files in a new folder, and returns its path.
func (files Files) Write(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		var data []byte
		switch content := content.(type) {
		case string:
			data = []byte(content)
		case []byte:
			data = content
		case image.Image:
			data = PNG(content)
		}
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}
