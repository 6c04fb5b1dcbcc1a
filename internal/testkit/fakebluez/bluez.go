// Package fakebluez is a make-believe BlueZ with make-believe bikes and sensors,
// on a private dbus-daemon, for tests. It follows BlueZ's documented behaviour,
// and is no evidence about real hardware.
package fakebluez

import (
	"testing"

	"github.com/godbus/dbus/v5"
)

// BlueZ is one computer's Bluetooth. Any number may run at once. Call its methods from the test's goroutine.
type BlueZ struct {
	t       testing.TB
	bus     *bus
	devices []*Device
	adapter string
	powered bool
	service *service // nil while stopped
}

// Start runs a bus and a BlueZ until the test ends. The adapter is hci0, powered, with the devices in reach.
func Start(t testing.TB, devices ...*Device) *BlueZ {
	t.Helper()
	z := &BlueZ{t: t, bus: newBus(t), devices: devices, adapter: "hci0", powered: true}
	t.Cleanup(z.StopBus)
	z.StartService()
	return z
}

// Address is the value for DBUS_SYSTEM_BUS_ADDRESS. It lasts through restarts.
func (z *BlueZ) Address() string { return z.bus.address() }

// Env is the variable that points a program at this BlueZ, as NAME=value.
func (z *BlueZ) Env() string { return "DBUS_SYSTEM_BUS_ADDRESS=" + z.Address() }

// StartService starts whichever of the bus and bluetoothd is stopped.
func (z *BlueZ) StartService() {
	z.t.Helper()
	z.bus.start(z.t)
	if z.service != nil {
		return
	}
	var err error
	if z.service, err = serve(z.Address(), z.devices, z.adapter, z.powered); err != nil {
		z.t.Fatalf("the fake BlueZ did not start: %v", err)
	}
}

// StopService ends bluetoothd without a word, and every link with it.
func (z *BlueZ) StopService() {
	if z.service != nil {
		z.service.close()
		z.service = nil
	}
}

// StopBus kills the bus, and bluetoothd with it.
func (z *BlueZ) StopBus() {
	z.bus.stop()
	z.StopService()
}

// SetAdapter replaces the adapter with one of a name such as hci1, or with none for "".
func (z *BlueZ) SetAdapter(name string) {
	z.adapter = name
	z.change(func(s *service) { s.plug(name) })
}

// SetPowered switches the adapter off or on.
func (z *BlueZ) SetPowered(on bool) {
	z.powered = on
	z.change(func(s *service) { s.power(on) })
}

// Refuse fails every call of a method, such as "Connect", with a D-Bus error
// of the given name. An empty name ends that, as does a restart.
func (z *BlueZ) Refuse(method, errorName string) {
	z.change(func(s *service) { s.refusals[method] = errorName })
}

// Freeze leaves every call of a method unanswered until thaw is called.
func (z *BlueZ) Freeze(method string) (thaw func()) {
	thawed := make(chan struct{})
	z.change(func(s *service) { s.frozen[method] = thawed })
	return func() { close(thawed) }
}

// Calls counts the calls of a method since bluetoothd started.
func (z *BlueZ) Calls(method string) (n int) {
	z.change(func(s *service) { n = s.calls[method] })
	return n
}

// Scanning reports whether any program has a discovery running.
func (z *BlueZ) Scanning() (scanning bool) {
	z.change(func(s *service) { scanning = len(s.scanners) > 0 })
	return scanning
}

// MatchRules counts the signal subscriptions that the bus holds.
func (z *BlueZ) MatchRules() int {
	z.t.Helper()
	var stats map[string]dbus.Variant
	if err := z.service.conn.BusObject().Call("org.freedesktop.DBus.Debug.Stats.GetStats", 0).Store(&stats); err != nil {
		z.t.Fatalf("dbus-daemon gave no statistics: %v", err)
	}
	rules, _ := stats["MatchRules"].Value().(uint32)
	return int(rules)
}

func (z *BlueZ) change(do func(*service)) {
	if s := z.service; s != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		do(s)
	}
}
