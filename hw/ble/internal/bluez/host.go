// Package bluez makes tinygo.org/x/bluetooth safe to leave running: every call
// has a deadline, a panic becomes an error, and nothing is kept from one
// connection to the next, so a restart of BlueZ or of the bus heals.
package bluez

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	service                 = "org.bluez"
	adapterInterface        = "org.bluez.Adapter1"
	deviceInterface         = "org.bluez.Device1"
	characteristicInterface = "org.bluez.GattCharacteristic1"
	propertiesInterface     = "org.freedesktop.DBus.Properties"

	// answerWithin bounds a call that BlueZ answers without using the radio.
	answerWithin = 3 * time.Second
)

// Host is this computer's Bluetooth.
type Host struct {
	// surveying admits one survey at a time, so that a frozen BlueZ holds one goroutine and no more.
	surveying chan struct{}
	discovery discovery
}

// NewHost does not touch the bus.
func NewHost() *Host { return &Host{surveying: make(chan struct{}, 1)} }

// Check returns nil, or one line on what is wrong and what mends it.
func (h *Host) Check(ctx context.Context) error {
	_, err := h.adapterFor(ctx, "")
	return err
}

// objects is BlueZ's tree: the properties of each interface of each path.
type objects map[dbus.ObjectPath]map[string]map[string]dbus.Variant

// adapter is a powered adapter as it was at one moment.
type adapter struct {
	bus     *dbus.Conn
	path    dbus.ObjectPath
	objects objects
}

// adapterFor picks the adapter that is connected to address, or else the first that is powered.
func (h *Host) adapterFor(ctx context.Context, address string) (adapter, error) {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	select {
	case h.surveying <- struct{}{}:
	case <-ctx.Done():
		return adapter{}, explain(ctx.Err())
	}
	a, err := guard(ctx, func() (adapter, error) {
		defer func() { <-h.surveying }()
		return survey(address)
	})
	return a, explain(err)
}

func survey(address string) (adapter, error) {
	// This is the connection that the library uses. It is made anew once it has broken.
	bus, err := dbus.SystemBus()
	if err != nil {
		return adapter{}, explainNoBus(err)
	}
	tree, err := objectsOn(bus)
	if err != nil {
		return adapter{}, err
	}
	chosen, lack := adapter{}, errNoAdapter
	for _, p := range slices.Sorted(maps.Keys(tree)) {
		properties, isAdapter := tree[p][adapterInterface]
		switch a := (adapter{bus, p, tree}); {
		case !isAdapter:
		case properties["Powered"].Value() != true:
			lack = errPoweredOff
		case a.connectedTo(address):
			return a, nil
		case chosen.bus == nil:
			chosen = a
			lack = nil
		}
	}
	if chosen.bus != nil {
		return chosen, nil
	}
	return adapter{}, lack
}

func objectsOn(bus *dbus.Conn) (tree objects, err error) {
	err = bus.Object(service, "/").Call("org.freedesktop.DBus.ObjectManager.GetManagedObjects", 0).Store(&tree)
	return tree, err
}

func (a adapter) devicePath(address string) dbus.ObjectPath {
	return a.path + dbus.ObjectPath("/dev_"+strings.ReplaceAll(address, ":", "_"))
}

func (a adapter) deviceProperty(address, name string) any {
	return a.objects[a.devicePath(address)][deviceInterface][name].Value()
}

func (a adapter) connectedTo(address string) bool {
	return a.deviceProperty(address, "Connected") == true
}

// call is for the methods that the library lacks or cannot cancel.
func (a adapter) call(ctx context.Context, object dbus.ObjectPath, method string, args ...any) ([]any, error) {
	return guard(ctx, func() ([]any, error) {
		reply := a.bus.Object(service, object).CallWithContext(ctx, method, dbus.FlagNoAutoStart, args...)
		return reply.Body, reply.Err
	})
}

// isSet reads a boolean property, and takes any failure for false.
func (a adapter) isSet(ctx context.Context, object dbus.ObjectPath, iface, property string) bool {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	var set bool
	body, err := a.call(ctx, object, propertiesInterface+".Get", iface, property)
	return err == nil && dbus.Store(body, &set) == nil && set
}

// guard waits for work until ctx ends, and then leaves it to finish by itself.
// The library panics on a missing property and when the bus closes under it.
func guard[T any](ctx context.Context, work func() (T, error)) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	done := make(chan outcome, 1)
	go func() {
		var o outcome
		defer func() {
			if p := recover(); p != nil {
				o.err = fmt.Errorf("%w: %v", errInterrupted, p)
			}
			done <- o
		}()
		o.value, o.err = work()
	}()
	select {
	case o := <-done:
		return o.value, o.err
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}

// attempt is guard for work with no result.
func attempt(ctx context.Context, work func() error) error {
	_, err := guard(ctx, func() (struct{}, error) { return struct{}{}, work() })
	return err
}
