//go:build cgo

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// playInto has OpenAL's file writer stand in for the speakers.
func playInto(t *testing.T, p *programtest.Program, path string) {
	conf := programtest.WriteFile(t, "alsoft.conf", "[general]\nchannels=stereo\nsample-type=int16\ndither=false\n[wave]\nfile="+path+"\n")
	p.Env = append(p.Env, "ALSOFT_DRIVERS=wave", "ALSOFT_CONF="+conf, "SDL_VIDEODRIVER=offscreen")
}

var smallPicture = []string{"--bike=sim", "--size=320x180", "--quality=low"}

func TestARideIsHeardAndFeltUntilItIsPaused(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.VirtualPad)
	pad, speakers := virtualPad(t, p), filepath.Join(p.Home, "heard.wav")
	playInto(t, p, speakers)
	sounds := programtest.WriteFile(t, "sounds.yaml", "device: wave file\nclips: {anvil: {file: none.wav}}")
	r := startRide(t, p, append(smallPicture, "--script", programtest.WriteFile(t, "script", "0s pedal 110\n5m quit"), "--set=files.sounds="+sounds)...)
	r.await("speed", func(s second) bool { return s.Speed > 10 })
	// The way ahead leads into a grove, where the ground is rough.
	r.await("the grove", func(s second) bool { return s.State == "action" && s.T > 6 })
	pad("motors", "wait 200ms", "motors", "press start")
	r.await("the pause", inState("paused"))
	pad("wait 200ms", "motors", "wait 200ms", "press start")
	r.await("the ride go on", func(s second) bool { return s.State != "paused" })
	_ = r.cmd.Process.Signal(os.Interrupt)
	r.finish()

	said := r.stderr.String()
	felt := regexp.MustCompile(`motors .*`).FindAllString(said, -1)
	if still := "motors 0.00 0.00"; len(felt) != 3 || felt[0] == still && felt[1] == still || felt[2] != still {
		t.Errorf("riding, riding and paused: %q", felt)
	}
	if strings.Count(said, "pedalvale: ") != 1 || !strings.Contains(said, "sounds.yaml:2:23: skipped ") {
		t.Errorf("it said %s", said)
	}
	heard, _ := os.ReadFile(speakers)
	if zeros := bytes.Count(heard, []byte{0, 0}); len(heard) < 500_000 || zeros > len(heard)/8 || !bytes.HasSuffix(heard, make([]byte, 400)) {
		t.Errorf("of %d samples, %d are silent; or they do not end in silence", len(heard)/2, zeros)
	}
}

func TestARideOutlastsItsAudioDevice(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{"missing": "there is no sound", "failing": "the audio device has gone", "stuck": ""} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := programtest.New(t, programtest.Full)
			path := filepath.Join(p.Home, "speakers")
			switch name {
			case "missing":
				path = filepath.Join(path, "none")
			case "failing":
				path = "/dev/full"
			case "stuck": // opening a pipe that no one reads never returns
				if err := syscall.Mkfifo(path, 0o600); err != nil {
					t.Fatal(err)
				}
			}
			playInto(t, p, path)
			r := p.Run(append([]string{"ride", smallValley, "--autopilot", "--for=2s"}, smallPicture...)...)
			if r.Code != 0 || !strings.Contains(r.Stderr, want) || strings.Count(r.Stderr, "\n") > 1 {
				t.Errorf("%+v", r)
			}
		})
	}
}

func TestDoctorOpensTheAudioDevice(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.Full)
	playInto(t, p, filepath.Join(p.Home, "heard.wav"))
	sounds := programtest.WriteFile(t, "sounds.yaml", "device: headphones\nclips: {axe: {file: sounds.yaml}}")
	for _, want := range []string{"OpenAL plays to Wave File Writer", `no audio device with "headphones"`, "sounds.yaml: is not a sound file"} {
		examine(t, p, 0, map[string]string{"sound": "ok " + want}, "--set=files.sounds="+sounds)
	}
	playInto(t, p, filepath.Join(p.Home, "no", "folder"))
	examine(t, p, 0, map[string]string{"sound": "warning no sound card"})
}

func TestOpenALIsToldToLetItsStreamMove(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.Full)
	p.Env = append(p.Env, "ALSOFT_LOGLEVEL=3", "SDL_VIDEODRIVER=offscreen")
	if said := p.Run("doctor").Stderr; !strings.Contains(said, "found 'pulse/allow-moves' = 'true'") {
		t.Errorf("OpenAL's log is:\n%s", said)
	}
}
