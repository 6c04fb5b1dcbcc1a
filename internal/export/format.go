package export

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"pedalvale/internal/wholefile"
)

// Format is a kind of file, named as its extension.
type Format string

// The formats.
const (
	FIT Format = "fit"
	TCX Format = "tcx"
	CSV Format = "csv"
)

var writers = map[Format]func(io.Writer, *Ride) error{FIT: writeFIT, TCX: writeTCX, CSV: writeCSV}

// FormatOf picks the format by a path's extension, in any letter case.
func FormatOf(path string) (Format, error) {
	format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	if writers[format] == nil {
		return "", fmt.Errorf("%s: the name must end in .fit, .tcx or .csv, which picks the format", path)
	}
	return format, nil
}

// Write writes the ride in one of the formats. A ride that is refused writes nothing.
func Write(w io.Writer, format Format, ride Ride) error {
	write := writers[format]
	if write == nil {
		return fmt.Errorf("unknown format %q; use fit, tcx or csv", format)
	}
	if err := ride.check(); err != nil {
		return err
	}
	// The FIT encoder would seek in a file, which a pipe cannot do.
	var whole bytes.Buffer
	if err := write(&whole, &ride); err != nil {
		return err
	}
	_, err := whole.WriteTo(w)
	return err
}

// WriteFile writes the ride in the format of the path's extension. The file
// appears whole or not at all, so a program that watches the folder never meets half of one.
func WriteFile(path string, ride Ride) error {
	format, err := FormatOf(path)
	if err != nil {
		return err
	}
	return wholefile.Write(path, wholefile.Private, func(w io.Writer) error { return Write(w, format, ride) })
}
