// Package outfile is the one way in which a command writes its outputs.
//
// An output has a [Kind], and may replace only an empty file or an earlier output of that kind. It never replaces
// a file that this process reads. A command calls [Kind.Claim] before its work begins, so that a refusal costs
// nothing, and the same check is made again when the file is written. Symbolic links are followed. A pipe, a
// terminal or the process's own standard output is written to as it is.
package outfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"syscall"

	"pedalvale/internal/base/system"
)

// Kind is a sort of output, such as a ride's log.
type Kind struct {
	// Name has its article, as "a ride's log" does.
	Name string
	// Replaces reads a file that is in the way, and reports whether it is an earlier output of this kind.
	// If it is nil, a file that holds anything is never replaced.
	Replaces func(earlier io.Reader) bool
	// Private files hold a person's data, so only their owner may read them.
	Private bool
	// MakesFolders means that the folders above the file are made if they are missing.
	MakesFolders bool
}

// Matching returns a [Kind.Replaces] that looks for a regular expression in a file's first 64 KiB.
func Matching(pattern string) func(io.Reader) bool {
	const headSize = 64 << 10
	expression := regexp.MustCompile(pattern)
	return func(earlier io.Reader) bool {
		head, err := io.ReadAll(io.LimitReader(earlier, headSize))
		return err == nil && expression.Match(head)
	}
}

// StartingWith returns a [Kind.Replaces] for files that always begin with the same text.
func StartingWith(text string) func(io.Reader) bool {
	return Matching("^" + regexp.QuoteMeta(text))
}

// Claim returns an error unless an output of this kind may be written at each path. It changes nothing on the disk.
// From then on, this process can use those files neither as inputs nor for another kind of output.
func (k Kind) Claim(paths ...string) error {
	for _, path := range paths {
		if _, err := k.claim(path); err != nil {
			return err
		}
	}
	return nil
}

func (k Kind) claim(path string) (place, error) {
	at, err := locate(path)
	if err != nil {
		return at, unwritable(path, err)
	}
	if at.isStream() {
		return at, nil
	}
	if err := files.checkUnused(at, k); err != nil {
		return at, err
	}
	if err := k.checkOccupant(at); err != nil {
		return at, err
	}
	if err := k.checkAccess(at); err != nil {
		return at, unwritable(path, err)
	}
	files.addOutput(at, k)
	return at, nil
}

// checkOccupant refuses to lose whatever is at the place now.
func (k Kind) checkOccupant(at place) error {
	switch {
	case at.info == nil:
		return nil
	case at.info.IsDir():
		return unwritable(at.given, syscall.EISDIR)
	case !at.info.Mode().IsRegular():
		return fmt.Errorf("%s is not a file or a pipe, and is left as it is; choose another name", at.given)
	case at.info.Size() == 0:
		return nil
	case k.Replaces == nil:
		return fmt.Errorf("%s already exists, and %s never replaces a file; remove it, or choose another name", at.given, k.Name)
	}
	earlier, err := os.Open(at.real)
	if err != nil {
		return unwritable(at.given, err)
	}
	defer earlier.Close()
	if !k.Replaces(earlier) {
		return fmt.Errorf("%s already exists and is not %s, so it is left as it is; choose another name", at.given, k.Name)
	}
	return nil
}

// checkAccess also spares a file that its owner has made read-only, which a rename would not.
func (k Kind) checkAccess(at place) error {
	if at.info != nil {
		return system.Access(at.real, system.Write)
	}
	folder := filepath.Dir(at.real)
	err := system.Access(folder, system.Write|system.Enter)
	for k.MakesFolders && errors.Is(err, fs.ErrNotExist) {
		folder = filepath.Dir(folder)
		err = system.Access(folder, system.Write|system.Enter)
	}
	return err
}

// unwritable names the file that was asked for, in place of a draft or a link's target.
func unwritable(path string, err error) error {
	if cause, ok := errors.AsType[syscall.Errno](err); ok {
		err = cause
	}
	return fmt.Errorf("%s cannot be written: %w", path, err)
}
