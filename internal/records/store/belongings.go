package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"pedalvale/internal/base/prefs"
)

// Belongings are the small files of a data folder that a person has made: the menus' choices, and their own workouts.
const (
	workoutsName     = "workouts"
	choicesSuffix    = ".yaml"
	largestBelonging = 16 << 20
)

// isBelonging takes a path from the data folder.
func isBelonging(name string) bool {
	file, isWorkout := strings.CutPrefix(name, workoutsName+"/")
	return isPlainName(file) && !strings.HasPrefix(file, ".") && (isWorkout || strings.HasSuffix(file, choicesSuffix))
}

// packBelongings takes them into a backup. It passes over one that cannot be read, and says so, since the rides matter more.
func (s *Store) packBelongings(dir string) (remarks []string, err error) {
	for _, path := range append(filesIn(dir, ""), filesIn(filepath.Join(dir, workoutsName), "")...) {
		name, _ := filepath.Rel(dir, path) // it is inside
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() || !isBelonging(name) {
			continue
		}
		if info.Size() > largestBelonging {
			remarks = append(remarks, fmt.Sprintf("%s is left out, as it is larger than %d MiB", path, largestBelonging>>20))
			continue
		}
		content, err := os.ReadFile(path)
		if err != nil {
			remarks = append(remarks, fmt.Sprintf("%s is left out: %v", path, errors.Unwrap(err)))
			continue
		}
		if err := s.exec("INSERT OR REPLACE INTO belongings VALUES (?, coalesce(?, x''))", name, content); err != nil {
			return nil, err
		}
	}
	return remarks, nil
}

// unpackBelongings moves them out of a backup's copy again. It returns the limits that it kept in place of the backup's.
func (s *Store) unpackBelongings(dir string) (kept []string, err error) {
	_, err = collect(s, func(row *sql.Rows) (struct{}, error) {
		var name string
		var content []byte
		if err := row.Scan(&name, &content); err != nil {
			return struct{}{}, err
		}
		if !isBelonging(name) {
			return struct{}{}, fmt.Errorf("%.60q cannot be the name of a file in a backup", name)
		}
		path := filepath.Join(dir, name)
		if filepath.Dir(name) == workoutsName {
			return struct{}{}, placeWorkout(path, content)
		}
		limits, err := placeChoices(path, content)
		kept = append(kept, limits...)
		return struct{}{}, err
	}, "SELECT name, content FROM belongings ORDER BY name")
	if err != nil {
		return nil, err
	}
	return kept, s.exec("DELETE FROM belongings")
}

// placeWorkout writes over none. If another workout has the name, the backup's is put beside it.
func placeWorkout(path string, content []byte) error {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for n := 2; exists(path); n++ {
		if present, err := os.ReadFile(path); err == nil && bytes.Equal(present, content) {
			return nil
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	return placeBytes(path, content)
}

// placeChoices merges a backup's file into the one that is there, as [prefs.Merge] does. One that cannot be read is first moved aside.
func placeChoices(path string, carried []byte) (kept []string, err error) {
	present, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, placeBytes(path, carried)
	} else if err != nil {
		return nil, err
	}
	merged, limits, err := prefs.Merge(present, carried)
	if err != nil {
		merged = carried
		err = placeBytes(path+damagedSuffix, present)
	}
	if err != nil || bytes.Equal(merged, present) {
		return limits, err
	}
	return limits, placeBytes(path, merged)
}
