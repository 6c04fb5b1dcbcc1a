package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"

	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

// The faults that a caller can do something about.
var (
	ErrDamaged       = errors.New("the database is damaged")
	ErrFull          = errors.New("the disk is full")
	ErrNothingStored = errors.New("nothing is stored")
)

// kindError is an error in its own words, that also counts as a kind.
type kindError struct {
	error
	kind error
}

func (e kindError) Unwrap() []error { return []error{e.error, e.kind} }

func sqliteCode(err error) int {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return cause.Code()
	}
	return sqlitecodes.SQLITE_OK
}

// classify makes an error one of the kinds, if it is.
func classify(err error) error {
	switch code := sqliteCode(err); {
	case code&0xff == sqlitecodes.SQLITE_NOTADB, code&0xff == sqlitecodes.SQLITE_CORRUPT:
		return kindError{err, ErrDamaged}
	case code == sqlitecodes.SQLITE_FULL, code == sqlitecodes.SQLITE_IOERR_WRITE, // as a quota gives
		errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return kindError{err, ErrFull}
	}
	return err
}

// explain names the file, and says what to do where that is known.
func (s *Store) explain(err error) error {
	if err == nil {
		return nil
	}
	advice := ""
	switch err = classify(err); {
	case errors.Is(err, ErrDamaged) && s.dir != "":
		advice = restoreAdvice
		_ = os.WriteFile(filepath.Join(s.dir, suspectName), nil, 0o600) // without it, the damage is only found again
	case errors.Is(err, ErrFull):
		return noRoom(s.path)
	case sqliteCode(err)&0xff == sqlitecodes.SQLITE_CANTOPEN, sqliteCode(err)&0xff == sqlitecodes.SQLITE_READONLY:
		advice = accessAdvice(s.dir)
	}
	return fmt.Errorf("%s: %w%s", s.path, err, advice)
}

const restoreAdvice = "; `pedalvale restore` sets it aside and brings back the last backup"

func noRoom(path string) error {
	return fmt.Errorf("cannot write %s: %w; free some disk space", path, ErrFull)
}
