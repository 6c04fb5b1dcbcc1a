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

	"pedalvale/internal/base/system"
)

// Replace writes a file whole or not at all, and does not look at what it replaces. It is for
// the program's own files, whose names no user chooses. An output goes through a [Kind].
func Replace(path string, mode fs.FileMode, write func(io.Writer) error) error {
	return replace(place{given: path, real: path}, write, mode)
}

// Edit gives new content to a file that the user has asked to have changed. It follows links, and keeps the file's permissions.
func Edit(path string, content []byte) error {
	return replace(place{given: path, real: Resolve(path)}, writing(content), 0)
}

// replace takes a mode as [system.NewDraft] does.
func replace(at place, write func(io.Writer) error, mode fs.FileMode) error {
	draft, err := system.NewDraft(at.real, mode)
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
	_ = system.SyncFolder(filepath.Dir(at.real)) // the file is in place, whatever comes of this
	return nil
}

// Remove takes a file away, so that not even a power cut brings it back.
func Remove(path string) error {
	if err := os.Remove(path); err != nil {
		return err
	}
	_ = system.SyncFolder(filepath.Dir(path)) // the file is gone, whatever comes of this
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
