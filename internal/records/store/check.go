package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Marks in the data folder. Suspect means that damage has been met, and
// undecided that the database has been set aside with nothing in its place yet.
const (
	suspectName   = fileName + ".suspect"
	undecidedName = fileName + ".undecided"
)

// Check reads the whole database of a data folder, and changes nothing. It
// returns how many rides that holds, which is 0 where there is none yet.
func Check(dir string) (rides int, err error) {
	path, err := filepath.Abs(filepath.Join(dir, fileName))
	if err != nil {
		return 0, err
	}
	if err := checkPresence(dir); err != nil || !exists(path) {
		return 0, err
	}
	rides, err = checkOpened(openToCheck(path))
	if errors.Is(err, ErrUnwritable) {
		rides, err = checkOpened(openCopy(path))
	}
	if errors.Is(err, ErrDamaged) {
		err = fmt.Errorf("%w%s", err, restoreAdvice)
	}
	return rides, err
}

func checkOpened(s *Store, err error) (rides int, _ error) {
	if err != nil {
		return 0, err
	}
	defer s.db.Close()
	return s.check()
}

// openToCheck reads a database in place if it can, since a game may be writing it.
func openToCheck(path string) (*Store, error) {
	if checkDatabaseAccess(filepath.Dir(path)) != nil || exists(path+journalSuffix) {
		return openCopy(path)
	}
	// A reader leaves the log alone, which may be all that is whole. Where there is none, a writer leaves none behind.
	if exists(path + logSuffix) {
		return connect(path, "mode=ro")
	}
	return connect(path, "mode=rw")
}

// check reads every page, and returns the number of rides.
func (s *Store) check() (rides int, err error) {
	version, err := readVersion(s.db)
	if err != nil {
		return 0, s.explain(err)
	}
	var verdict string
	err = s.db.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict)
	if err == nil && verdict != "ok" {
		err = ErrDamaged
	}
	if err == nil && version > 0 {
		err = s.db.QueryRow("SELECT count(*) FROM rides").Scan(&rides)
	}
	return rides, s.explain(err)
}

// wasUsed reports whether a folder shows that it should have a database.
func wasUsed(dir string) bool {
	return exists(filepath.Join(dir, undecidedName)) || sizeOf(filepath.Join(dir, fileName+logSuffix)) > 0 || len(backupsIn(dir, time.Time{})) > 0
}

// checkPresence finds the losses that SQLite would not notice: it takes an empty file for a new database, and reads a missing end as zeros.
func checkPresence(dir string) error {
	path := filepath.Join(dir, fileName)
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist) && wasUsed(dir):
		return ofKind(ErrDamaged, fmt.Errorf("the database in %s has been set aside, or is missing; `pedalvale restore` brings back the last backup, "+
			"and `pedalvale restore --fresh` starts with none", dir))
	case err != nil:
		return nil // opening it says why
	case info.Size() == 0 && wasUsed(dir) && sizeOf(path) == 0: // another game may just have begun it
		return ofKind(ErrDamaged, fmt.Errorf("%s is empty, though it has been used%s", path, restoreAdvice))
	}
	if err := checkLength(path); err != nil {
		return fmt.Errorf("%w%s", err, restoreAdvice)
	}
	return nil
}

// checkLength refuses a database that ends in the middle of a page, unless a side file can make that page whole.
func checkLength(path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	s, err := connect(path, "immutable=1")
	if err != nil {
		return err
	}
	defer s.db.Close()
	var pageSize int64
	if s.db.QueryRow("PRAGMA page_size").Scan(&pageSize) != nil {
		return nil // SQLite will object to this file by itself
	}
	size := sizeOf(path)
	if size%pageSize == 0 || exists(path+journalSuffix) || logHolds(path+logSuffix, size/pageSize+1, pageSize) {
		return nil
	}
	return fmt.Errorf("%s: %w: its last page is %d bytes short", path, ErrDamaged, pageSize-size%pageSize)
}

// logHolds reports whether a write-ahead log has a page. See https://sqlite.org/fileformat2.html#walformat.
func logHolds(path string, page, pageSize int64) bool {
	const logHeader, frameHeader = 32, 24
	log, err := os.Open(path)
	if err != nil {
		return false
	}
	defer log.Close()
	number := make([]byte, 4)
	for frame := int64(logHeader); ; frame += frameHeader + pageSize {
		if _, err := log.ReadAt(number, frame); err != nil {
			return false
		}
		if int64(binary.BigEndian.Uint32(number)) == page {
			return true
		}
	}
}

// checkSuspect reads the whole database only if there is cause, so that opening stays quick as it grows.
func checkSuspect(dir string) error {
	mark := filepath.Join(dir, suspectName)
	if !exists(mark) {
		return checkPresence(dir)
	}
	if _, err := Check(dir); err != nil {
		return err
	}
	_ = os.Remove(mark) // if it stays, the check is only repeated
	return nil
}
