package main

import (
	"slices"

	"pedalvale/config"
	"pedalvale/internal/mode/pages"
)

// loadPreferences lays the settings chosen on the screen over those of the file. The command line wins over both.
func (c *playFlags) loadPreferences(g *globals, s *config.Settings) *pages.Preferences {
	overrides := slices.Clone(g.Set)
	if c.Quality != nil {
		overrides = append(overrides, "display.quality="+*c.Quality)
	}
	preferences, err := pages.LoadPreferences(g.dataDir(), s, overrides)
	if err != nil {
		notice("the settings chosen in the menu are not used, because of this: %v", err)
	}
	return preferences
}
