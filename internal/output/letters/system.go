package letters

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// lister is fontconfig's program, which knows the installed fonts and the user's choices among them.
const lister = "fc-match"

// systemFont is opened when a letter that it has is first wanted, and is then read from its file a glyph at a time.
type systemFont struct {
	path string
	// index is its place in a file of several fonts.
	index  int
	covers []span

	font  *sfnt.Font
	tried bool
}

type span struct{ first, last rune }

// listSystemFonts returns them with the best for a language first, or nothing if fontconfig is not installed.
func listSystemFonts(language string) (fonts []*systemFont) {
	const patience = 10 * time.Second
	pattern := "sans-serif:bold:outline=true:color=false"
	// For English, the system's own language says more about a name in other letters.
	if language != "" && !strings.HasPrefix(language, "en") {
		pattern += ":lang=" + language
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	listing, _ := exec.CommandContext(ctx, lister, "--sort", "--format", `%{index}\t%{charset}\t%{file}\n`, pattern).Output() // the letters are then reported as lacking
	for line := range strings.Lines(string(listing)) {
		fields := strings.SplitN(strings.TrimSuffix(line, "\n"), "\t", 3)
		if index, err := strconv.Atoi(fields[0]); err == nil && len(fields) == 3 {
			const faceBits = 0xffff // the rest choose a weight of a variable font
			fonts = append(fonts, &systemFont{path: fields[2], index: index & faceBits, covers: parseSpans(fields[1])})
		}
	}
	return fonts
}

// parseSpans reads hexadecimal ranges such as "20-7e a0 3041-3096".
func parseSpans(text string) (spans []span) {
	for field := range strings.FieldsSeq(text) {
		from, to, isRange := strings.Cut(field, "-")
		if !isRange {
			to = from
		}
		first, _ := strconv.ParseInt(from, 16, 32)
		last, _ := strconv.ParseInt(to, 16, 32)
		spans = append(spans, span{rune(first), rune(last)})
	}
	return spans
}

// find passes over a font or a glyph that has no outlines that can be read, such as a coloured emoji.
func (s *systemFont) find(scratch *sfnt.Buffer, r rune) (Glyph, bool) {
	// This is Noto's and DejaVu's. It also centres a Chinese letter on the capitals beside it.
	const usualCapHeight, anySize = 0.73, 16
	if !slices.ContainsFunc(s.covers, func(in span) bool { return in.first <= r && r <= in.last }) {
		return Glyph{}, false
	}
	if !s.tried {
		s.font = openFont(s.path, s.index)
		s.tried = true
	}
	if s.font == nil {
		return Glyph{}, false
	}
	index, _ := s.font.GlyphIndex(scratch, r)
	outline, err := s.font.LoadGlyph(scratch, index, fixed.I(anySize), nil)
	return Glyph{s.font, index, usualCapHeight}, index != 0 && err == nil && (len(outline) > 0 || r == ideographicSpace)
}

// openFont returns nil for a font that cannot be read. The file is closed when the font is collected.
func openFont(path string, index int) *sfnt.Font {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	collection, err := sfnt.ParseCollectionReaderAt(file)
	var font *sfnt.Font
	if err == nil {
		font, err = collection.Font(index)
	}
	if err != nil {
		file.Close()
		return nil
	}
	return font
}
