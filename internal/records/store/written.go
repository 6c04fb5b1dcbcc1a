package store

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/records/written"
)

// Written returns the list of the files that the program has written about the riders.
func (s *Store) Written() written.List { return written.List{Dir: s.dir} }

// Key stands for the rider in [Store.Written]. It outlasts a change of name, and tells namesakes apart.
// A participant goes by their code and study, which are the same even if a restore makes them enrol again.
func (r *Rider) Key() string {
	if r.participant {
		return participantKey(r.Name)
	}
	return r.uid
}

func participantKey(name string) string { return strings.ToLower(name) }

// NotePictureOfReplay remembers that a picture is about whomever its recording is, and needs no database.
// A study's recordings are not in the list, but name their rider as CODE@study.
func NotePictureOfReplay(dir, picture, recording, riderName string) error {
	if !exists(filepath.Join(dir, fileName)) {
		return nil
	}
	list := written.List{Dir: dir}
	people, err := list.People(recording)
	if err != nil {
		return err
	}
	if len(people) == 0 && strings.Contains(riderName, "@") {
		people = []string{participantKey(riderName)}
	}
	return list.Finished(picture, people...)
}

// RiderOf returns whoever rode a ride, who may be a participant of a study.
func (s *Store) RiderOf(ride Ride) (*Rider, error) {
	found, err := s.ridersAndParticipants("id = (SELECT rider_id FROM rides WHERE rides.id = ?)", ride.ID)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("there is no ride %d", ride.ID)
	}
	return found[0], nil
}

func (s *Store) ridersAndParticipants(where string, args ...any) ([]*Rider, error) {
	return collect(s, func(row *sql.Rows) (*Rider, error) {
		var participant bool
		r, err := s.scanRider(row, &participant)
		r.participant = participant
		return r, err
	}, "SELECT "+riderColumns+", id IN (SELECT rider_id FROM participants) FROM riders WHERE "+where, args...)
}

// eraseWithFiles removes the files that were written about the rider, and then calls erase. It adds the files that
// it had to leave to those that erase returns. The files go first, so a deletion that is cut off can be asked for again.
func (r *Rider) eraseWithFiles(erase func() (untouched []string, err error)) ([]string, error) {
	list := r.store.Written()
	left := list.Erase(r.Key())
	untouched, err := erase()
	if err == nil && list.Forget(r.Key()) != nil {
		left = append(left, list.Path())
	}
	slices.Sort(left)
	return append(untouched, slices.Compact(left)...), err
}

// NoteBackup remembers that a backup holds everyone who is stored now. It passes over one under backups/, which a deletion edits.
func (s *Store) NoteBackup(path string) error {
	if filepath.Dir(outfile.Resolve(path)) == outfile.Resolve(filepath.Join(s.dir, backupsName)) {
		return nil
	}
	everyone, err := s.ridersAndParticipants("true")
	if err != nil {
		return err
	}
	var keys []string
	for _, r := range everyone {
		keys = append(keys, r.Key())
	}
	return s.Written().Mention(path, keys...)
}

// ownNames are the game's own files and folders in a data folder, apart from those whose names begin with the database's.
var ownNames = []string{backupsName, "console-token", "erased", "kiosk-code.yaml", "limits", "locks", "reserve", "stopped", "unsaved", written.FileName}

// ReserveOwnFiles keeps every output off the names that the game uses in a data folder, even those that no file has yet.
func ReserveOwnFiles(dir string) error {
	database := outfile.Resolve(filepath.Join(dir, fileName))
	var own []string
	for _, name := range ownNames {
		own = append(own, outfile.Resolve(filepath.Join(dir, name)))
	}
	err := outfile.Reserve("one of the data folder's own files", func(path string) bool {
		isOrIsUnder := func(name string) bool { return path == name || strings.HasPrefix(path, name+"/") }
		return strings.HasPrefix(path, database) || slices.ContainsFunc(own, isOrIsUnder)
	})
	if err != nil {
		return err
	}
	// This refuses a hard link without opening it. Closing any descriptor of the database would drop SQLite's locks.
	return outfile.NoteInput(database)
}
