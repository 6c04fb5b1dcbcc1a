package bluez

import (
	"context"
	"time"

	"github.com/godbus/dbus/v5"
)

// connectWithin covers a first connection, in which BlueZ reads every service of the device.
const connectWithin = 12 * time.Second

// Dial waits for the device at address, in capitals, and connects to it. It
// calls searching each time that it begins to listen for the device.
func (h *Host) Dial(ctx context.Context, address string, searching func()) (*Link, error) {
	a, err := h.await(ctx, address, searching)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, connectWithin)
	defer cancel()
	l := newLink(a, address)
	if err := l.open(ctx); err != nil {
		// Disconnecting is also how BlueZ is told to give up connecting.
		tidying, cancel := context.WithTimeout(context.Background(), time.Second/2)
		defer cancel()
		l.Close(tidying)
		if isDenial(err) {
			err = errDenied
		}
		return nil, err
	}
	return l, nil
}

// await returns once the device is heard, or is connected already. Connecting
// to an absent device would keep the adapter from finding the others.
func (h *Host) await(ctx context.Context, address string, searching func()) (adapter, error) {
	a, err := h.adapterFor(ctx, address)
	if err != nil || a.connectedTo(address) {
		return a, err
	}
	searching()
	w, leave := h.watch(func(s Sighting) bool { return s.Address == address })
	defer leave()
	// A scan tells of no fault while it waits for a frozen BlueZ.
	recheck := time.NewTicker(answerWithin)
	defer recheck.Stop()
	for {
		select {
		case <-recheck.C:
			a, err = h.adapterFor(ctx, address)
			if err != nil || a.connectedTo(address) {
				return a, err
			}
		case s := <-w.sightings:
			a, err = h.adapterFor(ctx, address)
			if err != nil || s.RSSI != 0 || a.connectedTo(address) {
				return a, err
			}
		case err := <-w.faults:
			return adapter{}, err
		case <-ctx.Done():
			return adapter{}, ctx.Err()
		}
	}
}

// open connects by itself and then asks the library for the connected device.
// Where the library does the connecting it cannot be cancelled, and may panic
// on a goroutine of its own.
func (l *Link) open(ctx context.Context) error {
	if !l.adapter.connectedTo(l.address) {
		if err := l.connect(ctx); err != nil {
			return err
		}
	}
	if !l.adapter.isSet(ctx, l.path, deviceInterface, "Connected") {
		return errLost
	}
	go l.watchForLoss()
	ctx, cancel := l.whileUp(ctx)
	defer cancel()
	// The library would ask a hundred times a second, and go on after the link is lost.
	for !l.adapter.isSet(ctx, l.path, deviceInterface, "ServicesResolved") {
		select {
		case <-time.After(50 * time.Millisecond):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	var err error
	l.characteristics, err = guard(ctx, l.discoverCharacteristics)
	return err
}

// connect steers BlueZ away from classic Bluetooth if it can be steered, as its newer versions can.
func (l *Link) connect(ctx context.Context) error {
	_, err := l.adapter.call(ctx, l.path, deviceInterface+".Connect")
	if !wentByClassic(err) {
		return err
	}
	_, err = l.adapter.call(ctx, l.path, propertiesInterface+".Set", deviceInterface, "PreferredBearer", dbus.MakeVariant("le"))
	if err != nil {
		return errClassic
	}
	_, err = l.adapter.call(ctx, l.path, deviceInterface+".Connect")
	if wentByClassic(err) {
		return errClassic
	}
	return err
}
