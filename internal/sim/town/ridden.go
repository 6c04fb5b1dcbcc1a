package town

import (
	"pedalvale/geom"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// RoadsAlong returns the roads that a ridden track would become, once it is smoothed. There is none where
// there is a lane or a street already, or no room for one, so a track may give several roads or none.
func (t *Town) RoadsAlong(track []geom.Vec2) (roads []world.Street) {
	const passes, shortest = 14, 4 // points
	if len(track) < 2 {
		return nil
	}
	line := lanes.Smoothed(track, passes)
	first := 0
	for i := 0; i <= len(line); i++ {
		if i < len(line) && t.hasRoomForARoad(line[i]) && !t.isOnARoad(line[i]) {
			continue
		}
		if i-first >= shortest {
			road := lanes.Draped(t.world.Land(), t.withJunctions(line, first, i))
			if lanes.Fits(t.world.Land(), road) {
				roads = append(roads, world.Street{Sort: world.RiddenRoad, Line: road})
			}
		}
		first = i + 1
	}
	return roads
}

// withJunctions returns part of a line, and the next point at either end if that is on the road that it joins.
func (t *Town) withJunctions(line []geom.Vec2, first, end int) []geom.Vec2 {
	if first > 0 && t.hasRoomForARoad(line[first-1]) {
		first--
	}
	if end < len(line) && t.hasRoomForARoad(line[end]) {
		end++
	}
	return line[first:end]
}

func (t *Town) hasRoomForARoad(at geom.Vec2) bool {
	for c := range at.CellsAround(lanes.HalfWidth) {
		if !t.world.Land().Open(c) || !t.world.LastingGrid().Free(c) {
			return false
		}
	}
	return !t.isBuiltOn(at, lanes.HalfWidth)
}

func (t *Town) isOnARoad(at geom.Vec2) bool {
	const reach = lanes.HalfWidth + 0.7
	street, _ := t.world.NearestStreet(at, reach)
	_, isOnALane := t.world.Lanes().Nearest(at, reach)
	return street != nil || isOnALane
}
