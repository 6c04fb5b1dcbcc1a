package sound

import (
	"errors"
	"maps"
	"slices"

	"pedalvale/internal/content/soundfile"
	"pedalvale/internal/output/sound/clip"
	"pedalvale/internal/output/sound/synth"
)

// mostSamples bounds the samples of all of a sound file's own clips, at 200 MB.
const mostSamples = 100_000_000

// loader reads clips, and keeps count of their size.
type loader struct {
	samples int
	// skip is told of each file that is left out.
	skip func(error)
}

func (l *loader) read(c *soundfile.Clip) (takes []*clip.Clip) {
	for _, path := range c.Files {
		if l.samples > mostSamples {
			l.skip(c.Pos.Errorf("skipped %s: the clips before it pass the limit of %d million samples", path, mostSamples/1_000_000))
			continue
		}
		take, err := clip.Load(path)
		if errors.Is(err, clip.ErrNoDecoder) {
			continue
		}
		if err != nil {
			l.skip(c.Pos.Errorf("skipped %v", err))
			continue
		}
		takes = append(takes, take)
		l.samples += len(take.Samples)
	}
	return takes
}

// takesOf falls back on the built-in clip, if there is one.
func (l *loader) takesOf(name string, c *soundfile.Clip) []*clip.Clip {
	if takes := l.read(c); len(takes) > 0 {
		return takes
	}
	return synth.Make(name)
}

func clipNames(file *soundfile.File) []string { return slices.Sorted(maps.Keys(file.Clips)) }

// Skipped reads the clips of a sound file, and says which would be left out. A build with no sound only finds those that are missing.
func Skipped(file *soundfile.File) (faults []error) {
	l := loader{skip: func(err error) { faults = append(faults, err) }}
	for _, name := range clipNames(file) {
		l.read(file.Clips[name])
	}
	return faults
}
