package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/internal/base/system"
)

// The ledger is a folder with an empty file for each erasure. It lies outside the database, where no restore and no damage can take
// one back. The table of erasures repeats it, so that every backup carries it.
const ledgerName = "erased"

// erasure records that a rider was deleted. It holds only their random uid, which says nothing of who they were, and which no later rider has.
type erasure struct {
	uid string
	// study is empty unless the erasure counts as a withdrawal from one.
	study string
}

func (e erasure) fileName() string {
	return strings.NewReplacer("%", "%25", "/", "%2F").Replace(e.uid + "@" + e.study)
}

type erasures []erasure

func (all erasures) has(uid string) bool {
	return slices.ContainsFunc(all, func(e erasure) bool { return e.uid == uid })
}

// without returns those that others lacks.
func (all erasures) without(others erasures) erasures {
	known := map[erasure]bool{}
	for _, e := range others {
		known[e] = true
	}
	return slices.DeleteFunc(slices.Clone(all), func(e erasure) bool { return known[e] })
}

func readLedger(dir string) (all erasures, err error) {
	entries, err := os.ReadDir(filepath.Join(dir, ledgerName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		name, err := url.PathUnescape(entry.Name())
		if uid, study, isErasure := strings.Cut(name, "@"); err == nil && isErasure && !strings.HasPrefix(uid, ".") {
			all = append(all, erasure{uid, study})
		}
	}
	return all, nil
}

// addToLedger returns once the erasures will outlast a power cut.
func addToLedger(dir string, more erasures) error {
	if len(more) == 0 {
		return nil
	}
	folder := filepath.Join(dir, ledgerName)
	err := makeFolder(folder)
	for _, e := range more {
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, e.fileName()), nil, privateFile)
		}
	}
	if err == nil {
		err = system.SyncFolder(folder)
	}
	return explainWrite(folder, dir, err)
}

func (s *Store) erasures() (erasures, error) {
	return collect(s, func(row *sql.Rows) (e erasure, err error) {
		err = row.Scan(&e.uid, &e.study)
		return e, err
	}, "SELECT uid, study FROM erasures")
}

// applyLedger is [Store.apply] for all that a data folder's ledger holds.
func (s *Store) applyLedger(dir string) error {
	ledger, err := readLedger(dir)
	if err != nil {
		return err
	}
	return s.apply(ledger)
}

// apply records erasures, deletes their riders, and counts each study's withdrawals afresh.
func (s *Store) apply(all erasures) error {
	return s.transact(func(tx *sql.Tx) error {
		for _, e := range all {
			if _, err := tx.Exec("INSERT OR IGNORE INTO erasures VALUES (?, ?)", e.uid, e.study); err != nil {
				return err
			}
		}
		_, err := tx.Exec(deleteSharedReplays + `DELETE FROM riders WHERE uid IN (SELECT uid FROM erasures);
			INSERT INTO studies (name, withdrawn) SELECT study, count(*) FROM erasures WHERE study != '' GROUP BY study
			ON CONFLICT DO UPDATE SET withdrawn = excluded.withdrawn`)
		return err
	})
}

// isUnattributed reports whether this stands for a withdrawal of which an earlier version kept only the count.
func (e erasure) isUnattributed() bool { return strings.HasPrefix(e.uid, "earlier-") }
