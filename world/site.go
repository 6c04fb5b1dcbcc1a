package world

import (
	"math"

	"pedalvale/geom"
)

// Refusal is why a structure cannot stand somewhere.
type Refusal uint8

// The refusals. Allowed is none.
const (
	Allowed Refusal = iota
	InWater
	TooSteep
	Occupied
	DoorBlocked
	OnForestNode
	NeedsWater
	NeedsBanks
	Encloses
)

// String gives the reason in words for a rider.
func (r Refusal) String() string {
	return [...]string{
		"", "This is in the water", "The ground is too steep", "Something stands here", "A door would be blocked",
		"This glade is for the woodcutters", "A bridge must cross water", "Both ends must rest on level banks",
		"This would wall some ground in",
	}[r]
}

// Measures of a site, in metres.
const (
	mostLevelled = 2.5 // between the highest ground and the lowest
	elbowRoom    = 1.0 // between buildings
	nodeRoom     = 5.0
)

// Refusal returns why a structure of this kind cannot be placed so, or Allowed.
func (w *World) Refusal(k *Kind, at geom.Vec2, heading float64) Refusal {
	site := k.Site(at, heading)
	refusal := w.groundRefusal(k, site)
	if k.Form == Bridge {
		refusal = w.spanRefusal(site)
	}
	if refusal == Allowed {
		refusal = w.neighbourRefusal(k, site)
	}
	if refusal == Allowed && k.Form == Building && w.wouldEnclose(site) {
		return Encloses
	}
	return refusal
}

func (w *World) groundRefusal(k *Kind, site geom.Box) Refusal {
	low, high, closed := math.Inf(1), math.Inf(-1), false
	for _, c := range cellsTouching(site) {
		if _, wet := w.land.Water(c); wet {
			return InWater
		}
		closed = closed || !w.land.Open(c)
		low, high = min(low, w.land.CellHeight(c)), max(high, w.land.CellHeight(c))
	}
	switch {
	case closed, k.Form == Building && high-low > mostLevelled:
		return TooSteep
	case k.Form != Building:
		return Allowed
	case !w.land.Open(doorOf(site).Cell()):
		return DoorBlocked
	}
	for _, node := range w.land.Places().ForestNodes {
		if site.Dist(node) < nodeRoom {
			return OnForestNode
		}
	}
	return Allowed
}

func (w *World) spanRefusal(site geom.Box) Refusal {
	front, back := site.At(0, site.HalfDepth), site.At(0, -site.HalfDepth)
	highWater := math.Inf(-1)
	for _, c := range cellsTouching(site) {
		if surface, wet := w.land.Water(c); wet {
			highWater = max(highWater, surface)
		}
	}
	frontY, backY := w.land.Height(front), w.land.Height(back)
	switch {
	case math.IsInf(highWater, -1):
		return NeedsWater
	case !w.land.Open(front.Cell()) || !w.land.Open(back.Cell()),
		math.Abs(frontY-backY) > mostLevelled, geom.Lerp(frontY, backY, 0.5) < highWater:
		return NeedsBanks
	}
	return Allowed
}

func (w *World) neighbourRefusal(k *Kind, site geom.Box) Refusal {
	refusal := Allowed
	for other := range w.Near(site.Centre, site.Radius()+2*Doorstep) {
		switch {
		case k.Form == Building && other.Kind.Form == Building:
			if site.Grown(elbowRoom).Overlaps(other.Site) {
				return Occupied
			}
			if site.Dist(other.Door()) < Doorstep || other.Site.Dist(doorOf(site)) < Doorstep {
				refusal = DoorBlocked
			}
		case k.Form == Building || other.Kind.Form == Building || k.Form == Bridge && other.Kind.Form == Bridge:
			if site.Overlaps(other.Site) {
				return Occupied
			}
		case other.Site.Dist(site.Centre) == 0: // roads may cross and join, but not lie on each other
			return Occupied
		}
	}
	return refusal
}
