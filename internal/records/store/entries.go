package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"time"
)

// Entry is something that a study knows of a participant outside their rides. It goes wherever they do, and so with a withdrawal.
type Entry struct {
	Rehearsal bool
	// No two of a participant's have the same Rehearsal, Kind and Name.
	Kind, Name string
	Made       time.Time
	Data       json.RawMessage
}

// Entries returns a participant's, in the order in which they were first put.
func (p Participant) Entries() ([]Entry, error) {
	return collect(p.store, func(row *sql.Rows) (e Entry, err error) {
		var made string
		if err := row.Scan(&e.Rehearsal, &e.Kind, &e.Name, &made, (*[]byte)(&e.Data)); err != nil {
			return e, err
		}
		e.Made, err = time.Parse(time.RFC3339Nano, made)
		return e, err
	}, "SELECT rehearsal, kind, name, made, data FROM entries WHERE rider_id = ? ORDER BY rowid", p.id)
}

// Put stores some entries together, each in place of any with its name. They are on the disk when it returns.
func (p Participant) Put(entries ...Entry) error {
	return p.store.transact(func(tx *sql.Tx) error {
		// A number is used again after a withdrawal, and the uid never is.
		var id int64
		err := tx.QueryRow("SELECT id FROM riders WHERE id = ? AND uid = ?", p.id, p.uid).Scan(&id)
		if errors.Is(err, sql.ErrNoRows) {
			return errors.New(p.Code + " has been withdrawn")
		} else if err != nil {
			return err
		}
		return putEntries(tx, id, entries)
	})
}

func putEntries(tx *sql.Tx, rider int64, entries []Entry) error {
	for _, e := range entries {
		_, err := tx.Exec("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET made = excluded.made, data = excluded.data",
			rider, e.Rehearsal, e.Kind, e.Name, e.Made.Format(time.RFC3339Nano), string(e.Data))
		if err != nil {
			return err
		}
	}
	return nil
}

// Remove takes an entry back.
func (p Participant) Remove(e Entry) error {
	return p.store.exec("DELETE FROM entries WHERE rider_id = ? AND rehearsal = ? AND kind = ? AND name = ?", p.id, e.Rehearsal, e.Kind, e.Name)
}

// HolderOf returns the code of a study's participant who has an entry, or nothing.
func (s *Store) HolderOf(study, kind, name string) (code string, err error) {
	err = s.db.QueryRow("SELECT code FROM entries JOIN participants USING (rider_id) WHERE study = ? AND kind = ? AND name = ?", study, kind, name).Scan(&code)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return code, s.explain(err)
}
