package appliance

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"pedalvale/config"
	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/yamlfile"
)

// A settings file holds a kiosk's limits, so a backup carries it, with the files beside it that it may name. An appliance whose own file
// sets nothing keeps them in restoredFolder, and its own file later amends them. So there can be several, in folders numbered from 0.
const restoredFolder, settingsName = "restored-settings", "settings.yaml"

func (a *Appliance) restoredSettings() (files []config.Source) {
	for {
		dir := filepath.Join(a.DataDir, restoredFolder, strconv.Itoa(len(files)))
		file := config.Source{Path: filepath.Join(dir, settingsName), Dir: dir}
		if _, err := os.Stat(file.Path); err != nil {
			return files
		}
		files = append(files, file)
	}
}

// setsAnything is false for a file that is missing, or has only comments and empty sections.
func setsAnything(settingsFile string) bool {
	data, err := yamlfile.ReadFile(settingsFile)
	if err != nil {
		return false
	}
	root, err := yamlfile.Parse(settingsFile, data)
	return err != nil || hasValue(root)
}

func hasValue(n *yamlfile.Node) bool {
	if n.Kind == yamlfile.Map {
		return slices.ContainsFunc(n.Items, hasValue)
	}
	return n.Kind != yamlfile.Null
}

// packSettings returns the settings files in force and their neighbours, by their paths from restoredFolder.
func packSettings(ctx context.Context, files []config.Source) (map[string][]byte, error) {
	packed := map[string][]byte{}
	for i, file := range files {
		neighbours, err := find(ctx, file.Dir, ".yaml", ".yml", ".txt", ".rules", ".png")
		if err != nil {
			return nil, err
		}
		for _, name := range neighbours[:min(len(neighbours), mostListed)] {
			if data, err := yamlfile.ReadFile(filepath.Join(file.Dir, name)); err == nil { // the game could not read it either
				packed[path.Join(strconv.Itoa(i), name)] = data
			}
		}
		packed[path.Join(strconv.Itoa(i), settingsName)], err = yamlfile.ReadFile(file.Path)
		if err != nil {
			return nil, err
		}
	}
	return packed, nil
}

// unpackSettings reports whether a backup's settings are passed over, because the appliance has others of its own.
func (a *Appliance) unpackSettings(packed map[string][]byte) (passedOver bool, err error) {
	if len(packed) == 0 {
		return false, nil
	}
	if files := a.inUse.files; len(files) > 0 {
		last := len(files) - 1
		own, err := yamlfile.ReadFile(files[last].Path)
		return err != nil || !bytes.Equal(own, packed[path.Join(strconv.Itoa(last), settingsName)]), nil
	}
	err = outfile.RemoveAll(a.inData(restoredFolder))
	for name, data := range packed {
		err = errors.Join(err, writeFile(filepath.Join(a.DataDir, restoredFolder, name), bytes.NewReader(data)))
	}
	return false, err
}
