package village

import (
	"pedalvale/nav"
	"pedalvale/world"
)

const RouteBudget = routeBudget

// RoutesDue returns the tick on which each route in flight will land.
func (f *Flock) RoutesDue() (ticks []int64) {
	for _, r := range f.routes.pending {
		ticks = append(ticks, r.Due)
	}
	return ticks
}

func (f *Flock) WaitForRoutes() { f.routes.finished() }

// SearchedGrid is the world's own grid until landmarks have joined it.
func (v *Village) SearchedGrid() *nav.Grid { return v.wayfinder.grid(v.Tick) }

func (v *Village) MoveIn(home *world.Structure) { v.moveIn(home, 0) }
