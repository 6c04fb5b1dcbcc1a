package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"pedalvale/internal/base/system"

	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

// The faults that a caller can do something about.
var (
	ErrDamaged       = errors.New("the database is damaged")
	ErrNothingStored = errors.New("nothing is stored")
	// ErrNewer is for a database that a later release has upgraded.
	ErrNewer = errors.New("use a newer Pedalvale")
	// ErrUnwritable is for a folder that takes no writes just now: its disk is full, read-only or failing, or another
	// program has locked the database. What it holds may still be read. ErrFull counts as this too.
	ErrUnwritable = errors.New("the folder cannot be written")
	ErrFull       = ofKind(ErrUnwritable, errors.New("the disk is full"))
)

// ErrForbidden is for a folder that this user may not write.
var ErrForbidden = fs.ErrPermission

var (
	errReadOnly = ofKind(ErrUnwritable, errors.New("the disk is read-only"))
	errFailing  = ofKind(ErrUnwritable, errors.New("the disk gave an input/output error, and may be failing"))
	errLocked   = ofKind(ErrUnwritable, errors.New("another program has locked it"))
)

const (
	restoreAdvice = "; `pedalvale restore` sets it aside and brings back the last backup"
	rescueAdvice  = "; `pedalvale backup FILE` copies your data to a file on another disk"
)

// kindError is an error in its own words, that also counts as a kind.
type kindError struct {
	error
	kind error
}

func ofKind(kind, err error) error {
	if kind == nil {
		return err
	}
	return &kindError{err, kind}
}

func (e *kindError) Unwrap() []error { return []error{e.error, e.kind} }

// sqliteCode returns the primary result code.
func sqliteCode(err error) int {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return cause.Code() & 0xff
	}
	return sqlitecodes.SQLITE_OK
}

func isDamage(err error) bool {
	code := sqliteCode(err)
	return code == sqlitecodes.SQLITE_NOTADB || code == sqlitecodes.SQLITE_CORRUPT || errors.Is(err, ErrDamaged)
}

// explain names the database, and says what to do where that is known.
func (s *Store) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case !isDamage(err):
		return explainWrite(s.path, s.dir, err)
	case s.dir == "":
		return ofKind(ErrDamaged, fmt.Errorf("%s: %w", s.path, err))
	}
	_ = os.WriteFile(filepath.Join(s.dir, suspectName), nil, privateFile) // without it, the damage is only found again
	return ofKind(ErrDamaged, fmt.Errorf("%s: %w%s", s.path, err, restoreAdvice))
}

// explainWrite says why a file could not be written. The data folder is dir, which is empty for a file outside it.
func explainWrite(path, dir string, err error) error {
	if _, isExplained := errors.AsType[*kindError](err); err == nil || isExplained {
		return err
	}
	fault := diskFault(err, filepath.Dir(path))
	advice := ""
	switch {
	case fault == nil:
		return fmt.Errorf("%s: %w", path, err)
	case errors.Is(fault, ErrFull):
		advice = "; free some disk space"
	case errors.Is(fault, errLocked):
		advice = "; close that program"
	case dir == "":
	case errors.Is(fault, ErrForbidden):
		advice = accessAdvice(dir)
	default:
		advice = rescueAdvice
	}
	return ofKind(fault, fmt.Errorf("cannot write %s: %w%s", path, fault, advice))
}

// diskFault returns what is wrong with a folder or its disk, or nil if the error has another cause.
func diskFault(err error, folder string) error {
	switch sqliteCode(err) {
	case sqlitecodes.SQLITE_FULL:
		return ErrFull
	case sqlitecodes.SQLITE_BUSY:
		return errLocked
	case sqlitecodes.SQLITE_IOERR:
		return probe(folder, errFailing)
	case sqlitecodes.SQLITE_CANTOPEN, sqlitecodes.SQLITE_READONLY:
		return probe(folder, ErrForbidden)
	}
	errno, _ := errors.AsType[syscall.Errno](err)
	switch errno {
	case syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG:
		return ErrFull
	case syscall.EROFS:
		return errReadOnly
	case syscall.EIO:
		return errFailing
	case syscall.EACCES, syscall.EPERM:
		return ErrForbidden
	}
	return nil
}

// probe writes a nameless file in a folder, since SQLite's driver does not pass on the system's reason for a failure.
// It returns the fault that this meets, or else the usual one.
func probe(folder string, usual error) error {
	file, err := system.CreateNameless(folder)
	if err == nil {
		defer file.Close()
		_, err = file.Write(make([]byte, 64<<10))
	}
	if fault := diskFault(err, folder); fault != nil {
		return fault
	}
	return usual
}
