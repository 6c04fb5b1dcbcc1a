package session

import (
	"math"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain/lanes"
	"pedalvale/villagers"
)

// pastOf leaves out the ride that is under way, which began at a time unless that is zero. The guest is anyone, and so has no past.
func pastOf(rider *store.Rider, now, began time.Time) (past villagers.Past) {
	history, err := rider.History(now)
	if err != nil || rider.IsGuest() {
		return past
	}
	past.RidesThisWeek = hw.Measured(0.0)
	for _, ride := range history.Rides {
		if !ride.Counted || !began.IsZero() && ride.Started.Unix() >= began.Unix() {
			continue
		}
		past.DaysAway = hw.Measured(math.Floor(max(0, now.Sub(ride.Started).Hours()) / 24))
		if !ride.Started.Before(store.Monday(now)) {
			past.RidesThisWeek.Value++
		}
	}
	return past
}

// weekOf leaves out the ride that is under way too.
func weekOf(rider *store.Rider, now, began time.Time) sim.Week {
	history, err := rider.History(now)
	if err != nil {
		return sim.Week{}
	}
	week := sim.Week{Month: now.Month()}
	for _, ride := range history.Rides {
		if ride.Counted && !ride.Started.Before(store.Monday(now)) && (began.IsZero() || ride.Started.Unix() < began.Unix()) {
			week.Pedalled += ride.Pedalling
		}
	}
	return week
}

// bestsOn returns the ticks of the rider's own ghost on each segment.
func bestsOn(n *lanes.Network, ghosts []play.Ghost) []int64 {
	bests := make([]int64, len(n.Segments))
	for i := range n.Segments {
		for _, g := range ghosts {
			if g.Rider == "" && g.Segment == n.Segments[i].Key() {
				bests[i] = int64(math.Round(g.Splits.Whole().Seconds() * gametime.TicksPerSecond))
			}
		}
	}
	return bests
}
