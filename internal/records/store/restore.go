package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"pedalvale/internal/base/system"
)

const damagedSuffix = ".damaged"

// SetAside moves a damaged database out of the way, and returns where to. [Open] then
// gives [ErrDamaged] until [Restore] is called. With no database, it does nothing.
func SetAside(dir string, now time.Time) (movedTo string, err error) {
	folder, err := takeFolder(dir)
	if err != nil {
		return "", err
	}
	defer folder.release()
	return moveAway(dir, unusedName(filepath.Join(dir, fileName+damagedSuffix), now, ""))
}

// Restored says what a restore did, besides bringing a backup back.
type Restored struct {
	// Previous is where the database that was there is kept, if there was one.
	Previous string
	// KeptLimits describes each safety limit that was stricter in the folder than in the backup, and so still holds.
	KeptLimits []string
	// LeftOut counts the backup's riders and participants who have since been deleted or withdrawn.
	LeftOut int
	// Unchecked counts the withdrawals that the backup may undo, because the version that made them did not record who withdrew.
	Unchecked int
	// Enclosed are the files that [Store.BackUpWith] was given.
	Enclosed map[string][]byte
}

// Differences says where the restored data differs from the backup.
func (r Restored) Differences() (lines []string) {
	count := func(n int, noun string) string {
		if n == 1 {
			return "1 " + noun
		}
		return fmt.Sprintf("%d %ss", n, noun)
	}
	for _, limit := range r.KeptLimits {
		lines = append(lines, "Kept the stricter limit of "+limit)
	}
	if r.LeftOut > 0 {
		lines = append(lines, fmt.Sprintf("Left out %s who had been deleted or withdrawn", count(r.LeftOut, "rider")))
	}
	if r.Unchecked > 0 {
		lines = append(lines, fmt.Sprintf("This backup may undo %s that an earlier Pedalvale made without recording who withdrew; check `pedalvale study status`",
			count(r.Unchecked, "withdrawal")))
	}
	return lines
}

// Restore puts a copy of a backup in the database's place, or an empty one if the path is empty, and adds
// the files that it carries. It brings back no one who was deleted, and loosens no limit.
func Restore(dir, backup string, now time.Time) (Restored, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return Restored{}, err
	}
	if err := makeFolder(dir); err != nil {
		return Restored{}, explainWrite(dir, "", err)
	}
	folder, err := takeFolder(dir)
	if err != nil {
		return Restored{}, err
	}
	defer folder.release()
	r := restoration{dir: dir, now: now}
	err = r.run(backup)
	if errors.Is(err, ErrFull) && !r.begun && removeReserve(dir) {
		r = restoration{dir: dir, now: now}
		err = r.run(backup)
	}
	if errors.Is(err, ErrFull) && !r.begun {
		err = fmt.Errorf("nothing was restored in %s: %w; free some disk space", dir, ErrFull)
	}
	return r.Restored, err
}

// restoration is one attempt at a restore, by a caller who has the folder to themselves.
type restoration struct {
	Restored
	dir string
	now time.Time
	// begun means that the database which was there has been copied or moved.
	begun bool
}

// run makes the new database whole beside the old one, and then swaps them in one step.
func (r *restoration) run(backup string) error {
	source, err := InMemory()
	if backup != "" && err == nil {
		source.db.Close()
		source, err = openWholeBackup(backup)
	}
	if err != nil {
		return err
	}
	defer source.db.Close()
	removeDrafts(r.dir, fileName)
	removeDrafts(r.dir, "restored")
	// Opening the present database gives the folder all that it knows of deletions and limits.
	present, unusable := r.openPresent()
	if present != nil {
		defer present.db.Close()
	} else if errors.Is(unusable, ErrUnwritable) || errors.Is(unusable, ErrForbidden) {
		return unusable
	} else if ledger, err := readLedger(r.dir); err == nil && len(ledger) > 0 {
		eraseFromBackups(r.dir, ledger) // in case a deletion was cut off, and the lost database was to finish it
	}
	err = source.copyTo(filepath.Join(r.dir, fileName), func(draft *Store) error {
		if err := r.reconcile(draft); err != nil {
			return err
		}
		if present == nil {
			return r.moveUnusable(errors.Is(unusable, ErrDamaged))
		}
		return r.keepPresent(present)
	})
	if err != nil {
		return err
	}
	r.begun = true
	if err := errors.Join(removeDurably(filepath.Join(r.dir, undecidedName)), removeDurably(filepath.Join(r.dir, suspectName))); err != nil {
		return err
	}
	// This gives the folder the deletions and limits that the backup carried. If it fails, the next opening does.
	if restored, err := openFolder(r.dir); err == nil {
		restored.db.Close()
	}
	return nil
}

