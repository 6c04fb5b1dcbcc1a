//go:build linux

package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/godbus/dbus/v5"
	"github.com/godbus/dbus/v5/prop"
)

// peripheral is a Bluetooth LE device with one service, which BlueZ serves on an adapter of its own.
type peripheral struct {
	bus     *dbus.Conn
	adapter dbus.BusObject
	objects map[dbus.ObjectPath]map[string]map[string]dbus.Variant
	service string
	err     error
}

const (
	servicePath             = "/device/service"
	characteristicInterface = "org.bluez.GattCharacteristic1"
)

func newPeripheral(adapter, service string) (*peripheral, error) {
	bus, err := dbus.ConnectSystemBus()
	if err != nil {
		return nil, err
	}
	p := &peripheral{bus: bus, adapter: bus.Object("org.bluez", dbus.ObjectPath("/org/bluez/"+adapter)), service: service}
	p.objects = map[dbus.ObjectPath]map[string]map[string]dbus.Variant{}
	p.add(servicePath, "org.bluez.GattService1", map[string]any{"UUID": service, "Primary": true}, attribute{})
	return p, nil
}

// attribute has the methods of a characteristic or a descriptor.
type attribute struct {
	value   []byte
	written func([]byte)
}

type options = map[string]dbus.Variant

func (a attribute) ReadValue(asked options) ([]byte, *dbus.Error) { //nolint:unparam // D-Bus needs the error
	offset, _ := asked["offset"].Value().(uint16)
	return a.value[min(int(offset), len(a.value)):], nil
}

func (a attribute) WriteValue(value []byte, _ options) *dbus.Error { //nolint:unparam // D-Bus needs the error
	if a.written != nil {
		go a.written(value) // its answer must follow the write's
	}
	return nil
}

func (attribute) StartNotify() *dbus.Error { return nil }
func (attribute) StopNotify() *dbus.Error  { return nil }
func (attribute) Confirm() *dbus.Error     { return nil }

func (p *peripheral) add(path dbus.ObjectPath, kind string, properties map[string]any, methods attribute) {
	p.objects[path] = map[string]map[string]dbus.Variant{kind: {}}
	for name, value := range properties {
		p.objects[path][kind][name] = dbus.MakeVariant(value)
	}
	p.err = errors.Join(p.err, p.bus.Export(methods, path, kind))
}

func pathOf(characteristic string) dbus.ObjectPath {
	return dbus.ObjectPath(servicePath + "/c" + characteristic)
}

func (p *peripheral) addCharacteristic(uuid string, methods attribute, flags ...string) {
	p.add(pathOf(uuid), characteristicInterface, map[string]any{"UUID": uuid, "Service": dbus.ObjectPath(servicePath), "Flags": flags}, methods)
}

func (p *peripheral) addDescriptor(characteristic, uuid string, value ...byte) {
	properties := map[string]any{"UUID": uuid, "Characteristic": pathOf(characteristic), "Flags": []string{"read"}}
	p.add(pathOf(characteristic)+"/d", "org.bluez.GattDescriptor1", properties, attribute{value: value})
}

func (p *peripheral) notify(characteristic string, value []byte) {
	changed := options{"Value": dbus.MakeVariant(value)}
	_ = p.bus.Emit(pathOf(characteristic), "org.freedesktop.DBus.Properties.PropertiesChanged", characteristicInterface, changed, []string{})
}

// advertise offers the service to all.
func (p *peripheral) advertise(name string, appearance uint16) error {
	list := func() (map[dbus.ObjectPath]map[string]map[string]dbus.Variant, *dbus.Error) { return p.objects, nil }
	listed := p.bus.ExportMethodTable(map[string]any{"GetManagedObjects": list}, "/device", "org.freedesktop.DBus.ObjectManager")
	_, described := prop.Export(p.bus, "/advertisement", prop.Map{"org.bluez.LEAdvertisement1": {
		"Type": {Value: "peripheral"}, "Discoverable": {Value: true}, "LocalName": {Value: name},
		"Appearance": {Value: appearance}, "ServiceUUIDs": {Value: []string{p.service}},
	}})
	err := errors.Join(p.err, listed, described,
		p.adapter.SetProperty("org.bluez.Adapter1.Alias", dbus.MakeVariant(name)),
		p.adapter.SetProperty("org.bluez.Adapter1.Pairable", dbus.MakeVariant(true)),
		p.adapter.Call("org.bluez.GattManager1.RegisterApplication", 0, dbus.ObjectPath("/device"), options{}).Err,
		p.adapter.Call("org.bluez.LEAdvertisingManager1.RegisterAdvertisement", 0, dbus.ObjectPath("/advertisement"), options{}).Err)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// willing is a pairing agent for the devices of one adapter, and for no others, so that the game must bring its own.
type willing struct{ adapter dbus.ObjectPath }

func (w willing) RequestAuthorization(device dbus.ObjectPath) *dbus.Error {
	if !strings.HasPrefix(string(device), string(w.adapter)) {
		return dbus.NewError("org.bluez.Error.Rejected", nil)
	}
	return nil
}

func (w willing) RequestConfirmation(device dbus.ObjectPath, _ uint32) *dbus.Error {
	return w.RequestAuthorization(device)
}

// acceptPairing agrees to whoever asks, as a pad does while its light flashes.
func (p *peripheral) acceptPairing() error {
	const path dbus.ObjectPath = "/willing"
	manager := p.bus.Object("org.bluez", "/org/bluez")
	return errors.Join(p.bus.Export(willing{p.adapter.Path()}, path, "org.bluez.Agent1"),
		manager.Call("org.bluez.AgentManager1.RegisterAgent", 0, path, "NoInputNoOutput").Err,
		manager.Call("org.bluez.AgentManager1.RequestDefaultAgent", 0, path).Err)
}
