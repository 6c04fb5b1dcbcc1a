package town

import (
	"cmp"
	"slices"

	"pedalvale/geom"
	"pedalvale/nav"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// ThreadStreets is for a village that grew before there were streets. It leads one from each outlying door,
// between the buildings, to the nearest lane or street. Doors that are nearly there, or that only a walker could reach, go without.
func (t *Town) ThreadStreets() {
	var doors []geom.Vec2
	for _, b := range t.now().buildings {
		if b.kind.HasDoor() && b.site.Centre.Within(Radius, t.square) {
			doors = append(doors, world.DoorOf(b.site))
		}
	}
	if len(doors) == 0 {
		return
	}
	slices.SortStableFunc(doors, func(a, b geom.Vec2) int { return cmp.Compare(b.Dist(t.square), a.Dist(t.square)) })
	streets := t.highStreetsWithin(t.square, doors[len(doors)/8].Dist(t.square))
	joined := []geom.Vec2{t.square}
	for p := range t.world.Lanes().Near(t.square, 2*Radius) {
		joined = append(joined, t.world.Lanes().At(p).At)
	}
	searcher := new(nav.Searcher)
	for _, door := range doors {
		street, found := t.thread(searcher, door, joined)
		if !found {
			continue
		}
		streets = append(streets, street)
		for _, p := range street.Line {
			joined = append(joined, p.At)
		}
	}
	t.world.OpenStreets(streets...)
}

func (t *Town) thread(searcher *nav.Searcher, door geom.Vec2, joined []geom.Vec2) (street world.Street, found bool) {
	const shortest, longestWayRound, budget = 10.0, 2.0, 20_000
	nearest := slices.MinFunc(joined, func(a, b geom.Vec2) int { return cmp.Compare(a.Dist(door), b.Dist(door)) })
	if door.Within(shortest, nearest) {
		return street, false
	}
	route := searcher.WideRoute(t.world.Grid(), door, nearest, 2*world.Alley.HalfWidth(), budget)
	if route.Partial || len(route.Points) < 2 || route.Length() > longestWayRound*door.Dist(nearest) {
		return street, false
	}
	for _, passes := range [...]int{16, 4, 1} {
		line := lanes.Draped(t.world.Land(), lanes.Smoothed(slices.Concat(route.Points, []geom.Vec2{nearest}), passes))
		if t.isClear(line, world.Alley.HalfWidth()) && t.isDry(line) && lanes.Fits(t.world.Land(), line) {
			return world.Street{Sort: world.Alley, Line: line}, true
		}
	}
	return street, false
}

func (t *Town) isDry(line []terrain.RoadPoint) bool {
	return !slices.ContainsFunc(line, func(p terrain.RoadPoint) bool { return !t.world.Land().Open(p.At.Cell()) })
}
