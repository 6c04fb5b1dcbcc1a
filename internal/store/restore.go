package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// SetAside moves a damaged database out of the way, and returns where to. [Open] then
// gives [ErrDamaged] until [Restore] is called. With no database, it does nothing.
func SetAside(dir string, now time.Time) (movedTo string, err error) {
	folder, err := takeFolder(dir)
	if err != nil {
		return "", err
	}
	defer folder.release()
	return moveAway(dir, unusedName(filepath.Join(dir, fileName+".damaged"), now, ""))
}

// Restore puts a copy of a backup in the database's place, or an empty one if the path is
// empty, and adds the replays that it carries. The database that was there is kept, and Restore returns where.
func Restore(dir, backup string, now time.Time) (movedTo string, err error) {
	if dir, err = filepath.Abs(dir); err != nil {
		return "", err
	}
	if backup != "" {
		if err := checkBackup(backup); err != nil {
			return "", err
		}
	}
	folder, err := takeFolder(dir)
	if err != nil {
		return "", err
	}
	defer folder.release()
	// The new database is whole before the old one moves, so that a full disk changes nothing.
	path, incoming := filepath.Join(dir, fileName), filepath.Join(dir, "restored"+draftSuffix)
	defer removeDrafts(dir, "restored")
	if err = prepare(dir, backup, incoming); errors.Is(err, ErrFull) && removeReserve(dir) {
		err = prepare(dir, backup, incoming)
	}
	if errors.Is(err, ErrFull) {
		return "", fmt.Errorf("nothing was restored in %s: %w; free some disk space", dir, ErrFull)
	} else if err != nil {
		return "", err
	}
	aside := unusedName(filepath.Join(dir, backupsName, "replaced"), now, ".db")
	if _, err := Check(dir); errors.Is(err, ErrDamaged) {
		aside = unusedName(path+".damaged", now, "")
	}
	if movedTo, err = moveAway(dir, aside); err == nil {
		err = renameDurably(incoming, path)
	}
	if err != nil {
		return movedTo, err
	}
	return movedTo, removeIfThere(filepath.Join(dir, undecidedName))
}

// prepare writes a copy of a backup to incoming, and puts its replays in their folders. With no backup, it writes an empty database.
func prepare(dir, backup, incoming string) error {
	removeDrafts(dir, "restored")
	if backup == "" {
		empty, err := openFile("", incoming)
		if err != nil {
			return err
		}
		return empty.Close()
	}
	source, err := openBackup(backup)
	if err != nil {
		return err
	}
	defer source.db.Close()
	return source.copyTo(incoming, func(draft *Store) error { return draft.unpackReplays(dir) })
}

func takeFolder(dir string) (lock, error) {
	folder, err := takeLock(dir, "folder", exclusive)
	if errors.Is(err, errTaken) {
		err = fmt.Errorf("another game has %s open; close it first, or stop a kiosk with `sudo systemctl stop pedalvale`", dir)
	}
	return folder, err
}

func checkBackup(path string) error {
	s, err := openBackup(path)
	if err != nil {
		return err
	}
	defer s.db.Close()
	if version, err := readVersion(s.db); errors.Is(err, errForeign) || err == nil && version == 0 {
		return fmt.Errorf("%s is not a backup of Pedalvale's; give a file that `pedalvale backup` wrote", path)
	}
	if _, err := checkFile(s.path); err != nil {
		return fmt.Errorf("cannot use this backup: %w", err)
	}
	return nil
}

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
	return connect(path, "mode=ro")
}

// moveAway leaves a mark first, so that a kill cannot make the folder look new.
func moveAway(dir, to string) (movedTo string, err error) {
	path := filepath.Join(dir, fileName)
	if !exists(path) {
		return "", removeIfThere(path + "-journal")
	}
	if err := errors.Join(os.MkdirAll(filepath.Dir(to), 0o700), os.WriteFile(filepath.Join(dir, undecidedName), nil, 0o600)); err != nil {
		return "", err
	}
	if err := os.Rename(path+"-journal", to+"-journal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	if err := renameDurably(path, to); err != nil {
		return "", err
	}
	return to, removeIfThere(filepath.Join(dir, suspectName))
}

func removeIfThere(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
