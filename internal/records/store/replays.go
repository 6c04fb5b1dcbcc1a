package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

const studiesName = "studies"

// ReplayFolder is where a data folder holds a participant's replays.
func ReplayFolder(dir, study, code string) string {
	return filepath.Join(dir, studiesName, study, code)
}

// replayOwner is a participant, as far as their files go.
type replayOwner struct {
	id               int64
	uid, study, code string
}

func (s *Store) replayOwners() ([]replayOwner, error) {
	return collect(s, func(row *sql.Rows) (o replayOwner, err error) {
		err = row.Scan(&o.id, &o.uid, &o.study, &o.code)
		if err == nil && (!isPlainName(o.study) || !isPlainName(o.code)) {
			err = fmt.Errorf("%.60q of %.60q cannot be a participant's code", o.code, o.study)
		}
		return o, err
	}, "SELECT rider_id, uid, study, code FROM participants JOIN riders ON id = rider_id")
}

// removeReplaysOf takes away the files of the participants who are about to be erased.
func (s *Store) removeReplaysOf(ledger erasures) error {
	owners, err := s.replayOwners()
	for _, o := range owners {
		if ledger.has(o.uid) {
			err = errors.Join(err, removeDurably(ReplayFolder(s.dir, o.study, o.code)))
			err = errors.Join(err, RemoveSharedReplays(ReplayFolder(s.dir, o.study, ""), o.code))
		}
	}
	return err
}

// packReplays takes the participants' files into a backup, where a withdrawal removes them with the rest.
func (s *Store) packReplays(dir string) error {
	owners, err := s.replayOwners()
	if err != nil {
		return err
	}
	for _, o := range owners {
		folder := ReplayFolder(dir, o.study, o.code)
		files, err := os.ReadDir(folder)
		if err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
		for _, file := range files {
			if !file.Type().IsRegular() || isDraft(file.Name()) {
				continue
			}
			content, err := os.ReadFile(filepath.Join(folder, file.Name()))
			if err == nil {
				_, err = s.db.Exec("INSERT INTO replays VALUES (?, ?, coalesce(?, x''))", o.id, file.Name(), content)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// unpackReplays moves them out of a backup's copy again.
func (s *Store) unpackReplays(dir string) error {
	_, err := collect(s, func(row *sql.Rows) (struct{}, error) {
		var study, code, name string
		var content sql.RawBytes
		if err := row.Scan(&study, &code, &name, &content); err != nil {
			return struct{}{}, err
		}
		for _, part := range []string{study, code, name} {
			if !isPlainName(part) {
				return struct{}{}, fmt.Errorf("%.60q cannot be part of a replay's name", part)
			}
		}
		return struct{}{}, placeReplay(filepath.Join(ReplayFolder(dir, study, code), name), content)
	}, "SELECT study, code, name, content FROM replays JOIN participants USING (rider_id)")
	if err != nil {
		return err
	}
	return s.exec("DELETE FROM replays")
}

// placeReplay leaves one that is there already, or has grown since. Another of the same name is kept beside it.
func placeReplay(path string, content []byte) error {
	present, err := os.ReadFile(path)
	if err == nil && bytes.HasPrefix(present, content) {
		return nil
	}
	if err == nil && !bytes.HasPrefix(content, present) {
		if err := os.Rename(path, unusedName(path+".replaced", time.Now(), "")); err != nil {
			return err
		}
	}
	return placeBytes(path, content)
}
