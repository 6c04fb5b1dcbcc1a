package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// automaticBackups returns the newest first.
func automaticBackups(dir string) (all []Backup) {
	for _, path := range filesIn(filepath.Join(dir, backupsName), automaticPrefix) {
		b := Backup{Path: path}
		name, isBackup := strings.CutSuffix(filepath.Base(path), ".db")
		_, misread := fmt.Sscanf(name, automaticPrefix+"-%d-%s", &b.number, &b.day)
		if info, err := os.Stat(path); err == nil && isBackup && misread == nil {
			b.Made = info.ModTime()
			all = append(all, b)
		}
	}
	slices.SortFunc(all, func(a, b Backup) int { return cmp.Compare(b.number, a.number) })
	return all
}

// BackUpAutomatically keeps one backup for each of the last few days on which it is called. A large database gets only the day's first.
func (s *Store) BackUpAutomatically(keep int, now time.Time) error {
	// Past this size, a second backup in one day would keep a rider waiting.
	const quickToCopy = 64 << 20
	if all := automaticBackups(s.dir); s.Size() > quickToCopy && len(all) > 0 && all[0].day == now.Format(time.DateOnly) {
		return nil
	}
	return s.BackUpAgain(keep, now)
}

// BackUpAgain replaces the day's automatic backup, however large the database is.
func (s *Store) BackUpAgain(keep int, now time.Time) error { return s.rotate(keep, now, true) }

// Size is about the bytes that a backup writes.
func (s *Store) Size() int64 { return sizeOf(s.path) }

// BackUpAnew adds an automatic backup whatever the date, for a caller who counts the days without a clock.
func (s *Store) BackUpAnew(keep int, now time.Time) error { return s.rotate(keep, now, false) }

// KeptBackups returns the automatic backups that have left the rotation, because each had a ride that the database lacked.
func KeptBackups(dir string) []string { return filesIn(filepath.Join(dir, backupsName), keptPrefix) }

func (s *Store) rotate(keep int, now time.Time, oneADay bool) error {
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

	day := now.Format(time.DateOnly)
	older := automaticBackups(s.dir)
	number := 1
	if len(older) > 0 {
		number = older[0].number + 1
	}
	var outdated []Backup
	if oneADay && len(older) > 0 && older[0].day == day {
		outdated = append(outdated, older[0])
		older = older[1:]
	}
	outdated = append(outdated, older[min(len(older), keep-1):]...)

	// Each backup has a name of its own, so none is written over, and nothing left beside an old one can touch it.
	folder := filepath.Join(s.dir, backupsName)
	if err := makeFolder(folder); err != nil {
		return explainWrite(folder, s.dir, err)
	}
	removeDrafts(folder, "")
	err = s.copyTo(filepath.Join(folder, fmt.Sprintf("%s-%06d-%s.db", automaticPrefix, number, day)), func(draft *Store) error {
		_, err := draft.packBelongings(s.dir)
		return err
	})
	if err != nil {
		return err
	}
	for _, b := range outdated {
		err = errors.Join(err, s.retire(b))
	}
	return err
}

// retire takes a backup out of the rotation. It is kept, under another name, if it has a ride that the database has lost.
func (s *Store) retire(b Backup) error {
	needed, err := s.lacksRidesOf(b.Path)
	if err != nil {
		return err
	}
	if !needed {
		return errors.Join(removeSideFiles(b.Path), os.Remove(b.Path))
	}
	return moveDatabase(b.Path, unusedName(filepath.Join(filepath.Dir(b.Path), keptPrefix), b.Made, ".db"))
}

// lacksRidesOf reports whether a backup has a ride, or more of one, that the database has lost without anyone's asking.
func (s *Store) lacksRidesOf(backup string) (bool, error) {
	theirs, err := ridesOfBackup(backup)
	if err != nil {
		return false, err
	}
	ours, err := s.rideMarks()
	if err != nil {
		return false, err
	}
	erased, err := s.erasures()
	if err != nil {
		return false, err
	}
	lengths := map[rideKey]float64{}
	oldestAfterPruning := map[string]rideMark{}
	for _, ride := range slices.Backward(ours) {
		lengths[ride.rideKey] = ride.length
		if ride.riderIsPruned {
			oldestAfterPruning[ride.rider] = ride
		}
	}
	return slices.ContainsFunc(theirs, func(ride rideMark) bool {
		length, isHere := lengths[ride.rideKey]
		if isHere {
			return length < ride.length
		}
		wasPruned := ride.id < oldestAfterPruning[ride.rider].id
		return !wasPruned && !erased.has(ride.rider)
	}), nil
}

// ridesOfBackup finds none in a damaged one, since that cannot be restored.
func ridesOfBackup(path string) (rides []rideMark, err error) {
	backup, err := openBackup(path)
	if err == nil {
		defer backup.db.Close()
		rides, err = backup.rideMarks()
	}
	if errors.Is(err, ErrDamaged) || sizeOf(path) == 0 {
		return nil, nil
	}
	return rides, err
}

// rideKey tells a ride from every other. The number alone is given again after a restore.
type rideKey struct {
	rider, started string
	id             int64
}

type rideMark struct {
	rideKey
	length        float64
	riderIsPruned bool
}

// rideMarks reads a database of any format, oldest ride first.
func (s *Store) rideMarks() ([]rideMark, error) {
	return collect(s, func(row *sql.Rows) (m rideMark, err error) {
		err = row.Scan(&m.rider, &m.started, &m.id, &m.length, &m.riderIsPruned)
		return m, err
	}, "SELECT riders.uid, started, rides.id, duration_s, pruned_rides > 0 FROM rides JOIN riders ON riders.id = rider_id ORDER BY rides.id")
}
