package bluez

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/godbus/dbus/v5"

	"pedalvale/hw/dialect"
)

const (
	lossCheckEvery    = 250 * time.Millisecond
	unsubscribeWithin = 250 * time.Millisecond
	longestValue      = 512
)

var (
	errLost   = errors.New("the link is lost")
	errAbsent = errors.New("the device has no such characteristic")
)

// Link is one connection to a device. Characteristics go by their UUIDs, as [dialect.ShortUUID] gives them.
// One goroutine at a time may use it.
type Link struct {
	adapter         adapter
	address         string
	path            dbus.ObjectPath
	characteristics map[string]Characteristic

	up            context.Context
	lose          context.CancelFunc
	closed        chan struct{}
	subscriptions sync.WaitGroup
}

func newLink(a adapter, address string) *Link {
	l := &Link{adapter: a, address: address, path: a.devicePath(address), closed: make(chan struct{})}
	l.up, l.lose = context.WithCancel(context.Background())
	return l
}

// Name is as the device gave it, and may be empty.
func (l *Link) Name() string {
	name, _ := l.adapter.deviceProperty(l.address, "Name").(string)
	return name
}

// Advertisement is what a device broadcast before it was connected.
type Advertisement struct {
	// Services has each one's data, if it has any.
	Services map[string][]byte
	// Makers has each maker's number and data, as they are sent.
	Makers [][]byte
}

// Advertised returns what BlueZ remembers of the device's broadcasts.
func (l *Link) Advertised() Advertisement {
	a := Advertisement{Services: map[string][]byte{}}
	uuids, _ := l.adapter.deviceProperty(l.address, "UUIDs").([]string)
	for _, uuid := range uuids {
		a.Services[dialect.ShortUUID(uuid)] = nil
	}
	services, _ := l.adapter.deviceProperty(l.address, "ServiceData").(map[string]dbus.Variant)
	for uuid, data := range services {
		a.Services[dialect.ShortUUID(uuid)], _ = data.Value().([]byte)
	}
	makers, _ := l.adapter.deviceProperty(l.address, "ManufacturerData").(map[uint16]dbus.Variant)
	for _, maker := range slices.Sorted(maps.Keys(makers)) {
		data, _ := makers[maker].Value().([]byte)
		a.Makers = append(a.Makers, append([]byte{byte(maker), byte(maker >> 8)}, data...))
	}
	return a
}

// Characteristics returns all that the device offers, in order of service.
func (l *Link) Characteristics() []Characteristic {
	return slices.SortedFunc(maps.Values(l.characteristics), func(a, b Characteristic) int {
		return cmp.Or(cmp.Compare(a.Service, b.Service), cmp.Compare(a.UUID, b.UUID))
	})
}

// Has reports whether the device offers a characteristic.
func (l *Link) Has(uuid string) bool {
	_, has := l.characteristics[uuid]
	return has
}

// Lost is closed once the connection has ended.
func (l *Link) Lost() <-chan struct{} { return l.up.Done() }

// watchForLoss polls, since the library tells of no loss.
func (l *Link) watchForLoss() {
	defer l.lose()
	for l.adapter.isSet(l.up, l.path, deviceInterface, "Connected") {
		select {
		case <-time.After(lossCheckEvery):
		case <-l.up.Done():
			return
		}
	}
}

func (l *Link) whileUp(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	detach := context.AfterFunc(l.up, cancel)
	return ctx, func() { detach(); cancel() }
}

// Read returns a characteristic's value.
func (l *Link) Read(ctx context.Context, uuid string) ([]byte, error) {
	c, has := l.characteristics[uuid]
	if !has {
		return nil, errAbsent
	}
	return guard(ctx, func() ([]byte, error) {
		value := make([]byte, longestValue)
		n, err := c.handle.Read(value)
		return value[:n], err
	})
}

// Write returns once the device has acknowledged the value, or if it acknowledges none, once BlueZ has it.
func (l *Link) Write(ctx context.Context, uuid string, value []byte) error {
	c, has := l.characteristics[uuid]
	if !has {
		return errAbsent
	}
	write := c.handle.Write
	if c.takesOnlyCommands() {
		write = c.handle.WriteWithoutResponse
	}
	return attempt(ctx, func() error {
		_, err := write(value)
		return err
	})
}

// Close disconnects, which BlueZ takes two seconds over. If ctx ends first, BlueZ carries on alone.
func (l *Link) Close(ctx context.Context) {
	l.lose()
	close(l.closed)
	briefly, cancel := context.WithTimeout(ctx, unsubscribeWithin)
	defer cancel()
	_ = attempt(briefly, func() error { l.subscriptions.Wait(); return nil })
	// A failure means that there is nothing left to disconnect.
	_, _ = l.adapter.call(ctx, l.path, deviceInterface+".Disconnect")
}
