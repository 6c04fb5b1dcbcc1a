package ble

import (
	"slices"
	"strings"
	"unicode"

	"pedalvale/hw/ble/internal/bluez"
	"pedalvale/hw/ble/internal/packet"
	"pedalvale/hw/dialect"
)

// Peripheral is a fitness device in reach.
type Peripheral struct {
	// Address is in capitals. Name is one short printable line, and may be empty.
	Address, Name string
	// RSSI is the signal in dBm, or 0 where unknown, as for a device that is connected.
	RSSI int
	// What the device advertises: FTMS or a dialect's name, heart rate, cycling power, and speed or cadence.
	Bike, Pulse, Power, Cadence bool
	// Dialect names the one that a device with no FTMS may speak. Only its name says so, and a treadmill may have the same.
	Dialect string
	// Doubt says why a device that looks like a bike cannot be ridden. Bike is then false.
	Doubt string
}

func (f Peripheral) isFitness() bool {
	return f.Bike || f.Pulse || f.Power || f.Cadence || f.Doubt != ""
}

func describe(s bluez.Sighting, dialects []*dialect.Dialect) Peripheral {
	f := Peripheral{Address: s.Address, Name: cleanName(s.Name), RSSI: s.RSSI}
	_, f.Pulse = s.Services[packet.HeartRateService]
	_, f.Power = s.Services[packet.CyclingPowerService]
	_, f.Cadence = s.Services[packet.SpeedCadenceService]
	machine, isMachine := s.Services[packet.FitnessMachineService]
	switch other := packet.OtherMachine(machine); {
	case other != "":
		f.Doubt = "it is a " + other + ", not a bike"
	case isMachine:
		f.Bike = true
	default:
		if i := slices.IndexFunc(dialects, func(d *dialect.Dialect) bool { return d.IsNameOfBike(f.Name) }); i >= 0 {
			isMakersSensor := (f.Pulse || f.Cadence) && !f.Power
			f.Bike = !isMakersSensor
			f.Dialect = dialects[i].Name
		}
	}
	return f
}

const longestName = 40

// cleanName makes text that anyone in radio range can choose fit for a terminal or a menu.
func cleanName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == unicode.ReplacementChar || !unicode.IsPrint(r) })
	letters := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(letters[:min(len(letters), longestName)]))
}
