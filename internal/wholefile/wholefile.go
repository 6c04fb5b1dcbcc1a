// Package wholefile replaces a file whole or not at all, so that neither a crash nor a program that watches the folder meets half of one.
package wholefile

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Private is the mode of a file that only its owner may read.
const Private fs.FileMode = 0o600

// Write fills a hidden draft beside path, and then gives it that name.
func Write(path string, mode fs.FileMode, write func(io.Writer) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), draftPrefix(path))
	if err != nil {
		return unwritable(path, err)
	}
	defer os.Remove(draft.Name())
	_ = draft.Chmod(mode) // some file systems have no modes
	buffered := bufio.NewWriter(draft)
	if err = cmp.Or(write(buffered), buffered.Flush(), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	return unwritable(path, err)
}

// RemoveDrafts takes away those of a path that a kill left. No one else may be writing it.
func RemoveDrafts(path string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // a write will say what is wrong
	for _, e := range entries {
		if number, is := strings.CutPrefix(e.Name(), draftPrefix(path)); is && number != "" && strings.Trim(number, "0123456789") == "" {
			_ = os.Remove(filepath.Join(filepath.Dir(path), e.Name()))
		}
	}
}

func draftPrefix(path string) string { return "." + filepath.Base(path) + "." }

// unwritable names the file that was asked for in place of the draft.
func unwritable(path string, err error) error {
	opening, isOpening := errors.AsType[*fs.PathError](err)
	renaming, isRenaming := errors.AsType[*os.LinkError](err)
	switch {
	case isOpening && strings.HasPrefix(filepath.Base(opening.Path), draftPrefix(path)):
		return fmt.Errorf("%s cannot be written: %w", path, opening.Err)
	case isRenaming:
		return fmt.Errorf("%s cannot be written: %w", path, renaming.Err)
	}
	return err
}
