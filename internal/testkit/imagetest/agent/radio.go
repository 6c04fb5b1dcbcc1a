//go:build linux

package main

import (
	"context"
	"errors"
	"time"

	"pedalvale/internal/testkit/fakebluez"
)

// radio is what is within reach of the game's adapter, hci0. The test has BlueZ's btvirt make that and two more.
type radio struct {
	bike        *fakebluez.Device
	wirelessPad *peripheral
}

// StartBike serves an FTMS bike of a name on hci1, with no one on it.
func (r *radio) StartBike(name string, _ *bool) error {
	const machine, features, bikeData, powerRange, controlPoint, status = "1826", "2acc", "2ad2", "2ad8", "2ad9", "2ada"
	const cycling = 0x0480
	ctx := context.Background()
	served, err := newPeripheral("hci1", machine)
	if err != nil {
		return err
	}
	r.bike = fakebluez.NewDevice(fakebluez.PowerBike, "", name)
	r.bike.SetCadence(0)
	link := r.bike.Connect(time.Second)
	for _, uuid := range []string{features, powerRange} {
		value, unread := link.Read(ctx, uuid)
		err = errors.Join(err, unread)
		served.addCharacteristic(uuid, attribute{value: value}, "read")
	}
	served.addCharacteristic(bikeData, attribute{}, "notify")
	served.addCharacteristic(status, attribute{}, "notify")
	obey := func(command []byte) { _ = link.Write(ctx, controlPoint, command) } // a bad command goes unanswered
	served.addCharacteristic(controlPoint, attribute{written: obey}, "write", "indicate")
	for _, uuid := range []string{bikeData, status, controlPoint} {
		err = errors.Join(err, link.Subscribe(ctx, uuid, func(value []byte) { served.notify(uuid, value) }))
	}
	return errors.Join(err, served.advertise(name, cycling))
}

// Pedal sets the bike's cadence.
func (r *radio) Pedal(rpm float64, _ *bool) error { //nolint:unparam // net/rpc needs the error
	r.bike.SetCadence(rpm)
	return nil
}

// BikeLoad is what the bike holds.
func (r *radio) BikeLoad(_ bool, watts *float64) error { //nolint:unparam // net/rpc needs the error
	*watts = r.bike.Load().Watts
	return nil
}

const padReport = "2a4d"

// StartWirelessPad serves a pad of a name on hci2, which asks to be paired. It has 16 buttons and a stick.
func (r *radio) StartWirelessPad(name string, _ *bool) (err error) {
	const humanInterface, information, reportMap, controlPoint, reportReference = "1812", "2a4a", "2a4b", "2a4c", "2908"
	const gamepad, inputReport = 0x03c4, 1
	layout := []byte{
		0x05, 0x01, 0x09, 0x05, 0xa1, 0x01, 0x85, 0x01, // a game pad, with report 1
		0x05, 0x09, 0x19, 0x01, 0x29, 0x10, 0x15, 0x00, 0x25, 0x01, 0x75, 0x01, 0x95, 0x10, 0x81, 0x02, // a bit for each button
		0x05, 0x01, 0x09, 0x30, 0x09, 0x31, 0x15, 0x81, 0x25, 0x7f, 0x75, 0x08, 0x95, 0x02, 0x81, 0x02, // a byte each for X and Y
		0xc0,
	}
	if r.wirelessPad, err = newPeripheral("hci2", humanInterface); err != nil {
		return err
	}
	r.wirelessPad.addCharacteristic(information, attribute{value: []byte{0x11, 0x01, 0, 2}}, "read")
	r.wirelessPad.addCharacteristic(reportMap, attribute{value: layout}, "encrypt-read")
	r.wirelessPad.addCharacteristic(controlPoint, attribute{}, "write-without-response")
	r.wirelessPad.addCharacteristic(padReport, attribute{value: make([]byte, 4)}, "encrypt-read", "notify")
	r.wirelessPad.addDescriptor(padReport, reportReference, 1, inputReport)
	return errors.Join(r.wirelessPad.acceptPairing(), r.wirelessPad.advertise(name, gamepad))
}

// PressWirelessA presses and lets go of the wireless pad's first button.
func (r *radio) PressWirelessA(bool, *bool) error { //nolint:unparam // net/rpc needs the error
	r.wirelessPad.notify(padReport, []byte{1, 0, 0, 0})
	r.wirelessPad.notify(padReport, []byte{0, 0, 0, 0})
	return nil
}
