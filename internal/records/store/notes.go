package store

import (
	"database/sql"
	"encoding/json"
)

// Note is something that a study or the console adds to a ride.
type Note struct {
	Stream string
	// Time is in seconds on the ride's clock.
	Time float64
	Tick int64
	Data json.RawMessage
}

func saveNotes(tx *sql.Tx, ride int64, notes []Note) error {
	if len(notes) == 0 {
		return nil
	}
	insert, err := tx.Prepare("INSERT INTO notes VALUES (?, ?, ?, ?, ?)")
	if err != nil {
		return err
	}
	defer insert.Close()
	for _, n := range notes {
		if _, err := insert.Exec(ride, n.Stream, n.Time, n.Tick, string(n.Data)); err != nil {
			return err
		}
	}
	return nil
}

// Notes returns one stream of a ride's, in order.
func (s *Store) Notes(ride int64, stream string) ([]Note, error) { return s.notes(ride, stream, "") }

// LastNote returns the end of a stream, or nil.
func (s *Store) LastNote(ride int64, stream string) (*Note, error) {
	last, err := s.notes(ride, stream, " DESC LIMIT 1")
	if len(last) == 0 {
		return nil, err
	}
	return &last[0], err
}

func (s *Store) notes(ride int64, stream, order string) ([]Note, error) {
	return collect(s, func(row *sql.Rows) (Note, error) {
		n := Note{Stream: stream}
		err := row.Scan(&n.Time, &n.Tick, (*[]byte)(&n.Data))
		return n, err
	}, "SELECT t_s, tick, data FROM notes WHERE ride_id = ? AND stream = ? ORDER BY rowid"+order, ride, stream)
}
