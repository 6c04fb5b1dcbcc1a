package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// scratchPlaces are tried in turn for room outside a data folder. The last is memory, which is there when the only disk is not.
func scratchPlaces() []string { return []string{os.TempDir(), "/var/tmp", "/dev/shm"} }

// StandIn returns a private copy of the store of a data folder that cannot be written, and changes nothing there.
// The copy has the rides that are waiting to be saved. It answers every write with the refusal.
func StandIn(dir string, refusal error) (*Store, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if err := checkPresence(dir); err != nil {
		return nil, err
	}
	s, err := openCopy(filepath.Join(dir, fileName))
	if err != nil {
		return nil, err
	}
	s.home = dir
	err = s.transact(migrate)
	if err == nil {
		err = s.applyLedger(dir)
	}
	if err != nil {
		s.db.Close()
		return nil, err
	}
	s.TakeInUnsaved()
	s.refusal = refusal
	return s, nil
}

// addToStandIn lets a new rider ride. The real store makes them when it takes in their ride.
func (s *Store) addToStandIn(name string) (*Rider, error) {
	name, err := tidyName(name)
	if err != nil {
		return nil, err
	}
	if _, err := s.db.Exec("INSERT INTO riders (name) VALUES (?)", name); err != nil {
		return nil, s.explain(err)
	}
	return s.KnownRider(name)
}

// openCopy opens a nameless copy of a database, with what its side files hold, which is gone once it is closed.
// SQLite has to write in order to read a side file, so this is how a database is read where it cannot be written.
func openCopy(path string) (*Store, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return InMemory()
	}
	var faults error
	for _, place := range scratchPlaces() {
		s, err := openCopyIn(place, path)
		if err == nil {
			s.path = path
			return s, nil
		}
		if isDamage(err) {
			return nil, ofKind(ErrDamaged, fmt.Errorf("%s: %w", path, err))
		}
		if faults == nil {
			faults = err
		}
	}
	return nil, fmt.Errorf("cannot read %s, as no copy of it could be made: %w", path, faults)
}

func openCopyIn(place, path string) (*Store, error) {
	folder, err := os.MkdirTemp(place, "pedalvale-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	copied := filepath.Join(folder, fileName)
	for _, suffix := range []string{"", journalSuffix, logSuffix} {
		err := copyFile(path+suffix, copied+suffix)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	s, err := connect(copied, editing+"&_pragma=synchronous(OFF)&_pragma=temp_store(MEMORY)")
	if err != nil {
		return nil, err
	}
	// This folds the side files in, and then needs none.
	if _, err := s.db.Exec("PRAGMA journal_mode = MEMORY"); err != nil {
		s.db.Close()
		return nil, err
	}
	return s, nil
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, privateFile)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
