package game

import "pedalvale/hw"

// Frame is everything that reaches the game in one tick. A person, a script and
// the autopilot all come through it.
type Frame struct {
	// Riders has an entry for each of the game's riders. A missing one counts as a silent bike.
	Riders []RiderFrame
}

// RiderFrame is one rider's hands and bike.
type RiderFrame struct {
	Controls hw.Controls
	Bike     hw.Status
}

func (f Frame) rider(i int) RiderFrame {
	if i < len(f.Riders) {
		return f.Riders[i]
	}
	return RiderFrame{}
}
