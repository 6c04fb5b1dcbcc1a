//go:build cgo

package clip

import (
	"errors"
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

// expectTone checks for 440 Hz, steady from end to end but for an encoder's lead-in.
func expectTone(t *testing.T, path string, seconds float64) {
	t.Helper()
	c, err := Load(path)
	if err != nil {
		t.Error(err)
		return
	}
	// Each sample of a pure tone follows from the two before it.
	var power, noise float64
	step := 2 * math.Cos(2*math.Pi*440/float64(c.Rate))
	at := func(frame int) float64 { return float64(c.Samples[frame*c.Channels]) }
	frames := len(c.Samples) / c.Channels
	swings, halfway := 0.0, float64(slices.Max(c.Samples))/2
	for i := 2; i < frames; i++ {
		power += at(i) * at(i)
		noise += math.Pow(at(i)-step*at(i-1)+at(i-2), 2)
		if at(i-1) < halfway && at(i) >= halfway {
			swings++
		}
	}
	if peak := slices.Max(c.Samples); math.Abs(swings-440*seconds) > 2 || noise > power/1000 || peak < 2000 || c.Seconds() > seconds+0.15 {
		t.Errorf("%s: %v swings up to %d in %v s, with %.2g of noise", path, swings, peak, c.Seconds(), noise/power)
	}
}

// The files are from SoX, LAME and libsndfile. The one of varying bit rate does not state its length, and its first frames are its largest.
func TestEachFormatIsRead(t *testing.T) {
	for name, seconds := range map[string]float64{
		"tone24.wav": 0.05, "tone.mp3": 0.3, "tone-22khz.mp3": 0.3, "tone-varying.mp3": 3, "tone.ogg": 0.3, "tone.opus": 0.3, "tone.flac": 0.3,
	} {
		expectTone(t, "testdata/"+name, seconds)
	}
}

func fixture(t *testing.T, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTagsPaddingAndWrongEndingsChangeNothing(t *testing.T) {
	const tag = "ID3\x03\x00\x00\x00\x00\x00\x10TIT2\x00\x00\x00\x05\x00\x00\x00Tone\x00"
	mp3 := fixture(t, "tone.mp3")
	for name, data := range map[string]string{
		"two tags.mp3": tag + tag + mp3, "padded.mp3": tag + strings.Repeat("\x00", 700) + mp3, "old tag.mp3": mp3 + "TAG" + strings.Repeat(" ", 125),
		"really mp3.wav": mp3, "really ogg.mp3": fixture(t, "tone.ogg"), "tagged.flac": tag + fixture(t, "tone.flac"), "really flac.MP3": fixture(t, "tone.flac"),
	} {
		expectTone(t, programtest.WriteFile(t, name, data), 0.3)
	}
}

func TestMusicFromPublicReports(t *testing.T) {
	expectTone(t, programtest.SharedFile(t, "cases/music-22khz/tone.mp3"), 8)
	expectTone(t, programtest.SharedFile(t, "cases/music-two-tags/tone.mp3"), 2)
}

func TestABadFileIsNamedWithItsFault(t *testing.T) {
	for want, data := range map[string][]byte{
		"is not a sound file; save it as WAV, MP3": nil,
		"is a WAV file that is damaged":            plain[:30],
		"is a FLAC file that is damaged":           []byte("fLaC and no more of it"),
		"is an MPEG-4 (AAC or ALAC) file":          []byte("\x00\x00\x00\x20ftypM4A \x00\x00"),
		"holds no sound":                           plain[:44],
		"has 6 channels":                           cliptest.WAV(cliptest.PCM, 6, 8000, 16, []int16{}),
		"has a rate of 100 Hz":                     cliptest.WAV(cliptest.PCM, 1, 100, 16, []int16{}),
		"is longer than the limit":                 cliptest.WAV(cliptest.PCM, 1, 8000, 8, make([]uint8, MaxSamples+1)),
	} {
		if _, err := load(t, data); err == nil || !strings.Contains(err.Error(), "a.wav: "+want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := Load(t.TempDir()); err == nil || !strings.Contains(err.Error(), "is not a plain file") {
		t.Errorf("a folder gave %v", err)
	}
}

func TestAFileThatIsCutShortPlaysWhatItHas(t *testing.T) {
	for _, name := range []string{"tone24.wav", "tone-varying.mp3"} {
		whole := fixture(t, name)
		file, err := Open(programtest.WriteFile(t, name, whole[:len(whole)/2+1]))
		if err != nil {
			t.Fatal(err)
		}
		n, err := file.Read(make([]int16, 1<<20))
		file.Close()
		if n < 300 || n%file.Format().Channels != 0 || !errors.Is(err, io.EOF) {
			t.Errorf("%s gave %d samples, and %v", name, n, err)
		}
	}
}
