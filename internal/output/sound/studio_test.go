//go:build cgo

package sound

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/internal/content/soundfile"
	"pedalvale/internal/output/sound/clip"
	"pedalvale/internal/output/sound/openal"
	"pedalvale/internal/output/sound/synth"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

const (
	renderRate  = 48000
	tickSeconds = 1.0 / gametime.TicksPerSecond
)

var (
	village    = sync.OnceValue(func() *viewtest.Village { return viewtest.NewVillage(1, 513) })
	builtClips = map[string][]*clip.Clip{}
)

func parse(t testing.TB, text string) *soundfile.File {
	t.Helper()
	file, err := soundfile.Parse("sounds.yaml", []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// studio plays a scene into the loopback device, in simulated time.
type studio struct {
	*stage
	t     testing.TB
	sound config.Sound
	// scene is copied into a snapshot at each tick.
	scene play.View
	rider sim.Rider
	told  []string
}

// newStudio stands the rider still at the start, at noon in fair weather with no one about and no
// music. If some clips are named, only they can be heard. "tone" is 1 kHz for a second.
func newStudio(t testing.TB, settings config.Sound, text string, only ...string) *studio {
	device, err := openal.OpenLoopback(renderRate)
	if err != nil {
		t.Fatal(err)
	}
	file := parse(t, text)
	s := &studio{t: t, sound: settings, scene: *village().Snapshot(play.Standard)}
	s.stage = newStage(device, file, settings.MusicFolder, rand.New(rand.NewPCG(1, 1)), func(err error) { s.told = append(s.told, err.Error()) })
	t.Cleanup(s.close)
	s.scene.Hour, s.scene.Weather, s.scene.Villagers, s.scene.Structures = 12, play.Weather{Wind: 0.25}, nil, nil
	s.standAt(village().Start.Centre)
	if only == nil {
		only = clipNames(file)
	}
	for _, name := range only {
		if builtClips[name] == nil {
			builtClips[name] = synth.Make(name)
		}
		if name == "tone" {
			builtClips[name] = []*clip.Clip{sine(1000, 1, 44100)}
		}
		s.load(name, builtClips[name])
	}
	return s
}

var noMusic = config.Sound{Volume: 1}

func sine(hertz, seconds float64, rate int) *clip.Clip {
	c := &clip.Clip{Format: clip.Format{Rate: rate, Channels: 1}}
	for i := range int(seconds * float64(rate)) {
		c.Samples = append(c.Samples, clip.FromFloat(0.5*math.Sin(2*math.Pi*hertz*float64(i)/float64(rate))))
	}
	return c
}

// standAt faces north.
func (s *studio) standAt(at geom.Vec2) {
	s.rider = sim.Rider{At: at, Height: s.scene.Land.Height(at)}
}

// beside is a place at the height of the ears, some metres east and south of them.
func (s *studio) beside(east, south float64) place {
	return place{outside: true, at: above(s.rider.At.Add(geom.Vec2{X: east, Z: south}), s.rider.Height+1.6)}
}

func (s *studio) record(seconds float64) recording {
	s.t.Helper()
	const perTick = 2 * renderRate / gametime.TicksPerSecond
	r := make(recording, perTick*int(math.Round(seconds/tickSeconds)))
	for piece := range slices.Chunk(r, perTick) {
		s.scene.Tick++
		now := s.scene
		now.Riders = []sim.Rider{s.rider}
		s.update(wishes{s.sound, &now}, tickSeconds)
		s.device.Render(piece)
	}
	if err := s.device.Fault(); err != nil {
		s.t.Fatal(err)
	}
	return r
}

// settled records once the last change has taken effect.
func (s *studio) settled(seconds float64) recording {
	s.t.Helper()
	s.record(2)
	return s.record(seconds)
}

// recording is left and right by turns.
type recording []float32

const silent = -80 // dB

func (r recording) side(first int) (decibels float64) {
	power := 0.0
	for i := first; i < len(r); i += 2 {
		power += float64(r[i]) * float64(r[i])
	}
	return 10 * math.Log10(power/float64(len(r)/2)+1e-12)
}

func (r recording) left() float64  { return r.side(0) }
func (r recording) right() float64 { return r.side(1) }

// level is the mean power of both sides, in dB of full scale.
func (r recording) level() float64 {
	return 10 * math.Log10((math.Pow(10, r.left()/10)+math.Pow(10, r.right()/10))/2)
}

func (r recording) peak() float64 { return float64(max(slices.Max(r), -slices.Min(r))) }

// hertz is the pitch of a pure tone.
func (r recording) hertz() float64 {
	crossings := 0
	for i := 2; i < len(r); i += 2 {
		if r[i-2] < 0 && r[i] >= 0 {
			crossings++
		}
	}
	return float64(crossings) * renderRate / float64(len(r)/2)
}

// sharpestBend is the largest second difference. A click is far sharper than a tone.
func (r recording) sharpestBend() (most float64) {
	for i := 4; i < len(r); i++ {
		most = max(most, math.Abs(float64(r[i]-2*r[i-2]+r[i-4])))
	}
	return most
}

func between(t *testing.T, what string, got, low, high float64) {
	t.Helper()
	if t.Logf("%s: %.4g", what, got); !(got >= low && got <= high) {
		t.Errorf("%s is %.4g, want from %g to %g", what, got, low, high)
	}
}
