//go:build cgo

package sound

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"pedalvale/internal/content/soundfile"
	"pedalvale/internal/output/sound/clip"
	"pedalvale/internal/output/sound/openal"
)

const (
	// inaudible is the gain below which a source gets no voice.
	inaudible   = 0.001
	fadeSeconds = 0.08
	// mostSources bounds the passing sounds that are kept track of.
	mostSources = 1024
)

// mixer shares the device's voices among the sources.
type mixer struct {
	device   *openal.Device
	file     *soundfile.File
	clips    map[string]*loadedClip
	dice     *rand.Rand
	listener openal.Listener
	// headroom turns every source down while there is a crowd.
	headroom float64

	sources, audible []*source
	voices           []*voice
}

type voice struct {
	openal.Voice
	placing openal.Placing
	// A voice is busy while a source owns it, and for a moment after.
	busy, owned bool
	// fade scales the gain. It goes on below 0, to give the device time to reach silence.
	fade float64
}

func newMixer(device *openal.Device, file *soundfile.File, dice *rand.Rand) *mixer {
	m := &mixer{device: device, file: file, clips: map[string]*loadedClip{}, dice: dice, headroom: 1, listener: openal.Listener{Facing: openal.Vec{Z: -1}, Doppler: file.Doppler}}
	for name, c := range file.Clips {
		m.clips[name] = &loadedClip{Clip: c}
	}
	for range file.Voices + file.Voices/2 + 1 { // the extra ones are for fading out
		m.voices = append(m.voices, &voice{Voice: device.NewVoice()})
	}
	return m
}

func (m *mixer) load(name string, takes []*clip.Clip) {
	for _, t := range takes {
		buffer := m.device.NewBuffer()
		buffer.Fill(t.Samples, t.Channels, t.Rate)
		m.clips[name].takes = append(m.clips[name].takes, take{buffer, t.Seconds()})
	}
}

// newSource returns one that is stopped. The clip must be in the sound file.
func (m *mixer) newSource(clip string, where place) *source {
	s := &source{clip: m.clips[clip], luck: m.dice.Float64(), level: 1, pitch: 1, place: where}
	m.sources = append(m.sources, s)
	return s
}

// playOnce plays a clip now or never. Out in the world, no two playings have quite the same pitch.
func (m *mixer) playOnce(clip string, where place, pitch float64) {
	c := m.clips[clip]
	if len(c.takes) == 0 || len(m.sources) > mostSources || where.outside && distance(where.at, m.listener.At) > c.Reach {
		return
	}
	s := m.newSource(clip, where)
	s.pitch = pitch
	if where.outside {
		s.pitch *= 0.98 + 0.04*m.dice.Float64()
	}
	s.discarded = true
	s.play()
}

// update tells the device of all changes, and takes it that some seconds will pass until the next.
func (m *mixer) update(seconds float64) {
	m.device.Listen(m.listener)
	const recovery = 1.5 // seconds, so that the background does not pump with each blow
	needed := m.chooseAudible()
	m.headroom = min(needed, follow(m.headroom, needed, recovery, seconds))
	for _, s := range m.audible {
		gain, _ := s.gains(m.listener.At)
		if s.voice == nil {
			m.giveVoice(s, s.placing(gain*m.headroom))
		} else {
			s.voice.placing = s.placing(gain * m.headroom)
		}
	}
	for _, v := range m.voices {
		v.update(seconds)
	}
	m.sources = slices.DeleteFunc(m.sources, func(s *source) bool {
		if s.playing && len(s.clip.takes) > 0 {
			s.advance(seconds)
		}
		return s.discarded && !s.playing
	})
}

// chooseAudible keeps the loudest sources, and returns a gain that holds a crowd of them to the power of one at its loudest.
func (m *mixer) chooseAudible() (headroom float64) {
	const incumbency = 1.2 // keeps two of a loudness from swapping at every update
	m.audible = m.audible[:0]
	for _, s := range m.sources {
		_, s.loudness = s.gains(m.listener.At)
		if !s.playing || s.loudness < inaudible || len(s.clip.takes) == 0 {
			s.giveUpVoice()
			continue
		}
		m.audible = append(m.audible, s)
	}
	claim := func(s *source) float64 {
		if s.voice != nil {
			return incumbency * s.loudness
		}
		return s.loudness
	}
	slices.SortStableFunc(m.audible, func(a, b *source) int { return cmp.Compare(claim(b), claim(a)) })
	kept, power := min(len(m.audible), m.file.Voices), 0.0
	for _, s := range m.audible[kept:] {
		s.giveUpVoice()
	}
	m.audible = m.audible[:kept]
	for _, s := range m.audible {
		power += s.loudness * s.loudness
	}
	return 1 / math.Sqrt(max(1, power))
}

func (m *mixer) giveVoice(s *source, placing openal.Placing) {
	free := slices.IndexFunc(m.voices, func(v *voice) bool { return !v.busy })
	if free < 0 || s.seconds >= s.take().seconds {
		return
	}
	v := m.voices[free]
	s.voice = v
	v.placing = placing
	v.busy = true
	v.owned = true
	v.fade = 1
	if s.loops || s.seconds > 0 { // it does not begin in silence
		v.fade = 0
		placing.Gain = 0
	}
	v.Place(placing)
	v.Start(s.take().buffer, s.seconds, s.loops)
}

func (v *voice) update(seconds float64) {
	switch {
	case !v.busy:
		return
	case v.owned:
		v.fade = min(1, v.fade+seconds/fadeSeconds)
	case v.fade < -0.5:
		v.busy = false
		v.Clear()
		return
	default:
		v.fade -= min(0.5, seconds/fadeSeconds)
	}
	placing := v.placing
	placing.Gain *= max(0, v.fade)
	v.Place(placing)
}
