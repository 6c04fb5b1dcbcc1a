package ble

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"pedalvale/internal/testkit/fakebluez"
)

const accessDenied = "org.freedesktop.DBus.Error.AccessDenied"

func TestLibraryScanFindsOnlyFitnessDevices(t *testing.T) {
	cases := []struct {
		kind fakebluez.Kind
		name string
		want Peripheral
	}{
		{fakebluez.OtherDevice, "Headphones", Peripheral{}},
		{fakebluez.PowerBike, "E80\x1b[2J\nbike", Peripheral{Name: "E80 [2J bike", Bike: true}},
		{fakebluez.Strap, "", Peripheral{Pulse: true}},
		{fakebluez.PowerMeter, "Pedals", Peripheral{Name: "Pedals", Power: true}},
		{fakebluez.CadenceSensor, "Crank", Peripheral{Name: "Crank", Cadence: true}},
		{fakebluez.Treadmill, "Run", Peripheral{Name: "Run", Doubt: "it is a treadmill, not a bike"}},
		{fakebluez.OtherDevice, "TUN E60", Peripheral{Name: "TUN E60", Bike: true, Dialect: "iConsole+"}},
		{fakebluez.PowerBike, "iConsole+0051", Peripheral{Name: "iConsole+0051", Bike: true}},
		{fakebluez.Treadmill, "TOORX TRX", Peripheral{Name: "TOORX TRX", Doubt: "it is a treadmill, not a bike"}},
		{fakebluez.Strap, "Tacx HRB", Peripheral{Name: "Tacx HRB", Pulse: true, Dialect: "Tacx FE-C"}},
	}
	var devices []*fakebluez.Device
	for i, c := range cases {
		devices = append(devices, fakebluez.NewDevice(c.kind, fmt.Sprintf("C0:00:00:00:00:%02X", i), c.name))
	}
	_, radio := startBlueZ(t, devices...)
	s := startScan(t, radio)
	for i, c := range cases[1:] {
		got := s.await(t, devices[i+1].Address())
		c.want.Address, c.want.RSSI = devices[i+1].Address(), got.RSSI
		if got != c.want || got.RSSI >= 0 {
			t.Errorf("found %+v, want %+v", got, c.want)
		}
	}
	if err := s.stop(); err != nil {
		t.Error(err)
	}
	if f, found := s.found[devices[0].Address()]; found {
		t.Errorf("found %+v", f)
	}
}

func TestLibraryScansShareOneDiscoveryAndListAConnectedBike(t *testing.T) {
	d, strap := newBike(fakebluez.PowerBike), fakebluez.NewDevice(fakebluez.Strap, otherAddress, "Strap")
	z, radio := startBlueZ(t, d, strap)
	first := startScan(t, radio)
	rideTo(t, closing(t, radio.Bike(bikeAddress, Options{})), d, 25)
	second := startScan(t, radio)
	second.await(t, bikeAddress)
	if err := first.stop(); err != nil {
		t.Error(err)
	}
	second.await(t, otherAddress)
	second.await(t, otherAddress)
	if err := second.stop(); err != nil {
		t.Error(err)
	}
	eventually(t, "the scan ends", func() bool { return !z.Scanning() })
}

func TestLibraryScanStopsInAnEmptyRoom(t *testing.T) {
	z, radio := startBlueZ(t)
	for range 10 {
		s := startScan(t, radio)
		eventually(t, "the scan begins", z.Scanning)
		if err := s.stop(); err != nil || len(s.found) > 0 {
			t.Fatalf("found %v, error %v", s.found, err)
		}
		eventually(t, "the scan ends", func() bool { return !z.Scanning() })
	}
}

