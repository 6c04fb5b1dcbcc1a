package report

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"pedalvale/internal/wholefile"
)

// Text keeps a spreadsheet from running a CSV cell as a formula. Where a semicolon
// or a tab is the separator, a cell begins after each of those too.
func Text(cell string) string {
	var text strings.Builder
	cellBegins := true
	for _, r := range cell {
		if cellBegins && strings.ContainsRune("=+-@", r) {
			text.WriteByte('\'')
		}
		text.WriteRune(r)
		cellBegins = strings.ContainsRune(";\t\r\n", r) || cellBegins && (r == ' ' || r == '"')
	}
	return text.String()
}

// WriteFile replaces a file whole or not at all. Whoever can read its folder can read it.
func WriteFile(path string, write func(io.Writer) error) error {
	wholefile.RemoveDrafts(path) // which may hold the data of someone who has since withdrawn
	mode := wholefile.Private
	if folder, err := os.Stat(filepath.Dir(path)); err == nil {
		mode |= folder.Mode() & 0o044
	}
	return wholefile.Write(path, mode, write)
}

// Number is a CSV cell, empty for NaN. It rounds, so that the last bit of a processor's arithmetic does not show.
func Number(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	return strconv.FormatFloat(math.Round(x*1e4)/1e4+0, 'f', -1, 64)
}
