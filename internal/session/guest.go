package session

import (
	"pedalvale/config"
	"pedalvale/internal/records/store"
)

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
