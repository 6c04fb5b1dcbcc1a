package recording

import (
	"encoding/json"
	"errors"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/records/store"
)

// Opening is what a recorded ride began with.
type Opening struct {
	// Settings has the recorded rider, load, motion, energy, valley and villagers. Its other sections are the defaults.
	Settings config.Settings
	Village  *store.Village
}

// ReadOpening reads only the first line of a recording.
func ReadOpening(path string) (Opening, error) {
	var first firstLine
	done := errors.New("done")
	decode := func(text []byte) error {
		if err := json.Unmarshal(text, &first); err != nil {
			return err
		}
		return done
	}
	if err := scan(path, decode, nil); !errors.Is(err, done) {
		return Opening{}, errors.Join(errNotARecording, err)
	}
	opening := Opening{Settings: config.Defaults(), Village: &first.Village}
	_, err := yamlfile.Decode(path, []byte(first.Settings), &opening.Settings)
	return opening, err
}
