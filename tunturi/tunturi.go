// Package tunturi is the serial Tunturi: its dialect, its console's lag, and
// the way to a real one's protocol, by [Sniff], [Learn], [CheckLoads] and [Confirm].
//
// The maker has not published the protocol, so the built-in dialect is a
// placeholder that only the emulator speaks. An owner's file replaces it.
package tunturi

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"pedalvale/assets"
	"pedalvale/hw/dialect"
	"pedalvale/internal/base/yamlfile"
)

// How long the console takes to show that pedalling began and ended, as the
// EQUIS Lab measured it.
const (
	StartLag = 3000 * time.Millisecond
	StopLag  = 6250 * time.Millisecond
)

const fileName = "tunturi.yaml"

// Placeholder returns the built-in dialect, which no real Tunturi is known to speak.
func Placeholder() (*dialect.Dialect, error) {
	data, err := assets.Dialects.ReadFile("dialects/" + fileName)
	if err != nil {
		return nil, err
	}
	return dialect.Parse(fileName, data)
}

// OwnFile returns the tunturi.yaml in configDir, which replaces the [Placeholder]. It is empty if there
// is none. A file that cannot be read is still returned, since that is no reason to fall back.
func OwnFile(configDir string) string {
	path := filepath.Join(configDir, fileName)
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return ""
	}
	return path
}

// ReadDialect reads an owner's file. A lag that it leaves out is the console's.
func ReadDialect(path string) (*dialect.Dialect, error) {
	data, err := yamlfile.ReadFile(path)
	if err != nil {
		return nil, err
	}
	d, err := dialect.Parse(path, data)
	if err != nil {
		return nil, err
	}
	return d, fillLag(d, path)
}

// fillLag looks at the file again, since a lag of 0s there is meant and stays.
func fillLag(d *dialect.Dialect, path string) error {
	root, err := yamlfile.Parse(path, d.Source())
	if err != nil {
		return err
	}
	d.Lag = dialect.Lag{Start: StartLag, Stop: StopLag}
	if written := root.Get("lag"); written != nil {
		return written.Decode(&d.Lag)
	}
	return nil
}
