package doctor

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/internal/base/system"

	"pedalvale/config"
	"pedalvale/internal/content/soundfile"
	"pedalvale/internal/output/sound"
	"pedalvale/internal/output/sound/openal"
)

// Sound opens the device that a ride would, and reads the rider's clips. The file is nil if it could not be read.
func Sound(root string, settings config.Sound, file *soundfile.File) []Finding {
	const check = "sound"
	var preferred string
	var faults []error
	if file != nil {
		preferred, faults = file.Device, sound.Skipped(file)
	}
	if settings.MusicFolder != "" {
		_, err := sound.Tracks(settings.MusicFolder)
		faults = append(faults, err)
	}
	if settings.Volume == 0 {
		faults = append(faults, errors.New("the volume is 0, so a ride is silent; raise sound.volume"))
	}
	var found []Finding
	survey, err := sound.Probe(preferred)
	if errors.Is(err, openal.ErrNoDevice) {
		err = whyNoSound(root, err)
	} else if err == nil {
		text := "OpenAL plays to " + survey.Opened
		if others := slices.DeleteFunc(survey.All, func(name string) bool { return name == survey.Opened }); len(others) > 0 {
			text += "\nalso there: " + strings.Join(others, "\nalso there: ")
		}
		found = append(found, Finding{check, OK, text, ""})
	}
	for _, fault := range append([]error{err, survey.NotPreferred}, faults...) {
		if fault != nil {
			found = append(found, fromError(check, Warning, fault, "correct the file or setting named; ALSOFT_LOGLEVEL=3 shows what OpenAL tries"))
		}
	}
	return found
}

func whyNoSound(root string, err error) error {
	outputs, _ := filepath.Glob(filepath.Join(root, "dev/snd/pcmC*p"))
	switch {
	case len(outputs) == 0:
		return errors.New("there is no sound card or sound server; plug in a speaker or headphones, and see what `aplay -l` lists")
	case !slices.ContainsFunc(outputs, func(node string) bool { return system.Access(node, system.Write) == nil }):
		return errors.New("no permission to use " + outputs[0] + "; run `sudo usermod -aG audio $USER`, then log in again")
	}
	return errors.New(err.Error() + ", though there is a sound card; close the program that holds it, or start the sound server")
}
