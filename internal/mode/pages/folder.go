package pages

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// mostFiles bounds those read while the game waits.
const mostFiles = 200

// filesIn lists those with one of some extensions. It leaves out hidden ones, such as a Mac leaves beside each file on a USB stick.
func filesIn(dir string, extensions ...string) (paths []string) {
	entries, _ := os.ReadDir(dir) // the folder need not exist
	for _, entry := range entries {
		known := slices.Contains(extensions, strings.ToLower(filepath.Ext(entry.Name())))
		if known && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && len(paths) < mostFiles {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}
