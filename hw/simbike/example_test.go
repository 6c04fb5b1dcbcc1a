package simbike_test

import (
	"fmt"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/simbike"
)

func ExampleBike() {
	var bike simbike.Bike
	bike.SetLoad(hw.Load{Watts: 90})
	for range 2 {
		bike.Pedal(80, time.Second/2)
		reading := bike.Status().Reading
		fmt.Println(reading.Cadence.Value, "rpm,", reading.Power.Value, "W")
	}
	// Output:
	// 60 rpm, 90 W
	// 80 rpm, 90 W
}
