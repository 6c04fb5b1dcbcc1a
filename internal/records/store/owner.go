package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// subfolders are those that the game makes in a data folder.
var subfolders = []string{backupsName, locksName, ledgerName, limitsName, unsavedName, studiesName, workoutsName, "screenshots"}

// HandBack gives what root has written in another user's data folder, since a
// time, to that user. Without it, one `sudo pedalvale restore` would lock a kiosk out.
func HandBack(dir string, since time.Time) error {
	var folder unix.Stat_t
	if os.Geteuid() != 0 || unix.Stat(dir, &folder) != nil || folder.Uid == 0 || !exists(filepath.Join(dir, locksName)) {
		return nil
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	since = since.Add(-2 * time.Second) // some file systems keep coarse times
	return fs.WalkDir(root.FS(), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case path == "." || err != nil || !entry.IsDir() && !entry.Type().IsRegular():
			return nil
		case entry.IsDir() && path == entry.Name() && !slices.Contains(subfolders, path):
			return fs.SkipDir
		}
		file, err := root.OpenFile(path, os.O_RDONLY|unix.O_NONBLOCK, 0)
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		} else if err != nil {
			return err
		}
		defer file.Close()
		// A file with a second name may be one from elsewhere.
		var now unix.Stat_t
		if unix.Fstat(int(file.Fd()), &now) != nil || now.Uid != 0 || time.Unix(now.Ctim.Unix()).Before(since) || now.Mode&unix.S_IFMT != unix.S_IFDIR && now.Nlink > 1 {
			return nil
		}
		return file.Chown(int(folder.Uid), int(folder.Gid))
	})
}

// CheckAccess returns nil if this user may write all that the game needs in a data folder, or else what to do.
func CheckAccess(dir string) error {
	return checkAccess(dir, append([]string{".", fileName, locksName + "/folder"}, subfolders...)...)
}

// checkDatabaseAccess asks only for what SQLite needs. Without it, SQLite would open the database for reading alone, and not say so.
func checkDatabaseAccess(dir string) error { return checkAccess(dir, ".", fileName) }

func checkAccess(dir string, names ...string) error {
	for _, name := range names {
		path := filepath.Join(dir, name)
		switch err := unix.Access(path, unix.R_OK|unix.W_OK); {
		case errors.Is(err, unix.EROFS):
			return explainWrite(path, dir, err)
		case errors.Is(err, fs.ErrPermission) && name != workoutsName: // which is only read
			return ofKind(ErrForbidden, fmt.Errorf("%s cannot be written%s", path, accessAdvice(dir)))
		}
	}
	return nil
}

// accessAdvice follows a refusal that was met in a data folder.
func accessAdvice(dir string) string {
	var folder unix.Stat_t
	if unix.Stat(dir, &folder) != nil || folder.Uid == 0 {
		return "; check that the folder can be written, or choose another with --data"
	}
	owner := strconv.Itoa(int(folder.Uid))
	if named, err := user.LookupId(owner); err == nil {
		owner = named.Username
	}
	if int(folder.Uid) != os.Geteuid() {
		return fmt.Sprintf("; the folder is the user %s's, so run this with sudo, or choose another with --data", owner)
	}
	return fmt.Sprintf("; if another user has written there, run `sudo chown -R %s: %q`", owner, dir)
}
