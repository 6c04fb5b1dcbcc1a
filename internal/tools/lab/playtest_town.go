package lab

import (
	"math"

	"pedalvale/internal/sim"
	"pedalvale/internal/sim/village"
	"pedalvale/world"
)

// economyWatch sums what is seen of a village at even steps through a ride.
type economyWatch struct{ looks, employed, short float64 }

func (e *economyWatch) note(v *village.Village) {
	e.looks++
	e.employed += 1 - float64(v.HandsAt(world.JobIdle))/float64(max(1, len(v.Folk.People)))
	if len(v.Shortages) > 0 {
		e.short++
	}
}

func (e *economyWatch) report(r *Ride) {
	r.Employed = shareOf(e.employed, e.looks)
	r.Short = shareOf(e.short, e.looks)
}

func shareOf(part, whole float64) float64 { return math.Round(1000*part/max(1, whole)) / 1000 }

func describeTown(g *sim.Game, r *Ride) {
	w := g.Village().World
	r.Renown = g.Town().Renown()
	r.Quarters = len(g.Town().Quarters())
	r.OnStreet = shareOf(g.Town().OnStreetShare(), 1)
	if ranks := w.Ranks(); len(ranks) > 0 {
		r.Rank = ranks[len(ranks)-1].Name
	}
	var all, commonest int
	kinds := w.Catalogue().Kinds
	for i := range kinds {
		if k := &kinds[i]; k.Group == world.Shops || k.Group == world.Amenities {
			all += w.Count(k)
			commonest = max(commonest, w.Count(k))
		}
	}
	r.Commonest = shareOf(float64(commonest), float64(all))
}
