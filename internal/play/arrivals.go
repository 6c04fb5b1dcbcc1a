package play

import (
	"pedalvale/geom"
	"pedalvale/internal/content/words"
	"pedalvale/internal/sim/gametime"
	"pedalvale/world"
)

// Arrival is the moment of reaching a landmark or a building site. It lasts [ArrivalTicks] from its Tick.
type Arrival struct {
	Name string
	At   geom.Vec2
	Tick int64
}

// ArrivalTicks is how long an [Arrival] lasts.
const ArrivalTicks = 7 * gametime.TicksPerSecond

// arrivals keeps the rider's latest at a landmark, and their latest with a cart at a building site.
type arrivals struct {
	*seatContext
	atLandmark, atSite Arrival
}

func (a *arrivals) reachLandmark(at geom.Vec2) {
	a.atLandmark = Arrival{Name: words.Capital(a.words.spot(at)), At: at, Tick: a.now()}
}

// deliverCart passes over a load that has gone anywhere but into a building that is going up.
func (a *arrivals) deliverCart() {
	site := a.game.Village().World.Structure(a.player.Haul.Raising)
	if site != nil && !site.Finished && site.Kind.Form == world.Building {
		a.atSite = Arrival{Name: site.Kind.Name, At: site.At, Tick: a.now()}
	}
}

// whileItLasts returns zero for one that is over.
func (a *arrivals) whileItLasts(one Arrival) Arrival {
	if a.now()-one.Tick >= ArrivalTicks {
		return Arrival{}
	}
	return one
}
