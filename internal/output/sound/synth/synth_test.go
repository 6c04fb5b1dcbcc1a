package synth

import (
	"math"
	"slices"
	"testing"

	"pedalvale/internal/output/sound/clip"
)

func channel(c *clip.Clip, side int) (w wave) {
	for i := side; i < len(c.Samples); i += c.Channels {
		w = append(w, float64(c.Samples[i])/math.MaxInt16)
	}
	return w
}

// harshness is the power above 7 kHz, in dB of the whole.
func harshness(w wave) float64 {
	return 20 * math.Log10(slices.Clone(w).above(7000).above(7000).rms()/w.rms())
}

func TestClipsAreSoftAndNeverClick(t *testing.T) {
	for _, name := range Names() {
		for _, c := range Make(name) {
			w := channel(c, c.Channels-1)
			if w.peak() > loudestPeak+0.01 || w.rms() < 0.02 || harshness(w) > -20 {
				t.Errorf("%s: peak %.2f, RMS %.3f, %.0f dB above 7 kHz", name, w.peak(), w.rms(), harshness(w))
			}
			if math.Abs(w[0]) < 0.002 && math.Abs(w[len(w)-1]) < 0.002 {
				continue
			}
			// What does not begin and end in silence is a loop. Its seam must have no more treble than what is near it.
			const near, seam = 4000, 8
			treble := slices.Concat(w[len(w)-2*near:], w[:near]).above(12000).above(12000)
			at := treble[2*near-seam : 2*near+seam].peak()
			if beside := max(treble[near:2*near-seam].peak(), treble[2*near+seam:].peak()); at > max(beside, 1e-4) {
				t.Errorf("%s clicks: %.4f at the seam, %.4f beside it", name, at, beside)
			}
		}
	}
}

func TestMusicGrowsWithEffortAndKeepsItsKey(t *testing.T) {
	play := func(effort float64) (notesPerSecond, bpm float64) {
		c, notes, seconds := NewMusic(7).composer, 0.0, 0.0
		for range 100 * verseSteps {
			seconds += c.step(effort, func(_ instrument, _ seat, note int, _ float64) {
				if notes++; !slices.Contains([]int{0, 2, 4, 5, 7, 9}, (note+120)%12) || note < -24 || note > 28 {
					t.Fatalf("the note %d is out of key or range", note)
				}
			})
		}
		return notes / seconds, 100 * verseSteps / 2 / seconds * 60
	}
	calm, slow := play(0)
	busy, quick := play(1)
	if busy < 3*calm || slow > 65 || quick < 105 {
		t.Errorf("%.1f notes a second at %.0f bpm, then %.1f at %.0f", calm, slow, busy, quick)
	}
}

func TestMusicIsSoftAndTheSameInAnyPieces(t *testing.T) {
	whole, pieces := NewMusic(3), NewMusic(3)
	whole.Effort, pieces.Effort = 1, 1
	c, again := &clip.Clip{Format: whole.Format(), Samples: make([]int16, 2*Rate*30)}, make([]int16, 2*Rate*30)
	_, _ = whole.Read(c.Samples)
	for piece := range slices.Chunk(again, 2*777) {
		_, _ = pieces.Read(piece)
	}
	for i, sample := range c.Samples {
		if math.Abs(float64(sample)-float64(again[i])) > 3 {
			t.Fatalf("sample %d is %d or %d", i, sample, again[i])
		}
	}
	if w := channel(c, 0); w.peak() > 0.8 || w.rms() < 0.04 || harshness(w) > -50 {
		t.Errorf("peak %.2f, RMS %.3f, %.0f dB above 7 kHz", w.peak(), w.rms(), harshness(w))
	}
}

func BenchmarkAllClips(b *testing.B) {
	for b.Loop() {
		for _, name := range Names() {
			Make(name)
		}
	}
}
