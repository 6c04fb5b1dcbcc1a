//go:build cgo

package sound

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/internal/output/sound/clip"
	"pedalvale/internal/output/sound/clip/cliptest"
	"pedalvale/internal/sim"
)

func folderOf(t *testing.T, files map[string][]byte) string {
	folder := t.TempDir()
	for name, data := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func wavOf(c *clip.Clip) []byte { return cliptest.WAV(cliptest.PCM, c.Channels, c.Rate, 16, c.Samples) }

func onlyMusic(t *testing.T, folder string) *studio {
	return newStudio(t, config.Sound{Volume: 1, Music: 1, MusicFolder: folder}, "", []string{}...)
}

func TestMusicFollowsTheEffortAndTheVolumes(t *testing.T) {
	s := onlyMusic(t, "")
	resting := s.settled(15).level()
	s.rider.Effort = sim.InZone
	s.record(15)
	working := s.record(15).level()
	between(t, "in the zone over at rest, in dB", working-resting, 3, 12)
	s.sound.Volume, s.sound.Music = 0.5, 0.5
	between(t, "the drop with both volumes at half", working-s.settled(15).level(), 10, 14)
	s.sound.Music = 0
	between(t, "with no music", s.settled(1).level(), -200, silent)
	s.sound.Music = 1
	between(t, "with it back", s.settled(2).level(), -35, -15)
}

func TestTheRidersTracksPlayInTurnAndBadOnesAreNamed(t *testing.T) {
	s := onlyMusic(t, folderOf(t, map[string][]byte{
		"a.wav": wavOf(sine(400, 1, 22050)), "album/B.WAV": wavOf(sine(900, 1, 48000)), "._a.wav": nil, "cover.jpg": nil,
		"bad.wav": []byte("no"), "empty.wav": wavOf(sine(1, 0, 8000)), "bad.mp3": []byte("no"), "c.m4a": nil,
	}))
	seconds := map[float64]float64{}
	for piece := range slices.Chunk(s.record(8.5), 2*renderRate/20) {
		seconds[100*math.Round(piece.hertz()/100)] += 0.05
	}
	between(t, "the seconds of the first", seconds[400], 3.5, 5)
	between(t, "the seconds of the second", seconds[900], 3.5, 5)
	told := strings.Join(s.told, "\n")
	for _, want := range []string{"bad.wav: is not a sound file", "empty.wav: holds no sound", "bad.mp3: is not a sound file", "other formats, 1 in all"} {
		if strings.Count(told, want) != 1 || len(s.told) != 4 {
			t.Errorf("want %q once in:\n%s", want, told)
		}
	}
}

func TestWithNoGoodTrackTheGamesMusicPlays(t *testing.T) {
	for want, folder := range map[string]string{
		"has no tracks": t.TempDir(), "cannot be read: no such file": filepath.Join(t.TempDir(), "none"), "is not a sound file": folderOf(t, map[string][]byte{"a.wav": nil}),
	} {
		t.Run(want, func(t *testing.T) {
			s := onlyMusic(t, folder)
			between(t, "the level", s.record(3).level(), -35, -15)
			if len(s.told) != 1 || !strings.Contains(s.told[0], want) {
				t.Errorf("told %q", s.told)
			}
		})
	}
}

func TestABadWAVIsNamedAndSkipped(t *testing.T) {
	folder := folderOf(t, map[string][]byte{"good.wav": wavOf(sine(700, 1, 8000)), "bad.wav": []byte("RIFF")})
	file := parse(t, strings.ReplaceAll("clips:\n  axe: {file: [@/bad.wav, @/good.wav]}\n  saw: {file: @/bad.wav}\n  mine: {file: @/none.wav}", "@", folder))
	var told []string
	l := loader{skip: func(err error) { told = append(told, strings.ReplaceAll(err.Error(), folder, "@")) }}
	axe, saw, mine := l.takesOf("axe", file.Clips["axe"]), l.takesOf("saw", file.Clips["saw"]), l.takesOf("mine", file.Clips["mine"])
	if len(axe) != 1 || axe[0].Rate != 8000 || len(saw) == 0 || len(mine) != 0 {
		t.Errorf("the takes: %d of the axe, %d of the built-in saw, %d of mine", len(axe), len(saw), len(mine))
	}
	const bad = ": skipped @/bad.wav: is not a sound file; save it as " + clip.Formats
	if want := []string{"sounds.yaml:2:15" + bad, "sounds.yaml:3:15" + bad, "sounds.yaml:4:16: skipped @/none.wav: cannot be read: no such file or directory"}; !slices.Equal(told, want) {
		t.Errorf("told %q", told)
	}
	l.samples = mostSamples + 1
	if len(l.read(file.Clips["axe"])) != 0 || !strings.Contains(told[len(told)-1], "the limit of 100 million") {
		t.Errorf("past the limit, told %q", told)
	}
}
