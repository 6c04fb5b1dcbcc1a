// Package prefs holds the small YAML files in which the menus remember choices.
// No fault in one stops a ride: it is reported, and its content is never lost.
package prefs

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"go.yaml.in/yaml/v4"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/yamlfile"
)

const format = 1

// File is one such file, holding a T, which is a struct with yaml tags.
type File[T any] struct {
	Path string
	// About is a line of comment for the top of the file.
	About string
}

type stored[T any] struct {
	Format int `yaml:"format"`
	Value  T   `yaml:",inline"`
}

var errNewer = errors.New("is from a newer Pedalvale, and is left as it is")

// Read returns the zero T for a file that is absent or, with an error, unusable.
func (f File[T]) Read() (T, error) {
	var content, none stored[T]
	if _, err := os.Stat(f.Path); errors.Is(err, fs.ErrNotExist) || !isFolder(filepath.Dir(f.Path)) {
		return none.Value, nil
	}
	data, err := yamlfile.ReadFile(f.Path)
	if err != nil {
		return none.Value, err
	}
	root, err := yamlfile.Parse(f.Path, data)
	if err != nil {
		return none.Value, err
	}
	if written := root.Get("format"); written != nil {
		if n, _ := strconv.Atoi(written.Text); n > format {
			return none.Value, fmt.Errorf("%s %w", f.Path, errNewer)
		}
	}
	if err := root.Decode(&content); err != nil {
		return none.Value, err
	}
	return content.Value, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Write replaces the file whole or not at all. One that cannot be read is first moved aside.
func (f File[T]) Write(value T) error {
	switch _, err := f.Read(); {
	case errors.Is(err, errNewer):
		return err
	case err != nil:
		if err := os.Rename(f.Path, f.Path+".damaged"); err != nil {
			return err
		}
	}
	text, err := yaml.Marshal(stored[T]{format, value})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(f.Path), 0o700); err != nil {
		return err
	}
	return outfile.Replace(f.Path, 0o600, func(w io.Writer) error {
		_, err := fmt.Fprintf(w, "# %s\n%s", f.About, text)
		return err
	})
}
