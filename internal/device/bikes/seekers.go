package bikes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pedalvale/hw/ble"
	"pedalvale/hw/dialect"
)

// A seeker picks a bike from a survey, or else says why it cannot.
type seeker func(Survey) (c Choice, whyNot string)

// inThisRoom is the weakest signal, in dBm, of a bike that is likely to be the rider's own.
const inThisRoom = -70

// A device whose signal is unknown is neither near nor far off.
func isNear(d ble.Peripheral) bool   { return d.RSSI != 0 && d.RSSI >= inThisRoom }
func isFarOff(d ble.Peripheral) bool { return d.RSSI < inThisRoom }

// anyBike takes the one bike on a port that may be asked. A Bluetooth bike is only ever offered.
func anyBike(found Survey) (Choice, string) {
	return theOne(found.SerialBikes(), "no bike was found")
}

// serialBike takes the one bike of a dialect.
func serialBike(d Named) seeker {
	return func(found Survey) (Choice, string) {
		bikes := slices.DeleteFunc(found.SerialBikes(), func(c Choice) bool { return c.Kind != d.Kind })
		return theOne(bikes, fmt.Sprintf("no %v bike answers on any port; plug it in and switch it on", d.Dialect))
	}
}

// bikeOfDialect takes none, since a name does not tell a bike from a treadmill. It says how to confirm one.
func bikeOfDialect(d *dialect.Dialect) seeker {
	return func(found Survey) (Choice, string) {
		if found.NoBluetooth != nil {
			return Choice{}, found.NoBluetooth.Error()
		}
		named := found.Bluetooth(func(p ble.Peripheral) bool { return p.Bike && d.IsNameOfBike(p.Name) })
		c, whyNot := theOne(named, fmt.Sprintf("no %v bike is in reach; switch it on, pedal to wake it, and close any app that is using it", d))
		return Choice{}, cmp.Or(whyNot, unconfirmed(c))
	}
}

func unconfirmed(c Choice) string {
	return fmt.Sprintf("%s may be a neighbour's, or no bike; if it is your bike, choose it in the menu or add --port %s", c.Title(), c.Port)
}

// namedBluetoothBike takes the one device of a name, as a bike of a kind.
func namedBluetoothBike(kind, name string) seeker {
	return func(found Survey) (Choice, string) {
		if found.NoBluetooth != nil {
			return Choice{}, found.NoBluetooth.Error()
		}
		named := found.Bluetooth(func(d ble.Peripheral) bool {
			return CanBeRidden(d) && strings.EqualFold(d.Name, strings.TrimSpace(name))
		})
		for i := range named {
			named[i].Kind = kind
		}
		return theOne(named, fmt.Sprintf("no Bluetooth bike named %.40q is in reach; pedal to wake it, or see `pedalvale bike list`", name))
	}
}

// anyBluetoothBike is for someone who has asked for one. It takes the one sensor if there is no bike.
// It takes the one bike only if that is known to be near and says that it is a bike, and there is no rider to offer it to.
func anyBluetoothBike(canOffer bool) seeker {
	return func(found Survey) (Choice, string) {
		if found.NoBluetooth != nil {
			return Choice{}, found.NoBluetooth.Error()
		}
		bikes := found.Bluetooth(func(d ble.Peripheral) bool { return d.Bike })
		near := found.Bluetooth(func(d ble.Peripheral) bool { return d.Bike && isNear(d) })
		byName := found.Bluetooth(func(d ble.Peripheral) bool { return d.Dialect != "" })
		if len(bikes) == 1 && (canOffer || len(near) == 0) {
			return Choice{}, fmt.Sprintf("%s may be a neighbour's; if it is yours, choose it in the menu or add --port %s", bikes[0].Title(), bikes[0].Port)
		}
		if len(bikes) == 0 {
			bikes = found.Bluetooth(CanBeRidden)
		}
		if len(bikes) == 1 && slices.Contains(byName, bikes[0]) {
			return Choice{}, unconfirmed(bikes[0])
		}
		return theOne(bikes, "no Bluetooth bike is in reach; switch it on, pedal to wake it, and close any app that is using it")
	}
}

func theOne(bikes []Choice, ifNone string) (Choice, string) {
	switch len(bikes) {
	case 0:
		return Choice{}, ifNone
	case 1:
		return bikes[0], ""
	}
	var names []string
	for _, c := range bikes {
		names = append(names, c.Title()+" on "+c.Port)
	}
	slices.Sort(names)
	return Choice{}, fmt.Sprintf("%d bikes are in reach (%s) and none was chosen in the menu or with --port", len(bikes), strings.Join(names, ", "))
}
