// Package launch puts a session together for a command: it reads the files, opens the bike, the window, the
// console and the store, chooses the modes, and runs it. Every file is read before anything is opened or changed.
package launch

import (
	"errors"
	"path/filepath"
	"slices"
	"time"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/mode/console"
	"pedalvale/internal/mode/pages"
	"pedalvale/internal/output/picture"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/session/script"
)

// Launcher has what is common to every command in which someone rides.
type Launcher struct {
	DataDir, ConfigDir string
	// Build names the program, for recordings and logs.
	Build string
	// Overrides are the settings that the command line gives, as section.key=value.
	Overrides []string
	Notice    func(format string, args ...any)
	// Progress begins a bar on the terminal.
	Progress func(doing string) (show func(share float64), wipe func())

	// Bikes and Console say what to open, given the settings. An access with no address is no console.
	Bikes   func(config.Settings) bikes.Options
	Console func(config.Console) (console.Access, error)
	Screen  Screen
	Company Company
	// LSL is the path of liblsl, or empty to publish nothing on Lab Streaming Layer.
	LSL string

	// Script is the path of one, or empty. For ends the ride, unless it is 0.
	Script    string
	Autopilot bool
	For       time.Duration
	// Screenshots is a folder for a series of pictures, and Log a file. Each may be empty.
	Screenshots, Log string

	// logBegun has a kiosk's later rides add to the log, even after the kiosk has started again.
	logBegun bool
}

// ErrDeclined ends the program quietly: the person was asked something, and quit.
var ErrDeclined = errors.New("declined")

func (l *Launcher) byBot() bool { return l.Autopilot || l.Script != "" }

// options reads the script, and opens nothing.
func (l *Launcher) options(setup play.Setup) (*session.Options, error) {
	const seriesInterval, seriesLength = 15 * time.Second, 12
	o := &session.Options{Setup: setup, For: l.For, Alerts: &session.Alerts{Notice: l.Notice}}
	l.Screen.apply(&o.Setup.Settings.Display)
	o.Pictures = session.Pictures{
		AtEnd: l.Screen.Screenshot, Series: l.Screenshots, Interval: max(seriesInterval, l.For/seriesLength),
		Album: filepath.Join(l.DataDir, "screenshots"),
	}
	pictures := o.Pictures.SeriesPaths()
	if l.Script != "" {
		read, err := content.Parse(l.Script, nil, script.Parse)
		if err != nil {
			return nil, err
		}
		o.Script = read
		pictures = append(pictures, read.Screenshots()...)
	}
	if l.Autopilot {
		o.Pilot = new(autopilot.Bot).Controls
	}
	return o, picture.Screenshot.Claim(pictures...)
}

// loadPreferences lays the settings chosen on the screen over those of the file. The command line wins over both.
func (l *Launcher) loadPreferences(s *config.Settings) *pages.Preferences {
	overrides := slices.Clone(l.Overrides)
	if l.Screen.Quality != nil {
		overrides = append(overrides, "display.quality="+*l.Screen.Quality)
	}
	preferences, err := pages.LoadPreferences(l.DataDir, s, overrides)
	if err != nil {
		l.Notice("the settings chosen in the menu are not used, because of this: %v", err)
	}
	return preferences
}
