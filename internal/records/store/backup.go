package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pedalvale/internal/base/system"
)

const backupsName = "backups"

// The names under backups/ begin with one of these.
const (
	automaticPrefix = "auto"
	askedPrefix     = "backup"
	// keptPrefix is for an automatic backup that has rides which the database lacks.
	keptPrefix = "kept"
	// replacedPrefix is for the database as it was before a restore.
	replacedPrefix = "replaced"
)

// Backup is a copy of the database.
type Backup struct {
	Path string
	Made time.Time
	// Remarks are what a person should be told of its making, such as a file that it could not carry.
	Remarks []string
	// number orders the automatic ones, whatever the clock has done. day is the date in the name.
	number int
	day    string
}

// backupsIn adds those that were asked for or kept to the automatic ones, the newest first. They can
// be placed only by the clock, so one that is dated after now comes last.
func backupsIn(dir string, now time.Time) []Backup {
	all := automaticBackups(dir)
	folder := filepath.Join(dir, backupsName)
	var misdated []Backup
	for _, path := range append(filesIn(folder, keptPrefix), filesIn(folder, askedPrefix)...) {
		info, err := os.Stat(path)
		if err != nil || !strings.HasSuffix(path, ".db") {
			continue
		}
		b := Backup{Path: path, Made: info.ModTime()}
		older := slices.IndexFunc(all, func(other Backup) bool { return !other.Made.After(b.Made) })
		switch {
		case b.Made.After(now):
			misdated = append(misdated, b)
		case older < 0:
			all = append(all, b)
		default:
			all = slices.Insert(all, older, b)
		}
	}
	return append(all, misdated...)
}

// LastBackup returns the newest under backups/ that is whole, but never a database that a restore replaced.
func LastBackup(dir string) (Backup, bool) {
	for _, b := range backupsIn(dir, time.Now()) {
		if whole, err := openWholeBackup(b.Path); err == nil {
			whole.db.Close()
			return b, true
		}
	}
	return Backup{}, false
}

// BackUp writes the database, the menus' choices, the rider's own workouts and the studies' replays to one
// new file, even during a ride. An empty path chooses one under backups/, and a folder one in that.
func (s *Store) BackUp(path string, now time.Time) (Backup, error) {
	return s.BackUpWith(path, now, nil)
}

// BackUpWith also encloses some files from outside the data folder, by relative paths. [Restore] returns them, and places none.
func (s *Store) BackUpWith(path string, now time.Time, enclosed map[string][]byte) (Backup, error) {
	path, err := s.backupPath(path, now)
	if err != nil {
		return Backup{}, err
	}
	upkeep, err := takeUpkeep(s.dir)
	if err != nil {
		return Backup{}, err
	}
	defer upkeep.release()
	made := Backup{Path: path, Made: now}
	err = s.copyTo(path, func(draft *Store) (err error) {
		draft.home = s.home
		draft.TakeInUnsaved() // a full disk can still be opened, and has not taken them
		made.Remarks, err = draft.packBelongings(s.home)
		if err != nil {
			return err
		}
		for name, content := range enclosed {
			if err := draft.pack(enclosedPrefix+name, content); err != nil {
				return err
			}
		}
		return draft.packReplays(s.home)
	})
	return made, err
}

// backUpAsItIs keeps a database in its earlier format, so that whoever upgrades can go back. It never takes the room that the upgrade needs.
func (s *Store) backUpAsItIs(version int, now time.Time) error {
	if free, known := system.FreeSpace(s.dir); known && int64(free) < 3*sizeOf(s.path)+reserveSize {
		return ErrFull
	}
	folder := filepath.Join(s.dir, backupsName)
	if err := makeFolder(folder); err != nil {
		return err
	}
	stem := filepath.Join(folder, fmt.Sprintf("%s-format%d", askedPrefix, version))
	return placeFile(unusedName(stem, now, ".db"), func(draft *os.File) error {
		_, err := s.db.Exec("VACUUM INTO ?", draft.Name())
		return err
	})
}

func (s *Store) backupPath(asked string, now time.Time) (string, error) {
	if asked == "" && s.refusal != nil {
		return "", s.refusal
	}
	if asked == "" {
		folder := filepath.Join(s.dir, backupsName)
		return unusedName(filepath.Join(folder, askedPrefix), now, ".db"), explainWrite(folder, s.dir, makeFolder(folder))
	}
	if info, err := os.Stat(asked); err == nil && info.IsDir() {
		return unusedName(filepath.Join(asked, "pedalvale"), now, ".db"), nil
	}
	folder, name := filepath.Split(asked)
	switch {
	case name == "" || name == ".":
		return "", fmt.Errorf("there is no folder %s; make it or mount it first", asked)
	case folder != "" && !exists(folder):
		return "", fmt.Errorf("cannot write %s: there is no folder %s", asked, folder)
	case exists(asked):
		return "", fmt.Errorf("%s exists; remove it, or choose another name", asked)
	}
	return asked, nil
}

// openBackup opens one for reading, in whatever format it has. It writes nothing, there or beside it.
func openBackup(path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file; give one that `pedalvale backup` wrote", path)
	}
	readable, err := os.Open(path) // SQLite would not say why it cannot
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, errors.Unwrap(err))
	}
	readable.Close()
	if err := checkLength(path); err != nil {
		return nil, err
	}
	if sizeOf(path+logSuffix) > 0 { // it is a copy of a database that was in use
		return openCopy(path)
	}
	s, err := connect(path, "immutable=1")
	if err != nil || !exists(path+journalSuffix) {
		return s, err
	}
	// A journal may be left from another file that had this name, and would spoil this one. It is used only to mend a torn edit.
	if _, err := s.check(); err == nil {
		return s, nil
	}
	s.db.Close()
	return openCopy(path)
}

// openWholeBackup is [openBackup] for one that must be fit to restore.
func openWholeBackup(path string) (*Store, error) {
	s, err := openBackup(path)
	if errors.Is(err, ErrDamaged) {
		return nil, fmt.Errorf("cannot use this backup: %w", err)
	} else if err != nil {
		return nil, err
	}
	version, err := readVersion(s.db)
	if errors.Is(err, errForeign) || err == nil && version == 0 {
		s.db.Close()
		return nil, fmt.Errorf("%s is not a backup of Pedalvale's; give a file that `pedalvale backup` wrote", path)
	}
	if _, err := s.check(); err != nil {
		s.db.Close()
		return nil, fmt.Errorf("cannot use this backup: %w", err)
	}
	return s, nil
}
