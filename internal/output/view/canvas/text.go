package canvas

import (
	"image"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"pedalvale/internal/output/view/palette"
)

// Align is where text lies in its room, as the share of the spare width that is on its left.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Middle Align = 0.5
	Right  Align = 1
)

const (
	// capHeight is the height of a capital, as a share of the font's size.
	capHeight = 0.73
	// smallest is the size below which text is shortened, not shrunk.
	smallest = 19
	ellipsis = "…"
	// mostBytes bounds the work on one string. No screen has room for more.
	mostBytes = 1000
)

// tidy joins accents to their letters, as the font has them.
func tidy(text string) string { return norm.NFC.String(text[:min(len(text), mostBytes)]) }

func (c *Canvas) fontPixels(size float64) int { return max(1, c.pixels(size)) }

// Width returns the width of a line of text in a font of some size.
func (c *Canvas) Width(size float64, text string) float64 {
	pixels, width := c.fontPixels(size), 0.0
	for _, r := range tidy(text) {
		width += c.advance(r) * float64(pixels)
	}
	return width / c.scale
}

// fitting returns the length of the start of text that fits a width.
func (c *Canvas) fitting(size, width float64, text string) int {
	pixels, left := c.fontPixels(size), width*c.scale+1e-6
	for i, r := range text {
		if left -= c.advance(r) * float64(pixels); left < 0 {
			return i
		}
	}
	return len(text)
}

// Text draws one line in the middle of a room's height, and returns its width.
// Text that is too wide is made smaller, and then cut short with an ellipsis.
func (c *Canvas) Text(room Rect, size float64, align Align, colour palette.Colour, text string) float64 {
	text = tidy(text)
	for least := max(smallest, 0.6*size); size > least && c.fitting(size, room.W, text) < len(text); {
		size = max(least, math.Floor(0.92*size))
	}
	shown, end := text, ""
	if c.fitting(size, room.W, text) < len(text) {
		shown, end = strings.TrimRight(text[:c.fitting(size, room.W-c.Width(size, ellipsis), text)], " "), ellipsis
	}
	width := c.Width(size, shown) + c.Width(size, end)
	if text == "" || width > room.W+1e-3 {
		return 0
	}
	left, middle := room.X+(room.W-width)*float64(align), room.Centre().Y
	c.Marks = append(c.Marks, Mark{Rect{left, middle - size*capHeight/2, width, size * capHeight}, text, end != ""})

	pixels, x, baseline := c.fontPixels(size), float64(c.pixels(left)), c.pixels(middle+size*capHeight/2)
	for _, part := range [...]string{shown, end} {
		for _, r := range part {
			g := c.glyph(r, pixels)
			c.blit(g.in.Sub(g.in.Min).Add(g.offset).Add(image.Pt(int(math.Round(x)), baseline)), g.in, colour)
			x += c.advance(r) * float64(pixels)
		}
	}
	return width
}

// Wrap breaks text into at most so many lines, leaving any excess on the last for [Canvas.Text] to deal with.
// The lines are good for this picture.
func (c *Canvas) Wrap(size, width float64, most int, text string) []string {
	first := len(c.lines)
	for text = strings.TrimSpace(tidy(text)); text != ""; text = strings.TrimSpace(text) {
		end := c.fitting(size, width, text)
		if end == 0 || len(c.lines)-first == most-1 {
			end = len(text)
		} else if end < len(text) {
			end = lineBreak(text, end)
		}
		c.lines, text = append(c.lines, text[:end]), text[end:]
	}
	return c.lines[first:]
}

// Chinese and Japanese have no spaces. A line of them may break anywhere but before a closing mark or after an opening one.
const (
	neverFirst = "、。，．・：；？！ー々）」』】〉》ぁぃぅぇぉっゃゅょァィゥェォッャュョ…,.:;?!)%"
	neverLast  = "（「『【〈《("
)

// lineBreak returns the last place up to a limit at which a line may end, or else that limit.
func lineBreak(text string, limit int) int {
	unspaced := func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) }
	for at := limit; at > 0; {
		before, size := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(text[at:])
		if unicode.IsSpace(after) {
			return at
		}
		if (unspaced(before) || unspaced(after)) && !unicode.IsSpace(before) && !strings.ContainsRune(neverFirst, after) && !strings.ContainsRune(neverLast, before) {
			return at
		}
		at -= size
	}
	return limit
}
