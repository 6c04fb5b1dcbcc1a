package drawing

import (
	"image"

	"pedalvale/internal/output/view/palette"
)

// Overlay is the flat part of a picture, drawn over the scene at full sharpness.
type Overlay struct {
	// Corners are those of triangles, in threes.
	Corners []Corner
	Runs    []Run
}

// Corner is a place in pixels from the top left, a place in a Texture's pixels, and a tint.
type Corner struct {
	X, Y, U, V float32
	Colour     palette.Colour
}

// Run is the next so many corners, which share a texture.
type Run struct {
	Texture *Texture
	Corners int
}

// Texture is pixels of a fixed size that can be painted on between frames.
type Texture struct {
	Width, Height int
	// Channels is 4 for RGBA, or 1 for the alpha of white.
	Channels int
	Pixels   []uint8
	// Shrinks marks one that is seen at down to a sixteenth of its size.
	Shrinks bool
	// Changed holds what was painted since a back end last emptied it.
	Changed image.Rectangle
}

// Clear empties the overlay, keeping its storage.
func (o *Overlay) Clear() { o.Corners, o.Runs = o.Corners[:0], o.Runs[:0] }

// Triangle adds a triangle.
func (o *Overlay) Triangle(t *Texture, a, b, c Corner) {
	if len(o.Runs) == 0 || o.Runs[len(o.Runs)-1].Texture != t {
		o.Runs = append(o.Runs, Run{Texture: t})
	}
	o.Runs[len(o.Runs)-1].Corners += 3
	o.Corners = append(o.Corners, a, b, c)
}
