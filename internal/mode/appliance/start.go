package appliance

import (
	"context"
	"os"
	"slices"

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
	// Fault is nil unless the game must not start. The rest then serves the pages that may mend it.
	Fault error

	// files are the settings files in force.
	files []config.Source
	// passedOver has the fault of each file that is not used.
	passedOver []error
	system     machine.System
}

// Prepare reads the appliance's files, and sets its computer by them. Call it while no game runs.
// A bad file is passed over, and the screen then says so. Only the command line can be at fault.
func (a *Appliance) Prepare(ctx context.Context) (Start, error) {
	system, err := a.Machine.System(ctx)
	if err != nil {
		a.Log.Warn("the system's version is not known", "error", err)
	}
	if system.FailedUpdate != "" {
		a.undoUpgrade()
	}
	start, err := a.Read()
	if err != nil {
		return start, err
	}
	start.system = system
	for _, fault := range start.passedOver {
		a.Log.Warn("a file is not used", "error", fault)
	}
	a.applyChoices(ctx)
	a.clearOldRules()
	a.inUse = start
	return start, nil
}

// Read is the part of [Appliance.Prepare] that changes nothing on the computer.
func (a *Appliance) Read() (start Start, err error) {
	a.chosen, err = a.readChoices()
	start.passOver(err)

	start.files = a.restoredSettings()
	if _, err := config.LoadAll(start.files, nil); err != nil {
		start.passOver(err)
		start.files = nil
	}
	own, refusal := a.takeSettings(start.files)
	start.passOver(refusal)
	withOwn := append(slices.Clip(start.files), own)
	start.Dialects = dialectsBeside(withOwn)
	if setsAnything(own.Path) {
		start.files = withOwn
	}
	asSet, err := config.LoadAll(start.files, a.Overrides)
	if err != nil {
		return start, err
	}
	start.Settings = a.withLoaded(asSet)

	start.Use = a.chosen.Use
	namesBike := !asSet.Bike.IsAuto() || asSet.Bike.Port != ""
	if start.Use == Undecided && namesBike {
		start.Use = Kiosk
	}
	return start, start.loadContent(asSet.Files)
}

// loadContent passes over a bad file for the one that the settings name, and that for the built-in one.
func (s *Start) loadContent(asSet config.Files) (err error) {
	var fault error
	s.Content, fault = content.Load(s.Settings.Files)
	if fault == nil {
		return nil
	}
	s.Settings.Files = usableFiles(asSet, s.Settings.Files)
	if s.Settings.Files.Buildings == asSet.Buildings {
		s.passOver(fault)
	} else {
		s.Fault = fault // without its buildings, their sites would be built over
	}
	s.Content, err = content.Load(s.Settings.Files)
	return err
}

func (s *Start) passOver(fault error) {
	if fault != nil {
		s.passedOver = append(s.passedOver, fault)
	}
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
