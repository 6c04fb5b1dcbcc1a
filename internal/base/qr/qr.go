// Package qr puts text in a QR code.
package qr

import (
	"unicode/utf8"

	goqr "github.com/piglig/go-qr"
)

const (
	// utf8Charset is the ECI number that declares UTF-8. Without it, the standard says Latin-1, and scanners guess.
	utf8Charset = 26
	// border is the light margin that the standard asks for, in squares.
	border = 4
)

// Squares returns a code's squares by rows, with true for dark and with its border. It fails if the text is too long for any code.
func Squares(text string) ([][]bool, error) {
	segments, err := segmentsOf(text)
	if err != nil {
		return nil, err
	}
	code, err := goqr.EncodeStandardSegments(segments, goqr.Low)
	if err != nil {
		return nil, err
	}
	rows := make([][]bool, code.Size()+2*border)
	for y := range rows {
		rows[y] = make([]bool, len(rows))
		for x := range rows[y] {
			rows[y][x] = code.Module(x-border, y-border)
		}
	}
	return rows, nil
}

// segmentsOf declares no character set for ASCII, which every scanner reads alike.
func segmentsOf(text string) ([]*goqr.QrSegment, error) {
	segments, err := goqr.MakeSegments(text)
	isASCII := utf8.RuneCountInString(text) == len(text)
	if err != nil || isASCII {
		return segments, err
	}
	charset, err := goqr.MakeEci(utf8Charset)
	return append([]*goqr.QrSegment{charset}, segments...), err
}
