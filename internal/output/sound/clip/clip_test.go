package clip

import (
	"bytes"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/output/sound/clip/cliptest"
	"pedalvale/internal/testkit/programtest"
)

var plain = cliptest.WAV(cliptest.PCM, 1, 8000, 16, []int16{0, 16384, -16384})

func load(t *testing.T, data []byte) (*Clip, error) {
	return Load(programtest.WriteFile(t, "a.wav", string(data)))
}

func TestEveryWAVEncodingGivesTheSameSamples(t *testing.T) {
	for name, data := range map[string][]byte{
		"8 bits":          cliptest.WAV(cliptest.PCM, 1, 8000, 8, []uint8{128, 192, 64}),
		"16 bits":         plain,
		"24 bits":         cliptest.WAV(cliptest.PCM, 1, 8000, 24, []uint8{0, 0, 0, 0, 0, 0x40, 0, 0, 0xc0}),
		"32 bits":         cliptest.WAV(cliptest.PCM, 1, 8000, 32, []int32{0, 1 << 30, -1 << 30}),
		"float":           cliptest.WAV(cliptest.Float, 1, 8000, 32, []float32{float32(math.NaN()), 0.5, -0.5}),
		"double":          cliptest.WAV(cliptest.Float, 1, 8000, 64, []float64{0, 0.5, -0.5}),
		"chunks round it": slices.Concat(plain[:12], []byte("LIST\x03\x00\x00\x00odd\x00"), plain[12:], []byte("id3 \x00\x00\x00\x00")),
		"no true length":  slices.Concat(plain[:40], []byte("\xff\xff\xff\xff"), plain[44:], []byte{1}),
	} {
		if c, err := load(t, data); err != nil || c.Format != (Format{8000, 1}) || !slices.Equal(c.Samples, []int16{0, 16384, -16384}) {
			t.Errorf("%s: %v, %v", name, c, err)
		}
	}
}

// The files hold 440 Hz at half of full scale, from SoX and LAME.
func TestOtherProgramsFilesAreRead(t *testing.T) {
	for name, seconds := range map[string]float64{"tone24.wav": 0.05, "tone.mp3": 0.3} {
		c, err := Load("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		// A swing is counted as it passes a quarter of full scale, to leave out the encoder's faint lead-in.
		swings := 0.0
		for i := 2; i < len(c.Samples); i += 2 {
			if c.Samples[i-2] < 8192 && c.Samples[i] >= 8192 {
				swings++
			}
		}
		if peak := slices.Max(c.Samples); c.Channels != 2 || math.Abs(swings-440*seconds) > 1 || peak < 15000 || peak > 17500 || c.Seconds() > seconds+0.1 {
			t.Errorf("%s: %v swings up to %d in %v s", name, swings, peak, c.Seconds())
		}
	}
}

func TestABadFileIsNamedWithItsFault(t *testing.T) {
	for want, data := range map[string][]byte{
		"is not a WAV file":                nil,
		"is cut short in its format":       plain[:30],
		"ends before its samples begin":    plain[:38],
		"has its samples before their":     slices.Concat(plain[:12], plain[36:]),
		"holds no sound":                   plain[:44],
		"has 6 channels":                   cliptest.WAV(cliptest.PCM, 6, 8000, 16, []int16{}),
		"has a rate of 0 Hz":               cliptest.WAV(cliptest.PCM, 1, 0, 16, []int16{}),
		"has 4-bit samples in encoding 17": cliptest.WAV(17, 1, 8000, 4, []int16{}),
		"is longer than the limit":         cliptest.WAV(cliptest.PCM, 1, 8000, 8, make([]uint8, MaxSamples+1)),
	} {
		if _, err := load(t, data); err == nil || !strings.Contains(err.Error(), "a.wav: "+want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := Load(t.TempDir()); err == nil || !strings.Contains(err.Error(), "is not a plain file") {
		t.Errorf("a folder gave %v", err)
	}
}

func FuzzStreams(f *testing.F) {
	mp3, err := os.ReadFile("testdata/tone.mp3")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(plain)
	f.Add(mp3)
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, open := range []func(io.Reader) (Stream, error){openWAV, openMP3} {
			stream, err := open(bytes.NewReader(data))
			for samples, n := make([]int16, 512), 0; err == nil; {
				if n, err = stream.Read(samples); n%stream.Format().Channels != 0 || n < len(samples) && err == nil {
					t.Fatalf("read %d samples of %+v", n, stream.Format())
				}
			}
		}
	})
}
