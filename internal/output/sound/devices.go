//go:build cgo

package sound

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"pedalvale/internal/output/sound/openal"
)

// openPreferred opens the first device whose name holds preferred. Failing that, it tells why, and opens the system's choice.
func openPreferred(preferred string, tell func(error)) (*openal.Device, error) {
	if preferred == "" {
		return openal.Open("")
	}
	names := openal.Names()
	for _, name := range names {
		if strings.Contains(strings.ToLower(name), strings.ToLower(preferred)) {
			if device, err := openal.Open(name); err == nil {
				return device, nil
			}
		}
	}
	device, err := openal.Open("")
	if err == nil {
		tell(fmt.Errorf("no audio device with %q in its name opens, so %s is used; set the sound file's device to part of one of %q", preferred, device.Name(), names))
	}
	return device, err
}

// Probe opens the device that a ride would, and closes it again. No Player may be playing.
func Probe(preferred string) (Survey, error) {
	const patience = 5 * time.Second
	var survey Survey
	done := make(chan error, 1)
	go func() {
		device, err := openPreferred(preferred, func(err error) { survey.NotPreferred = err })
		if err == nil {
			survey.Opened = device.Name()
			survey.All = openal.Names()
			device.Close()
		}
		done <- err
	}()
	select {
	case err := <-done:
		return survey, err
	case <-time.After(patience):
		return Survey{}, errors.New("the audio device does not answer; restart the sound server, or plug the device in again")
	}
}
