package written

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/system"
)

// FileName is the list's name in the data folder.
const FileName = "written.json"

const format = 1

type listFile struct {
	Format  int     `json:"format"`
	Entries []entry `json:"files"`
}

var (
	errNewer   = errors.New("is from a newer Pedalvale, and is left as it is")
	errDamaged = errors.New("is damaged")
)

// Path is that of the list's own file.
func (l List) Path() string { return filepath.Join(l.Dir, FileName) }

func (l List) damagedPath() string { return l.Path() + ".damaged" }

// read finds nothing if there is no data folder, as for a store in memory.
func (l List) read() ([]entry, error) {
	if l.Dir == "" {
		return nil, nil
	}
	data, err := os.ReadFile(l.Path())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var list listFile
	err = json.Unmarshal(data, &list)
	switch {
	case list.Format > format:
		return nil, fmt.Errorf("%s %w", l.Path(), errNewer)
	case err != nil:
		return nil, fmt.Errorf("%s %w", l.Path(), errDamaged)
	}
	return list.Entries, nil
}

// Unlisted is the notice for a file that could not be noted, given its path and the error.
const Unlisted = "%s is not in the list of written files, so deleting its rider will not reach it: %v"

// change edits the list under a lock on its folder, since several games may share that.
func (l List) change(edit func([]entry) []entry) error {
	if l.Dir == "" {
		return nil
	}
	if _, err := os.Stat(l.Dir); err != nil {
		return err
	}
	lock := system.LockOn(l.Dir)
	defer lock.Close()
	_ = lock.Lock() // without locks, one game at a time still works

	before, err := l.read()
	if errors.Is(err, errDamaged) {
		err = l.setAside()
	}
	if err != nil {
		return err
	}
	after := edit(slices.Clone(before))
	if slices.Equal(before, after) {
		return nil
	}
	outfile.RemoveDrafts(l.Path())
	return outfile.Replace(l.Path(), 0o600, func(to io.Writer) error {
		encoder := json.NewEncoder(to)
		encoder.SetIndent("", " ")
		return encoder.Encode(listFile{format, after})
	})
}

// setAside keeps a damaged list for a person to read.
func (l List) setAside() error { return os.Rename(l.Path(), l.damagedPath()) }
