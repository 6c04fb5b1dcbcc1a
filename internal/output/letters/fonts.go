// Package letters finds a font for each letter: one of the game's own, or else one of the system's.
package letters

import (
	"slices"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"pedalvale/assets"
)

// Glyph is a shape in a font.
type Glyph struct {
	Font  *sfnt.Font
	Index sfnt.GlyphIndex
	// CapHeight is the height of the font's capitals as a share of its size, by which it is scaled to match the rest.
	CapHeight float64
}

type face struct {
	font      *sfnt.Font
	capHeight float64
	// lacks is a script of which it has too few letters to use any, or nil.
	lacks *unicode.RangeTable
}

// Fonts is for one goroutine at a time. It looks at the system's fonts only when the game's own lack a letter.
type Fonts struct {
	own      []face
	language string
	system   []*systemFont
	listed   bool
	scratch  sfnt.Buffer
}

// New takes a language such as "ja", or "". Chinese, Japanese and Korean draw some shared letters in ways of their own.
func New(language string) (*Fonts, error) {
	nunito, err := sfnt.Parse(assets.Font)
	if err != nil {
		return nil, err
	}
	spare, err := sfnt.Parse(gobold.TTF)
	return &Fonts{own: []face{{nunito, 0.705, unicode.Greek}, {spare, 0.73, nil}}, language: language}, err
}

// SetLanguage reports whether any letter that has been found may now be another glyph.
func (f *Fonts) SetLanguage(language string) (changed bool) {
	if language == f.language {
		return false
	}
	changed = f.listed
	f.language = language
	f.system = nil
	f.listed = false
	return changed
}

// Shapeless reports whether a rune takes no room: an accent that joined no letter, or a hint such as a soft hyphen.
func Shapeless(r rune) bool { return unicode.In(r, unicode.Mn, unicode.Cf) }

// Find returns a letter's own glyph, or else that of the letter with fewer accents. Failing both, it returns a question mark and false.
func (f *Fonts) Find(r rune) (Glyph, bool) {
	if unicode.IsSpace(r) && r != ideographicSpace || unicode.IsControl(r) {
		r = ' '
	}
	if glyph, found := f.findExactly(r); found {
		return glyph, true
	}
	parts := []rune(norm.NFKD.String(string(r)))
	for n := len(parts); n > 0; n-- {
		if plainer := []rune(norm.NFC.String(string(parts[:n])))[0]; plainer != r {
			return f.Find(plainer)
		}
	}
	unknown, _ := f.findExactly('?')
	return unknown, false
}

// ideographicSpace is as wide as a Chinese letter.
const ideographicSpace = '\u3000'

func (f *Fonts) findExactly(r rune) (Glyph, bool) {
	for _, own := range f.own {
		if index, _ := own.font.GlyphIndex(&f.scratch, r); index != 0 && (own.lacks == nil || !unicode.Is(own.lacks, r)) {
			return Glyph{own.font, index, own.capHeight}, true
		}
	}
	if !f.listed {
		f.system = listSystemFonts(f.language)
		f.listed = true
	}
	for _, candidate := range f.system {
		if glyph, found := candidate.find(&f.scratch, r); found {
			return glyph, true
		}
	}
	return Glyph{}, false
}

// Lacking returns each letter of a text that would be drawn as a question mark, once.
func (f *Fonts) Lacking(text string) (lacking []rune) {
	for _, r := range distinct(text) {
		if Shapeless(r) {
			continue
		}
		if _, found := f.Find(r); !found {
			lacking = append(lacking, r)
		}
	}
	return lacking
}

func distinct(text string) []rune {
	return slices.Compact(slices.Sorted(slices.Values([]rune(norm.NFC.String(text)))))
}
