package canvas

import (
	"image"

	"pedalvale/internal/view/drawing"
)

const atlasSide = 2048

// atlas packs each glyph and icon into one texture, at the size it is shown, when it is first used.
type atlas struct {
	texture drawing.Texture
	sprites map[spriteKey]sprite
	// Sprites fill a shelf from the left.
	next        image.Point
	shelfHeight int
	full        bool
}

// spriteKey names a glyph by its rune, and an icon by a number below 0.
type spriteKey struct{ code, pixels int32 }

type sprite struct {
	in image.Rectangle
	// offset leads from a glyph's place on the baseline to its top left.
	offset  image.Point
	advance float64
}

// solid is a place in the atlas that is always opaque.
const solid = 2

func newAtlas() *atlas {
	a := &atlas{sprites: map[spriteKey]sprite{}}
	a.texture = drawing.Texture{Width: atlasSide, Height: atlasSide, Channels: 1, Pixels: make([]uint8, atlasSide*atlasSide)}
	a.empty()
	return a
}

func (a *atlas) empty() {
	clear(a.sprites)
	clear(a.texture.Pixels)
	a.next, a.shelfHeight, a.full = image.Point{}, 0, false
	a.texture.Changed = image.Rect(0, 0, atlasSide, atlasSide)
	block := image.NewAlpha(image.Rect(0, 0, 2*solid, 2*solid))
	for i := range block.Pix {
		block.Pix[i] = 255
	}
	a.place(block)
}

// place copies a mask in, and returns where. With no room it returns nothing, and the atlas is full.
func (a *atlas) place(mask *image.Alpha) image.Rectangle {
	const gap = 2
	size := mask.Rect.Size()
	if a.next.X+size.X > atlasSide {
		a.next, a.shelfHeight = image.Pt(0, a.next.Y+a.shelfHeight+gap), 0
	}
	in := image.Rectangle{a.next, a.next.Add(size)}
	if in.Max.X > atlasSide || in.Max.Y > atlasSide {
		a.full = true
		return image.Rectangle{}
	}
	for y := range size.Y {
		copy(a.texture.Pixels[(in.Min.Y+y)*atlasSide+in.Min.X:], mask.Pix[y*mask.Stride:][:size.X])
	}
	a.next.X, a.shelfHeight = in.Max.X+gap, max(a.shelfHeight, size.Y)
	a.texture.Changed = a.texture.Changed.Union(in)
	return in
}
