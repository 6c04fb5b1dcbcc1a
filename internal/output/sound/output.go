//go:build cgo

package sound

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"time"

	"pedalvale/geom"
	"pedalvale/internal/content/soundfile"
	"pedalvale/internal/output/sound/clip"
	"pedalvale/internal/output/sound/openal"
	"pedalvale/internal/play"
)

const (
	updateEvery = 20 * time.Millisecond
	// retrySeconds is the wait between tries at a missing device, and stallSeconds how long one snapshot is believed.
	retrySeconds, stallSeconds = 5, 1
)

// serve makes every call to OpenAL, any of which may block.
func (p *Player) serve(file *soundfile.File, tell func(error)) {
	out := output{file: file, tell: tell, open: func() (*openal.Device, error) { return openPreferred(file.Device, tell) }}
	ticker := time.NewTicker(updateEvery)
	defer ticker.Stop()
	for last := time.Now(); ; {
		now := <-ticker.C
		w := p.change(func(*wishes) {})
		select {
		case <-p.quit:
			w.Volume = 0
			if out.stage == nil {
				return
			}
		default:
		}
		out.update(w, now.Sub(last).Seconds())
		last = now
	}
}

// output keeps a device open for as long as one is wanted and to be had.
type output struct {
	file *soundfile.File
	open func() (*openal.Device, error)
	tell func(error)

	stage      *stage // nil with no device
	untilRetry float64
	shown      *play.View
	shownFor   float64
}

func (o *output) update(w wishes, seconds float64) {
	o.shownFor += seconds
	if w.snapshot != o.shown {
		o.shown = w.snapshot
		o.shownFor = 0
	} else if o.shownFor > stallSeconds {
		w.snapshot = nil
	}
	o.untilRetry -= seconds
	switch {
	case o.stage == nil && (w.Volume <= 0 || w.snapshot == nil || o.untilRetry > 0):
	case o.stage == nil:
		device, err := o.open()
		o.untilRetry = retrySeconds
		if err != nil {
			o.tell(fmt.Errorf("there is no sound: %w", err))
			return
		}
		o.stage = newStage(device, o.file, w.MusicFolder, rand.New(rand.NewPCG(rand.Uint64(), 0)), o.tell)
		go o.stage.loadClips(o.file, o.tell)
	case !o.stage.device.Connected():
		o.tell(errors.New("the audio device has gone; sound comes back when there is one again"))
		o.close()
	case w.Volume <= 0 && o.stage.faded():
		o.untilRetry = 0
		o.close()
	default:
		o.stage.update(w, seconds)
	}
}

func (o *output) close() {
	o.stage.close()
	o.stage = nil
}

// stage is all that lives and dies with one opening of a device.
type stage struct {
	*scape
	jukebox *jukebox
	arrived chan arrival
	closed  chan struct{}
	// silentFor is the seconds that the volume has been 0.
	silentFor float64
}

type arrival struct {
	name  string
	takes []*clip.Clip
}

func newStage(device *openal.Device, file *soundfile.File, musicFolder string, dice *rand.Rand, tell func(error)) *stage {
	return &stage{
		scape: newScape(newMixer(device, file, dice)), jukebox: newJukebox(device, musicFolder, dice, tell),
		arrived: make(chan arrival, 4), closed: make(chan struct{}),
	}
}

// loadClips runs beside the playing, which has each clip as soon as it is made.
func (s *stage) loadClips(file *soundfile.File, skip func(error)) {
	l := loader{skip: skip}
	for _, name := range clipNames(file) {
		select {
		case s.arrived <- arrival{name, l.takesOf(name, file.Clips[name])}:
		case <-s.closed:
			return
		}
		runtime.GC() // a clip leaves megabytes of scrap, which would otherwise swell the heap for good
	}
}

func (s *stage) update(w wishes, seconds float64) {
	for range len(s.arrived) {
		a := <-s.arrived
		s.load(a.name, a.takes)
	}
	const fullGain = 1.6 // makes up for what panning takes from a sound straight ahead
	s.listener.Gain = geom.Approach(s.listener.Gain, fullGain*geom.Clamp(w.Volume, 0, 1), fullGain*seconds/fadeSeconds)
	s.silentFor += seconds
	if s.listener.Gain > 0 {
		s.silentFor = 0
	}
	s.hear(w.snapshot, seconds)
	s.jukebox.update(w.snapshot, geom.Clamp(w.Music, 0, 1), seconds)
}

// faded allows for the samples that are on their way to the speaker.
func (s *stage) faded() bool { return s.silentFor > fadeSeconds }

func (s *stage) close() {
	close(s.closed)
	s.jukebox.close()
	s.device.Close()
}
