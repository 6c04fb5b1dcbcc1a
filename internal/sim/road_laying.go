package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// longestRoad is the most that is laid in one go, in metres.
const longestRoad = 600.0

// startRoad has the way that a player rides from here become a road. Visitors to a shared village would soon pave it all.
func (b *builder) startRoad(p *Player) {
	if !b.setup.Shared {
		p.stopPlanning()
		p.Laying = []geom.Vec2{p.At}
	}
}

// followRoad is for each tick that a player plays.
func (b *builder) followRoad(p *Player) {
	if p.Laying == nil || p.At.Within(lanes.Spacing, p.Laying[len(p.Laying)-1]) {
		return
	}
	if hasBeenMoved := !p.At.Within(4*lanes.Spacing, p.Laying[len(p.Laying)-1]); hasBeenMoved {
		b.finishRoad(p)
		return
	}
	p.Laying = append(p.Laying, p.At) // which writes only past the end of any earlier slice
	if float64(len(p.Laying))*lanes.Spacing >= longestRoad {
		b.finishRoad(p)
	}
}

func (b *builder) finishRoad(p *Player) {
	if p.Laying == nil {
		return
	}
	roads := b.town.RoadsAlong(p.Laying)
	p.Laying = nil
	if len(roads) == 0 || len(b.world.Streets())+len(roads) > world.MostStreets/2 { // the town's own need the other half
		b.refuse(p, p.At, Refusal{Reason: NoRoadToLay})
		return
	}
	metres := 0.0
	for _, road := range roads {
		metres += road.Length()
	}
	p.Changes = append(p.Changes, change{Roads: b.world.OpenStreets(roads...)})
	b.tell(p, Finished, p.At, News{Topic: RoadLaid, Amount: metres})
}

// RiddenRoadAt returns the road that a [TakeDown] order would remove where no structure stands, or nil.
func (g *Game) RiddenRoadAt(at geom.Vec2) *world.Street { return g.builder.riddenRoadAt(at) }

func (b *builder) riddenRoadAt(at geom.Vec2) *world.Street {
	for street := range b.world.StreetsNear(at, lanes.Spacing) {
		if street.Sort == world.RiddenRoad && !b.setup.Shared {
			return street
		}
	}
	return nil
}

func (b *builder) hasAnyRoad(ids []int) bool {
	return slices.ContainsFunc(b.world.Streets(), func(s world.Street) bool { return slices.Contains(ids, s.ID) })
}

func (b *builder) takeUpRoads(p *Player, at geom.Vec2, ids ...int) {
	b.world.CloseStreets(ids...)
	b.tell(p, Undone, at, News{Topic: RoadTakenUp})
}
