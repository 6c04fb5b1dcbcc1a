package pages

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/internal/base/prefs"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
)

// Preferences are the settings that can be changed on the screen.
type Preferences struct {
	// Adjust, if it is not nil, is given the settings after each change.
	Adjust func(config.Settings)

	file      prefs.File[preferred]
	chosen    preferred
	base, now config.Settings
}

// preferred has only what was changed on the screen, so that the settings file still rules the rest.
type preferred struct {
	Units         *string     `yaml:"units,omitempty" oneof:"metric imperial"`
	LargeText     *bool       `yaml:"large_text,omitempty"`
	HideFigures   *bool       `yaml:"hide_figures,omitempty"`
	HideTrail     *bool       `yaml:"hide_trail,omitempty"`
	ReducedMotion *bool       `yaml:"reduced_motion,omitempty"`
	Fullscreen    *bool       `yaml:"fullscreen,omitempty"`
	Quality       *string     `yaml:"quality,omitempty" oneof:"low medium high auto"`
	Volume        *float64    `yaml:"volume,omitempty" min:"0" max:"1"`
	Music         *float64    `yaml:"music,omitempty" min:"0" max:"1"`
	Rumble        *float64    `yaml:"rumble,omitempty" min:"0" max:"1"`
	AutoSteer     *bool       `yaml:"auto_steer,omitempty"`
	HandsFree     *bool       `yaml:"hands_free,omitempty"`
	RideMinutes   int         `yaml:"ride_minutes,omitempty" min:"10" max:"60"`
	RideShape     coach.Shape `yaml:"ride_shape,omitempty" oneof:"easy steady hills intervals pyramid waves ascent"`
}

// LoadPreferences lays a data folder's choices over some settings, but for those that
// overrides of the form section.key=value name. With an error, it gives Preferences that have none.
func LoadPreferences(dataDir string, settings *config.Settings, overrides []string) (*Preferences, error) {
	p := &Preferences{base: *settings, file: prefs.File[preferred]{
		Path: filepath.Join(dataDir, "preferences.yaml"), About: "The settings chosen in the menu. Delete this file to put them back.",
	}}
	var err error
	p.chosen, err = p.file.Read()
	free := func(key string) bool {
		return !slices.ContainsFunc(overrides, func(override string) bool {
			named, _, _ := strings.Cut(override, "=")
			return strings.ReplaceAll(named, " ", "") == key
		})
	}
	c, display := &p.chosen, &settings.Display
	lay(c.Units, &display.Units, free("display.units"))
	lay(c.LargeText, &display.LargeText, free("display.large_text"))
	lay(c.HideFigures, &display.HideFigures, free("display.hide_figures"))
	lay(c.HideTrail, &display.HideTrail, free("display.hide_trail"))
	lay(c.ReducedMotion, &display.ReducedMotion, free("display.reduced_motion"))
	lay(c.Fullscreen, &display.Fullscreen, free("display.fullscreen"))
	lay(c.Quality, &display.Quality, free("display.quality"))
	lay(c.Volume, &settings.Sound.Volume, free("sound.volume"))
	lay(c.Music, &settings.Sound.Music, free("sound.music"))
	lay(c.Rumble, &settings.Controls.Rumble, free("controls.rumble"))
	lay(c.AutoSteer, &settings.Controls.AutoSteer, free("controls.auto_steer"))
	lay(c.HandsFree, &settings.Controls.HandsFree, free("controls.hands_free"))
	p.now = *settings
	return p, err
}

func lay[T any](chosen, setting *T, free bool) {
	if chosen != nil && free {
		*setting = *chosen
	}
}

// preference is one of them: its value in force, and its place in the file.
type preference[T any] struct {
	now    *T
	chosen **T
}

func (p preference[T]) set(value T) { *p.now, *p.chosen = value, &value }

func (p *Preferences) reset() { p.chosen, p.now = preferred{}, p.base }

// apply puts a change to work even if it cannot be remembered.
func (p *Preferences) apply() (notRemembered error) {
	if p.Adjust != nil {
		p.Adjust(p.now)
	}
	return p.file.Write(p.chosen)
}

// Assist is how much of the playing the game is to do.
func (p *Preferences) Assist() sim.Assist { return session.AssistOf(p.now.Controls) }

// today is the shaped ride that was last chosen.
func (p *Preferences) today() coach.ShapedRide {
	return coach.ShapedRide{Minutes: cmp.Or(p.chosen.RideMinutes, coach.UsualRide.Minutes), Shape: cmp.Or(p.chosen.RideShape, coach.UsualRide.Shape)}
}
