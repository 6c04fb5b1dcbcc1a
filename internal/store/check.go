package store

import (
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
	if rides, err = checkFile(path); errors.Is(err, ErrDamaged) {
		err = fmt.Errorf("%w%s", err, restoreAdvice)
	}
	return rides, err
}

func checkFile(path string) (rides int, err error) {
	mode := "mode=ro"
	if exists(path + "-journal") {
		mode = "mode=rw" // a write that was cut off has to be taken back first
	}
	s, err := connect(path, mode)
	if err != nil {
		return 0, err
	}
	defer s.db.Close()
	version, err := readVersion(s.db)
	if err != nil {
		return 0, s.explain(err)
	}
	var verdict string
	if err = s.db.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err == nil && verdict != "ok" {
		err = ErrDamaged
	}
	if err == nil && version > 0 {
		err = s.db.QueryRow("SELECT count(*) FROM rides").Scan(&rides)
	}
	return rides, s.explain(err)
}

// wasUsed reports whether a folder shows that it should have a database.
func wasUsed(dir string) bool {
	return exists(filepath.Join(dir, undecidedName)) || len(backupsIn(dir, time.Time{})) > 0
}

// checkPresence finds the losses that SQLite would take for a new database.
func checkPresence(dir string) error {
	path := filepath.Join(dir, fileName)
	switch info, err := os.Stat(path); {
	case err != nil && wasUsed(dir):
		return kindError{fmt.Errorf("the database in %s has been set aside, or is missing; `pedalvale restore` brings back the last backup, "+
			"and `pedalvale restore --fresh` starts with none", dir), ErrDamaged}
	case err == nil && info.Size() == 0 && wasUsed(dir):
		return kindError{fmt.Errorf("%s is empty, though it has been used%s", path, restoreAdvice), ErrDamaged}
	}
	return nil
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
