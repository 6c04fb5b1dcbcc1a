package main

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"pedalvale/assets"
	"pedalvale/config"
	"pedalvale/hw/dialect"
	"pedalvale/tunturi"
	"pedalvale/yamlfile"
)

type bikeCommand struct {
	Watch    bikeWatchCommand    `cmd:"" help:"Show a bike's readings, and hold a load if asked."`
	Emulate  bikeEmulateCommand  `cmd:"" help:"Put a make-believe bike on a pty, for trying the game or a dialect."`
	Guardian bikeGuardianCommand `cmd:"" hidden:""`
}

// loadDialect finds a dialect by its name or path. The caller's other kinds of
// bike are only for the advice on an unknown name.
func loadDialect(g *globals, kind string, otherKinds ...string) (*dialect.Dialect, error) {
	name, builtIn := strings.ToLower(kind), builtInDialects()
	var data []byte
	var err error
	switch {
	case config.Bike{Kind: kind}.IsDialectFile():
		data, err = yamlfile.ReadFile(kind)
	case name == "tunturi":
		return tunturi.Dialect(g.configDir())
	case slices.Contains(builtIn, name):
		kind = name + ".yaml"
		data, err = assets.Dialects.ReadFile("dialects/" + kind)
	default:
		known := strings.Join(append(otherKinds, builtIn...), ", ")
		known = strings.Replace(known, "tunturi", "tunturi (a placeholder)", 1)
		err = usageError(fmt.Sprintf("unknown bike %.40q; use %s, or a dialect FILE.yaml", kind, known))
	}
	if err != nil {
		return nil, err
	}
	return dialect.Parse(kind, data)
}

func builtInDialects() []string {
	names, _ := fs.Glob(assets.Dialects, "dialects/*.yaml")
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), ".yaml")
	}
	return names
}

func noticePlaceholder(d *dialect.Dialect) {
	if d.Placeholder {
		notice("the %s dialect is a placeholder that only the emulator speaks; a real bike needs its own dialect file (see docs/bikes.md)", d.Name)
	}
}

// bikeRunFlags are common to the bike commands that run until stopped.
type bikeRunFlags struct {
	For  time.Duration `placeholder:"DURATION" help:"End after this long, such as 90s (default: at Ctrl-C)."`
	JSON bool          `help:"Print a JSON object a line."`
}

// limit returns a context that also ends when --for has passed.
func (f bikeRunFlags) limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if f.For == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, f.For)
}

func (f bikeRunFlags) check() error {
	if f.For < 0 {
		return usageError("--for cannot be negative")
	}
	return nil
}
