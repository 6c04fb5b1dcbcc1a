package fakebluez

import (
	"context"
	"errors"
	"slices"
	"time"

	"pedalvale/hw/serialbike"
)

var (
	errNotConnected = errors.New("not connected")
	errNotSupported = errors.New("operation is not supported")
)

// Link is a connection to a [Device]. [BlueZ] serves it on the bus, and a test
// in simulated time may use it directly. Characteristics go by their short UUIDs.
type Link struct {
	device      *Device
	services    map[string][]string
	subscribers map[string]func([]byte)
	lost        chan struct{}
}

// Connect returns nil unless the device is advertising. The device sends its readings at the given interval.
func (d *Device) Connect(interval time.Duration) *Link {
	defer d.lock()()
	if d.off || d.link != nil {
		return nil
	}
	d.link = &Link{device: d, services: d.services(), subscribers: map[string]func([]byte){}, lost: make(chan struct{})}
	go d.link.stream(interval)
	d.changeConsole(func(e *serialbike.Emulator) { _ = e.PlugIn() }) // a wire in memory never fails
	return d.link
}

func (l *Link) stream(interval time.Duration) {
	for ticks := time.Tick(interval); ; {
		select {
		case <-ticks:
			l.device.measure()
		case <-l.lost:
			return
		}
	}
}

// Name is the device's.
func (l *Link) Name() string { return l.device.name }

// Lost is closed when the connection ends.
func (l *Link) Lost() <-chan struct{} { return l.lost }

// Has reports whether the device offers a characteristic.
func (l *Link) Has(characteristic string) bool {
	for _, characteristics := range l.services {
		if slices.Contains(characteristics, characteristic) {
			return true
		}
	}
	return false
}

// Read returns a characteristic's value.
func (l *Link) Read(_ context.Context, characteristic string) (value []byte, err error) {
	err = l.use(characteristic, func(d *Device) error {
		var found bool
		value, found = d.valueOf(characteristic)
		if !found {
			return errNotSupported
		}
		return nil
	})
	return value, err
}

// Write records a value. Only a dialect's pipe, or a control point that is subscribed to, acts on it.
func (l *Link) Write(_ context.Context, characteristic string, value []byte) error {
	return l.use(characteristic, func(d *Device) error {
		d.writes = append(d.writes, slices.Clone(value))
		if c := d.console; c != nil && characteristic == c.ends.Write {
			c.wire.hear(value)
			return nil
		}
		if characteristic != controlPoint || l.subscribers[controlPoint] == nil || len(value) == 0 {
			return errNotSupported
		}
		d.command(value)
		return nil
	})
}

// Subscribe passes notifications to heard, which must not call the device. Nil unsubscribes.
func (l *Link) Subscribe(_ context.Context, characteristic string, heard func([]byte)) error {
	return l.use(characteristic, func(*Device) error {
		l.subscribers[characteristic] = heard
		return nil
	})
}

// Close disconnects. A bike keeps its load.
func (l *Link) Close(context.Context) {
	defer l.device.lock()()
	if l.device.link == l {
		l.device.drop()
	}
}

func (l *Link) use(characteristic string, do func(*Device) error) error {
	defer l.device.lock()()
	switch {
	case l.device.link != l:
		return errNotConnected
	case !l.Has(characteristic):
		return errNotSupported
	}
	return do(l.device)
}

func (d *Device) drop() {
	if d.link != nil {
		close(d.link.lost)
		d.changeConsole(func(e *serialbike.Emulator) { _ = e.Unplug() })
	}
	d.link, d.machine.controlled = nil, false
}

func (d *Device) notify(characteristic string, value ...byte) {
	if !d.mute && d.link != nil && d.link.subscribers[characteristic] != nil {
		d.link.subscribers[characteristic](value)
	}
}
