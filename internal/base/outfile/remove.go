package outfile

import (
	"os"
	"path/filepath"
)

// RemoveAll is [Remove] for a folder and all that it holds. It does nothing if there is none.
func RemoveAll(path string) error {
	if err := os.RemoveAll(path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}
