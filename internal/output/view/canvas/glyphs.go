package canvas

import (
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"pedalvale/internal/output/letters"
)

// SetLanguage chooses among the system's fonts. Call it between pictures.
func (c *Canvas) SetLanguage(language string) {
	if c.fonts.SetLanguage(language) {
		clear(c.advances)
		c.atlas.empty()
	}
}

// OnLackingLetter has tell called when a letter is drawn as a question mark, once for each package that would supply some.
func (c *Canvas) OnLackingLetter(tell func(error)) {
	told := map[string]bool{}
	c.lacks = func(r rune) {
		if !told[letters.PackageFor(r)] {
			told[letters.PackageFor(r)] = true
			tell(letters.Warning([]rune{r}))
		}
	}
}

// glyph returns the sprite of a rune in a font of so many pixels.
func (c *Canvas) glyph(r rune, pixels int) sprite {
	key := spriteKey{r, int32(pixels)}
	s, known := c.atlas.sprites[key]
	if !known {
		s = c.drawGlyph(r, pixels)
		c.atlas.sprites[key] = s
	}
	return s
}

func (c *Canvas) glyphFor(r rune) letters.Glyph {
	glyph, found := c.fonts.Find(r)
	if !found && c.lacks != nil {
		c.lacks(r)
	}
	return glyph
}

// advance returns a rune's width as a share of the font's size. It draws nothing, so trying a size takes no room in the atlas.
func (c *Canvas) advance(r rune) float64 {
	const size = 1000
	share, known := c.advances[r]
	if !known && !letters.Shapeless(r) {
		l := c.glyphFor(r)
		advance, _ := l.Font.GlyphAdvance(&c.scratch, l.Index, fixed.I(size), font.HintingNone) // a fault gives no width
		share = float64(advance) / 64 / size * capHeight / l.CapHeight
		c.advances[r] = share
	}
	return share
}

func (c *Canvas) drawGlyph(r rune, pixels int) sprite {
	var s sprite
	if c.advance(r) == 0 {
		return s
	}
	l := c.glyphFor(r)
	size := fixed.Int26_6(64 * float64(pixels) * capHeight / l.CapHeight)
	segments, err := l.Font.LoadGlyph(&c.scratch, l.Index, size, nil)
	if err != nil || len(segments) == 0 {
		return s
	}
	bounds := segments.Bounds()
	s.offset = image.Pt(bounds.Min.X.Floor(), bounds.Min.Y.Floor())
	mask := image.NewAlpha(image.Rect(0, 0, bounds.Max.X.Ceil()-s.offset.X, bounds.Max.Y.Ceil()-s.offset.Y))
	pen := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	outline(pen, segments, func(p fixed.Point26_6) (x, y float32) {
		return float32(p.X)/64 - float32(s.offset.X), float32(p.Y)/64 - float32(s.offset.Y)
	})
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	s.in = c.atlas.place(mask)
	return s
}

func outline(pen *vector.Rasterizer, segments sfnt.Segments, place func(fixed.Point26_6) (x, y float32)) {
	for _, segment := range segments {
		x, y := place(segment.Args[0])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x, y)
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x, y)
		case sfnt.SegmentOpQuadTo:
			endX, endY := place(segment.Args[1])
			pen.QuadTo(x, y, endX, endY)
		case sfnt.SegmentOpCubeTo:
			nextX, nextY := place(segment.Args[1])
			endX, endY := place(segment.Args[2])
			pen.CubeTo(x, y, nextX, nextY, endX, endY)
		}
	}
}
