package session_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
)

func TestDeletingARiderInTheMenuRemovesTheirFilesAndNamesTheRest(t *testing.T) {
	t.Chdir(t.TempDir())
	s, data := newSession(t, "0s brake 1")
	ada := s.Rider
	s.Rider = must(data.Rider(store.Guest))
	var notices strings.Builder
	s.Alerts.Notice = func(format string, args ...any) { fmt.Fprintf(&notices, format, args...) }
	err := errors.Join(
		os.WriteFile("export.fit", []byte("a ride"), 0o600),
		data.Written().Finished("export.fit", ada.Key()),
		os.WriteFile("stick.db", []byte("a backup"), 0o600),
		data.NoteBackup("stick.db"),
	)
	new(clerk).then(func(*play.View) { err = errors.Join(err, s.Delete(ada)) }).run(t, s)
	left, _ := filepath.Glob("*.*")
	if err != nil || strings.Join(left, " ") != "stick.db" || !strings.Contains(notices.String(), "stick.db was left as it is") {
		t.Errorf("%v; %v are left, and the notices are %q", err, left, notices.String())
	}
}
