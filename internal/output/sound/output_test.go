//go:build cgo

package sound

import (
	"testing"

	"pedalvale/internal/output/sound/openal"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
)

func TestTheDeviceIsOpenOnlyWhileWantedAndIsTriedAgain(t *testing.T) {
	tries, pluggedIn := 0, false
	o := output{file: parse(t, ""), tell: func(error) {}, open: func() (*openal.Device, error) {
		if tries++; !pluggedIn {
			return nil, openal.ErrNoDevice
		}
		return openal.OpenLoopback(renderRate)
	}}
	scene := village().Snapshot(play.Standard)
	run := func(what string, volume, seconds float64, wantTries int, wantOpen bool) {
		t.Helper()
		for range int(seconds / tickSeconds) {
			w := wishes{snapshot: new(*scene)}
			w.Volume = volume
			o.update(w, tickSeconds)
		}
		if tries != wantTries || (o.stage != nil) != wantOpen {
			t.Fatalf("%s: %d tries, open: %v", what, tries, o.stage != nil)
		}
	}
	run("at volume 0", 0, 10, 0, false)
	run("with no device", 1, 7, 2, false)
	pluggedIn = true
	run("plugged in", 1, 5, 3, true)
	run("turned down", 0, 0.5, 3, false)
	run("turned up", 1, 0.5, 4, true)
	for range 4 * gametime.TicksPerSecond {
		o.update(wishes{noMusic, scene}, tickSeconds)
	}
	if len(o.stage.emitters) > 0 {
		t.Error("a stalled game still has its ambience")
	}
	o.close()
}
