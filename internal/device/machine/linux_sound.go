package machine

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// soundFile is part of ALSA's configuration, by the service's ALSA_CONFIG_PATH. ALSA reads it again whenever it has changed.
const soundFile = choicesDir + "/sound.conf"

// playbackDevice matches a line of `aplay -l`, such as "card 0: PCH [HDA Intel PCH], device 3: HDMI 0 [LG TV]".
var playbackDevice = regexp.MustCompile(`(?m)^card \d+: ([\w-]+) \[(.*)\], device (\d+): (.*) \[(.*)\]$`)

// SoundOutputs implements [Speakers].
func (l Linux) SoundOutputs(ctx context.Context) ([]SoundOutput, error) {
	var list strings.Builder
	if err := runTo(ctx, &list, "aplay", "--list-devices"); err != nil {
		return nil, err
	}
	chosen, _ := os.ReadFile(filepath.Join(l.Root, soundFile)) // there is no file until one is chosen
	var outputs []SoundOutput
	for _, match := range playbackDevice.FindAllStringSubmatch(list.String(), -1) {
		card, cardName, device, deviceID, deviceName := match[1], match[2], match[3], match[4], match[5]
		if deviceName == "" {
			deviceName = strings.TrimSuffix(deviceID, " (*)")
		}
		output := SoundOutput{ID: "CARD=" + card + ",DEV=" + device, Name: cardName + ": " + deviceName}
		output.Chosen = string(chosen) == soundConfig(output)
		outputs = append(outputs, output)
	}
	return outputs, nil
}

// ChooseSoundOutput implements [Speakers].
func (l Linux) ChooseSoundOutput(ctx context.Context, output SoundOutput) error {
	outputs, err := l.SoundOutputs(ctx)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(outputs, func(there SoundOutput) bool { return there.ID == output.ID }) {
		return fmt.Errorf("%s is no longer plugged in", output.Name)
	}
	return replaceFile(filepath.Join(l.Root, soundFile), soundConfig(output))
}

func soundConfig(output SoundOutput) string {
	return fmt.Sprintf("pcm.!default \"plughw:%s\"\n", output.ID)
}
