//go:build cgo

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pedalvale/internal/testkit/fakebluez"
	"pedalvale/internal/testkit/programtest"
)

func presses(buttons string) (lines []string) {
	for button := range strings.FieldsSeq(buttons) {
		lines = append(lines, "press "+button, "wait 150ms")
	}
	return lines
}

func holds(path, text string) func() bool {
	return func() bool {
		data, _ := os.ReadFile(path)
		return strings.Contains(string(data), text)
	}
}

func TestABikeAStrapAndAButtonAreChosenFromThePadAndRemembered(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.VirtualPad)
	pad, data := virtualPad(t, p), filepath.Join(p.Home, "data/pedalvale")
	bike, link := plugIn(t, p, "kettler", ftdi)
	other, _ := plugIn(t, p, "kettler", prolific)
	z := withBluetooth(t, p, fakebluez.NewDevice(fakebluez.Strap, sensorAddress, "Strap"))
	small := []string{"--size=480x270", "--quality=low"}
	r := startRide(t, p, small...)
	r.poll("the first search", func() bool { return z.Calls("StopDiscovery") > 0 && exists(r.log) })

	// A press that comes before the question can be read is ignored, and one that comes after its answer would begin a ride.
	var pressedAt time.Time
	r.poll("the first port accepted", func() bool {
		isAccepted := holds(filepath.Join(data, "devices.yaml"), link)()
		if !isAccepted && time.Since(pressedAt) > 25*time.Second {
			pad("wait 3s", "press a")
			pressedAt = time.Now()
		}
		return isAccepted
	})
	r.poll("a remembered bike", holds(filepath.Join(data, "devices.yaml"), "kind: kettler"))
	pad(presses("dpdown dpdown dpdown dpdown dpdown dpdown a  dpdown a a")...) // Bike and pad; Straps and sensors; the strap
	r.poll("a paired strap", holds(filepath.Join(data, "devices.yaml"), sensorAddress))
	r.poll("the bike's readings", func() bool { return len(bike.Loads()) > 1 })
	pad(presses("b dpdown dpdown a  dpdown a guide")...) // past Watts to Buttons; past One hand to Ease off
	r.poll("a new button", holds(filepath.Join(data, "buttons.yaml"), "pad:guide"))
	if lastWatts(bike) != 25 {
		t.Errorf("%v W in the menus", lastWatts(bike))
	}
	_ = r.cmd.Process.Signal(os.Interrupt)
	r.finish()

	next := startRide(t, p, small...)
	next.poll("the menu", func() bool { return exists(next.log) })
	pad("press dpdown", "press a", "axis lefttrigger 1") // ride freely
	next.await("the strap's pulse, and a load", func(s second) bool { return s.Pulse != nil && lastWatts(bike) > 25 })
	pad("press x")
	next.await("the old button do nothing", func(s second) bool { return s.Target == 65 })
	pad("press guide")
	next.await("the new one ease off", func(s second) bool { return s.Target == 25 && s.State == "standard" })
	_ = next.cmd.Process.Signal(os.Interrupt)
	if s := next.finish(); s.Bike != "kettler" || len(other.Loads()) > 0 {
		t.Errorf("%+v; the other bike got %v", s, other.Loads())
	}
}

func TestAPlainJoystickPlays(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.VirtualPad)
	pad := virtualPad(t, p)
	if list := fromJSON[inReach](t, p.Succeed("bike", "list", "--json")); len(list.Pads) != 1 || list.Pads[0].Kind != "pad" || list.Pads[0].Name == "" {
		t.Errorf("%+v", list)
	}
	r := startRide(t, p, "--bike=sim", "--size=480x270", "--quality=low")
	pad("unplug", "plug plain", "press button1", "axis axis2 -1")
	start := r.await("some speed", func(s second) bool { return s.Speed > 10 && s.Target > 25 })
	pad("axis axis1 1", "press button3")
	r.await("a turn, eased off", func(s second) bool { return s.Heading != start.Heading && s.Target == 25 })
}
