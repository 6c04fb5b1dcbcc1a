package lab

import (
	"fmt"

	"pedalvale/geom"
	"pedalvale/internal/play"
)

// unreachable names the nodes, landmarks, doors and pickups that cannot be
// walked to from the green, given an open gate. It should be empty.
func unreachable(seat *play.Seat) (names []string) {
	v, seen := seat.Game().Village(), seat.View()
	reach := v.World.GridWithGatesOpen().Reachable(v.Green())
	check := func(name string, at geom.Vec2) {
		const nearEnough = 4.0 // metres
		if free, _ := reach.NearestFree(at); !reach.Free(free.Cell()) || !free.Within(nearEnough, at) {
			names = append(names, fmt.Sprintf("%s at %.0f, %.0f", name, at.X, at.Z))
		}
	}
	for i, s := range seen.Spots {
		check(seen.SpotNames[i], s.At)
	}
	for s := range v.World.All() {
		if s.Kind.HasDoor() {
			check(s.Kind.Name, s.Door())
		}
	}
	for _, f := range seen.Fixtures {
		if f.Name != "" && seen.Catalogue.Kind(f.Name) == nil {
			check(f.Name, f.Cell.Centre())
		}
	}
	return names
}
