package store

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"pedalvale/internal/base/system"
)

// Everything that the store writes is its owner's alone, since it holds names and pulses.
const (
	privateFile   fs.FileMode = 0o600
	privateFolder fs.FileMode = 0o700
)

// placeFile replaces path whole or not at all, in a way that outlasts a power cut. Fill writes the draft.
func placeFile(path string, fill func(draft *os.File) error) error {
	draft, err := system.NewDraft(path, privateFile)
	if err != nil {
		return err
	}
	defer draft.Cleanup() //nolint:errcheck // a draft that stays is cleared away by removeDrafts
	if err := fill(draft.File); err != nil {
		return err
	}
	if err := draft.CloseAtomicallyReplace(); err != nil {
		return err
	}
	return system.SyncFolder(filepath.Dir(path))
}

// placeBytes is [placeFile] for content in hand. It makes the folder if need be.
func placeBytes(path string, content []byte) error {
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	return placeFile(path, func(draft *os.File) error {
		_, err := draft.Write(content)
		return err
	})
}

// isDraft reports whether a file is one that [placeFile] was filling, or that an earlier version was.
func isDraft(path string) bool {
	name := filepath.Base(path)
	isNumbered := strings.TrimRight(name, "0123456789") != name
	return strings.HasPrefix(name, ".") && isNumbered || strings.Contains(name, ".draft")
}

// removeDrafts clears away the drafts that a kill left, if their names hold part. It returns those that will not go.
func removeDrafts(folder, part string) (left []string) {
	for _, path := range filesIn(folder, "") {
		if isDraft(path) && strings.Contains(filepath.Base(path), part) && removeDurably(path) != nil {
			left = append(left, path)
		}
	}
	return left
}

// makeFolder makes a folder and its parents, in a way that outlasts a power cut.
func makeFolder(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil
	}
	parent := filepath.Dir(path)
	if !exists(parent) {
		if err := makeFolder(parent); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(path, privateFolder); err != nil {
		return err
	}
	return system.SyncFolder(parent)
}

func renameDurably(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return system.SyncFolder(filepath.Dir(to))
}

// removeDurably takes away a file or a whole folder, if it is there.
func removeDurably(path string) error {
	if !exists(path) {
		return nil
	}
	if err := os.RemoveAll(path); err != nil {
		return err
	}
	return system.SyncFolder(filepath.Dir(path))
}

// makePrivate takes a file from its group and from others, where the file system lets it.
func makePrivate(path string) {
	info, err := os.Stat(path)
	if err == nil && info.Mode().IsRegular() && info.Mode().Perm()&^privateFolder != 0 {
		_ = os.Chmod(path, info.Mode().Perm()&privateFolder) // some file systems have no modes
	}
}

func unusedName(stem string, now time.Time, suffix string) string {
	stem += now.Format("-20060102-150405")
	path := stem + suffix
	for n := 2; exists(path); n++ {
		path = fmt.Sprintf("%s-%d%s", stem, n, suffix)
	}
	return path
}

func filesIn(folder, prefix string) (paths []string) {
	entries, _ := os.ReadDir(folder) // there may be no such folder
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// isPlainName reports whether a name from a backup stays inside the folder that it is joined to.
func isPlainName(name string) bool {
	return filepath.IsLocal(name) && filepath.Base(name) == name && name != "."
}
