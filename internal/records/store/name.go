package store

import (
	"strings"
	"unicode"
)

// isVisible reports whether a name shows on a screen. Joiners and marks have their uses beside
// letters, as in Persian and in emoji, but a name of nothing else could be neither read nor typed.
func isVisible(name string) bool {
	const blankBraille = '\u2800'
	return strings.ContainsFunc(name, func(r rune) bool {
		// Hangul's fillers are letters that draw nothing. So is the empty Braille cell, which is a symbol.
		blank := r == blankBraille || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
		return !blank && !unicode.In(r, unicode.C, unicode.M, unicode.Z)
	})
}
