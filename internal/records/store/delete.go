package store

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Delete removes the rider with their villages and rides, from the database and from the backups in the data folder.
// No restore into that folder brings them back. It returns the files there that may still hold something of theirs.
func (r *Rider) Delete() (untouched []string, err error) { return r.erase("") }

// Withdraw is [Rider.Delete], and counts as a withdrawal from the study. The participant's replays go too.
func (p Participant) Withdraw(study string) (untouched []string, err error) { return p.erase(study) }

// Forget removes a rider who has no rides from the database alone.
func (r *Rider) Forget() error {
	if err := r.store.exec("DELETE FROM riders WHERE id = ?", r.id); err != nil {
		return err
	}
	return forgetLimits(r.store.dir, erasures{{uid: r.uid}})
}

func (r *Rider) erase(study string) (untouched []string, err error) {
	s := r.store
	asked := erasures{{r.uid, study}}
	if s.dir == "" {
		return nil, s.apply(asked)
	}
	riding, err := takeLock(s.dir, fmt.Sprint(r.id), exclusive)
	if errors.Is(err, errTaken) {
		return nil, fmt.Errorf("%q is riding; close that game first", r.Name)
	} else if err != nil {
		return nil, err
	}
	defer riding.release()
	if r.participant {
		asked = append(r.earlierEnrolments(), asked...)
	}
	if r.IsGuest() { // whose limits go by name, and would pass to the next guest
		if err := removeDurably(limitsPath(s.dir, r)); err != nil {
			return nil, err
		}
	}
	untouched, err = r.eraseWithFiles(func() ([]string, error) {
		// From here on it is decided: if the rest is cut off, the next opening finishes it.
		if err := addToLedger(s.dir, asked); err != nil {
			return nil, err
		}
		return s.carryOutLedger()
	})
	if err != nil {
		return untouched, err
	}
	if err := s.emptyLog(); err != nil {
		return untouched, fmt.Errorf("%q is removed, but their old pages stay in the database's file until it can next be closed: %w", r.Name, err)
	}
	return untouched, nil
}

// earlierEnrolments finds a participant in the backups under other uids, as a restore and a second enrolment leave them.
// A code is never another person's, as a name may be.
func (r *Rider) earlierEnrolments() (found erasures) {
	for _, path := range databasesIn(r.store.dir) {
		backup, err := openBackup(path)
		if err != nil {
			continue // it is named as untouched
		}
		var uid string
		err = backup.db.QueryRow("SELECT uid FROM riders WHERE name = ? AND uid != ?", r.Name, r.uid).Scan(&uid)
		backup.db.Close()
		if err == nil {
			found = append(found, erasure{uid: uid})
		}
	}
	return found
}

// finishErasures brings the ledger and the database into step, whichever is behind.
func (s *Store) finishErasures() error {
	ledger, err := readLedger(s.dir)
	if err != nil {
		return err
	}
	done, err := s.erasures()
	if err != nil {
		return err
	}
	if err := addToLedger(s.dir, done.without(ledger)); err != nil {
		return err
	}
	if len(ledger.without(done))+len(done.without(ledger)) == 0 {
		return nil
	}
	if _, err := s.carryOutLedger(); err != nil {
		return err
	}
	_ = s.emptyLog() // closing the database does it too
	return nil
}

// carryOutLedger removes everyone in the ledger from the data folder. The database goes last, since its record says that all is done.
func (s *Store) carryOutLedger() (untouched []string, err error) {
	upkeep, err := takeUpkeep(s.dir) // or a backup that is being made would still have them
	if err != nil {
		return nil, err
	}
	defer upkeep.release()
	ledger, err := readLedger(s.dir)
	if err != nil {
		return nil, err
	}
	untouched = eraseFromBackups(s.dir, ledger)
	err = errors.Join(s.removeReplaysOf(ledger), forgetLimits(s.dir, ledger))
	if err != nil {
		return untouched, err
	}
	untouched = append(untouched, discardUnsavedOf(s.dir, ledger)...)
	return untouched, s.apply(ledger)
}

// emptyLog moves the write-ahead log into the database, since both hold the old pages until then. It fails while another program is reading.
func (s *Store) emptyLog() error {
	var blocked bool
	var frames, moved int
	if err := s.db.QueryRow("PRAGMA wal_checkpoint(TRUNCATE)").Scan(&blocked, &frames, &moved); err != nil {
		return s.explain(err)
	}
	if blocked {
		return errors.New("another program is reading it; close that, and run `pedalvale riders`")
	}
	log, err := os.Open(s.path + logSuffix)
	if err != nil {
		return err
	}
	defer log.Close()
	return log.Sync() // SQLite does not, and a power cut would bring the old pages back
}

// databasesIn returns all the backups of a data folder, whatever made them.
func databasesIn(dir string) []string {
	return slices.DeleteFunc(filesIn(filepath.Join(dir, backupsName), ""), func(path string) bool { return !strings.HasSuffix(path, ".db") })
}

// eraseFromBackups returns the files that it could not edit or remove.
func eraseFromBackups(dir string, ledger erasures) (untouched []string) {
	folder := filepath.Join(dir, backupsName)
	untouched = append(removeDrafts(folder, ""), removeDrafts(dir, fileName)...)
	for _, path := range databasesIn(dir) {
		err := eraseFromBackup(path, ledger)
		if errors.Is(err, ErrFull) && removeReserve(dir) {
			err = eraseFromBackup(path, ledger)
		}
		if err != nil {
			untouched = append(untouched, path)
		}
	}
	for _, path := range filesIn(folder, "") {
		if isOrphanedSideFile(path) && removeDurably(path) != nil {
			untouched = append(untouched, path)
		}
	}
	return append(untouched, filesIn(dir, fileName+damagedSuffix)...)
}

func isOrphanedSideFile(path string) bool {
	return slices.ContainsFunc(sideSuffixes, func(suffix string) bool {
		database, isSideFile := strings.CutSuffix(path, suffix)
		return isSideFile && !exists(database)
	})
}

// eraseFromBackup puts an edited copy in a backup's place, so a kill leaves the old one or the new one, and no journal.
func eraseFromBackup(path string, ledger erasures) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	path, err = filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	backup, err := openBackup(path)
	if err != nil {
		return err
	}
	defer backup.db.Close()
	if _, err := readVersion(backup.db); err != nil {
		return err
	}
	uids, err := collect(backup, func(row *sql.Rows) (uid string, err error) {
		err = row.Scan(&uid)
		return uid, err
	}, "SELECT uid FROM riders")
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(uids, ledger.has) && !exists(path+journalSuffix) && !exists(path+logSuffix) {
		return nil
	}
	return backup.copyTo(path, func(draft *Store) error {
		if err := draft.apply(ledger); err != nil {
			return err
		}
		_ = os.Chtimes(draft.path, info.ModTime(), info.ModTime()) // the time only orders the backups
		return nil
	})
}
