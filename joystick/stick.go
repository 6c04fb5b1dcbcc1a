//go:build cgo

package joystick

import "math"

// sidewaysSlope is tan(22.5°). A stick within that angle of straight sideways is
// only steering, though a thumb seldom pushes it quite level.
const sidewaysSlope = math.Sqrt2 - 1

// beyond rescales travel, from -1 to 1, so that it starts from 0 at the edge of a dead zone.
func beyond(zone, travel float64) float64 {
	return math.Copysign(min(1, max(0, math.Abs(travel)-zone)/(1-zone)), travel)
}

// setStick widens only y's dead zone, which leaves fine steering while the stick is held forward.
func (h *hands) setStick(d *device, xAxis, yAxis string, x, y float64) {
	h.setAxis(d, xAxis, beyond(h.deadZone, x))
	h.setAxis(d, yAxis, beyond(max(h.deadZone, sidewaysSlope*math.Abs(x)), y))
}

// setAxis sets the two inputs that are an axis's halves.
func (h *hands) setAxis(d *device, axis string, value float64) {
	h.setLevel(d, axis+"-", max(0, -value))
	h.setLevel(d, axis+"+", max(0, value))
}
