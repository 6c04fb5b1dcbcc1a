package letters

import (
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// PackageFor returns the Debian package that has a letter.
func PackageFor(r rune) string {
	const firstOfCJK, lastOfCJK, firstFullWidth, lastFullWidth = 0x2e80, 0x33ff, 0xff00, 0xffef
	switch {
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo),
		r >= firstOfCJK && r <= lastOfCJK, r >= firstFullWidth && r <= lastFullWidth:
		return "fonts-noto-cjk"
	case unicode.IsSymbol(r):
		return "fonts-symbola"
	}
	return "fonts-noto-core"
}

// Warning says that no font has some letters, and what to install. It is nil if there are none.
func Warning(lacking []rune) error {
	const mostShown = 8
	if len(lacking) == 0 {
		return nil
	}
	var packages []string
	if _, err := exec.LookPath(lister); err != nil {
		packages = append(packages, "fontconfig")
	}
	for _, r := range lacking {
		if !slices.Contains(packages, PackageFor(r)) {
			packages = append(packages, PackageFor(r))
		}
	}
	shown := strconv.Quote(string(lacking[:min(len(lacking), mostShown)]))
	if len(lacking) > mostShown {
		shown += fmt.Sprintf(" or %d other letters", len(lacking)-mostShown)
	}
	return fmt.Errorf("no installed font has %s, so the screen shows question marks; run `sudo apt install %s`", shown, strings.Join(packages, " "))
}

// shapedScripts run from right to left, or join and reorder their letters.
var shapedScripts = []*unicode.RangeTable{
	unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati,
	unicode.Oriya, unicode.Tamil, unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Thai, unicode.Lao,
	unicode.Tibetan, unicode.Myanmar, unicode.Khmer,
}

// Check returns a warning if the screen cannot show a text in a language properly, or nil.
func Check(language, text string) error {
	if at := strings.IndexFunc(text, func(r rune) bool { return unicode.In(r, shapedScripts...) }); at >= 0 {
		return fmt.Errorf("the screen draws letters one by one from left to right, which is wrong for the script of %q; use another script", []rune(text[at:])[0])
	}
	fonts, err := New(language)
	if err != nil {
		return err
	}
	return Warning(fonts.Lacking(text))
}
