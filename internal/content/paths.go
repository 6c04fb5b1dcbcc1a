package content

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

// shippedName stands for the built-in rules wherever a file names a rule file.
const shippedName = "builtin"

// Beside returns a path as the file that holds it means it. An empty path stays empty.
func Beside(file, path string) string {
	path = strings.ReplaceAll(path, `\`, "/")
	home, err := os.UserHomeDir()
	if rest, fromHome := strings.CutPrefix(path, "~/"); fromHome && err == nil {
		return filepath.Join(home, rest)
	} else if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(file), path)
}

// RulesBeside is [Beside] for a rule file, where "builtin" is the shipped one, and so the empty path.
// It reports one that is not there at the place that names it.
func RulesBeside(name *yamlfile.Node) (string, error) {
	if strings.EqualFold(name.Text, shippedName) {
		return "", nil
	}
	path := Beside(name.Pos.File, name.Text)
	if _, err := os.Stat(path); err != nil {
		return "", name.Pos.Errorf("%s: cannot be read: %v; name a rule file beside this one, or builtin", path, errors.Unwrap(err))
	}
	return path, nil
}
