package outfile

import (
	"os"
	"path/filepath"

	"pedalvale/internal/base/system"
)

// RemoveAll is [Remove] for a folder and all that it holds. It does nothing if there is none.
func RemoveAll(path string) error {
	if err := os.RemoveAll(path); err != nil {
		return err
	}
	_ = system.SyncFolder(filepath.Dir(path)) // the file is gone, whatever comes of this
	return nil
}
