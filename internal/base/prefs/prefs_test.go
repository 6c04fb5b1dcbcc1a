package prefs_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/base/prefs"
	"pedalvale/internal/testkit/programtest"
)

type bike struct {
	Name string `yaml:"name"`
}

func TestWhatIsWrittenComesBack(t *testing.T) {
	f := prefs.File[bike]{Path: filepath.Join(t.TempDir(), "new", "bike.yaml"), About: "A bike."}
	if got, err := f.Read(); got != (bike{}) || err != nil {
		t.Errorf("with no file: %+v, %v", got, err)
	}
	for _, name := range []string{"Åsa's bike", "!tag: [x] # y", "010", "null", "a\nformat: 9", "*x", ""} {
		if err := f.Write(bike{name}); err != nil {
			t.Fatal(err)
		}
		if got, err := f.Read(); got.Name != name || err != nil {
			t.Errorf("%q came back as %q, %v", name, got.Name, err)
		}
	}
	if files, _ := os.ReadDir(filepath.Dir(f.Path)); len(files) != 1 {
		t.Errorf("left %v", files)
	}
}

func TestADamagedFileIsLocatedAndSetAside(t *testing.T) {
	const damaged = "format: 1\nnmae: mine\n"
	f := prefs.File[bike]{Path: programtest.WriteFile(t, "bike.yaml", damaged)}
	if _, err := f.Read(); err == nil || !strings.Contains(err.Error(), "bike.yaml:2:1: unknown key") {
		t.Errorf("read: %v", err)
	}
	err := f.Write(bike{"new"})
	if aside, _ := os.ReadFile(f.Path + ".damaged"); err != nil || string(aside) != damaged {
		t.Errorf("write: %v; set aside %q", err, aside)
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = "format: 2\nwheels: 3\n"
	f := prefs.File[bike]{Path: programtest.WriteFile(t, "bike.yaml", newer)}
	err := f.Write(bike{"new"})
	if kept, _ := os.ReadFile(f.Path); err == nil || !strings.Contains(err.Error(), "newer") || string(kept) != newer {
		t.Errorf("write: %v; the file holds %q", err, kept)
	}
}
