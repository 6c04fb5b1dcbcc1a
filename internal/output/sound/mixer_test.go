//go:build cgo

package sound

import (
	"math"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/sound/openal"
)

// withTone loops a tone north of the rider.
func withTone(t *testing.T, keys, more string) (*studio, *source) {
	s := newStudio(t, noMusic, "clips: {tone: {file: unread.wav, "+keys+"}}\n"+more, "tone")
	tone := s.newSource("tone", s.beside(0, -5))
	tone.loops = true
	tone.play()
	return s, tone
}

func TestFarIsQuietUpToTheClampAndSilentPastTheReach(t *testing.T) {
	s, tone := withTone(t, "near_m: 5, far_m: 40, reach_m: 150", "")
	levelAt := func(metres float64) float64 {
		tone.place = s.beside(0, -metres)
		return s.settled(0.2).level()
	}
	near := levelAt(5)
	for metres, drop := range map[float64]float64{1: 0, 10: 6, 40: 18, 90: 18, 125: 24} {
		between(t, "the drop in dB", near-levelAt(metres), drop-0.3, drop+0.3)
	}
	if level := levelAt(151); level > silent || tone.voice != nil || !tone.playing {
		t.Errorf("out of reach it has %.0f dB, and the voice %v", level, tone.voice)
	}
	between(t, "back in reach", levelAt(5)-near, -0.1, 0.1)
}

func TestPitchRisesTowardASourceAndFallsAwayFromIt(t *testing.T) {
	s, tone := withTone(t, "", "")
	s.rider.Speed = 10
	between(t, "riding toward it", s.settled(1).hertz(), 1027, 1031)
	s.rider.Heading = math.Pi
	between(t, "riding away", s.settled(1).hertz(), 969, 973)
	s.rider.Speed, tone.velocity = 0, openal.Vec{Z: 10}
	between(t, "as it comes", s.settled(1).hertz(), 1028, 1032)
}

func TestDopplerCanBeTurnedOff(t *testing.T) {
	s, _ := withTone(t, "", "doppler: 0")
	s.rider.Speed = 10
	between(t, "the pitch", s.settled(1).hertz(), 999, 1001)
}

func TestAConeIsQuieterFromBehind(t *testing.T) {
	s, tone := withTone(t, "cone: {inner_deg: 90, outer_deg: 180, behind: 0.25}", "")
	tone.facing = above(geom.Dir(math.Pi), 0)
	front := s.settled(0.2).level()
	tone.facing = above(geom.Dir(0), 0)
	between(t, "the drop in dB", front-s.settled(0.2).level(), 11.7, 12.3)
}

func TestTheLoudestGetTheVoices(t *testing.T) {
	s, ahead := withTone(t, "", "voices: 1")
	ahead.place = s.beside(20, 0)
	alone := s.settled(0.2)
	nearer := s.newSource("tone", s.beside(-10, 0))
	nearer.loops = true
	nearer.play()
	both := s.settled(0.2)
	if ahead.voice != nil || both.left() < alone.right()+5 || both.right() > both.left()-10 {
		t.Errorf("left %.0f dB and right %.0f dB; before, right had %.0f dB", both.left(), both.right(), alone.right())
	}
}

func TestASourcePlaysPausesRewindsStopsAndLoopsWithNoClick(t *testing.T) {
	s, tone := withTone(t, "", "")
	steady := s.settled(1.5) // over the loop's end
	var all recording
	// lasts plays the rest of the clip, and checks how long that takes.
	lasts := func(what string, want float64) {
		t.Helper()
		tone.loops = false
		tone.play()
		seconds := 0.0
		for piece := range slices.Chunk(s.record(1.5), 2*renderRate/100) {
			if piece.level() > steady.level()-10 {
				seconds += 0.01
			}
		}
		between(t, what, seconds, want-0.07, want+0.03)
	}
	hush := func(how func()) {
		t.Helper()
		how()
		if all = append(all, s.record(0.5)...); all[len(all)-1000:].level() > silent {
			t.Error("it is still heard")
		}
	}
	hush(tone.stop)
	lasts("after a stop", 1)
	tone.play()
	s.record(0.4)
	hush(tone.pause)
	lasts("after a pause", 0.6)
	tone.play()
	s.record(0.7)
	tone.rewind()
	lasts("after a rewind", 1)
	// The recordings join in silence on one side only, so each is judged alone.
	for piece := range slices.Chunk(all, len(all)/2) {
		between(t, "the sharpest bend, against a steady tone's", piece.sharpestBend()/steady.sharpestBend(), 0, 1.2)
	}
	const turn = 2 * math.Pi * 1000 / renderRate
	between(t, "the steady tone's sharpest bend, against a perfect one's", steady.sharpestBend()/(steady.peak()*turn*turn), 0.9, 1.2)
}

func TestNotEvenAChoirOfLoudClipsInStepClips(t *testing.T) {
	s, _ := withTone(t, "", "")
	for range 40 {
		s.playOnce("tone", place{}, 1)
	}
	r := s.record(0.8)
	between(t, "the peak", r.peak(), 0.5, 1.001)
	// A sine's peak is 3 dB over its level, and a flattened one's less.
	end := r[len(r)/2:]
	between(t, "the peak over the level, in dB", 20*math.Log10(end.peak())-end.level(), 2.9, 3.5)
}
