package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pedalvale/assets"
	"pedalvale/hw/dialect"
	"pedalvale/internal/testkit/fakebluez"
	"pedalvale/internal/testkit/programtest"
)

// newTunturi speaks iConsole+ with a Tunturi's address, and shows its rider at once.
func newTunturi(address, name string) *fakebluez.Device {
	d := must(dialect.Parse("iconsole", must(assets.Dialects.ReadFile("dialects/iconsole.yaml"))))
	d.Lag = dialect.Lag{}
	return fakebluez.NewDevice(fakebluez.OtherDevice, address, name).Speaking(d, 0x0103)
}

func TestATunturiIsFoundConfirmedRiddenLoadedAndReleased(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newTunturi(bikeAddress, "TUN E60")
	withBluetooth(t, p, bike)
	if list := p.Succeed("bike", "list", "--for=1s"); !strings.Contains(list, "bike (iConsole+, by its name)") {
		t.Error(list)
	}
	for _, kind := range []string{"ble", "iconsole"} {
		p.Refuse(exitFailure, "add --port "+bikeAddress, "bike", "watch", "--bike", kind, "--for=10ms")
	}
	if len(bike.Writes()) > 0 {
		t.Fatalf("a device that no one has confirmed was sent % X", bike.Writes())
	}

	r := startRide(t, p, "--headless", braked(t), "--bike=ble", "--port=TUN E60", "--set=load.base_w=100")
	loaded := r.await("a load", func(s second) bool { return s.Level == 2 && bike.Load().Level == 2 })
	_ = r.cmd.Process.Signal(os.Interrupt)
	if s := r.finish(); s.Bike != "ble TUN E60" || *loaded.Cadence != 80 || loaded.PowerEstimated || bike.Connected() {
		t.Errorf("%+v\n%+v", s, loaded)
	}
	const begins = "F0 A0 01 01 92 F0 A0 03 01 94 F0 A2 03 01 96 F0 A6 03 01 02 9C F0 A1 03 01 95 F0 A3 03 01 01 98 F0 A5 03 01 02 9B F0 A6 03 01 02 9C"
	const ends = "F0 A6 03 01 02 9C F0 A2 03 01 96 F0 A5 03 01 04 9D"
	if sent := fmt.Sprintf("% X", bytes.Join(bike.Writes(), nil)); !strings.HasPrefix(sent, begins) || !strings.HasSuffix(sent, ends) {
		t.Errorf("it was sent %s", sent)
	}
}

func TestABikeOfOnesOwnDialectIsReleasedAfterASuddenDeath(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newTunturi(bikeAddress, "Attic Racer")
	withBluetooth(t, p, bike)
	p.Refuse(exitFailure, "add its own to a copy", "bike", "watch", "--bike=iconsole", "--port", bikeAddress, "--for=2s")
	p.Refuse(exitFailure, "is for a serial port", "bike", "watch", "--bike=kettler", "--port", bikeAddress)
	own := strings.NewReplacer("TOORX", "Attic", "start: 2s", "start: 0s").Replace(string(must(assets.Dialects.ReadFile("dialects/iconsole.yaml"))))
	r := startRide(t, p, "--headless", braked(t), "--bike", programtest.WriteFile(t, "attic.yaml", own), "--port=attic racer", "--set=load.base_w=100")
	r.poll("a load", func() bool { return bike.Load().Level >= 2 })
	_ = r.cmd.Process.Signal(syscall.SIGKILL)
	awaitBike(t, "the minimum", func() bool { return bike.Load().Level == 1 && !bike.Connected() })
}

func bikeReportOf(t *testing.T, p *programtest.Program, flags ...string) string {
	t.Helper()
	p.Succeed(append([]string{"bike", "report"}, flags...)...)
	return string(readFile(t, filepath.Join(p.Home, "bike-report.txt")))
}

func expectText(t *testing.T, text string, holds, lacks []string) {
	t.Helper()
	for _, want := range holds {
		if !strings.Contains(text, want) {
			t.Errorf("there is no %q in\n%s", want, text)
		}
	}
	for _, secret := range lacks {
		if strings.Contains(strings.ToLower(text), strings.ToLower(secret)) {
			t.Errorf("%q is in\n%s", secret, text)
		}
	}
}

func TestAReportHoldsWhatABikeSaidAndNothingPersonal(t *testing.T) {
	t.Parallel()
	const address = "C4:7A:12:0B:9E:31"
	p := programtest.New(t, programtest.NoCgo)
	bike := newTunturi(address, "TUN E60 0B9E31 Ada's").With(fakebluez.Quirks{
		Also:       []fakebluez.Kind{fakebluez.Strap},
		MakersData: []byte{0x07, 0x31, 0x9E, 0x0B, 0x12, 0x7A, 0xC4},
		About:      map[string]string{"2a24": "E60", "2a25": "SN-778899"},
	})
	bike.SetPulse(187)
	withBluetooth(t, p, bike)
	p.Refuse(exitUsage, "name it with --port", "bike", "report")
	expectText(t, bikeReportOf(t, p, "--port", address, "--for=5s"),
		[]string{
			"Name: TUN E60 ###### OWNER's", "Dialect: iConsole+", "maker's data  59 00 07 xx xx xx xx xx xx", `2a24  read  "E60"`, "2a25  read\n",
			"> f0 a0 01 01 92", "< f0 b0 03 01 a4", "< f0 b2", "in parts of [20 1]", "ready, and takes 32 levels; gives cadence, power, speed",
		},
		// 187 is 02 58 in the console's status, and bb on the strap.
		[]string{address, "0B9E31", "Ada", "778899", p.Home, " 02 58 ", "06 bb"})
	if bike.Load().Level != 1 || bike.Connected() {
		t.Errorf("the bike was left at %+v", bike.Load())
	}
}

func TestAReportListensToAnUnknownDeviceAndSendsItNothing(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newTunturi(bikeAddress, "Mystery")
	withBluetooth(t, p, bike)
	expectText(t, p.Succeed("bike", "list", "--for=1s"), nil, []string{"Mystery"})
	expectText(t, p.Succeed("bike", "list", "--for=1s", "--all"), []string{"bike report --port " + bikeAddress}, nil)
	expectText(t, bikeReportOf(t, p, "--port", bikeAddress, "--for=3s"),
		[]string{"Name: Mystery", "49535343-8841-43f4-a8d4-ecbe34729bb3  write"}, []string{bikeAddress})
	if len(bike.Writes()) > 0 {
		t.Errorf("it was sent % X", bike.Writes())
	}
}

func TestAReportOfASerialBikeHasNoPulseOrPath(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike := newKettler(t, p)
	bike.SetPulse(187)
	expectText(t, bikeReportOf(t, p, "--bike=kettler", "--port", bike.link, "--for=3s"),
		[]string{"> 49 44 0d 0a", "< 30 30 30 09 30 38 30 09", "takes 25 to 400 W"}, []string{bike.link, "31 38 37"})
}
