package serialbike_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
)

const myBike = `
name: my bike
port: {baud: 9600}
framing: {kind: lines, end: "\r"}
watts: {min: 25, max: 400, step: 5}
handshake:
  - {send: HELLO, reply: OK}
polls:
  - send: RPM
    reply: {starts: R, fields: {cadence: {index: 0, digits: 3}}}
set_load:
  send: {starts: W, fields: {target: {index: 0, digits: 3}}}
  reply: OK
`

// The driver rides the emulator as it would a bike on /dev/ttyUSB0.
func Example() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	d, err := dialect.Parse("mybike.yaml", []byte(myBike))
	check(err)
	folder, err := os.MkdirTemp("", "bike")
	check(err)
	defer os.RemoveAll(folder)
	port := filepath.Join(folder, "port")
	emulator, err := serialbike.Emulate(d, port, serialbike.Quirks{}, nil)
	check(err)
	defer emulator.Close()
	emulator.SetCadence(80)

	bike, err := serialbike.Open(d, serialbike.Device(port, serialbike.ToRide), serialbike.Options{})
	check(err)
	for !bike.Status().Live {
		bike.SetLoad(hw.Load{Watts: 60}) // in every tick, or the driver drops it
		time.Sleep(30 * time.Millisecond)
	}
	fmt.Println(bike.Status().Reading.Cadence.Value, "rpm")
	check(bike.Close())
	loads := emulator.Loads()
	fmt.Println("first", loads[0].Watts, "W, last", loads[len(loads)-1].Watts, "W")
	// Output:
	// 80 rpm
	// first 25 W, last 25 W
}
