package report_test

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"pedalvale/internal/records/report"
)

func writeText(path, text string) error {
	return report.WriteFile(path, func(to io.Writer) error {
		_, err := io.WriteString(to, text)
		return err
	})
}

func TestAnExportReplacesItsTablesButNoOtherRecordingOrDatabase(t *testing.T) {
	for _, c := range []struct {
		name, earlier, fresh, want string
		refused                    bool
	}{
		{"visits.csv", "edited;by;hand", "new", "new", false},
		{"visits.csv", "SQLite format 3\x00", "new", "SQLite format 3\x00", true},
		{"grown.rec", "\x00ab", "\x00abcd", "\x00abcd", false},
		{"shortened.rec", "\x00abcd", "\x00ab", "\x00abcd", false},
		{"another.rec", "\x00abcd", "\x00wxyz", "\x00abcd", true},
	} {
		path := filepath.Join(t.TempDir(), c.name)
		if err := os.WriteFile(path, []byte(c.earlier), 0o644); err != nil {
			t.Fatal(err)
		}
		err := writeText(path, c.fresh)
		got, _ := os.ReadFile(path)
		info, _ := os.Stat(path)
		if (err != nil) != c.refused || string(got) != c.want || !c.refused && info.Mode() != 0o600 {
			t.Errorf("%s: %v; it holds %q with the mode %v", c.name, err, got, info.Mode())
		}
	}
}

func TestAnExportDoesNotWriteThroughALink(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("thesis", []byte("Chapter 1"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("thesis", "visits.csv"); err != nil {
		t.Fatal(err)
	}
	err := writeText("visits.csv", "new")
	if got, _ := os.ReadFile("thesis"); err != nil || string(got) != "Chapter 1" {
		t.Errorf("%v; the link's target holds %q", err, got)
	}
}
