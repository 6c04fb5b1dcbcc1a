package bikes

import (
	"slices"

	"pedalvale/hw/ble"
	"pedalvale/hw/serialbike"
)

// Survey is what is in reach, each in the order in which it was first found.
type Survey struct {
	Ports   []Port
	Devices []ble.Peripheral
	// These say why a list could not be made.
	NoPorts, NoBluetooth error
}

// Port is a serial port, and what is known of what is on it.
type Port struct {
	serialbike.Port
	// Bike has a Kind if one answered. Otherwise Problem says why not, unless the port was not asked.
	Bike    Choice
	Problem string
	// IsStranger means that something answered, and not as a bike.
	IsStranger bool
}

// SerialBikes returns the bikes that answered.
func (s Survey) SerialBikes() (bikes []Choice) {
	for _, p := range s.Ports {
		if p.Bike.Kind != "" {
			bikes = append(bikes, p.Bike)
		}
	}
	return bikes
}

// Bluetooth returns the usable devices that pass a test.
func (s Survey) Bluetooth(wanted func(ble.Peripheral) bool) (devices []Choice) {
	for _, d := range s.Devices {
		if d.Doubt == "" && wanted(d) {
			devices = append(devices, Choice{Kind: Bluetooth, Port: d.Address, Name: d.Name})
		}
	}
	return devices
}

// HasBike reports whether any bike answered or was heard.
func (s Survey) HasBike() bool {
	return len(s.SerialBikes()) > 0 || slices.ContainsFunc(s.Devices, func(d ble.Peripheral) bool { return d.Bike })
}

// CanBeRidden reports whether a device alone is enough to play with.
func CanBeRidden(d ble.Peripheral) bool { return d.Bike || d.Power || d.Cadence }

// Holds reports whether the bike of a choice is on this port.
func (p Port) Holds(c Choice) bool { return samePort(p.Path, c.Port) }