// outages are the ways in which the computer's Bluetooth goes away, and the command that each calls for.
var outages = []struct {
	name, advice string
	begin, end   func(*fakebluez.BlueZ)
}{
	{"no bus", "systemctl start dbus", (*fakebluez.BlueZ).StopBus, (*fakebluez.BlueZ).StartService},
	{"no BlueZ", "enable --now bluetooth", (*fakebluez.BlueZ).StopService, (*fakebluez.BlueZ).StartService},
	{"adapter returns as hci1", "plug one in", func(z *fakebluez.BlueZ) { z.SetAdapter("") }, func(z *fakebluez.BlueZ) { z.SetAdapter("hci1") }},
	{"powered off", "bluetoothctl power on", func(z *fakebluez.BlueZ) { z.SetPowered(false) }, func(z *fakebluez.BlueZ) { z.SetPowered(true) }},
}

func TestLibraryCheckAndScanSayWhatMendsBluetooth(t *testing.T) {
	z, radio := startBlueZ(t)
	expect := func(advice string) {
		t.Helper()
		eventually(t, "Check advises "+advice, func() bool { return strings.Contains(fmt.Sprint(radio.Check(t.Context())), advice) })
		if err := radio.Scan(t.Context(), nil, func(Peripheral) {}); !strings.Contains(fmt.Sprint(err), advice) {
			t.Errorf("Scan gave %v, want %s", err, advice)
		}
	}
	for _, o := range outages {
		o.begin(z)
		expect(o.advice)
		o.end(z)
		eventually(t, "Check passes", func() bool { return radio.Check(t.Context()) == nil })
	}
	z.Refuse("GetManagedObjects", accessDenied)
	expect("usermod -aG bluetooth")
}

func TestLibraryScanFailsWhenDiscoveryIsRefused(t *testing.T) {
	for refusal, advice := range map[string]string{accessDenied: "usermod", "org.bluez.Error.InProgress": "will not scan"} {
		t.Run(advice, func(t *testing.T) {
			z, radio := startBlueZ(t)
			z.Refuse("StartDiscovery", refusal)
			if err := radio.Scan(t.Context(), nil, func(Peripheral) {}); !strings.Contains(fmt.Sprint(err), advice) {
				t.Errorf("Scan gave %v", err)
			}
		})
	}
}

func TestLibraryScanOutlastsEveryOutage(t *testing.T) {
	z, radio := startBlueZ(t, newBike(fakebluez.PowerBike))
	s := startScan(t, radio)
	for _, o := range outages {
		s.await(t, bikeAddress)
		o.begin(z)
		o.end(z)
		eventually(t, "the scan resumes after "+o.name, z.Scanning)
	}
	if err := s.stop(); err != nil {
		t.Error(err)
	}
}

func TestLibraryAsksAFrozenBlueZOnlyOnce(t *testing.T) {
	z, radio := startBlueZ(t)
	thaw := z.Freeze("GetManagedObjects")
	if err := radio.Check(t.Context()); !strings.Contains(fmt.Sprint(err), "systemctl restart bluetooth") {
		t.Errorf("Check gave %v", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for range 20 {
		if err := radio.Check(ended); !errors.Is(err, context.Canceled) {
			t.Fatalf("Check gave %v", err)
		}
	}
	if calls := z.Calls("GetManagedObjects"); calls != 1 {
		t.Errorf("%d calls are waiting", calls)
	}
	thaw()
	eventually(t, "Check passes", func() bool { return radio.Check(t.Context()) == nil })
}

func TestLibraryTellsOfABlueZThatFreezesDuringTheSearch(t *testing.T) {
	d := newBike(fakebluez.PowerBike)
	d.SwitchOff()
	z, radio := startBlueZ(t, d)
	bike := closing(t, radio.Bike(bikeAddress, Options{}))
	eventually(t, "the scan begins", z.Scanning)
	thaws := []func(){z.Freeze("StopDiscovery"), z.Freeze("Get"), z.Freeze("GetManagedObjects")}
	eventually(t, "the rider is advised", func() bool { return strings.Contains(bike.Status().Problem, "systemctl restart bluetooth") })
	for _, thaw := range thaws {
		thaw()
	}
	d.SwitchOn()
	rideTo(t, bike, d, 35)
}
