package wholefile_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"pedalvale/internal/wholefile"
)

func writing(text string, err error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, _ = io.WriteString(w, text)
		return err
	}
}

func TestAFailedWriteLeavesTheOldFileAndNoDraft(t *testing.T) {
	dir := t.TempDir()
	path, broken := filepath.Join(dir, "a.txt"), errors.New("broken")
	first, second := wholefile.Write(path, wholefile.Private, writing("old", nil)), wholefile.Write(path, wholefile.Private, writing("new", broken))
	text, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(dir); first != nil || !errors.Is(second, broken) || string(text) != "old" || len(entries) != 1 {
		t.Errorf("%v, %v: %q among %v", first, second, text, entries)
	}
}

func TestAFaultNamesTheFileAndNotItsDraft(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "a.txt")
	err := wholefile.Write(path, wholefile.Private, writing("", nil))
	if !errors.Is(err, fs.ErrNotExist) || err.Error() != path+" cannot be written: no such file or directory" {
		t.Error(err)
	}
}
