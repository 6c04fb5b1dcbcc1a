package report

import (
	"bufio"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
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
	prefix := "." + filepath.Base(path) + "."
	removeDrafts(filepath.Dir(path), prefix)
	draft, err := os.CreateTemp(filepath.Dir(path), prefix)
	if err != nil {
		return &os.PathError{Op: "cannot write", Path: path, Err: errors.Unwrap(err)}
	}
	defer os.Remove(draft.Name())
	if folder, err := os.Stat(filepath.Dir(path)); err == nil {
		_ = draft.Chmod(0o600 | folder.Mode()&0o044) // some file systems have no modes
	}
	buffered := bufio.NewWriter(draft)
	if err := errors.Join(write(buffered), buffered.Flush(), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// removeDrafts takes away those that a kill left, which may hold the data of someone who has since withdrawn.
func removeDrafts(dir, prefix string) {
	entries, _ := os.ReadDir(dir) // the write will say what is wrong
	for _, e := range entries {
		if number, is := strings.CutPrefix(e.Name(), prefix); is && number != "" && strings.Trim(number, "0123456789") == "" {
			_ = os.Remove(filepath.Join(dir, e.Name()))
		}
	}
}

// Number is a CSV cell, empty for NaN. It rounds, so that the last bit of a processor's arithmetic does not show.
func Number(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	return strconv.FormatFloat(math.Round(x*1e4)/1e4+0, 'f', -1, 64)
}
