//go:build cgo

package sound

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/content/soundfile"
	"pedalvale/internal/output/sound/openal"
)

// loadedClip is a clip on the device. It has no takes until they are loaded.
type loadedClip struct {
	*soundfile.Clip
	takes []take
}

type take struct {
	buffer  openal.Buffer
	seconds float64
}

// place is where a sound comes from. The zero place is inside the listener's head.
type place struct {
	outside              bool
	at, velocity, facing openal.Vec
}

func above(at geom.Vec2, height float64) openal.Vec { return openal.Vec{X: at.X, Y: height, Z: at.Z} }

// source is one playing of a clip. It keeps its time whether or not it is loud enough to have a voice.
type source struct {
	clip *loadedClip
	// luck, from 0 up to 1, picks the take.
	luck         float64
	level, pitch float64
	place
	loops bool

	playing bool
	// seconds is how far into the take it is.
	seconds float64
	voice   *voice
	// loudness is the mixer's estimate of its gain at the listener.
	loudness float64
	// discarded has the mixer forget it once it is not playing.
	discarded bool
}

func (s *source) play() { s.playing = true }

func (s *source) pause() {
	s.playing = false
	s.giveUpVoice()
}

// rewind goes back to the start, and plays on from there if it was playing.
func (s *source) rewind() {
	s.seconds = 0
	s.giveUpVoice()
}

func (s *source) stop() {
	s.pause()
	s.rewind()
}

// giveUpVoice leaves the voice to fade out, since a sudden end would click.
func (s *source) giveUpVoice() {
	if s.voice != nil {
		s.voice.owned = false
		s.voice = nil
	}
}

func (s *source) take() take { return s.clip.takes[int(s.luck*float64(len(s.clip.takes)))] }

func (s *source) advance(seconds float64) {
	length := s.take().seconds
	s.seconds += seconds * s.pitch
	switch {
	case s.loops:
		s.seconds = math.Mod(s.seconds, length)
	case s.voice != nil && !s.voice.Playing(), s.voice == nil && s.seconds >= length:
		s.stop()
	}
}

func distance(a, b openal.Vec) float64 {
	return math.Sqrt((a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) + (a.Z-b.Z)*(a.Z-b.Z))
}

// gains returns the gain to give the voice, and what is left of it after the device has attenuated it.
func (s *source) gains(ears openal.Vec) (given, heard float64) {
	c := s.clip
	given = min(1, c.Gain*s.level)
	if !s.outside {
		return given, given
	}
	metres := distance(s.at, ears)
	given *= geom.Smoothstep(c.Reach, c.Reach*2/3, metres)
	return given, given * c.Near / (c.Near + c.Rolloff*(geom.Clamp(metres, c.Near, c.Far)-c.Near))
}

func (s *source) placing(gain float64) openal.Placing {
	c := s.clip
	return openal.Placing{
		Gain: gain, Pitch: s.pitch, Placed: s.outside, At: s.at, Velocity: s.velocity, Facing: s.facing,
		Near: c.Near, Far: c.Far, Rolloff: c.Rolloff, InnerCone: c.Cone.Inner, OuterCone: c.Cone.Outer, Behind: c.Cone.Behind,
	}
}
