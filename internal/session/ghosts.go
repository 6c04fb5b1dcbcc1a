package session

import (
	"slices"

	"pedalvale/hw/simbike"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

// ghostKeeper gives a seat the stored best times to ride against, and the game what villagers know of the rider's past. It does so as
// the ride sets off, since the Start menu may change the bike, and again if that changes later.
type ghostKeeper struct {
	seat     *play.Seat
	recorder *recorder
	changes  *play.Changes
	// given holds once the seat has them, and counted says whether they are those of real rides.
	given, counted bool
}

func (k *ghostKeeper) watch(now *play.View) {
	r := k.recorder
	counted := !r.wasPractice() && r.options.Bike.Name() != simbike.Name
	// All of a kiosk's visitors ride under one name, so its best times are other people's.
	if now.State == play.Start || r.options.Setup.Shared || k.given && k.counted == counted {
		return
	}
	k.given = true
	k.counted = counted
	own, _ := r.rider.BestTimes() // a ride goes on without its ghosts, and saving reports a bad disk
	others, _ := r.rider.HouseholdTimes()
	for i := range own {
		own[i].Rider = ""
	}
	var ghosts []play.Ghost
	for _, best := range slices.Concat(own, others) {
		if best.Counted == counted {
			ghosts = append(ghosts, play.Ghost{Segment: best.Key, Rider: best.Rider, Splits: best.Splits})
		}
	}
	k.seat.RideWith(ghosts)
	k.changes.Past = &sim.Recall{Past: pastOf(r.rider, r.options.wallClock(), r.record.Started), Bests: bestsOn(now.Lanes, ghosts)}
	if counted && r.hasWeeks() {
		k.changes.Past.Week = weekOf(r.rider, r.options.wallClock(), r.record.Started)
	}
}
