package canvas

import (
	"image"

	"pedalvale/internal/output/view/drawing"
)

const atlasSide = 2048

// atlas packs each glyph and icon into one texture, at the size it is shown, when it is first used.
type atlas struct {
	texture drawing.Texture
	sprites map[spriteKey]sprite
	// shelves are the room that is left on each, from the top down. Sprites fill them from the left.
	shelves []image.Rectangle
	full    bool
}

// spriteKey names a glyph by its rune, and an icon by a number below 0.
type spriteKey struct{ code, pixels int32 }

type sprite struct {
	in image.Rectangle
	// offset leads from a glyph's place on the baseline to its top left.
	offset image.Point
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
	a.shelves, a.full = a.shelves[:0], false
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
	shelf := a.shelfFor(size.Add(image.Pt(gap, gap)))
	if shelf == nil {
		a.full = true
		return image.Rectangle{}
	}
	in := image.Rectangle{shelf.Min, shelf.Min.Add(size)}
	for y := range size.Y {
		copy(a.texture.Pixels[(in.Min.Y+y)*atlasSide+in.Min.X:], mask.Pix[y*mask.Stride:][:size.X])
	}
	shelf.Min.X, a.texture.Changed = in.Max.X+gap, a.texture.Changed.Union(in)
	return in
}

// shelfFor returns the lowest shelf with room for a size, or a new one in place of one that is much too high, or nil.
func (a *atlas) shelfFor(size image.Point) (best *image.Rectangle) {
	top := 0
	for i := range a.shelves {
		shelf := &a.shelves[i]
		if top = shelf.Max.Y; shelf.Dx() >= size.X && shelf.Dy() >= size.Y && (best == nil || shelf.Dy() < best.Dy()) {
			best = shelf
		}
	}
	height := size.Y + size.Y/16
	if (best == nil || 3*best.Dy() > 4*height) && top+height <= atlasSide && size.X <= atlasSide {
		a.shelves = append(a.shelves, image.Rect(0, top, atlasSide, top+height))
		return &a.shelves[len(a.shelves)-1]
	}
	return best
}
