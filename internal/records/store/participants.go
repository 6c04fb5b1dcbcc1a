package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

// Participant is a rider in a study, who is known only by a code.
type Participant struct {
	*Rider
	Code string
	// Slot is their place in the plan, from 1. It is negative for a code that only rehearses, and so has no place.
	// Conditions has one for each visit, as planned when they joined.
	Slot       int
	Conditions []string
}

// Participants returns those of a study, by slot.
func (s *Store) Participants(study string) ([]Participant, error) {
	return collect(s, func(row *sql.Rows) (p Participant, err error) {
		var conditions []byte
		if p.Rider, err = s.scanRider(row, &p.Code, &p.Slot, &conditions); err == nil {
			p.participant, err = true, json.Unmarshal(conditions, &p.Conditions)
		}
		return p, err
	}, "SELECT "+riderColumns+", code, slot, conditions FROM participants JOIN riders ON id = rider_id WHERE study = ? ORDER BY slot", study)
}

// TraceOf returns a code as it is spelled among a study's replays or in a backup in the data folder, or nothing if it is in none.
func (s *Store) TraceOf(study, code string) string {
	if s.dir == "" {
		return ""
	}
	for _, folder := range filesIn(ReplayFolder(s.dir, study, ""), "") {
		if strings.EqualFold(filepath.Base(folder), code) {
			return filepath.Base(folder)
		}
	}
	for _, path := range databasesIn(s.dir) {
		backup, err := openBackup(path)
		if err != nil {
			continue // it cannot be edited either
		}
		var spelled string
		err = backup.db.QueryRow("SELECT code FROM participants WHERE study = ? AND lower(code) = lower(?)", study, code).Scan(&spelled)
		backup.db.Close()
		if err == nil {
			return spelled
		}
	}
	return ""
}

// ErrSlotTaken means that another game has just enrolled someone.
var ErrSlotTaken = errors.New("that place in the study has just been taken; try again")

// Enrol adds a participant with their first entries. They have the gentle figures of a new rider.
func (s *Store) Enrol(study, code string, slot int, conditions []string, entries ...Entry) error {
	text, err := json.Marshal(conditions)
	if err != nil {
		return err
	}
	return s.transact(func(tx *sql.Tx) error {
		var id int64
		err := tx.QueryRow("INSERT INTO riders (name, profile) VALUES (?, '{}') ON CONFLICT DO NOTHING RETURNING id",
			code+"@"+study).Scan(&id)
		if err == nil {
			err = tx.QueryRow("INSERT INTO participants VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING rider_id", id, study, code, slot, string(text)).Scan(&id)
		}
		if errors.Is(err, sql.ErrNoRows) {
			return ErrSlotTaken
		} else if err != nil {
			return err
		}
		return putEntries(tx, id, entries)
	})
}

// Occupy keeps a second game from running a visit of the participant's, until release is called.
func (p Participant) Occupy() (release func(), err error) {
	l, err := takeLock(p.store.dir, fmt.Sprintf("%d-visit", p.id), exclusive)
	if errors.Is(err, errTaken) {
		err = fmt.Errorf("%s is in a visit in another game; end that first", p.Code)
	}
	return l.release, err
}

// Reseat gives a participant another slot and order, and some entries with them.
func (p Participant) Reseat(slot int, conditions []string, entries ...Entry) error {
	text, err := json.Marshal(conditions)
	if err != nil {
		return err
	}
	return p.store.transact(func(tx *sql.Tx) error {
		var id int64
		err := tx.QueryRow("UPDATE OR IGNORE participants SET slot = ?, conditions = ? WHERE rider_id = ? RETURNING rider_id", slot, string(text), p.id).Scan(&id)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrSlotTaken
		} else if err != nil {
			return err
		}
		return putEntries(tx, id, entries)
	})
}
