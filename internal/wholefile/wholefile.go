// Package wholefile replaces one of the program's own files whole or not at all.
package wholefile

import (
	"io"
	"io/fs"

	"pedalvale/outfile"
)

// Private is the mode of a file that only its owner may read.
const Private fs.FileMode = 0o600

// Write is [outfile.Replace].
func Write(path string, mode fs.FileMode, write func(io.Writer) error) error {
	return outfile.Replace(path, mode, write)
}
