package outfile

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/google/renameio/v2"
)

// Replace writes a file whole or not at all, and does not look at what it replaces. It is for
// the program's own files, whose names no user chooses. An output goes through a [Kind].
func Replace(path string, mode fs.FileMode, write func(io.Writer) error) error {
	return replace(place{given: path, real: path}, write, renameio.WithPermissions(mode))
}

// Edit gives new content to a file that the user has asked to have changed. It follows links, and keeps the file's permissions.
func Edit(path string, content []byte) error {
	return replace(place{given: path, real: Resolve(path)}, writing(content), renameio.WithExistingPermissions())
}

func replace(at place, write func(io.Writer) error, permissions renameio.Option) error {
	// A draft beside the file keeps a person's data out of the shared temporary folder.
	folder := filepath.Dir(at.real)
	draft, err := renameio.NewPendingFile(at.real, renameio.WithTempDir(folder), permissions)
	if err != nil {
		return unwritable(at.given, err)
	}
	defer draft.Cleanup() //nolint:errcheck // the first error is the one to report
	buffered := bufio.NewWriter(draft)
	err = cmp.Or(write(buffered), buffered.Flush())
	if fault, ok := errors.AsType[*fs.PathError](err); ok && fault.Path == draft.Name() {
		return unwritable(at.given, err)
	}
	if err != nil {
		return err
	}
	if err := draft.CloseAtomicallyReplace(); err != nil {
		return unwritable(at.given, err)
	}
	syncFolder(folder)
	return nil
}

// syncFolder makes a rename or a removal outlast a power cut. The library syncs only the file.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync() // not every file system can
		folder.Close()
	}
}

// Remove takes a file away, so that not even a power cut brings it back.
func Remove(path string) error {
	if err := os.Remove(path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// draftEnding follows a dot and the file's name in a draft's name. The first release put a dot before the number.
var draftEnding = regexp.MustCompile(`^(\.\d+|\d{10,})$`)

// RemoveDrafts takes away the hidden drafts of a file that a kill left. No one else may be writing the file.
func RemoveDrafts(path string) {
	folder := filepath.Dir(path)
	entries, _ := os.ReadDir(folder) // with no folder there are no drafts
	for _, entry := range entries {
		ending, found := strings.CutPrefix(entry.Name(), "."+filepath.Base(path))
		if found && draftEnding.MatchString(ending) {
			_ = Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
