package ble

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"

	"pedalvale/hw"
	"pedalvale/internal/testkit/fakebluez"
)

// The tests named TestLibrary... run the real Bluetooth library against a fake
// BlueZ. The library has one bus for a process, so they run one at a time.

const busVariable = "DBUS_SYSTEM_BUS_ADDRESS"

// TestMain keeps every test away from the computer's own bus.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "nobus")
	if err == nil {
		err = os.Setenv(busVariable, "unix:path="+filepath.Join(dir, "absent"))
	}
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	m.Run()
}

func startBlueZ(t *testing.T, devices ...*fakebluez.Device) (*fakebluez.BlueZ, *Radio) {
	z := fakebluez.Start(t, devices...)
	t.Setenv(busVariable, z.Address())
	t.Cleanup(func() {
		eventually(t, "the scan ends", func() bool { return !z.Scanning() })
		z.StopBus()
		leaveBus()
	})
	return z, NewRadio()
}

// leaveBus closes the library's connection.
func leaveBus() {
	if bus, err := dbus.SystemBus(); err == nil {
		bus.Close()
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func closing[S hw.Sensor](t *testing.T, s S) S {
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// rideTo asks for a load until the device is live and holds it.
func rideTo(t *testing.T, bike hw.Bike, d *fakebluez.Device, watts float64) {
	t.Helper()
	eventually(t, "the bike is live and holds its load", func() bool {
		bike.SetLoad(hw.Load{Watts: hw.Watts(watts)})
		return bike.Status().Live && d.Load().Watts == watts
	})
}

// scan is a Scan in the background.
type scan struct {
	mu    sync.Mutex
	found map[string]Peripheral
	stop  func() error
}

func startScan(t *testing.T, r *Radio) *scan {
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	s := &scan{found: map[string]Peripheral{}, stop: sync.OnceValue(func() error { cancel(); return <-ended })}
	go func() {
		ended <- r.Scan(ctx, shippedDialects(t), func(f Peripheral) {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.found[f.Address] = f
		})
	}()
	t.Cleanup(func() { _ = s.stop() })
	return s
}

// await returns the next sighting of a device.
func (s *scan) await(t *testing.T, address string) (f Peripheral) {
	t.Helper()
	eventually(t, address+" is found", func() (found bool) {
		s.mu.Lock()
		defer s.mu.Unlock()
		f, found = s.found[address]
		delete(s.found, address)
		return found
	})
	return f
}
