package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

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
