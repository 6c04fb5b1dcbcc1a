package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/creack/pty"

	"pedalvale/assets"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/testkit/fakebluez"
	"pedalvale/internal/testkit/programtest"
)

func writeUnder(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// plugIn puts an emulated bike among the program's serial ports, and returns its stable name.
func plugIn(t *testing.T, p *programtest.Program, kind, adapter string) (*serialbike.Emulator, string) {
	t.Helper()
	d, err := bikes.Dialects{ConfigDir: filepath.Join(p.Home, "config/pedalvale")}.Load(kind)
	link := filepath.Join(p.Home, "root/dev/serial/by-id", adapter)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(link), 0o700)
	}
	if err != nil {
		t.Fatal(err)
	}
	bike, err := serialbike.Emulate(d, link, serialbike.Quirks{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { bike.Close() })
	bike.SetCadence(80)
	return bike, link
}

const ftdi, prolific = "usb-FTDI_FT232R_USB_UART_A1-if00-port0", "usb-Prolific_USB-Serial_Controller-if00-port0"

func withBluetooth(t *testing.T, p *programtest.Program, devices ...*fakebluez.Device) *fakebluez.BlueZ {
	z := fakebluez.Start(t, devices...)
	p.Env = append(p.Env, z.Env())
	return z
}

func lastWatts(bike *serialbike.Emulator) float64 {
	if loads := bike.Loads(); len(loads) > 0 {
		return float64(loads[len(loads)-1].Watts)
	}
	return 0
}

func TestAutoFindsABikeAndWaitsForItNextTime(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike, link := plugIn(t, p, "daum", ftdi)
	if s := rideHeadless(t, p, "--autopilot", "--for=1s"); s.Bike != "sim" || len(bike.Loads()) > 0 {
		t.Errorf("a bot took a bike that no one chose: %+v", s)
	}
	first := startRide(t, p, "--headless", "--port", link)
	first.poll("a load", func() bool { return lastWatts(bike) > 25 })
	_ = first.cmd.Process.Signal(os.Interrupt)
	if s := first.finish(); s.Bike != "daum" || !strings.Contains(first.stderr.String(), "found a bike: Daum on "+link) {
		t.Errorf("%+v\n%s", s, &first.stderr)
	}

	for _, bot := range [][]string{{"--autopilot"}, {braked(t)}, {"--autopilot", "--config", programtest.WriteFile(t, "s.yaml", "bike: {kind: daum, port: "+link+"}")}} {
		before := len(bike.Loads())
		if s := rideHeadless(t, p, append(bot, "--for=1s")...); s.Bike != "sim" || len(bike.Loads()) > before {
			t.Errorf("with %v, a bot took a bike that its command does not name: %+v", bot, s)
		}
	}

	if err := bike.Unplug(); err != nil {
		t.Fatal(err)
	}
	other, _ := plugIn(t, p, "kettler", prolific)
	next := startRide(t, p, "--headless")
	next.await("a wait for the bike", inState("paused"))
	if err := bike.PlugIn(); err != nil { // as another device, behind the same name
		t.Fatal(err)
	}
	next.await("the ride", inState("standard"))
	next.poll("a load", func() bool { return lastWatts(bike) > 25 })
	_ = next.cmd.Process.Signal(os.Interrupt)
	if s := next.finish(); s.Bike != "daum" || lastWatts(bike) != 25 || len(other.Loads()) > 0 {
		t.Errorf("%+v, leaving %v W; the other bike got %v", s, lastWatts(bike), other.Loads())
	}
}

func TestAutoDoesNotGuessBetweenTwoBikesOrSearchWhenToldNotTo(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	kettler, first := plugIn(t, p, "kettler", ftdi)
	if r := p.Run("bike", "watch", "--for=10ms", "--set=bike.search=false"); r.Code != 0 || !strings.Contains(r.Stderr, "(sim)") {
		t.Errorf("with no search: %+v", r)
	}
	ergoline, link := plugIn(t, p, "ergoline", prolific)
	allowed := fmt.Sprintf("format: 1\nallowed_ports: [%s, %s]\n", first, link)
	memory := writeUnder(t, p.Home, "data/pedalvale/devices.yaml", allowed)
	if r := p.Run("bike", "watch", "--for=10ms"); r.Code != 0 || !strings.Contains(r.Stderr, "2 bikes are in reach") || len(kettler.Loads())+len(ergoline.Loads()) > 0 {
		t.Errorf("with two: %+v", r)
	}
	for _, named := range [][]string{{"--bike=ergoline"}, {"--port", link}} {
		if r := p.Run(append([]string{"bike", "watch", "--for=3s"}, named...)...); !strings.Contains(r.Stdout, "W (estimated)") || len(kettler.Loads()) > 0 {
			t.Errorf("with %v: %+v", named, r)
		}
	}
	if string(readFile(t, memory)) != allowed {
		t.Error("watching remembered a bike")
	}
}

