package doctor

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"

	"pedalvale/internal/base/system"

	"pedalvale/internal/records/store"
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
	case errors.Is(system.Access(nearest, system.Write), syscall.EROFS):
		return append(unsavedRides(dir), Finding{check, Failure, nearest + " is on a read-only disk, which may be failing",
			"copy your data to another disk with `pedalvale backup FILE`, and restore it there"})
	case system.Access(nearest, system.Write|system.Enter) != nil:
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
	if free, known := system.FreeSpace(nearest); known && free < roomy {
		found[0] = Finding{check, Warning, fmt.Sprintf("only %d MiB are free under %s", free>>20, nearest), "free some disk space, " + another}
	}
	for _, err := range choices {
		if err != nil {
			found = append(found, Finding{check, Warning, err.Error(), "correct the file, or delete it and choose again in the menu"})
		}
	}
	found = append(found, unsavedRides(dir)...)
	for _, path := range store.KeptBackups(dir) {
		found = append(found, Finding{check, Warning, path + " was kept because it had rides that the database lacked",
			"restore it to have them back, or delete it if you have no need of them"})
	}
	return found
}

func unsavedRides(dir string) (found []Finding) {
	for _, path := range store.UnsavedRides(dir) {
		found = append(found, Finding{"data", Warning, path + " holds a ride that is not in the database yet",
			"run `pedalvale rides list`, which adds it if the data folder can be written"})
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
