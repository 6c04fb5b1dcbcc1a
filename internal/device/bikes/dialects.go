package bikes

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/assets"
	"pedalvale/config"
	"pedalvale/hw/dialect"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/tunturi"
)

// Dialects are the built-in ones, and those in the folder "dialects" of a
// config folder, which replace built-in ones of the same name.
type Dialects struct{ ConfigDir string }

// Names lists the dialects, in lower case and in order.
func (ds Dialects) Names() []string {
	files, _ := fs.Glob(assets.Dialects, "dialects/*.yaml")
	var names []string
	for _, file := range append(files, ds.ownFiles()...) {
		names = append(names, nameOf(file))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (ds Dialects) ownFiles() (files []string) {
	dir := filepath.Join(ds.ConfigDir, "dialects")
	entries, _ := os.ReadDir(dir) // most have no such folder
	for _, e := range entries {
		if kind := strings.ToLower(path.Ext(e.Name())); (kind == ".yaml" || kind == ".yml") && !strings.HasPrefix(e.Name(), ".") {
			files = append(files, filepath.Join(dir, e.Name()))
		}
	}
	return files
}

// ownFileOf is empty if the user has no dialect of that name.
func (ds Dialects) ownFileOf(name string) string {
	for _, file := range ds.ownFiles() {
		if nameOf(file) == name {
			return file
		}
	}
	return ""
}

func nameOf(file string) string {
	return strings.ToLower(strings.TrimSuffix(path.Base(file), path.Ext(file)))
}

// FileOf returns the file that [Dialects.Load] reads for a name or path. It is empty for a built-in dialect.
func (ds Dialects) FileOf(kind string) string {
	name := strings.ToLower(kind)
	switch own := ds.ownFileOf(name); {
	case own != "":
		return own
	case config.Bike{Kind: kind}.IsDialectFile():
		return kind
	case name == "tunturi":
		return tunturi.OwnFile(ds.ConfigDir)
	}
	return ""
}

// Load reads a dialect by its name or path. The caller's other kinds of bike
// are only for the advice on an unknown name.
func (ds Dialects) Load(kind string, otherKinds ...string) (*dialect.Dialect, error) {
	if file := ds.FileOf(kind); file != "" {
		return readDialect(file)
	}
	name := strings.ToLower(kind)
	if name == "tunturi" {
		return tunturi.Placeholder()
	}
	data, err := assets.Dialects.ReadFile("dialects/" + name + ".yaml")
	if errors.Is(err, fs.ErrNotExist) {
		known := strings.Join(append(otherKinds, ds.Names()...), ", ")
		known = strings.Replace(known, "tunturi", "tunturi (a placeholder)", 1)
		return nil, usage.Error(fmt.Sprintf("unknown bike %.40q; use %s, or a dialect FILE.yaml", kind, known))
	}
	if err != nil {
		return nil, err
	}
	return dialect.Parse(name+".yaml", data)
}

// readDialect gives a Tunturi its console's lag wherever its file lies, since the load's steps go by that.
func readDialect(file string) (*dialect.Dialect, error) {
	if nameOf(file) == "tunturi" {
		return tunturi.ReadDialect(file)
	}
	data, err := yamlfile.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return dialect.Parse(file, data)
}

// Named is a dialect with the name that loads it.
type Named struct {
	Kind string
	*dialect.Dialect
}

// All returns the dialects that can be read, and the faults of the rest.
func (ds Dialects) All() (all []Named, faults error) {
	for _, name := range ds.Names() {
		d, err := ds.Load(name)
		faults = errors.Join(faults, err)
		if err == nil {
			all = append(all, Named{name, d})
		}
	}
	return all, faults
}

// OnBluetooth returns the dialects that a Bluetooth bike is tried in: the user's own first, and none that is unconfirmed.
func (ds Dialects) OnBluetooth() []*dialect.Dialect {
	all, _ := ds.All() // doctor reports a broken one
	var own, builtIn []*dialect.Dialect
	for _, d := range all {
		switch {
		case d.Bluetooth == nil || d.Unconfirmed:
		case ds.ownFileOf(d.Kind) != "":
			own = append(own, d.Dialect)
		default:
			builtIn = append(builtIn, d.Dialect)
		}
	}
	return append(own, builtIn...)
}
