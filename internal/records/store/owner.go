package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"

	"pedalvale/internal/base/system"
)

// subfolders are those that the game makes in a data folder.
var subfolders = []string{backupsName, locksName, ledgerName, limitsName, unsavedName, studiesName, WorkoutsFolder, "screenshots"}

// CheckAccess returns nil if this user may write all that the game needs in a data folder, or else what to do.
func CheckAccess(dir string) error {
	return checkAccess(dir, append([]string{".", fileName, locksName + "/folder"}, subfolders...)...)
}

// checkDatabaseAccess asks only for what SQLite needs. Without it, SQLite would open the database for reading alone, and not say so.
func checkDatabaseAccess(dir string) error { return checkAccess(dir, ".", fileName) }

func checkAccess(dir string, names ...string) error {
	for _, name := range names {
		path := filepath.Join(dir, name)
		switch err := system.Access(path, system.Read|system.Write); {
		case errors.Is(err, syscall.EROFS):
			return explainWrite(path, dir, err)
		case errors.Is(err, fs.ErrPermission) && name != WorkoutsFolder: // which is only read
			return ofKind(ErrForbidden, fmt.Errorf("%s cannot be written%s", path, accessAdvice(dir)))
		}
	}
	return nil
}

// accessAdvice follows a refusal that was met in a data folder.
func accessAdvice(dir string) string {
	var folder system.Owner
	if info, err := os.Stat(dir); err == nil {
		folder, _ = system.OwnerOf(info)
	}
	if folder.User == 0 {
		return "; check that the folder can be written, or choose another with --data"
	}
	owner := strconv.Itoa(folder.User)
	if named, err := user.LookupId(owner); err == nil {
		owner = named.Username
	}
	if folder.User != os.Geteuid() {
		return fmt.Sprintf("; the folder is the user %s's, so run this with sudo, or choose another with --data", owner)
	}
	return fmt.Sprintf("; if another user has written there, run `sudo chown -R %s: %q`", owner, dir)
}
