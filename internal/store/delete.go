package store

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Delete removes the rider with their villages and rides, from the database and from the
// backups in the data folder. It returns the files there that may still hold something of theirs.
func (r *Rider) Delete() (untouched []string, err error) {
	s := r.store
	riding, err := takeLock(s.dir, fmt.Sprint(r.id), exclusive)
	if errors.Is(err, errTaken) {
		return nil, fmt.Errorf("%q is riding; close that game first", r.Name)
	} else if err != nil {
		return nil, err
	}
	defer riding.release()
	if s.dir == "" {
		return nil, r.Forget()
	}
	// The backups go first, so that a deletion that is cut off can be asked for again.
	for _, path := range filesIn(filepath.Join(s.dir, backupsName), "") {
		if strings.HasSuffix(path, ".db") && r.deleteFromBackup(path) != nil || strings.Contains(filepath.Base(path), draftSuffix) && os.Remove(path) != nil {
			untouched = append(untouched, path)
		}
	}
	untouched = append(untouched, filesIn(s.dir, fileName+".damaged")...)
	return untouched, r.Forget()
}

// Forget removes the rider from the database alone.
func (r *Rider) Forget() error {
	return r.store.transact(func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM riders WHERE id = ?", r.id)
		return err
	})
}

// deleteFromBackup goes by the rider's uid, which outlasts a change of name and tells namesakes apart.
// It goes by name for a participant, whose code is never another's.
func (r *Rider) deleteFromBackup(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	backup, err := connect(path, "mode=rw&_pragma=foreign_keys(1)&_pragma=secure_delete(1)")
	if err != nil {
		return err
	}
	defer os.Chtimes(path, info.ModTime(), info.ModTime()) //nolint:errcheck // the time is only shown
	defer backup.db.Close()
	switch _, err := readVersion(backup.db); {
	case err != nil:
		return err
	case r.participant:
		_, err = backup.db.Exec("DELETE FROM riders WHERE name = ?", r.Name)
		return err
	}
	_, err = backup.db.Exec("DELETE FROM riders WHERE uid = ?", r.uid)
	return err
}

func filesIn(folder, prefix string) (paths []string) {
	entries, _ := os.ReadDir(folder) // there may be no such folder
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}