func TestListShowsWhatIsInReachAndLoadsNothing(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	text, _ := assets.Dialects.ReadFile("dialects/tunturi.yaml")
	writeUnder(t, p.Home, "config/pedalvale/dialects/Lab.yaml", strings.NewReplacer("name: tunturi", "name: lab bike", "placeholder: true", "", "60 50 56", "60 4C").Replace(string(text)))
	lab, link := plugIn(t, p, "lab", ftdi)
	gps, _ := plugIn(t, p, "kettler", "usb-u-blox_GPS_receiver-if00")
	bike := fakebluez.NewDevice(fakebluez.PowerBike, "C0:00:00:00:00:01", "Hill\x1b[2J King")
	withBluetooth(t, p, bike, fakebluez.NewDevice(fakebluez.Strap, "C0:00:00:00:00:02", "Strap"), fakebluez.NewDevice(fakebluez.OtherDevice, "C0:00:00:00:00:03", "Phone"))

	list := fromJSON[inReach](t, p.Succeed("bike", "list", "--probe", "--json", "--for=2s"))
	slices.SortFunc(list.Bluetooth, func(a, b listedDevice) int { return strings.Compare(a.Address, b.Address) })
	if len(list.Ports) != 2 || list.Ports[0].Port != link || list.Ports[0].Bike != "lab" || !strings.HasPrefix(list.Ports[1].Problem, "not asked: ") ||
		len(list.Bluetooth) != 2 || list.Bluetooth[0].Kinds[0] != "bike" || list.Bluetooth[1].Kinds[0] != "pulse" || list.PadsProblem == "" {
		t.Errorf("%+v", list)
	}
	said := p.Succeed("bike", "list", "--probe", "--for=2s")
	for _, want := range []string{"--bike lab --port " + link, "--bike ble --port C0:00:00:00:00:01", "--sensor C0:00:00:00:00:02"} {
		if !strings.Contains(said, want) || strings.Contains(said, "\x1b") {
			t.Errorf("no %q in\n%s", want, said)
		}
	}
	if len(lab.Loads())+len(gps.Loads())+len(bike.Writes()) > 0 {
		t.Error("listing sent a load")
	}
}

func TestADamagedMemoryOrAnUnconfirmedDialectIsExplained(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	memory := writeUnder(t, p.Home, "data/pedalvale/devices.yaml", "format: 1\nbike: [what]\n")
	if r := p.Run("ride", "--headless", "--for=1s", smallValley); r.Code != 0 || !strings.Contains(r.Stderr, memory+":2:7: ") {
		t.Errorf("%+v", r)
	}
	writeUnder(t, p.Home, "data/pedalvale/devices.yaml", "format: 1\nbike: {kind: gone, port: /nowhere}\n")
	p.Refuse(exitFailure, "the remembered bike cannot be used", "ride", "--headless", "--for=1s")

	b := newQuickBike(t)
	text, _ := os.ReadFile(b.file)
	unconfirmed := programtest.WriteFile(t, "learned.yaml", strings.Replace(string(text), "placeholder: true", "unconfirmed: true", 1))
	if p.Refuse(exitFailure, "bike check", "ride", "--headless", "--for=1s", "--bike", unconfirmed, "--port", b.link); len(b.Loads()) > 0 {
		t.Errorf("loads: %v", b.Loads())
	}
}

func TestCtrlCDuringASearchEndsItPlainly(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	link := writeUnder(t, p.Home, "root/dev/serial/by-id/"+ftdi, "")
	writeUnder(t, p.Home, "data/pedalvale/devices.yaml", "format: 1\nallowed_ports: ["+link+"]\n")
	for command, code := range map[string]int{
		"ride --headless": exitFailure, "ride --headless --bike=kettler": exitFailure, "bike watch --port=" + link: 0, "bike list --probe": 0,
	} {
		near, far, err := pty.Open()
		if err != nil {
			t.Fatal(err)
		}
		var said strings.Builder
		cmd := p.Command(strings.Fields(command)...)
		cmd.Stdout, cmd.Stderr = &said, &said
		if err := errors.Join(os.Remove(link), os.Symlink(far.Name(), link), cmd.Start()); err != nil {
			t.Fatal(err)
		}
		go func() {
			_, _ = near.Read(make([]byte, 1)) // the first question
			_ = cmd.Process.Signal(os.Interrupt)
		}()
		_ = cmd.Wait()
		if cmd.ProcessState.ExitCode() != code || strings.Contains(said.String(), "canceled") || code != 0 && !strings.Contains(said.String(), bikes.ErrSearchStopped.Error()) {
			t.Errorf("%s: %v\n%s", command, cmd.ProcessState, &said)
		}
		far.Close()
		near.Close()
	}
}
