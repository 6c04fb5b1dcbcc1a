package outfile

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"pedalvale/internal/base/system"
)

// Write writes an output whole or not at all, so that neither a crash nor a program that watches the folder meets half of one.
func (k Kind) Write(path string, write func(io.Writer) error) error {
	at, err := k.prepare(path)
	if err != nil {
		return err
	}
	if at.isStream() {
		return writeStream(at, write)
	}
	if err := replace(at, write, k.mode()); err != nil {
		return err
	}
	files.tellWritten(path)
	return nil
}

// WriteBytes is [Kind.Write] for content that is ready.
func (k Kind) WriteBytes(path string, content []byte) error {
	return k.Write(path, writing(content))
}

func writing(content []byte) func(io.Writer) error {
	return func(to io.Writer) error {
		_, err := to.Write(content)
		return err
	}
}

func writeStream(at place, write func(io.Writer) error) error {
	stream, err := at.openStream()
	if err != nil {
		return unwritable(at.given, err)
	}
	buffered := bufio.NewWriter(stream)
	return cmp.Or(write(buffered), buffered.Flush(), stream.Close())
}

// Create opens an empty file, for an output that grows as the work goes on and is of use even if it is cut off.
func (k Kind) Create(path string) (*os.File, error) {
	at, err := k.prepare(path)
	if err != nil {
		return nil, err
	}
	// An earlier file is unlinked and not emptied, so that whoever has it open, or has a hard link to it, sees nothing new.
	if at.info != nil && !at.isStream() && (at.info.Size() > 0 || system.HasOtherNames(at.real)) {
		if err := os.Remove(at.real); err != nil {
			return nil, unwritable(path, err)
		}
	}
	return k.open(at)
}

// SetAside renames an earlier output that cannot be made again, as ride.jsonl to ride.1.jsonl, with the first number that is free.
// It returns the new path, or nothing if there was nothing to keep.
func (k Kind) SetAside(path string) (keptAs string, err error) {
	at, err := k.claim(path)
	if err != nil || at.info == nil || at.isStream() || at.info.Size() == 0 {
		return "", err
	}
	ending := filepath.Ext(at.real)
	for number := 1; ; number++ {
		keptAs = fmt.Sprintf("%s.%d%s", strings.TrimSuffix(at.real, ending), number, ending)
		if _, err := os.Lstat(keptAs); err != nil {
			break
		}
	}
	if err := k.Claim(keptAs); err != nil {
		return "", err
	}
	if err := os.Rename(at.real, keptAs); err != nil {
		return "", unwritable(keptAs, err)
	}
	if k.Private {
		_ = os.Chmod(keptAs, k.mode()) // the first release's were not, and some file systems have no modes
	}
	return keptAs, nil
}

// Continue opens an output to read what it has and to add to its end. It makes the file if there is none.
func (k Kind) Continue(path string) (*os.File, error) {
	at, err := k.prepare(path)
	if err != nil {
		return nil, err
	}
	return k.open(at)
}

func (k Kind) open(at place) (file *os.File, err error) {
	if at.isStream() {
		file, err = at.openStream()
	} else {
		file, err = os.OpenFile(at.real, os.O_RDWR|os.O_CREATE|os.O_APPEND, k.mode())
	}
	if err != nil {
		return nil, unwritable(at.given, err)
	}
	if k.Private && !at.isStream() {
		_ = file.Chmod(k.mode()) // it may have been there already, and some file systems have no modes
	}
	return file, nil
}

// prepare claims a path, and makes its folders if the kind does that.
func (k Kind) prepare(path string) (place, error) {
	at, err := k.claim(path)
	if err != nil || at.info != nil || !k.MakesFolders {
		return at, err
	}
	if err := os.MkdirAll(filepath.Dir(at.real), k.folderMode()); err != nil {
		return at, unwritable(path, err)
	}
	return at, nil
}

func (k Kind) mode() fs.FileMode {
	if k.Private {
		return 0o600
	}
	return 0o666
}

func (k Kind) folderMode() fs.FileMode {
	if k.Private {
		return 0o700
	}
	return 0o777
}
