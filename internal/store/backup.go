package store

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const backupsName, askedPrefix = "backups", "backup"

// Backup is a copy of the database.
type Backup struct {
	Path string
	Made time.Time
	// number orders the automatic ones, whatever the clock has done. day is the date in the name.
	number int
	day    string
}

// automaticBackups returns the newest first.
func automaticBackups(dir string) (all []Backup) {
	entries, _ := os.ReadDir(filepath.Join(dir, backupsName)) // none, if it cannot be read
	for _, entry := range entries {
		b := Backup{Path: filepath.Join(dir, backupsName, entry.Name())}
		name, isBackup := strings.CutSuffix(entry.Name(), ".db")
		info, err := entry.Info()
		if _, misread := fmt.Sscanf(name, "auto-%d-%s", &b.number, &b.day); isBackup && misread == nil && err == nil {
			b.Made = info.ModTime()
			all = append(all, b)
		}
	}
	slices.SortFunc(all, func(a, b Backup) int { return cmp.Compare(b.number, a.number) })
	return all
}

// backupsIn adds those that were asked for to the automatic ones, the newest first. They can
// be placed only by the clock, so one that is dated after now comes last.
func backupsIn(dir string, now time.Time) []Backup {
	all := automaticBackups(dir)
	var misdated []Backup
	for _, path := range filesIn(filepath.Join(dir, backupsName), askedPrefix) {
		info, err := os.Stat(path)
		if err != nil || !strings.HasSuffix(path, ".db") {
			continue
		}
		b := Backup{Path: path, Made: info.ModTime()}
		if older := slices.IndexFunc(all, func(other Backup) bool { return !other.Made.After(b.Made) }); b.Made.After(now) {
			misdated = append(misdated, b)
		} else if older < 0 {
			all = append(all, b)
		} else {
			all = slices.Insert(all, older, b)
		}
	}
	return append(all, misdated...)
}

// LastBackup returns the newest under backups/ that is whole, but never a database that a restore replaced.
func LastBackup(dir string) (Backup, bool) {
	for _, b := range backupsIn(dir, time.Now()) {
		if checkBackup(b.Path) == nil {
			return b, true
		}
	}
	return Backup{}, false
}

// BackUp writes the database and the studies' replays to one new file, even
// during a ride. An empty path chooses one under backups/, and a folder one in that. It returns the path.
func (s *Store) BackUp(path string, now time.Time) (string, error) {
	if path == "" {
		path = unusedName(filepath.Join(s.dir, backupsName, askedPrefix), now, ".db")
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return "", err
		}
	} else if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = unusedName(filepath.Join(path, "pedalvale"), now, ".db")
	} else if _, name := filepath.Split(path); name == "" || name == "." {
		return "", fmt.Errorf("there is no folder %s; make it or mount it first", path)
	} else if exists(path) {
		return "", fmt.Errorf("%s exists; remove it, or choose another name", path)
	}
	return path, s.copyTo(path, func(draft *Store) error { return draft.packReplays(s.dir) })
}

// BackUpAutomatically keeps one backup for each of the last few days on which it is called.
func (s *Store) BackUpAutomatically(keep int, now time.Time) error { return s.rotate(keep, now, true) }

// BackUpAnew adds an automatic backup whatever the date, for a caller who counts the days without a clock.
func (s *Store) BackUpAnew(keep int, now time.Time) error { return s.rotate(keep, now, false) }

func (s *Store) rotate(keep int, now time.Time, oneADay bool) error {
	// Past this size, a second backup in one day would keep a rider waiting.
	const quickToCopy = 64 << 20
	if keep == 0 || s.dir == "" {
		return nil
	}
	turn, err := takeLock(s.dir, backupsName, exclusive)
	if errors.Is(err, errTaken) {
		return nil // another game is making one
	} else if err != nil {
		return err
	}
	defer turn.release()
	next, older := Backup{number: 1, day: now.Format(time.DateOnly)}, automaticBackups(s.dir)
	if len(older) > 0 {
		if next.number = older[0].number + 1; oneADay && older[0].day == next.day {
			if info, err := os.Stat(s.path); err == nil && info.Size() > quickToCopy {
				return nil
			}
			next.number, older = older[0].number, older[1:]
		}
	}
	folder := filepath.Join(s.dir, backupsName)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	removeDrafts(folder, "auto-")
	if err := s.copyTo(filepath.Join(folder, fmt.Sprintf("auto-%06d-%s.db", next.number, next.day)), nil); err != nil {
		return err
	}
	for _, b := range older[min(len(older), keep-1):] {
		err = errors.Join(err, os.Remove(b.Path))
	}
	return err
}
