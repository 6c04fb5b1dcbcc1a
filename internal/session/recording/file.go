package recording

import (
	"io"
	"os"

	"pedalvale/internal/base/outfile"
)

// File is the kind of output that a recording is. A ride cannot be ridden again, so a recording is never replaced.
var File = outfile.Kind{Name: "a recording", Private: true}

// Creator returns a function that opens an empty file at path for [Begin]. A session begins afresh when
// its Start menu changes the rider or the valley, so each call may replace the file of the call before.
func Creator(path string) func() (*os.File, error) {
	var own os.FileInfo
	kind := File
	return func() (*os.File, error) {
		file, err := kind.Create(path)
		if err != nil {
			return nil, err
		}
		own, _ = file.Stat() // if that fails, the file is not replaced
		kind.Replaces = func(io.Reader) bool {
			present, err := os.Stat(path)
			return err == nil && os.SameFile(present, own)
		}
		return file, nil
	}
}
