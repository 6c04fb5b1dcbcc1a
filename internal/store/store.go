// Package store keeps riders, their villages and their rides in one SQLite file.
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"
)

// fileName is the database's name in the data folder.
const fileName = "pedalvale.db"

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db *sql.DB
	// dir is the data folder. It is empty for a store in memory, and for a backup.
	dir, path string
	folder    lock
	// onReserve means that the disk filled, and the room that was kept for that is in use.
	onReserve atomic.Bool
}

// Open opens the database in a data folder, and makes both if need be. A file from a newer
// version is refused and left as it is. So is one that is damaged, with [ErrDamaged].
func Open(dir string) (s *Store, err error) {
	if dir, err = filepath.Abs(dir); err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return nil, classify(fmt.Errorf("cannot make the data folder: %w; choose another with --data", err))
	}
	folder, err := takeLock(dir, "folder", shared)
	if errors.Is(err, errTaken) {
		return nil, fmt.Errorf("a backup is being restored to %s; try again in a moment", dir)
	} else if err != nil {
		return nil, err
	}
	if err = checkSuspect(dir); err == nil {
		s, err = openFile(dir, filepath.Join(dir, fileName))
	}
	if err != nil {
		folder.release()
		return nil, err
	}
	s.folder = folder
	return s, nil
}

// OpenExisting is [Open] for a database that must be there already.
func OpenExisting(dir string) (*Store, error) {
	if _, err := os.Stat(filepath.Join(dir, fileName)); errors.Is(err, os.ErrNotExist) && !wasUsed(dir) {
		return nil, fmt.Errorf("%w in %s; check --data", ErrNothingStored, dir)
	}
	return Open(dir)
}

// InMemory returns a store that keeps nothing, for a ride that has no room on the disk.
func InMemory() (*Store, error) { return openFile("", ":memory:") }

func openFile(dir, path string) (*Store, error) {
	s, err := connect(path, "_txlock=immediate&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)&_pragma=secure_delete(1)")
	if err != nil {
		return nil, err
	}
	s.dir = dir
	if version, err := readVersion(s.db); err == nil && version == len(migrations) {
		return s, nil // without waiting for another game's writing
	}
	if err := s.transact(migrate); err != nil {
		s.db.Close()
		return nil, err
	}
	return s, nil
}

func connect(path, options string) (s *Store, err error) {
	s = &Store{path: path}
	address := url.URL{Scheme: "file", Path: path, OmitHost: true, RawQuery: "_pragma=busy_timeout(10000)&" + options}
	if s.db, err = sql.Open("sqlite", address.String()); err != nil {
		return nil, s.explain(err)
	}
	s.db.SetMaxOpenConns(1)
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error {
	defer s.folder.release()
	return s.explain(s.db.Close())
}

// transact does all or nothing. It may call do twice.
func (s *Store) transact(do func(*sql.Tx) error) error {
	err := s.explain(s.attempt(do))
	if errors.Is(err, ErrFull) && s.spendReserve() {
		err = s.explain(s.attempt(do))
	}
	return err
}

func (s *Store) attempt(do func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	if err := do(tx); err != nil {
		_ = tx.Rollback() // the first error is the one to report
		return err
	}
	return tx.Commit()
}

// collect runs a query, and has scan make a value of each row.
func collect[T any](s *Store, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
	rows, err := s.db.Query(query, args...)
	if err != nil {
		return nil, s.explain(err)
	}
	defer rows.Close()
	for rows.Next() {
		each, err := scan(rows)
		if err != nil {
			return nil, s.explain(err)
		}
		all = append(all, each)
	}
	return all, s.explain(rows.Err())
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
