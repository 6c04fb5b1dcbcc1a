package ble_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"pedalvale/hw/ble"
)

func ExampleDecoder() {
	decoder, err := ble.NewDecoder("ftms")
	if err != nil {
		log.Fatal(err)
	}
	// Flags, 25.00 km/h, 160 half turns a minute, and 100 W.
	reading, err := decoder.Decode([]byte{0x44, 0x00, 0xC4, 0x09, 0xA0, 0x00, 0x64, 0x00})
	fmt.Println(reading.Cadence.Value, "rpm,", reading.Power.Value, "W; a pulse:", reading.Pulse.Known, err)
	// Output: 80 rpm, 100 W; a pulse: false <nil>
}

// This one needs BlueZ and a device in reach, so the tests only compile it.
func ExampleRadio_Scan() {
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Second)
	defer stop()
	if err := ble.NewRadio().Scan(ctx, nil, func(p ble.Peripheral) { fmt.Println(p.Address, p.Name, "is a bike:", p.Bike) }); err != nil {
		fmt.Println(err)
	}
}
