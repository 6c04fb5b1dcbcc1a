package appliance

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/device/machine"
)

// Start is what the game is to be started with.
type Start struct {
	Use      Use
	Settings config.Settings
	Content  content.Content
	// Dialects are those beside the settings, which may have come in a backup.
	Dialects bikes.Dialects

	// files are the settings files in force, and asSet what they say before anything that was loaded from a stick.
	files []config.Source
	asSet config.Settings
	// passedOver has the fault of each file that is not used.
	passedOver []error
	system     machine.System
}

// Prepare reads the appliance's files, and sets its computer by them. Call it while no game runs.
// A bad file is passed over, and the screen then says so. Only the command line can be at fault.
func (a *Appliance) Prepare(ctx context.Context) (Start, error) {
	start, err := a.Read()
	if err != nil {
		return start, err
	}
	for _, fault := range start.passedOver {
		a.Log.Warn("a file is not used", "error", fault)
	}
	a.applyChoices(ctx)
	a.clearOldRules()
	start.system, err = a.Machine.System(ctx)
	if err != nil {
		a.Log.Warn("the system's version is not known", "error", err)
	}
	a.inUse = start
	return start, nil
}

// Read is the part of [Appliance.Prepare] that only reads.
func (a *Appliance) Read() (start Start, err error) {
	passOver := func(err error) bool {
		if err != nil {
			start.passedOver = append(start.passedOver, err)
		}
		return err != nil
	}
	a.chosen, err = a.choicesFile().Read()
	passOver(err)

	start.files = a.restoredSettings()
	if len(start.files) > 0 && passOver(checkSettings(start.files)) {
		start.files = nil
	}
	withOwn := func(path string) []config.Source {
		return append(slices.Clip(start.files), config.Source{Path: path, Dir: filepath.Dir(a.SettingsFile)})
	}
	own, refusal := machine.TakeSettings(a.SettingsFile, a.DataDir, func(path string) error { return checkSettings(withOwn(path)) })
	passOver(refusal)
	start.Dialects = dialectsBeside(withOwn(own))
	if setsAnything(own) {
		start.files = withOwn(own)
	}
	start.asSet, err = config.LoadAll(start.files, a.Overrides)
	if err != nil {
		return start, err
	}

	start.Settings = a.withLoaded(start.asSet)
	start.Content, err = content.Load(start.Settings.Files)
	if passOver(err) {
		start.Settings.Files = start.asSet.Files
		start.Content, err = content.Load(start.Settings.Files)
	}
	start.Use = a.chosen.Use
	if bike := start.Settings.Bike; start.Use == Undecided && (!bike.IsAuto() || bike.Port != "") {
		start.Use = Kiosk
	}
	return start, err
}

func checkSettings(files []config.Source) error {
	settings, err := config.LoadAll(files, nil)
	if err != nil {
		return err
	}
	if bike := settings.Bike; !bike.IsAuto() && !slices.Contains(bikes.OtherKinds, strings.ToLower(bike.Kind)) {
		if _, err := dialectsBeside(files).Load(bike.Kind, bikes.OtherKinds...); err != nil {
			return fmt.Errorf("%s: %w", settingsName, err)
		}
	}
	_, err = content.Load(settings.Files)
	return err
}

// dialectsBeside takes those of the last settings file that has any.
func dialectsBeside(files []config.Source) bikes.Dialects {
	for _, file := range slices.Backward(files) {
		if _, err := os.Stat(filepath.Join(file.Dir, "dialects")); err == nil {
			return bikes.Dialects{ConfigDir: file.Dir}
		}
	}
	return bikes.Dialects{ConfigDir: files[len(files)-1].Dir}
}

// withLoaded lays what was loaded from a stick over some settings.
func (a *Appliance) withLoaded(settings config.Settings) config.Settings {
	if a.chosen.Rules != "" {
		settings.Files.Rules = a.inData(a.chosen.Rules)
	}
	if a.chosen.Language != "" {
		settings.Files.Words = a.inData(a.chosen.Language)
	}
	if tracks, _ := os.ReadDir(a.inData(musicFolder)); len(tracks) > 0 { // there may be no such folder
		settings.Sound.MusicFolder = a.inData(musicFolder)
	}
	settings.Display.Fullscreen = true
	return settings
}
