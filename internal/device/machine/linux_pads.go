package machine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	bluez   = "org.bluez"
	adapter = bluez + ".Adapter1"
	device  = bluez + ".Device1"
)

// ErrNoBluetooth means that the computer has no Bluetooth adapter, or none that is switched on.
var ErrNoBluetooth = errors.New("this computer has no Bluetooth; plug in a USB Bluetooth adapter, or use a wired pad")

// dialBlueZ also returns all that BlueZ knows. Its service does not run on a computer with no adapter.
func dialBlueZ(ctx context.Context) (service, objects, error) {
	radio, err := dial(bluez)
	if err != nil {
		return service{}, nil, err
	}
	var all objects
	err = radio.Object(bluez, "/").CallWithContext(ctx, "org.freedesktop.DBus.ObjectManager.GetManagedObjects", dbus.FlagNoAutoStart).Store(&all)
	if err != nil {
		radio.Close()
		return service{}, nil, cmp.Or(ctx.Err(), ErrNoBluetooth)
	}
	return radio, all, nil
}

// FindPads leaves it to BlueZ to end the discovery, which it does when the connection closes.
func (Linux) FindPads(ctx context.Context, listen time.Duration) ([]Pad, error) {
	radio, all, err := dialBlueZ(ctx)
	if err != nil {
		return nil, err
	}
	defer radio.Close()
	paths := slices.Sorted(maps.Keys(all))
	first := slices.IndexFunc(paths, func(path dbus.ObjectPath) bool { return property[bool](all[path][adapter], "Powered") })
	if first < 0 {
		return nil, ErrNoBluetooth
	}
	if err := radio.call(ctx, paths[first], adapter+".StartDiscovery").Err; err != nil {
		return nil, fmt.Errorf("Bluetooth cannot search: %w", err) //nolint:staticcheck // a name
	}
	select {
	case <-time.After(listen):
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	all, err = radio.objects(ctx, "/")
	return padsAmong(all), err
}

// padsAmong goes by the icon, which BlueZ works out from a device's class or appearance. So no keyboard or phone is offered.
func padsAmong(all objects) []Pad {
	var pads []Pad
	for _, path := range slices.Sorted(maps.Keys(all)) {
		found := all[path][device]
		if property[string](found, "Icon") == "input-gaming" {
			pads = append(pads, Pad{
				Address:   property[string](found, "Address"),
				Name:      property[string](found, "Alias"),
				Paired:    property[bool](found, "Paired"),
				Connected: property[bool](found, "Connected"),
			})
		}
	}
	return pads
}

func pathOfPad(all objects, pad Pad) (dbus.ObjectPath, error) {
	for _, path := range slices.Sorted(maps.Keys(all)) {
		if property[string](all[path][device], "Address") == pad.Address {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s is out of reach; hold its pairing button until its light flashes, and search again", pad.Name)
}

// consent is the agent that BlueZ asks before it pairs, even with a pad that has no keys and no display. It agrees to one device.
type consent struct{ device dbus.ObjectPath }

// RequestAuthorization is a method of org.bluez.Agent1.
func (c consent) RequestAuthorization(asking dbus.ObjectPath) *dbus.Error {
	if asking != c.device {
		return dbus.NewError(bluez+".Error.Rejected", nil)
	}
	return nil
}

// RequestConfirmation is a method of org.bluez.Agent1.
func (c consent) RequestConfirmation(asking dbus.ObjectPath, _ uint32) *dbus.Error {
	return c.RequestAuthorization(asking)
}

// AuthorizeService is a method of org.bluez.Agent1.
func (c consent) AuthorizeService(asking dbus.ObjectPath, _ string) *dbus.Error {
	return c.RequestAuthorization(asking)
}

// giveOver has BlueZ ask it until a connection closes.
func (c consent) giveOver(ctx context.Context, radio service) error {
	const path dbus.ObjectPath = "/pedalvale/consent"
	if err := radio.Export(c, path, bluez+".Agent1"); err != nil {
		return err
	}
	return radio.call(ctx, "/org/bluez", bluez+".AgentManager1.RegisterAgent", path, "NoInputNoOutput").Err
}

// PairPad implements [Pads].
func (Linux) PairPad(ctx context.Context, pad Pad) error {
	const setProperty = "org.freedesktop.DBus.Properties.Set"
	radio, all, err := dialBlueZ(ctx)
	if err != nil {
		return err
	}
	defer radio.Close()
	path, err := pathOfPad(all, pad)
	if err != nil {
		return err
	}
	if err := (consent{path}).giveOver(ctx, radio); err != nil {
		return err
	}
	// An adapter that is not pairable throws the key away afterwards.
	owner := property[dbus.ObjectPath](all[path][device], "Adapter")
	if err := radio.call(ctx, owner, setProperty, adapter, "Pairable", dbus.MakeVariant(true)).Err; err != nil {
		return err
	}
	defer radio.call(context.WithoutCancel(ctx), owner, setProperty, adapter, "Pairable", dbus.MakeVariant(false))
	if err := radio.call(ctx, path, device+".Pair").Err; err != nil && !isNamed(err, bluez+".Error.AlreadyExists") {
		return fmt.Errorf("%s did not pair; hold its pairing button until its light flashes, and try again: %w", pad.Name, err)
	}
	if err := radio.call(ctx, path, setProperty, device, "Trusted", dbus.MakeVariant(true)).Err; err != nil {
		return err
	}
	if err := radio.call(ctx, path, device+".Connect").Err; err != nil && !isNamed(err, bluez+".Error.AlreadyConnected") {
		return fmt.Errorf("%s is paired, but did not connect; switch it off and on: %w", pad.Name, err)
	}
	return nil
}

// ForgetPad implements [Pads].
func (Linux) ForgetPad(ctx context.Context, pad Pad) error {
	radio, all, err := dialBlueZ(ctx)
	if err != nil {
		return err
	}
	defer radio.Close()
	path, err := pathOfPad(all, pad)
	if err != nil {
		return nil //nolint:nilerr // BlueZ has forgotten it already
	}
	return radio.call(ctx, property[dbus.ObjectPath](all[path][device], "Adapter"), adapter+".RemoveDevice", path).Err
}
