package world

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

// Lanes returns the country roads. There are none until [World.LayLanes].
func (w *World) Lanes() *lanes.Network { return w.lanes }

// LayLanes gives the valley its lanes, round whatever stands in it, unless they have been laid before.
func (w *World) LayLanes() {
	if w.storedLanes != nil {
		return
	}
	roads := lanes.Lay(lanes.Site{Land: w.land, Taken: w.takenGround(), Calls: w.callsOfLanes()})
	w.storedLanes = roads.Encode()
	w.wild, w.lanes = lanes.Open(w.wild, roads, 0)
	w.rebuild()
}

// ExtendLanes lays a new loop of lanes, clear of the town, if the land has room for one. It takes the land as it was first made.
func (w *World) ExtendLanes(land *terrain.Land) error {
	const townHalf = 170.0
	roads, err := lanes.Decode(w.storedLanes, land)
	if err != nil {
		return err
	}
	town := geom.Box{Centre: land.Places().Start, Facing: geom.Dir(0), HalfWidth: townHalf, HalfDepth: townHalf}
	extended := lanes.Extend(lanes.Site{Land: w.land, Taken: append(w.takenGround(), town)}, roads)
	w.addedRoads += len(extended) - len(roads)
	w.storedLanes = extended.Encode()
	w.wild, w.lanes = lanes.Open(land, extended, w.addedRoads)
	w.rebuild()
	return nil
}

// takenGround has the structures that are set aside too, since they may come back.
func (w *World) takenGround() (taken []geom.Box) {
	const unknownHalf = 5.0
	for _, s := range w.structures.items {
		if form := s.Kind.Form; form == Building || form == Bridge || form == Stairs || form == Terrace {
			taken = append(taken, s.Site)
		}
	}
	for _, s := range w.shelved {
		taken = append(taken, geom.Box{Centre: s.At, Facing: geom.Dir(s.Heading), HalfWidth: unknownHalf, HalfDepth: unknownHalf})
	}
	for _, f := range w.fixtures {
		if f.Kind == terrain.Wall || f.Kind == terrain.Gate || f.Kind == terrain.Animal || f.Kind == terrain.Patrol {
			taken = append(taken, f.Cell.Box())
		}
	}
	return taken
}

// callsOfLanes are the nearest places of work, and the key to the goats' pen.
func (w *World) callsOfLanes() []geom.Vec2 {
	const forests = 3
	places := w.land.Places()
	calls := slices.Concat(places.ForestNodes[:min(forests, len(places.ForestNodes))], places.RockNodes[:1], places.OreNodes[:1])
	if i := slices.IndexFunc(w.fixtures, func(f terrain.Fixture) bool { return f.Name == terrain.Key }); i >= 0 {
		calls = append(calls, w.fixtures[i].Cell.Centre())
	}
	return calls
}

// clearLanes fells the trees along the lanes and streets, and lets people onto the lanes' bridges.
func (w *World) clearLanes() {
	const treeless, deckReach = lanes.HalfWidth + 2.4, lanes.HalfWidth + 0.9
	var trunks, decks []geom.Cell
	fell := func(at geom.Vec2) {
		for i := range w.land.TreesNear(at, treeless) {
			*w.trees.edit(i) = Cleared
			trunks = append(trunks, w.land.Trees()[i].At.Cell())
		}
	}
	for _, street := range w.streets {
		for _, p := range street.Line {
			fell(p.At)
		}
	}
	for lane := range w.lanes.Lanes() {
		for _, p := range lane.Points {
			fell(p.At)
			for c := range p.At.CellsAround(deckReach) {
				if !w.land.Open(c) && p.At.Within(deckReach, c.Centre()) && w.inland(c) {
					decks = append(decks, c)
				}
			}
		}
	}
	w.ground = w.ground.With(decks, true)
	w.grid = w.grid.With(slices.Concat(trunks, decks), true)
}
