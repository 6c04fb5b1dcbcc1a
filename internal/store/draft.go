package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const draftSuffix = ".draft"

// removeDrafts clears away the copies that a kill cut off.
func removeDrafts(folder, prefix string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) && strings.Contains(entry.Name(), draftSuffix) {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // it only takes up room
		}
	}
}

// copyTo replaces path whole or not at all. It reads every row, so damage
// fails it. Unless it is nil, finish may change the copy before it takes its name.
func (s *Store) copyTo(path string, finish func(draft *Store) error) error {
	path, err := filepath.Abs(path) // or SQLite might read it as a URI
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+draftSuffix)
	if err != nil {
		return classify(fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err)))
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	if _, err = s.db.Exec("VACUUM INTO ?", draft.Name()); err == nil && finish != nil {
		err = editDraft(draft.Name(), finish)
	}
	if errors.Is(classify(err), ErrFull) {
		return noRoom(path)
	} else if err != nil {
		return s.explain(err)
	}
	if err := draft.Sync(); err != nil {
		return err
	}
	return renameDurably(draft.Name(), path)
}

// editDraft needs no journal, since a draft that fails is thrown away.
func editDraft(path string, edit func(*Store) error) error {
	draft, err := connect(path, "_pragma=journal_mode(OFF)&_pragma=secure_delete(1)")
	if err != nil {
		return err
	}
	return errors.Join(edit(draft), draft.db.Close())
}

func renameDurably(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_ = folder.Sync() // not every file system can
		folder.Close()
	}
	return nil
}

func unusedName(stem string, now time.Time, suffix string) string {
	stem += now.Format("-20060102-150405")
	path := stem + suffix
	for n := 2; exists(path); n++ {
		path = fmt.Sprintf("%s-%d%s", stem, n, suffix)
	}
	return path
}