// openPresent returns nil if there is no database, and also the reason if there is one that cannot be used.
func (r *restoration) openPresent() (*Store, error) {
	if _, err := Check(r.dir); err != nil || sizeOf(filepath.Join(r.dir, fileName)) == 0 {
		return nil, err
	}
	present, err := openFolder(r.dir)
	if err != nil {
		return nil, err
	}
	err = present.noteAllLimits()
	if err == nil {
		// This leaves no side file, and fails if another program has the database open.
		_, err = present.db.Exec("PRAGMA journal_mode = DELETE")
	}
	if err != nil {
		present.db.Close()
		return nil, present.explain(err)
	}
	return present, nil
}

// reconcile holds a backup's copy to what has happened in the folder since, and moves out the files that it carries.
func (r *restoration) reconcile(draft *Store) error {
	if err := r.leaveOutErased(draft); err != nil {
		return err
	}
	ridersLimits, err := draft.keepStricterLimits(r.dir)
	if err != nil {
		return err
	}
	r.Enclosed = map[string][]byte{}
	bikesLimits, err := draft.unpackBelongings(r.dir, r.Enclosed)
	if err != nil {
		return err
	}
	r.KeptLimits = slices.Concat(ridersLimits, bikesLimits)
	return draft.unpackReplays(r.dir)
}

func (r *restoration) leaveOutErased(draft *Store) error {
	ledger, err := readLedger(r.dir)
	if err != nil {
		return err
	}
	carried, err := draft.erasures()
	if err != nil {
		return err
	}
	everyone, err := draft.everyone()
	if err != nil {
		return err
	}
	for _, rider := range everyone {
		if ledger.has(rider.uid) {
			r.LeftOut++
		}
	}
	if err := draft.apply(ledger); err != nil {
		return err
	}
	participants, err := draft.replayOwners()
	for _, e := range ledger.without(carried) {
		if e.isUnattributed() && slices.ContainsFunc(participants, func(p replayOwner) bool { return p.study == e.study }) {
			r.Unchecked++
		}
	}
	return err
}

// keepPresent backs up the database that is about to be replaced, and closes it.
func (r *restoration) keepPresent(present *Store) error {
	previous := unusedName(filepath.Join(r.dir, backupsName, replacedPrefix), r.now, ".db")
	if err := makeFolder(filepath.Dir(previous)); err != nil {
		return err
	}
	if err := present.copyTo(previous, func(*Store) error { return nil }); err != nil {
		return err
	}
	r.Previous = previous
	r.begun = true
	return present.db.Close()
}

// moveUnusable moves a database that is damaged, or that this version cannot read, out of the way.
func (r *restoration) moveUnusable(damaged bool) (err error) {
	aside := unusedName(filepath.Join(r.dir, backupsName, replacedPrefix), r.now, ".db")
	if damaged {
		aside = unusedName(filepath.Join(r.dir, fileName+damagedSuffix), r.now, "")
	} else if sizeOf(filepath.Join(r.dir, fileName)) == 0 {
		return nil
	}
	r.Previous, err = moveAway(r.dir, aside)
	r.begun = r.Previous != ""
	return err
}

func takeFolder(dir string) (lock, error) {
	folder, err := takeLock(dir, "folder", exclusive)
	if errors.Is(err, errTaken) {
		err = fmt.Errorf("another game has %s open; close it first, or stop a kiosk with `sudo systemctl stop pedalvale`", dir)
	}
	return folder, err
}

// moveAway leaves a mark first, so that a kill cannot make the folder look new. It returns nothing if there was no database.
func moveAway(dir, to string) (movedTo string, err error) {
	path := filepath.Join(dir, fileName)
	if exists(path) {
		movedTo = to
	} else if sizeOf(path+logSuffix) == 0 {
		return "", nil
	}
	err = errors.Join(makeFolder(filepath.Dir(to)), os.WriteFile(filepath.Join(dir, undecidedName), nil, privateFile))
	if err == nil {
		err = system.SyncFolder(dir)
	}
	if err == nil {
		err = moveDatabase(path, to)
	}
	if err != nil {
		return "", err
	}
	return movedTo, removeDurably(filepath.Join(dir, suspectName))
}

// moveDatabase takes the side files along.
func moveDatabase(from, to string) error {
	for _, suffix := range append([]string{""}, sideSuffixes...) {
		if !exists(from + suffix) {
			continue
		}
		makePrivate(from + suffix)
		if err := renameDurably(from+suffix, to+suffix); err != nil {
			return err
		}
	}
	return nil
}
