package doctor

import (
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"

	"pedalvale/internal/store"
)

// roomy is the free space, in bytes, that lasts for months of rides.
const roomy = 200 << 20

// Data checks that the data folder can be written, or made, and that what it
// holds is whole. Choices are the faults in reading what the menus remember.
func Data(dir string, choices ...error) []Finding {
	const check, another = "data", "or choose another with --data"
	nearest, info := nearestExisting(dir)
	switch {
	case info == nil || !info.IsDir():
		return []Finding{{check, Failure, nearest + " is not a folder", "move it away, " + another}}
	case unix.Access(nearest, unix.W_OK|unix.X_OK) != nil:
		return []Finding{{check, Failure, nearest + " cannot be written", fmt.Sprintf("run `sudo chown -R $USER %q`, %s", nearest, another)}}
	}
	if err := store.CheckAccess(dir); err != nil {
		return []Finding{fromError(check, Failure, err, "")}
	}
	rides, err := store.Check(dir)
	if err != nil {
		return []Finding{fromError(check, Failure, err, "move the file away to start afresh, "+another)}
	}
	found := []Finding{{check, OK, fmt.Sprintf("%s can be written; rides stored: %d", dir, rides), ""}}
	if free, known := store.FreeSpace(nearest); known && free < roomy {
		found[0] = Finding{check, Warning, fmt.Sprintf("only %d MiB are free under %s", free>>20, nearest), "free some disk space, " + another}
	}
	for _, err := range choices {
		if err != nil {
			found = append(found, Finding{check, Warning, err.Error(), "correct the file, or delete it and choose again in the menu"})
		}
	}
	return found
}

func nearestExisting(path string) (string, os.FileInfo) {
	for {
		info, err := os.Stat(path)
		if parent := filepath.Dir(path); err != nil && parent != path {
			path = parent
			continue
		}
		return path, info
	}
}
