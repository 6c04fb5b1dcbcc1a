package world

import (
	"math"
	"slices"

	"pedalvale/geom"
)

// Refusal is why a structure cannot stand somewhere.
type Refusal uint8

// The refusals. Allowed is none. A later version may add others.
const (
	Allowed Refusal = iota
	InWater
	TooSteep
	Occupied
	DoorBlocked
	OnNode
	NeedsWater
	NeedsBanks
	Encloses
	NeedsCliff
	NeedsLanding
	NeedsRock
	NeedsOre
	NeedsShore
	NeedsHost
	OnLane
)

// String gives the reason's name, such as in_water. That of Allowed is empty.
func (r Refusal) String() string {
	names := [...]string{
		"", "in_water", "too_steep", "occupied", "door_blocked", "on_node", "needs_water", "needs_banks",
		"encloses", "needs_cliff", "needs_landing", "needs_rock", "needs_ore", "needs_shore", "needs_host", "on_lane",
	}
	if int(r) >= len(names) {
		return "unknown"
	}
	return names[r]
}

// Measures of a site, in metres.
const (
	mostLevelled = 2.5 // between the highest ground and the lowest
	mostTerraced = 7.0
	elbowRoom    = 1.0 // between buildings
	nodeRoom     = 5.0
	shoreReach   = 8.0
	// NodeReach is how near to its rock or ore a workshop must be.
	NodeReach = 30.0
)

// Refusal returns why a structure of this kind cannot be placed so, or Allowed.
func (w *World) Refusal(k *Kind, at geom.Vec2, heading float64) (refusal Refusal) {
	site := k.Site(at, heading)
	switch k.Form {
	case Addition:
		if w.HostFor(k, at) == nil {
			return NeedsHost
		}
		return Allowed
	case Bridge:
		refusal = w.spanRefusal(site)
	case Stairs:
		refusal = w.flightRefusal(site)
	default:
		refusal = w.groundRefusal(k, site)
	}
	if refusal == Allowed && k.Form != Road && w.IsOnStreet(site) {
		return OnLane
	}
	if refusal == Allowed {
		refusal = w.resourceRefusal(k, site)
	}
	if refusal == Allowed {
		refusal = w.neighbourRefusal(k, site)
	}
	if refusal == Allowed && k.Form == Building && w.wouldEnclose(site) {
		return Encloses
	}
	return refusal
}

// HostFor returns the finished building nearest to a point that an addition fits and is not yet on, or nil.
func (w *World) HostFor(addition *Kind, at geom.Vec2) (host *Structure) {
	least := 4.0 // metres
	for s := range w.Near(at, least) {
		if d := s.Site.Dist(at); d < least && s.Finished && slices.Contains(addition.On, s.KindID) && !w.has(s, addition) {
			host, least = s, d
		}
	}
	return host
}

func (w *World) has(host *Structure, addition *Kind) bool {
	for s := range w.Near(host.At, 0) {
		if s.Host == host.ID && s.Kind == addition {
			return true
		}
	}
	return false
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
	case closed, k.Form == Building && high-low > mostLevelled, k.Form == Terrace && high-low > mostTerraced:
		return TooSteep
	case k.Form != Building:
		return Allowed
	case !w.land.Open(DoorOf(site).Cell()):
		return DoorBlocked
	case w.coversNode(site):
		return OnNode
	}
	return Allowed
}

func (w *World) coversNode(site geom.Box) bool {
	covers := func(node geom.Vec2) bool { return site.Dist(node) < nodeRoom }
	places := w.land.Places()
	for _, landmark := range places.Landmarks {
		if covers(landmark.At) {
			return true
		}
	}
	return slices.ContainsFunc(places.ForestNodes, covers) || slices.ContainsFunc(places.RockNodes, covers) || slices.ContainsFunc(places.OreNodes, covers)
}

func (w *World) resourceRefusal(k *Kind, site geom.Box) Refusal {
	byNode := slices.ContainsFunc(k.Near.Nodes(w.land), func(node geom.Vec2) bool { return node.Within(NodeReach, site.Centre) })
	switch {
	case k.Near == Rock && !byNode:
		return NeedsRock
	case k.Near == Ore && !byNode:
		return NeedsOre
	case k.Near == Water && math.IsInf(w.highWater(site.Grown(shoreReach)), -1):
		return NeedsShore
	}
	return Allowed
}

// highWater is the highest surface under a site, or minus infinity where it is dry.
func (w *World) highWater(site geom.Box) float64 {
	high := math.Inf(-1)
	for _, c := range cellsTouching(site) {
		if surface, wet := w.land.Water(c); wet {
			high = max(high, surface)
		}
	}
	return high
}

// crossesWater is false for a site that lies along a shore, with only one side wet.
func (w *World) crossesWater(site geom.Box) bool {
	for _, side := range [...]float64{-site.HalfWidth, site.HalfWidth} {
		edge := geom.Box{Centre: site.At(side, 0), Facing: site.Facing, HalfWidth: 0.01, HalfDepth: site.HalfDepth}
		if math.IsInf(w.highWater(edge), -1) {
			return false
		}
	}
	return true
}

func (w *World) endsAreOpen(site geom.Box) bool {
	return w.land.Open(site.At(0, site.HalfDepth).Cell()) && w.land.Open(site.At(0, -site.HalfDepth).Cell())
}

func (w *World) spanRefusal(site geom.Box) Refusal {
	front, back := w.land.Height(site.At(0, site.HalfDepth)), w.land.Height(site.At(0, -site.HalfDepth))
	switch water := w.highWater(site); {
	case !w.crossesWater(site):
		return NeedsWater
	case !w.endsAreOpen(site), math.Abs(front-back) > mostLevelled, geom.Lerp(front, back, 0.5) < water:
		return NeedsBanks
	}
	return Allowed
}

func (w *World) flightRefusal(site geom.Box) Refusal {
	const steep = 0.2
	rise := math.Abs(w.land.Height(site.At(0, site.HalfDepth)) - w.land.Height(site.At(0, -site.HalfDepth)))
	switch {
	case !math.IsInf(w.highWater(site), -1):
		return InWater
	case !w.ground.Free(site.At(0, site.HalfDepth).Cell()) && !w.ground.Free(site.At(0, -site.HalfDepth).Cell()):
		return NeedsLanding
	case rise < steep*2*site.HalfDepth:
		return NeedsCliff
	}
	return Allowed
}

func (w *World) neighbourRefusal(k *Kind, site geom.Box) Refusal {
	if w.byFixture(site) {
		return Occupied
	}
	refusal := Allowed
	for other := range w.Near(site.Centre, site.Radius()+2*doorstep) {
		switch form := other.Kind.Form; {
		case form == Addition, form == Terrace && k.Form != Terrace, form == Heap && k.Form != Building:
		case k.Form == Building && form == Building:
			doors := k.HasDoor() || other.Kind.HasDoor()
			if site.Overlaps(other.Site) || doors && site.Grown(elbowRoom).Overlaps(other.Site) {
				return Occupied
			}
			if other.Kind.HasDoor() && site.Dist(other.Door()) < doorstep || k.HasDoor() && other.Site.Dist(DoorOf(site)) < doorstep {
				refusal = DoorBlocked
			}
		case k.Form == Building || form == Building || k.Form == Bridge && form == Bridge:
			if site.Overlaps(other.Site) {
				return Occupied
			}
		case other.Site.Dist(site.Centre) == 0: // ways may cross and join, but not lie on each other
			return Occupied
		}
	}
	return refusal
}
