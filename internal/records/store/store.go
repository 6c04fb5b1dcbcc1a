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
	"time"
)

// fileName is the database's name in the data folder.
const fileName = "pedalvale.db"

// editing has the options of every connection that changes rows. What is deleted is overwritten.
const editing = "_txlock=immediate&_pragma=foreign_keys(1)&_pragma=secure_delete(1)"

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db *sql.DB
	// dir is the data folder. It is empty for a store in memory, for a stand-in, and for a backup.
	dir, path string
	// home is the data folder whose data this is, which a stand-in has too.
	home   string
	folder lock
	// refusal is why a stand-in takes no writes. It is nil for any other store.
	refusal error
	// onReserve means that the disk filled, and the room that was kept for that is in use.
	onReserve atomic.Bool
}

// Open opens the database in a data folder, and makes both if need be. A file from a newer
// version is refused and left as it is. So is one that is damaged, with [ErrDamaged].
// It finishes any deletion that was cut off, and takes in any ride that could not be saved at the time.
func Open(dir string) (*Store, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if err := makeFolder(dir); err != nil {
		return nil, ofKind(diskFault(err, dir), fmt.Errorf("cannot make the data folder: %w; choose another with --data", err))
	}
	folder, err := takeLock(dir, "folder", shared)
	if errors.Is(err, errTaken) {
		return nil, fmt.Errorf("a backup is being restored to %s; try again in a moment", dir)
	} else if err != nil {
		return nil, err
	}
	removeDrafts(dir, fileName) // that of a restore which was cut off may hold people who were deleted
	s, err := openFolder(dir)
	if errors.Is(err, ErrFull) && removeReserve(dir) {
		s, err = openFolder(dir)
	}
	if err != nil {
		folder.release()
		return nil, err
	}
	s.folder = folder
	return s, nil
}

// OpenExisting is [Open] for a database that must be there already. If the folder
// cannot be written, it returns a [StandIn], so that what is there can still be read and rescued.
func OpenExisting(dir string) (*Store, error) {
	if _, err := os.Stat(filepath.Join(dir, fileName)); errors.Is(err, os.ErrNotExist) && !wasUsed(dir) {
		return nil, fmt.Errorf("%w in %s; check --data", ErrNothingStored, dir)
	}
	s, err := Open(dir)
	if !errors.Is(err, ErrUnwritable) && !errors.Is(err, ErrForbidden) {
		return s, err
	}
	standIn, unreadable := StandIn(dir, err)
	if errors.Is(unreadable, ErrForbidden) {
		return nil, err // which says whose the folder is
	}
	return standIn, unreadable
}

// InMemory returns an empty store that keeps nothing.
func InMemory() (*Store, error) {
	s, err := connect(":memory:", editing)
	if err != nil {
		return nil, err
	}
	return s, s.transact(migrate)
}

// openFolder is for a caller who holds the folder's lock.
func openFolder(dir string) (*Store, error) {
	if err := checkDatabaseAccess(dir); err != nil {
		return nil, err
	}
	if err := checkSuspect(dir); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, fileName)
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, privateFile); err == nil {
		file.Close() // SQLite would let everyone read it. Its side files take its mode.
	}
	// With a write-ahead log, a commit is synced as it is made, and another program's reading never holds it up.
	s, err := connect(path, editing+"&_pragma=synchronous(EXTRA)&_pragma=journal_size_limit(4194304)")
	if err != nil {
		return nil, err
	}
	s.dir = dir
	s.home = dir
	if err := s.catchUp(); err != nil {
		s.db.Close()
		return nil, err
	}
	return s, nil
}

// catchUp brings a database that has just been opened into step with this version, and with the rest of its folder.
func (s *Store) catchUp() error {
	version, err := readVersion(s.db)
	if err != nil {
		return s.explain(err)
	}
	for _, path := range append(filesIn(s.dir, fileName), filesIn(filepath.Join(s.dir, backupsName), "")...) {
		makePrivate(path)
	}
	var journalMode string
	if err := s.db.QueryRow("PRAGMA journal_mode").Scan(&journalMode); err != nil {
		return s.explain(err)
	}
	if version < len(migrations) || journalMode != "wal" {
		if err := s.upgrade(); err != nil {
			return err
		}
	}
	if err := s.finishErasures(); err != nil {
		return err
	}
	s.TakeInUnsaved()
	_ = s.noteAllLimits() // the next opening tries again, and a restore insists
	return nil
}

func (s *Store) upgrade() error {
	upkeep, err := takeUpkeep(s.dir) // SQLite does not wait for another game that is changing the journal too
	if err != nil {
		return err
	}
	defer upkeep.release()
	if version, err := readVersion(s.db); err == nil && version > 0 && version < len(migrations) {
		_ = s.backUpAsItIs(version, time.Now()) // the upgrade is one transaction, so it is safe without
	}
	if err := s.transact(migrate); err != nil {
		return err
	}
	_, err = s.db.Exec("PRAGMA journal_mode = WAL")
	return s.explain(err)
}

func connect(path, options string) (*Store, error) {
	address := url.URL{Scheme: "file", Path: path, OmitHost: true, RawQuery: "_pragma=busy_timeout(10000)&" + options}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	db.SetMaxOpenConns(1)
	return &Store{db: db, path: path}, nil
}

// Close closes the database.
func (s *Store) Close() error {
	defer s.folder.release()
	return s.explain(s.db.Close())
}

// transact does all or nothing. It may call do twice.
func (s *Store) transact(do func(*sql.Tx) error) error {
	if s.refusal != nil {
		return s.refusal
	}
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
