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

func nameOf(file string) string {
	return strings.ToLower(strings.TrimSuffix(path.Base(file), path.Ext(file)))
}

// Load reads a dialect by its name or path. The caller's other kinds of bike
// are only for the advice on an unknown name.
func (ds Dialects) Load(kind string, otherKinds ...string) (*dialect.Dialect, error) {
	name, own := strings.ToLower(kind), ds.ownFiles()
	var data []byte
	var err error
	switch i := slices.IndexFunc(own, func(file string) bool { return nameOf(file) == name }); {
	case i >= 0:
		kind = own[i]
		fallthrough
	case config.Bike{Kind: kind}.IsDialectFile():
		data, err = yamlfile.ReadFile(kind)
	case name == "tunturi":
		return tunturi.Dialect(ds.ConfigDir)
	default:
		if data, err = assets.Dialects.ReadFile("dialects/" + name + ".yaml"); errors.Is(err, fs.ErrNotExist) {
			known := strings.Join(append(otherKinds, ds.Names()...), ", ")
			known = strings.Replace(known, "tunturi", "tunturi (a placeholder)", 1)
			err = usage.Error(fmt.Sprintf("unknown bike %.40q; use %s, or a dialect FILE.yaml", kind, known))
		}
		kind = name + ".yaml"
	}
	if err != nil {
		return nil, err
	}
	return dialect.Parse(kind, data)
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
		if faults = errors.Join(faults, err); err == nil {
			all = append(all, Named{name, d})
		}
	}
	return all, faults
}

// OnBluetooth returns the dialects that a Bluetooth bike is tried in: the user's own first, and none that is unconfirmed.
func (ds Dialects) OnBluetooth() []*dialect.Dialect {
	all, _ := ds.All() // doctor reports a broken one
	ownFiles := ds.ownFiles()
	var own, builtIn []*dialect.Dialect
	for _, d := range all {
		switch {
		case d.Bluetooth == nil || d.Unconfirmed:
		case slices.ContainsFunc(ownFiles, func(file string) bool { return nameOf(file) == d.Kind }):
			own = append(own, d.Dialect)
		default:
			builtIn = append(builtIn, d.Dialect)
		}
	}
	return append(own, builtIn...)
}
