package appliance

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content"
	"pedalvale/internal/device/bikes"
)

// lastGoodName is that of a copy, in the data folder, of the last settings file that had no mistake.
const lastGoodName = "last-good-settings.yaml"

// takeSettings returns the appliance's own settings file, which amends some that were restored.
//
// If the file has a mistake, refusal says what it is. The last good one then stands in, so that a slip of the keyboard neither
// stops the appliance nor raises its limits. If there has been none, the path is [os.DevNull], which sets nothing.
func (a *Appliance) takeSettings(restored []config.Source) (own config.Source, refusal error) {
	at := func(path string) config.Source { return config.Source{Path: path, Dir: filepath.Dir(a.SettingsFile)} }
	offered, lastGood := at(a.SettingsFile), at(a.inData(lastGoodName))
	switch info, err := os.Stat(offered.Path); {
	case errors.Is(err, fs.ErrNotExist):
		refusal = fmt.Errorf("there is no %s on the PEDALVALE drive; put one there, even if it holds only a #", settingsName)
	case err == nil && info.Size() == 0 && setsAnything(lastGood.Path):
		refusal = fmt.Errorf("%s is empty, as when a stick is pulled out too soon; save it again, or put only a # in it to have no settings", settingsName)
	default:
		refusal = checkSettings(append(slices.Clip(restored), offered))
	}
	if refusal == nil {
		if err := keepCopy(offered.Path, lastGood.Path); err != nil { // which is no reason to refuse good settings
			a.Log.Warn("no copy of the settings is kept", "error", err)
		}
		return offered, nil
	}
	if _, err := config.LoadAll(append(slices.Clip(restored), lastGood), nil); err != nil {
		return at(os.DevNull), refusal
	}
	return lastGood, refusal
}

// checkSettings leaves the content files to [usableFiles], since a fault in one of those must not cost the limits.
func checkSettings(files []config.Source) error {
	settings, err := config.LoadAll(files, nil)
	if err != nil {
		return err
	}
	bike := settings.Bike
	if bike.IsAuto() || slices.Contains(bikes.OtherKinds, strings.ToLower(bike.Kind)) {
		return nil
	}
	if _, err := dialectsBeside(files).Load(bike.Kind, bikes.OtherKinds...); err != nil {
		return fmt.Errorf("%s: %w", settingsName, err)
	}
	return nil
}

func keepCopy(from, to string) error {
	text, err := yamlfile.ReadFile(from)
	if err != nil {
		return err
	}
	if earlier, err := os.ReadFile(to); err == nil && bytes.Equal(earlier, text) {
		return nil
	}
	return writeFile(to, bytes.NewReader(text))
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

// usableFiles returns as many of some content files as will load together. Those of a later choice win.
func usableFiles(choices ...config.Files) (usable config.Files) {
	try := func(trial config.Files) {
		if trial == usable {
			return
		}
		if _, err := content.Load(trial); err == nil {
			usable = trial
		}
	}
	for _, choice := range choices {
		together := choice // the village's files may each need the others
		together.Words, together.Sounds, together.Training = usable.Words, usable.Sounds, usable.Training
		try(together)
		for i, path := range pathsIn(&choice) {
			trial := usable
			*pathsIn(&trial)[i] = *path
			try(trial)
		}
	}
	return usable
}

// pathsIn has each file after those that it may refer to.
func pathsIn(f *config.Files) []*string {
	return []*string{&f.Buildings, &f.Pen, &f.Story, &f.Goats, &f.Rules, &f.Words, &f.Sounds, &f.Training}
}
