package session_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

func TestDeletingARiderInTheMenuRemovesOrNamesTheirFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	data, err := store.Open("data")
	if err != nil {
		t.Fatal(err)
	}
	defer data.Close()
	ada, noAda := data.Rider("Ada")
	guest, noGuest := data.Rider(store.Guest)
	if err := errors.Join(noAda, noGuest); err != nil {
		t.Fatal(err)
	}
	var notices strings.Builder
	s := &session.Session{
		Data: data, Rider: guest, Setup: play.Setup{Content: content.BuiltIn()},
		Notice: func(format string, args ...any) { fmt.Fprintf(&notices, format, args...) },
	}
	err = errors.Join(
		os.WriteFile("export.fit", []byte("a ride"), 0o600),
		data.Written().Finished("export.fit", ada.Key()),
		os.WriteFile("stick.db", []byte("a backup"), 0o600),
		data.NoteBackup("stick.db"),
		s.Delete(ada),
	)
	left, _ := filepath.Glob("*.*")
	if err != nil || strings.Join(left, " ") != "stick.db" || !strings.Contains(notices.String(), "stick.db was left as it is") {
		t.Errorf("%v; %v are left, and the notices are %q", err, left, notices.String())
	}
}
