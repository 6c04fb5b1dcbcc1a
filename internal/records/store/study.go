package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"

	"pedalvale/internal/base/prefs"
)

// StudyRecord is what is kept of a study beside its participants.
type StudyRecord struct {
	Withdrawn int
	// Exports are the folders that it has been exported to.
	Exports []string
}

// exportList repeats the studies' exports outside the database, where no restore can take them back.
type exportList struct {
	Folders map[string][]string `yaml:"folders"`
}

func (s *Store) exportsFile() prefs.File[exportList] {
	return prefs.File[exportList]{Path: filepath.Join(s.dir, "study-exports.yaml"), About: "Where each study has been exported to, so that a withdrawal can reach it."}
}

// Study returns the record, which is empty for a study that has none.
func (s *Store) Study(name string) (r StudyRecord, err error) {
	exports := []byte("[]")
	err = s.db.QueryRow("SELECT withdrawn, exports FROM studies WHERE name = ?", name).Scan(&r.Withdrawn, &exports)
	if err == nil || errors.Is(err, sql.ErrNoRows) {
		err = json.Unmarshal(exports, &r.Exports)
	}
	if err != nil {
		return r, s.explain(err)
	}
	listed, err := s.exportsFile().Read()
	r.Exports = union(r.Exports, listed.Folders[name]...)
	return r, err
}

func union(set []string, more ...string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(set, more))))
}

// NoteExport remembers a folder, given as an absolute path.
func (s *Store) NoteExport(study, folder string) error {
	return s.transact(func(tx *sql.Tx) error { // which also keeps a second program from the file
		if _, err := tx.Exec(`INSERT INTO studies (name, exports) VALUES (?1, json_array(?2)) ON CONFLICT DO UPDATE
			SET exports = json_insert(exports, '$[#]', ?2) WHERE ?2 NOT IN (SELECT value FROM json_each(exports))`, study, folder); err != nil {
			return err
		}
		listed, err := s.exportsFile().Read()
		if err != nil {
			return err
		} else if listed.Folders == nil {
			listed.Folders = map[string][]string{}
		}
		listed.Folders[study] = union(listed.Folders[study], folder)
		return s.exportsFile().Write(listed)
	})
}
