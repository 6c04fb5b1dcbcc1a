package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
)

// SQLite keeps these beside a database, and applies them to whatever file has its name.
const (
	journalSuffix = "-journal"
	logSuffix     = "-wal"
	indexSuffix   = "-shm"
)

var sideSuffixes = []string{journalSuffix, logSuffix, indexSuffix}

func removeSideFiles(path string) error {
	for _, suffix := range sideSuffixes {
		if err := removeDurably(path + suffix); err != nil {
			return err
		}
	}
	return nil
}

// copyTo replaces path, whole or not at all, with a copy in today's format. It reads every row, so
// damage fails it. Finish may change the copy before it takes its name.
func (s *Store) copyTo(path string, finish func(draft *Store) error) error {
	path, err := filepath.Abs(path) // or SQLite might read it as a URI
	if err != nil {
		return err
	}
	err = placeFile(path, func(draft *os.File) error {
		if _, err := s.db.Exec("VACUUM INTO ?", draft.Name()); err != nil {
			return err
		}
		if err := editDraft(draft.Name(), finish); err != nil {
			return err
		}
		return removeSideFiles(path)
	})
	if isDamage(err) {
		return s.explain(err)
	}
	return explainWrite(path, "", err)
}

// editDraft needs no journal on the disk and no syncs, since a draft that fails is thrown away.
func editDraft(path string, edit func(*Store) error) error {
	draft, err := connect(path, "_pragma=journal_mode(MEMORY)&_pragma=synchronous(OFF)&"+editing)
	if err != nil {
		return err
	}
	err = draft.attempt(migrate)
	if err == nil {
		err = edit(draft)
	}
	return errors.Join(err, draft.db.Close())
}

// exec runs one statement as a transaction.
func (s *Store) exec(statement string, args ...any) error {
	return s.transact(func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}
