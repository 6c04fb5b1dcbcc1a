package recording

import (
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// released has a line for each released game logic: its number, and the commit that scripts/replayers builds for it.
//
//go:embed released.txt
var released string

// WasReleased reports whether a release had this game logic.
func WasReleased(logic int) bool {
	return strings.Contains("\n"+released, fmt.Sprintf("\n%d ", logic))
}

// FindReplayer returns the path of the released program that has this game logic.
// It looks where `make install` and `make replayers` put one, starting from the running program.
func FindReplayer(logic int) (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	name := fmt.Sprint("pedalvale-logic", logic)
	for _, folder := range []string{"../libexec/pedalvale", "replayers"} {
		if path, err := exec.LookPath(filepath.Join(filepath.Dir(self), folder, name)); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("its player, %s, is missing; build that with `make replayers`, or install it with `make install`", name)
}
