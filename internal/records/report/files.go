package report

import (
	"bytes"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"pedalvale/internal/base/outfile"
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

// WriteFile writes one file of a study's export, whole or not at all, and only its owner can read it.
// The caller must have made sure that the folder is new, empty or an earlier export.
func WriteFile(path string, write func(io.Writer) error) error {
	outfile.RemoveDrafts(path) // which may hold the data of someone who has since withdrawn
	if info, err := os.Lstat(path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		// An export makes no links, so this one leads to a file that is not a part of it.
		if err := outfile.Remove(path); err != nil {
			return err
		}
	}
	if filepath.Ext(path) == ".rec" {
		return writeRecording(path, write)
	}
	return StudyExport.Write(path, write)
}

// StudyExport is the kind of an export's tables, description and report. It replaces any text, since a withdrawal must
// reach a table that has been edited too. A database, a recording or a picture has a zero among its first bytes.
var StudyExport = outfile.Kind{Name: "a part of a study's export", Replaces: outfile.Matching(`^[^\x00]*$`), Private: true, MakesFolders: true}

// writeRecording replaces only the same recording, or its beginning. It leaves a copy that is longer than the original now is.
func writeRecording(path string, write func(io.Writer) error) error {
	var original bytes.Buffer
	if err := write(&original); err != nil {
		return err
	}
	earlier, _ := os.ReadFile(path) // most often there is none
	content := original.Bytes()
	if bytes.HasPrefix(earlier, content) {
		content = earlier
	}
	kind := StudyExport
	kind.Name = "a copy of the same recording"
	kind.Replaces = func(io.Reader) bool { return bytes.HasPrefix(content, earlier) && len(earlier) > 0 }
	return kind.WriteBytes(path, content)
}

// Number is a CSV cell, empty for NaN. It rounds, so that the last bit of a processor's arithmetic does not show.
func Number(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	return strconv.FormatFloat(math.Round(x*1e4)/1e4+0, 'f', -1, 64)
}
