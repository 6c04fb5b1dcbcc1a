package lab

import (
	"time"

	"pedalvale/hw"
	"pedalvale/internal/sim"
	"pedalvale/villagers"
)

// A playtest rides on Mondays, Wednesdays and Fridays, from the first Monday of a year.
const ridesAWeek, daysApart = 3, 2

var firstMonday = time.Date(2027, time.January, 4, 0, 0, 0, 0, time.UTC)

// dayOf returns that of a ride, counted from 0.
func dayOf(ride int) time.Time {
	return firstMonday.AddDate(0, 0, 7*(ride/ridesAWeek)+daysApart*(ride%ridesAWeek))
}

// recall is what a store would tell the game of the earlier rides.
func (p Playtest) recall(earlier []Ride) *sim.Recall {
	next := len(earlier)
	thisWeek := earlier[next-next%ridesAWeek:]
	past := &sim.Recall{
		Past: villagers.Past{RidesThisWeek: hw.Measured(float64(len(thisWeek)))},
		Week: sim.Week{Month: dayOf(next).Month()},
	}
	if next > 0 {
		past.Past.DaysAway = hw.Measured(dayOf(next).Sub(dayOf(next-1)).Hours() / 24)
	}
	for _, ride := range thisWeek {
		past.Week.Pedalled += time.Duration(ride.Pedalling * float64(p.For))
	}
	return past
}

// withAnAim gives a rider who has none an aim that the week's last ride meets, with time to get home.
func (p Playtest) withAnAim() Playtest {
	const leastAim, share = 10, 0.93
	if rider := &p.Setup.Settings.Rider; rider.WeeklyMinutes == 0 {
		rider.WeeklyMinutes = max(leastAim, int(share*ridesAWeek*p.For.Minutes()))
	}
	return p
}
