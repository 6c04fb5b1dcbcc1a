package town

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// doorReach is how near to the middle of a street a doorstep is when it is on that street, in metres.
const doorReach = lanes.HalfWidth + 2.5

// theSquare stands for the square where a street's ID would.
const theSquare = -1

// streetAt returns the ID of the street that a doorstep is on, or 0 for a lane or a stretch of road.
func (t *Town) streetAt(door geom.Vec2) (id int, found bool) {
	if door.Within(world.SquareRadius+doorReach-lanes.HalfWidth, t.square) {
		return theSquare, true
	}
	if street, _ := t.world.NearestStreet(door, doorReach); street != nil {
		return street.ID, true
	}
	for s := range t.world.Near(door, doorReach-lanes.HalfWidth) {
		if s.Kind.Form == world.Road {
			return 0, true
		}
	}
	_, found = t.world.Lanes().Nearest(door, doorReach)
	return 0, found
}

func (t *Town) isOpen(s *plannedStreet) bool {
	street, _ := t.world.NearestStreet(s.middle(), 1)
	return street != nil
}

// frontier returns the planned streets that could be opened now: they join what is there, and nothing stands on them.
func (t *Town) frontier() []*plannedStreet {
	now := t.now()
	if now.frontier != nil {
		return now.frontier
	}
	joins := func(end terrain.RoadPoint) bool {
		_, found := t.streetAt(end.At)
		return found
	}
	now.frontier = []*plannedStreet{}
	for i := range t.planned().streets {
		s := &t.plan.streets[i]
		isJoined := joins(s.line[0]) || joins(s.line[len(s.line)-1])
		if isJoined && !t.isOpen(s) && (s.sort == world.HighStreet || t.isClear(s.line, s.sort.Verge())) {
			now.frontier = append(now.frontier, s)
		}
	}
	return now.frontier
}

// isClear reports whether no building comes within a margin of a line.
func (t *Town) isClear(line []terrain.RoadPoint, margin float64) bool {
	return !slices.ContainsFunc(line, func(p terrain.RoadPoint) bool { return t.isBuiltOn(p.At, margin) })
}

func (t *Town) isBuiltOn(at geom.Vec2, margin float64) bool {
	for s := range t.world.Near(at, margin) {
		if s.Kind.Form == world.Building {
			return true
		}
	}
	return false
}

// streetToOpen returns the planned street that a building's door would open on, or nil.
func (t *Town) streetToOpen(site geom.Box) *plannedStreet {
	door := world.DoorOf(site)
	if street, _ := t.world.NearestStreet(door, doorReach); street != nil {
		return nil
	}
	centre, _ := t.centreNear(door)
	for _, s := range t.frontier() {
		passesDoor := func(p terrain.RoadPoint) bool { return door.Within(doorReach, p.At) }
		isUnder := func(p terrain.RoadPoint) bool { return site.Dist(p.At) < s.sort.Verge() }
		if s.centre == centre && slices.ContainsFunc(s.line, passesDoor) && !slices.ContainsFunc(s.line, isUnder) {
			return s
		}
	}
	return nil
}

// OpenStreetFor opens the planned street, if any, that a building is about to be put on. The high streets grow to reach it.
func (t *Town) OpenStreetFor(site geom.Box) {
	wanted := t.streetToOpen(site)
	if wanted == nil {
		return
	}
	var streets []world.Street
	if wanted.sort == world.SideStreet {
		streets = append(streets, world.Street{Sort: wanted.sort, Line: wanted.line})
	}
	t.world.OpenStreets(append(streets, t.highStreetsWithin(wanted.centre, wanted.middle().Dist(wanted.centre))...)...)
}

func (t *Town) highStreetsWithin(centre geom.Vec2, radius float64) (streets []world.Street) {
	for _, s := range t.frontier() {
		if s.sort == world.HighStreet && s.centre == centre && s.middle().Dist(centre) <= radius {
			streets = append(streets, world.Street{Sort: s.sort, Line: s.line})
		}
	}
	return streets
}
