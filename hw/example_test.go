package hw_test

import (
	"fmt"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/simbike"
)

// A demand of 200 W is approached at 10 W a second, stops at the ceiling, and is dropped at once.
func ExampleGovernor() {
	const tick = 250 * time.Millisecond
	bike := new(simbike.Bike)
	bike.Pedal(80, time.Second)
	governor := hw.Governor{Limits: hw.Limits{Ceiling: 60, TorqueNm: 30, Rise: 10}}
	for now := tick; now <= 5*time.Second; now += tick {
		load := governor.Step(now, hw.Demand{Target: 200, Release: now == 5*time.Second}, bike.Status())
		if bike.SetLoad(load); now%time.Second == 0 {
			fmt.Println(now, load.Watts, "W")
		}
	}
	// Output:
	// 1s 35 W
	// 2s 45 W
	// 3s 55 W
	// 4s 60 W
	// 5s 25 W
}
