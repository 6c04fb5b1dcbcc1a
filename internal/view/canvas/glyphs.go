package canvas

import (
	"image"
	"math"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
	"golang.org/x/text/unicode/norm"
)

// glyph returns the sprite of a rune in a font of so many pixels.
func (c *Canvas) glyph(r rune, pixels int) sprite {
	key := spriteKey{r, int32(pixels)}
	s, known := c.atlas.sprites[key]
	if !known {
		s = c.drawGlyph(r, fixed.I(pixels))
		c.atlas.sprites[key] = s
	}
	return s
}

// glyphFor returns the font's nearest to a rune: itself, the letter with fewer accents, or a question mark.
func (c *Canvas) glyphFor(r rune) sfnt.GlyphIndex {
	if unicode.IsSpace(r) || unicode.IsControl(r) {
		r = ' '
	}
	if index, _ := c.font.GlyphIndex(&c.scratch, r); index != 0 {
		return index
	}
	parts := []rune(norm.NFKD.String(string(r)))
	for n := len(parts); n > 0; n-- {
		if plainer := []rune(norm.NFC.String(string(parts[:n])))[0]; plainer != r {
			return c.glyphFor(plainer)
		}
	}
	return c.glyphFor('?')
}

func (c *Canvas) advance(r rune, size fixed.Int26_6) float64 {
	advance, _ := c.font.GlyphAdvance(&c.scratch, c.glyphFor(r), size, font.HintingNone) // a fault gives no width
	return float64(advance) / 64
}

func (c *Canvas) drawGlyph(r rune, size fixed.Int26_6) sprite {
	if unicode.In(r, unicode.Mn, unicode.Cf) { // a mark that joined no letter, or has no shape
		return sprite{}
	}
	s, squeeze := sprite{advance: c.advance(r, size)}, 1.0
	if r == '0' {
		// The font's zero has a slash, which from across a room makes it an 8.
		r, squeeze = 'O', s.advance/c.advance('O', size)
	}
	segments, err := c.font.LoadGlyph(&c.scratch, c.glyphFor(r), size, nil)
	if err != nil || len(segments) == 0 {
		return s
	}
	bounds := segments.Bounds()
	s.offset = image.Pt(int(math.Floor(float64(bounds.Min.X)/64*squeeze)), bounds.Min.Y.Floor())
	mask := image.NewAlpha(image.Rect(0, 0, bounds.Max.X.Ceil()-s.offset.X+2, bounds.Max.Y.Ceil()-s.offset.Y))
	pen := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	// A squeezed letter is struck twice, a little apart, to keep the weight of its stems.
	widen := (1 - squeeze) * float64(size) / 64 * 0.075
	for strike := 0; strike == 0 || strike == 1 && squeeze < 1; strike++ {
		outline(pen, segments, func(p fixed.Point26_6) (x, y float32) {
			return float32(float64(p.X)/64*squeeze + widen*float64(2*strike-1) - float64(s.offset.X)), float32(p.Y)/64 - float32(s.offset.Y)
		})
		pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
		pen.Reset(mask.Rect.Dx(), mask.Rect.Dy())
	}
	s.in = c.atlas.place(mask)
	return s
}

// outline traces a TrueType glyph, which has no cubic curves.
func outline(pen *vector.Rasterizer, segments sfnt.Segments, place func(fixed.Point26_6) (x, y float32)) {
	for _, segment := range segments {
		x, y := place(segment.Args[0])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x, y)
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x, y)
		default:
			endX, endY := place(segment.Args[1])
			pen.QuadTo(x, y, endX, endY)
		}
	}
}
