package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/internal/base/prefs"
)

// Belongings are the small files of a data folder that a person has made: the menus' choices, and all that is in these folders.
const (
	WorkoutsFolder  = "workouts"
	LanguagesFolder = "languages"
	RulesFolder     = "rules"
)

var belongingsFolders = []string{WorkoutsFolder, LanguagesFolder, RulesFolder}

const (
	choicesSuffix    = ".yaml"
	largestBelonging = 16 << 20
	// enclosedPrefix marks a file in a backup that did not come from the data folder.
	enclosedPrefix = "enclosed/"
)

// isBelonging takes a path from the data folder, with slashes.
func isBelonging(name string) bool {
	folder, file, isInFolder := strings.Cut(name, "/")
	if !isInFolder {
		return isShownPath(name) && strings.HasSuffix(name, choicesSuffix)
	}
	return slices.Contains(belongingsFolders, folder) && isShownPath(file)
}

// isShownPath reports whether a path stays inside the folder that it is joined to, and leads through nothing hidden.
func isShownPath(name string) bool {
	return !slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool { return !isPlainName(part) || strings.HasPrefix(part, ".") })
}

// candidatesIn lists the files of a data folder that may be belongings. Only rules have folders of their own.
func candidatesIn(dir string) []string {
	paths := slices.Concat(filesIn(dir, ""), filesIn(filepath.Join(dir, WorkoutsFolder), ""), filesIn(filepath.Join(dir, LanguagesFolder), ""))
	_ = filepath.WalkDir(filepath.Join(dir, RulesFolder), func(path string, _ fs.DirEntry, _ error) error { // there may be no such folder
		paths = append(paths, path)
		return nil
	})
	return paths
}

func (s *Store) pack(name string, content []byte) error {
	return s.exec("INSERT OR REPLACE INTO belongings VALUES (?, coalesce(?, x''))", name, content)
}

// packBelongings takes them into a backup. It passes over one that cannot be read, and says so, since the rides matter more.
func (s *Store) packBelongings(dir string) (remarks []string, err error) {
	for _, path := range candidatesIn(dir) {
		name, _ := filepath.Rel(dir, path) // it is inside
		name = filepath.ToSlash(name)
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
		if err := s.pack(name, content); err != nil {
			return nil, err
		}
	}
	return remarks, nil
}

// unpackBelongings moves them out of a backup's copy again. It returns the limits that it kept in place of the backup's.
// It adds the enclosed files to a map.
func (s *Store) unpackBelongings(dir string, enclosed map[string][]byte) (kept []string, err error) {
	_, err = collect(s, func(row *sql.Rows) (struct{}, error) {
		var name string
		var content []byte
		if err := row.Scan(&name, &content); err != nil {
			return struct{}{}, err
		}
		if file, isEnclosed := strings.CutPrefix(name, enclosedPrefix); isEnclosed && isShownPath(file) {
			enclosed[file] = content
			return struct{}{}, nil
		}
		if !isBelonging(name) {
			return struct{}{}, fmt.Errorf("%.60q cannot be the name of a file in a backup", name)
		}
		path := filepath.Join(dir, name)
		if strings.Contains(name, "/") {
			return struct{}{}, placeBeside(path, content)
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

// placeBeside writes over none. If another file has the name, the backup's is put beside it.
func placeBeside(path string, content []byte) error {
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
