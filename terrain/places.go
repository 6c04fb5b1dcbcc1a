package terrain

import (
	"cmp"
	"slices"

	"pedalvale/geom"
)

// Places are the spots in a land that a game cares about. All can be reached
// from Start with nothing built, and each list has the shortest walk from Start first.
type Places struct {
	// Start is level, open ground, and StartHeading looks from it to the first forest node.
	Start        geom.Vec2
	StartHeading float64
	// ForestNodes stand in the middle of clumps of trees. RockNodes and OreNodes
	// have level ground beside them to build on. No list is empty.
	ForestNodes, RockNodes, OreNodes []geom.Vec2
	// Waterfall is the foot of the fall, or zero.
	Waterfall geom.Vec2
	// Landmarks has at least one Summit.
	Landmarks []Landmark
	// Zones divide the land: a point is in the one whose centre is nearest.
	Zones []Zone
	// Pen is the middle of a square of gentle, open ground, [PenCells] on a side, or zero if there is none.
	Pen geom.Cell
	// Ascent is the line of the land's great climb, from its foot to the highest summit, or nil. The ground is shaped for a road along it.
	Ascent []geom.Vec2
	// Fixtures are those of a map: its walls and gates, the rest of its layout, and then its
	// scattered buildings. Some may lie behind a gate, and walls may stand on closed ground.
	Fixtures []Fixture
}

// PenCells is the side of the ground that is kept for the goats' pen.
const PenCells = 41

// Landmark is somewhere worth riding to. A game gives it a name by its kind.
type Landmark struct {
	Kind LandmarkKind `json:"kind"`
	At   geom.Vec2    `json:"at"`
}

// LandmarkKind is a sort of Landmark.
type LandmarkKind string

// The kinds of landmark.
const (
	Summit    LandmarkKind = "summit"
	Falls     LandmarkKind = "falls"
	Shore     LandmarkKind = "shore"
	GreatTree LandmarkKind = "great_tree"
	Stones    LandmarkKind = "stones"
	Ruin      LandmarkKind = "ruin"
)

// LandmarkKinds lists them all.
func LandmarkKinds() []LandmarkKind {
	return []LandmarkKind{Summit, Falls, Shore, GreatTree, Stones, Ruin}
}

// Zone is a part of the land with one character. A game gives it a name by its kind.
type Zone struct {
	Kind   ZoneKind  `json:"kind"`
	Centre geom.Vec2 `json:"centre"`
}

// ZoneKind is a sort of Zone.
type ZoneKind string

// The kinds of zone.
const (
	Meadow    ZoneKind = "meadow"
	Woods     ZoneKind = "woods"
	Heights   ZoneKind = "heights"
	Waterside ZoneKind = "waterside"
)

// ZoneKinds lists them all.
func ZoneKinds() []ZoneKind { return []ZoneKind{Meadow, Woods, Heights, Waterside} }

// Places returns the land's places. The caller must not change them.
func (l *Land) Places() *Places { return &l.places }

// ZoneAt returns the index of the zone that holds p.
func (l *Land) ZoneAt(p geom.Vec2) int {
	zones := l.places.Zones
	return slices.Index(zones, slices.MinFunc(zones, func(a, b Zone) int { return cmp.Compare(a.Centre.Dist(p), b.Centre.Dist(p)) }))
}
