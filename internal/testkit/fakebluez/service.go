package fakebluez

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	adapterInterface        = "org.bluez.Adapter1"
	deviceInterface         = "org.bluez.Device1"
	serviceInterface        = "org.bluez.GattService1"
	characteristicInterface = "org.bluez.GattCharacteristic1"
	propertiesInterface     = "org.freedesktop.DBus.Properties"
	managerInterface        = "org.freedesktop.DBus.ObjectManager"

	advertiseEvery = 50 * time.Millisecond
	measureEvery   = 100 * time.Millisecond
)

// service is one run of bluetoothd.
type service struct {
	conn    *dbus.Conn
	devices []*Device

	mu       sync.Mutex
	objects  map[dbus.ObjectPath]*object
	adapter  dbus.ObjectPath // "" while unplugged
	powered  bool
	scanners map[string]bool
	calls    map[string]int
	refusals map[string]string
	frozen   map[string]chan struct{}
}

// object has one interface of BlueZ's.
type object struct {
	iface      string
	properties map[string]dbus.Variant
	// A device has device, and link while it is connected. A characteristic has the last three.
	device    *Device
	link      *Link
	uuid      string
	listeners map[string]bool
}

type properties = map[string]any

func serve(address string, devices []*Device, adapter string, powered bool) (*service, error) {
	conn, err := dbus.Connect(address)
	if err != nil {
		return nil, err
	}
	s := &service{
		conn: conn, devices: devices, powered: powered, objects: map[dbus.ObjectPath]*object{}, scanners: map[string]bool{},
		calls: map[string]int{}, refusals: map[string]string{}, frozen: map[string]chan struct{}{},
	}
	s.plug(adapter)
	signals := make(chan *dbus.Signal, 16)
	conn.Signal(signals)
	err = errors.Join(s.export(), conn.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged")))
	if err == nil {
		_, err = conn.RequestName("org.bluez", 0)
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	go s.run(signals)
	return s, nil
}

func (s *service) run(signals <-chan *dbus.Signal) {
	for ticks := time.Tick(advertiseEvery); ; {
		var signal *dbus.Signal
		select {
		case signal = <-signals:
		case <-ticks:
		case <-s.conn.Context().Done():
			return
		}
		s.mu.Lock()
		var name, was, is string
		if signal != nil && dbus.Store(signal.Body, &name, &was, &is) == nil && is == "" {
			s.forget(name)
		}
		s.reapLinks()
		s.advertise()
		s.mu.Unlock()
	}
}

// forget ends the discovery and subscriptions of a program that has left the bus. Its links stay up.
func (s *service) forget(client string) {
	if s.scanners[client] {
		_, _ = s.stopDiscovery(request{client: client})
	}
	for _, o := range s.objects {
		if o.listeners[client] {
			_, _ = s.stopNotify(request{client: client, object: o})
		}
	}
}

func (s *service) close() {
	s.conn.Close()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.plug("")
}

func (s *service) add(path dbus.ObjectPath, o *object, initial properties) {
	o.properties, s.objects[path] = variants(initial), o
	s.emit("/", managerInterface+".InterfacesAdded", path, map[string]map[string]dbus.Variant{o.iface: o.properties})
}

// removeUnder removes every object whose path begins with prefix.
func (s *service) removeUnder(prefix dbus.ObjectPath) {
	for _, path := range slices.Backward(slices.Sorted(maps.Keys(s.objects))) {
		if strings.HasPrefix(string(path), string(prefix)) {
			s.emit("/", managerInterface+".InterfacesRemoved", path, []string{s.objects[path].iface})
			delete(s.objects, path)
		}
	}
}

func (s *service) set(path dbus.ObjectPath, changes properties) {
	o := s.objects[path]
	maps.Copy(o.properties, variants(changes))
	s.emit(path, propertiesInterface+".PropertiesChanged", o.iface, variants(changes), []string{})
}

// emit drops its error, since a test may have stopped the bus.
func (s *service) emit(path dbus.ObjectPath, name string, body ...any) {
	_ = s.conn.Emit(path, name, body...)
}

func variants(p properties) map[string]dbus.Variant {
	wrapped := map[string]dbus.Variant{}
	for name, value := range p {
		wrapped[name] = dbus.MakeVariant(value)
	}
	return wrapped
}
