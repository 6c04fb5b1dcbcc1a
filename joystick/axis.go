//go:build cgo

package joystick

import (
	"math"
	"time"
)

const (
	// An axis is at rest once it has stayed within tremble of one place for restAfter. No thumb on a bike is so still.
	tremble   = 0.025
	restAfter = 2 * time.Second
	// mostWear is how far beyond its dead zone a worn stick may rest.
	mostWear = 0.13

	// An axis is at one of its ends from this travel on.
	atEnd = 0.95
	// wakingTime is how long after being plugged in a device may take to say where its axes are.
	wakingTime = time.Second
	// centredAfter is how long an axis that was taken for a trigger must stay in the middle to show that it is none.
	centredAfter = 10 * time.Second
)

// axis learns where one axis of a pad rests.
type axis struct {
	// travel runs from -1 to 1.
	travel float64
	// place is where it has stayed since a time.
	place float64
	since time.Time
	// pushed is false until it has been further out than wear could explain.
	pushed bool
	// offset is where it last rested near the middle.
	offset float64
	// end is -1 or 1 if it rests there, as a trigger or a pedal does, and otherwise 0.
	end float64
}

// watch takes the time, and whether the pad has only just been plugged in. It reports whether it has learnt anything.
func (a *axis) watch(now time.Time, waking bool, deadZone float64) (learnt bool) {
	offset, end := a.offset, a.end
	if a.since.IsZero() || math.Abs(a.travel-a.place) > tremble {
		a.place = a.travel
		a.since = now
	}
	still, out := now.Sub(a.since), math.Abs(a.place)
	switch {
	case out >= atEnd && a.end == 0 && (waking || still >= restAfter):
		a.end = math.Copysign(1, a.place)
	case out < deadZone+mostWear && still >= restAfter:
		a.offset = a.place
		if still >= centredAfter {
			a.end = 0
		}
	}
	return a.offset != offset || a.end != end
}

func (a *axis) moveTo(travel, deadZone float64) {
	a.travel = travel
	a.pushed = a.pushed || math.Abs(travel) >= deadZone+mostWear
}

// tilt returns the travel of a stick, or 0 as far out as it rests by itself. The centre stays where
// it is, so a stick that springs back from there does not steer the other way.
func (a *axis) tilt() float64 {
	const slack = 2 * tremble
	out := math.Abs(a.travel)
	worn := a.offset*a.travel > 0 && math.Abs(a.offset) > slack && out <= math.Abs(a.offset)+slack
	if !a.pushed || worn {
		return 0
	}
	return a.travel
}

// pull returns how far a trigger is from the end at which it rests, from 0 to 1, with the sign of the way that it goes.
func (a *axis) pull() float64 { return (a.travel - a.end) / 2 }
