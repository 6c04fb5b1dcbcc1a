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

// packReplays takes the participants' files into a backup, where a withdrawal removes them with the rest.
func (s *Store) packReplays(dir string) error {
	type owner struct {
		id          int64
		study, code string
	}
	owners, err := collect(s, func(row *sql.Rows) (o owner, err error) {
		err = row.Scan(&o.id, &o.study, &o.code)
		return o, err
	}, "SELECT rider_id, study, code FROM participants")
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
			if !file.Type().IsRegular() {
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
	placed, err := collect(s, func(row *sql.Rows) (struct{}, error) {
		var study, code, name string
		var content sql.RawBytes
		if err := row.Scan(&study, &code, &name, &content); err != nil {
			return struct{}{}, err
		}
		for _, part := range []string{study, code, name} {
			if !filepath.IsLocal(part) || filepath.Base(part) != part {
				return struct{}{}, fmt.Errorf("%.60q cannot be part of a replay's name", part)
			}
		}
		return struct{}{}, placeReplay(filepath.Join(ReplayFolder(dir, study, code), name), content)
	}, "SELECT study, code, name, content FROM replays JOIN participants USING (rider_id)")
	if len(placed) > 0 && err == nil {
		_, err = s.db.Exec("DELETE FROM replays")
	}
	return err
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
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Sync(), file.Close())
}
