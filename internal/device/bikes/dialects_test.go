package bikes

import (
	"os"
	"path/filepath"
	"testing"

	"pedalvale/assets"
	"pedalvale/tunturi"
)

func TestATunturiHasItsConsolesLagWhereverItsFileLies(t *testing.T) {
	lagless, err := assets.Dialects.ReadFile("dialects/daum.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, place := range []string{"tunturi.yaml", "dialects/tunturi.yaml"} {
		ds := Dialects{ConfigDir: t.TempDir()}
		file := filepath.Join(ds.ConfigDir, place)
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, lagless, 0o600); err != nil {
			t.Fatal(err)
		}
		for _, kind := range []string{"tunturi", file} {
			if d, err := ds.Load(kind); err != nil || d.Lag.Stop != tunturi.StopLag {
				t.Errorf("%s, as %s, lacks the lag: %v", place, kind, err)
			}
			if got := ds.FileOf(kind); got != file {
				t.Errorf("%s, as %s, is looked for in %q", place, kind, got)
			}
		}
	}
}
