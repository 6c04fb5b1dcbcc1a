package store

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Rider is one person's part of the store.
type Rider struct {
	store *Store
	id    int64
	// Name is as it was first written.
	Name string
}

const longestName = 60

// Rider returns the rider with a name, who is made if new. Case in A to Z, and spaces at the ends, make no difference.
func (s *Store) Rider(name string) (*Rider, error) { return s.rider(name, true) }

// KnownRider is [Store.Rider] for a rider who must exist.
func (s *Store) KnownRider(name string) (*Rider, error) { return s.rider(name, false) }

func (s *Store) rider(name string, mayMake bool) (*Rider, error) {
	name = norm.NFC.String(strings.TrimSpace(name))
	if name == "" || utf8.RuneCountInString(name) > longestName || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return nil, fmt.Errorf("a rider's name is one line of 1 to %d characters, not %.70q", longestName, name)
	}
	r := &Rider{store: s}
	return r, s.transact(func(tx *sql.Tx) error {
		err := tx.QueryRow("SELECT id, name FROM riders WHERE name = ?", name).Scan(&r.id, &r.Name)
		switch {
		case !errors.Is(err, sql.ErrNoRows):
			return err
		case !mayMake:
			var known string
			err := tx.QueryRow("SELECT coalesce(group_concat(name, ', '), 'none') FROM riders").Scan(&known)
			return errors.Join(fmt.Errorf("there is no rider named %q; give --rider one of: %s", name, known), err)
		}
		return tx.QueryRow("INSERT INTO riders (name) VALUES (?) RETURNING id, name", name).Scan(&r.id, &r.Name)
	})
}

// Seeds returns those of the rider's valleys, the last played first.
func (r *Rider) Seeds() (seeds []uint64, err error) {
	rows, err := r.store.db.Query("SELECT seed FROM valleys WHERE rider_id = ? ORDER BY played DESC, id", r.id)
	if err != nil {
		return nil, r.store.explain(err)
	}
	defer rows.Close()
	for rows.Next() {
		var seed int64
		if err := rows.Scan(&seed); err != nil {
			return nil, r.store.explain(err)
		}
		seeds = append(seeds, uint64(seed))
	}
	return seeds, r.store.explain(rows.Err())
}

// Village returns what is stored of one of the rider's valleys, or nil if nothing is.
func (r *Rider) Village(seed uint64) (*Village, error) {
	v := new(Village)
	err := r.store.db.QueryRow("SELECT land, village FROM valleys JOIN lands ON valley_id = id WHERE rider_id = ? AND seed = ?",
		r.id, int64(seed)).Scan(&v.Land, (*[]byte)(&v.State))
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return v, r.store.explain(err)
}
