package main

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/assets"
	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/testkit/programtest"
)

// quickBike is the placeholder Tunturi with no lag, emulated in this process.
type quickBike struct {
	*serialbike.Emulator
	file, link string
}

// newKettler has a console with a clock, which the quick bike lacks.
func newKettler(t *testing.T, p *programtest.Program) quickBike {
	t.Helper()
	bike, link := plugIn(t, p, "kettler", ftdi)
	return quickBike{Emulator: bike, file: "kettler", link: link}
}

func newQuickBike(t *testing.T) quickBike {
	t.Helper()
	return newQuirkyBike(t, serialbike.Quirks{})
}

// newQuirkyBike also replaces pairs of old and new text in the dialect.
func newQuirkyBike(t *testing.T, quirks serialbike.Quirks, edits ...string) quickBike {
	t.Helper()
	data, err := assets.Dialects.ReadFile("dialects/tunturi.yaml")
	if err != nil {
		t.Fatal(err)
	}
	text := strings.NewReplacer(append(edits, "start: 3s, stop: 6.25s", "start: 0s", "poll: 500ms", "poll: 100ms")...).Replace(string(data))
	b := quickBike{file: programtest.WriteFile(t, "quick.yaml", text), link: filepath.Join(t.TempDir(), "bike")}
	d, err := dialect.Parse(b.file, []byte(text))
	if err == nil {
		b.Emulator, err = serialbike.Emulate(d, b.link, quirks, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { b.Close() })
	b.SetCadence(80)
	return b
}

func (b quickBike) watch(more ...string) []string {
	return append([]string{"bike", "watch", "--bike", b.file, "--port", b.link}, more...)
}

func (b quickBike) atMinimum() bool {
	loads := b.Loads()
	return len(loads) == 0 || loads[len(loads)-1].Watts == 25
}

func awaitBike(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(20 * time.Second); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("never happened:", what)
		}
	}
}

func bikeLines(t *testing.T, output string) (lines []map[string]float64) {
	t.Helper()
	for text := range strings.Lines(output) {
		var line map[string]float64
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		lines = append(lines, line)
	}
	if len(lines) == 0 {
		t.Fatal("no output")
	}
	return lines
}

func TestBikeWatchAgainstBikeEmulate(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"kettler", "tunturi"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			p := programtest.New(t, programtest.NoCgo)
			link := filepath.Join(p.Home, "bike")
			var loads, notices strings.Builder
			emulator := p.Command("bike", "emulate", "--as", kind, "--link", link, "--start-lag", "0s", "--json")
			emulator.Stdout, emulator.Stderr = &loads, &notices
			if err := emulator.Start(); err != nil {
				t.Fatal(err)
			}
			awaitBike(t, "the link", func() bool { return exists(link) })
			watch := p.Run("bike", "watch", "--bike", kind, "--port", link, "--watts", "300", "--set", "rider.ceiling_w=30", "--for", "4s", "--json")
			if err := errors.Join(emulator.Process.Signal(os.Interrupt), emulator.Wait()); err != nil || exists(link) {
				t.Errorf("the emulator ended with %v; link left: %v", err, exists(link))
			}

			if watch.Code != 0 || !strings.Contains(watch.Stderr, "held below 300 W by the rider's ceiling of 30 W") {
				t.Errorf("watch: %+v", watch)
			}
			for _, said := range []string{watch.Stderr, notices.String()} {
				if strings.Contains(said, "is a placeholder") != (kind == "tunturi") {
					t.Errorf("notices: %q", said)
				}
			}
			readings := bikeLines(t, watch.Stdout)
			if last := readings[len(readings)-1]; last["cadence_rpm"] != 80 || last["target_w"] != 30 || strings.Contains(watch.Stdout, "hr_bpm") {
				t.Errorf("readings: %s", watch.Stdout)
			}
			var changes []float64
			for _, line := range bikeLines(t, loads.String()) {
				changes = slices.Compact(append(changes, line["target_w"]))
			}
			if !slices.Equal(changes, []float64{25, 30, 25}) {
				t.Errorf("loads: %v", changes)
			}
		})
	}
}

func TestBikeWatchHoldsTheRidersLimits(t *testing.T) {
	t.Parallel()
	for setting, limit := range map[string]string{"rider.pulse_limit_bpm=140": "pulse limit of 140", "load.torque_cap_nm=5": "torque cap of 5 Nm"} {
		t.Run(limit, func(t *testing.T) {
			t.Parallel()
			p, b := programtest.New(t, programtest.NoCgo), newQuickBike(t)
			b.SetCadence(40)
			b.SetPulse(150)
			r := p.Run(b.watch("--watts", "100", "--for", "2s", "--set", setting)...)
			raised := slices.ContainsFunc(b.Loads(), func(l serialbike.ReceivedLoad) bool { return l.Watts > 25 })
			if r.Code != 0 || raised || !strings.Contains(r.Stderr, limit) || !strings.Contains(r.Stdout, "150 bpm") {
				t.Errorf("%+v; loads %v", r, b.Loads())
			}
		})
	}
}

func TestBikeWatchFallsBackToTheBuiltInBike(t *testing.T) {
	t.Parallel()
	r := programtest.New(t, programtest.NoCgo).Run("bike", "watch", "--for", "10ms", "--json")
	if r.Code != 0 || !strings.Contains(r.Stderr, "(sim)") || bikeLines(t, r.Stdout)[0]["cadence_rpm"] != 80 {
		t.Errorf("%+v", r)
	}
}

func TestBikeCommandsRefuse(t *testing.T) {
	t.Parallel()
	p, b := programtest.New(t, programtest.NoCgo), newQuickBike(t)
	b.SwitchOff()
	notes, bad := programtest.WriteFile(t, "notes", "keep"), programtest.WriteFile(t, "bad.yaml", "name: x\nprot: 1\n")
	p.Refuse(exitFailure, "say which bike it is", "bike", "watch", "--port", b.link)
	p.Refuse(exitUsage, "is not an address", "bike", "watch", "--sensor", "my strap")
	p.Refuse(exitFailure, "Bluetooth", "bike", "watch", "--bike", "ble")
	p.Refuse(exitUsage, "which port is the tunturi (placeholder) on", "bike", "watch", "--set", "bike.kind=tunturi")
	p.Refuse(exitUsage, "use auto, sim, ", "bike", "watch", "--bike", "ketler", "--port", b.link)
	p.Refuse(exitUsage, "--watts must", "bike", "watch", "--watts", "NaN")
	p.Refuse(exitUsage, "--cadence must", "bike", "emulate", "--as", "kettler", "--link", "x", "--cadence", "900")
	p.Refuse(exitFailure, bad+":2:1: unknown key", "bike", "watch", "--bike", bad, "--port", b.link)
	p.Refuse(exitFailure, "there is no port", "bike", "watch", "--bike", "tunturi", "--port", "absent")
	p.Refuse(exitFailure, "not a serial port", "bike", "watch", "--bike", "kettler", "--port", notes)
	p.Refuse(exitFailure, "no answer from the bike", "bike", "watch", "--bike", "kettler", "--port", b.link, "--for", "2s")
	p.Refuse(exitFailure, "is not a link", "bike", "emulate", "--as", "kettler", "--link", notes)
	if kept, _ := os.ReadFile(notes); string(kept) != "keep" {
		t.Errorf("the file now holds %q", kept)
	}
}
