package session

import (
	"reflect"

	"pedalvale/config"
	"pedalvale/internal/records/store"
)

// amended takes only the figures that differ between before and after, so that a level which the
// command line lowered for today does not jump back when the weight is changed.
func amended(inForce, before, after config.Rider) config.Rider {
	inForce = withChanges(inForce, before, after)
	inForce.Floor = min(inForce.Floor, inForce.MostLoad())
	inForce.EffortByPulse = inForce.EffortByPulse && inForce.Age > 0
	return inForce
}

// withChanges returns r, with each figure that differs between before and after taken from after.
func withChanges(r, before, after config.Rider) config.Rider {
	figures := reflect.ValueOf(&r).Elem()
	was := reflect.ValueOf(before)
	is := reflect.ValueOf(after)
	for i := range figures.NumField() {
		if !is.Field(i).Equal(was.Field(i)) {
			figures.Field(i).Set(is.Field(i))
		}
	}
	return r
}

// The guest is anyone, so what one guest sets is kept for the next only where it is a limit, and only ever lowers the load.

// guestLimits returns what to store once the guest has changed their figures from before to after.
func guestLimits(stored, before, after config.Rider) config.Rider {
	limits := store.LimitsOf(withChanges(stored, before, after))
	limits.Floor = 0
	return limits
}

// guestFigures returns the settings' figures, held to the limits that were stored for the guest.
func guestFigures(house, stored config.Rider) config.Rider {
	figures := house.LimitedBy(stored)
	if stored.Level == 0 {
		return figures
	}
	atTheirLevel := figures
	atTheirLevel.Level = stored.Level
	return store.Stricter(figures, atTheirLevel)
}
