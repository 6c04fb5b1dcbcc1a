package canvas

import (
	"image"
	"unicode"

	"pedalvale/assets"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
	"golang.org/x/text/unicode/norm"
)

type face struct {
	font *sfnt.Font
	// capHeight is the font's own, by which it is scaled to match the rest.
	capHeight float64
	// lacks is a script of which it has too few letters to use any, or nil.
	lacks *unicode.RangeTable
}

type letter struct {
	face
	index sfnt.GlyphIndex
}

func loadFaces() ([]face, error) {
	nunito, err := sfnt.Parse(assets.Font)
	if err != nil {
		return nil, err
	}
	spare, err := sfnt.Parse(gobold.TTF)
	return []face{{nunito, 0.705, unicode.Greek}, {spare, 0.73, nil}}, err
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

// glyphFor returns the nearest to a rune that a face has: itself, the letter with fewer accents, or a question mark.
func (c *Canvas) glyphFor(r rune) letter {
	if unicode.IsSpace(r) || unicode.IsControl(r) {
		r = ' '
	}
	for _, f := range c.faces {
		if index, _ := f.font.GlyphIndex(&c.scratch, r); index != 0 && (f.lacks == nil || !unicode.Is(f.lacks, r)) {
			return letter{f, index}
		}
	}
	parts := []rune(norm.NFKD.String(string(r)))
	for n := len(parts); n > 0; n-- {
		if plainer := []rune(norm.NFC.String(string(parts[:n])))[0]; plainer != r {
			return c.glyphFor(plainer)
		}
	}
	return c.glyphFor('?')
}

// advance returns a rune's width as a share of the font's size. It draws nothing, so trying a size takes no room in the atlas.
func (c *Canvas) advance(r rune) float64 {
	const size = 1000
	share, known := c.advances[r]
	if !known && !unicode.In(r, unicode.Mn, unicode.Cf) { // a mark that joined no letter, or has no shape
		l := c.glyphFor(r)
		advance, _ := l.font.GlyphAdvance(&c.scratch, l.index, fixed.I(size), font.HintingNone) // a fault gives no width
		share = float64(advance) / 64 / size * capHeight / l.capHeight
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
	size := fixed.Int26_6(64 * float64(pixels) * capHeight / l.capHeight)
	segments, err := l.font.LoadGlyph(&c.scratch, l.index, size, nil)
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
