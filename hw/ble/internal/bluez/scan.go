package bluez

import (
	"context"
	"errors"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	scanCheckEvery = time.Second
	nudgeEvery     = 50 * time.Millisecond
)

var errScanDied = errors.New("BlueZ has stopped scanning")

// scan runs the library's scan until ctx ends, and then returns nil. It does
// not return before the library does, so two scans never overlap.
func (a adapter) scan(ctx context.Context, report func(Sighting)) error {
	if ctx.Err() != nil {
		return nil
	}
	scanning, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	ended := make(chan struct{})
	go a.superviseScan(scanning, stop, ended)

	err := attempt(context.Background(), func() error { return a.libraryScan(scanning, report) })
	close(ended)
	if err != nil {
		// The library leaves BlueZ scanning when it fails, and BlueZ would refuse the next start.
		tidying, cancel := context.WithTimeout(context.Background(), answerWithin)
		defer cancel()
		_, _ = a.call(tidying, a.path, adapterInterface+".StopDiscovery")
	}
	if ctx.Err() != nil {
		return nil
	}
	return errors.Join(err, context.Cause(scanning))
}

// superviseScan ends a scan whose BlueZ or adapter has gone, of which the library
// hears nothing, and sees that an ended scan returns.
func (a adapter) superviseScan(scanning context.Context, stop context.CancelCauseFunc, ended <-chan struct{}) {
	for misses := 0; scanning.Err() == nil; {
		select {
		case <-time.After(scanCheckEvery):
			misses++
			if a.isSet(scanning, a.path, adapterInterface, "Discovering") {
				misses = 0
			}
			if misses > 1 { // an adapter may be slow to begin
				stop(errScanDied)
			}
		case <-scanning.Done():
		}
	}
	for pause := nudgeEvery; ; pause = min(2*pause, time.Second) {
		select {
		case <-ended:
			return
		default:
			a.nudge()
		}
		select {
		case <-ended:
		case <-time.After(pause):
		}
	}
}

// nudge makes the library call a scan's callback, the only place where StopScan
// is free of races. It sends this connection, and no other, news of a device with no address.
func (a adapter) nudge() {
	body := []any{a.devicePath("none"), map[string]map[string]dbus.Variant{deviceInterface: {
		"Address":     dbus.MakeVariant("00:00:00:00:00:00"),
		"AddressType": dbus.MakeVariant("public"),
		"UUIDs":       dbus.MakeVariant([]string{}),
	}}}
	a.bus.Send(&dbus.Message{Type: dbus.TypeSignal, Body: body, Headers: map[dbus.HeaderField]dbus.Variant{
		dbus.FieldDestination: dbus.MakeVariant(a.bus.Names()[0]),
		dbus.FieldPath:        dbus.MakeVariant(dbus.ObjectPath("/")),
		dbus.FieldInterface:   dbus.MakeVariant("org.freedesktop.DBus.ObjectManager"),
		dbus.FieldMember:      dbus.MakeVariant("InterfacesAdded"),
		dbus.FieldSignature:   dbus.MakeVariant(dbus.SignatureOf(body...)),
	}}, nil)
}
