package export

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"pedalvale/internal/base/outfile"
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

// kinds know an earlier export by how it begins. A ride from a cycle computer, or a table with other columns, is not one.
var kinds = map[Format]outfile.Kind{
	FIT: {Name: "a ride exported as FIT", Replaces: outfile.Matching(`(?s)^.{0,8}\.FIT.{0,100}?` + productName), Private: true},
	TCX: {Name: "a ride exported as TCX", Replaces: outfile.StartingWith(tcxOpening), Private: true},
	CSV: {Name: "a ride exported as CSV", Replaces: outfile.StartingWith(csvHeader + "\n"), Private: true},
}

// KindOf returns the kind of output that a path's extension stands for.
func KindOf(path string) (outfile.Kind, error) {
	format, err := FormatOf(path)
	return kinds[format], err
}

// WriteFile writes the ride in the format of the path's extension. The file
// appears whole or not at all, so a program that watches the folder never meets half of one.
func WriteFile(path string, ride Ride) error {
	format, err := FormatOf(path)
	if err != nil {
		return err
	}
	return kinds[format].Write(path, func(w io.Writer) error { return Write(w, format, ride) })
}
