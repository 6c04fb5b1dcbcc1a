package terrain

import "pedalvale/geom"

// Layout is what a colour-coded image places. Its cells are pixels.
type Layout struct {
	Width, Height int
	// Fixtures are in reading order.
	Fixtures []Fixture
}

// Fixture is one thing that a layout places.
type Fixture struct {
	Kind FixtureKind `json:"kind"`
	// Name is a building's ID, one of [Pickups], or an animal's kind.
	Name string    `json:"name"`
	Cell geom.Cell `json:"cell"`
	// Heading is where a building's door, or the rider at the start, faces.
	Heading float64 `json:"heading"`
}

// FixtureKind is a sort of Fixture.
type FixtureKind string

// A Wall fills its cell, as does a Gate while it is shut. Animals walk from one Patrol point to another.
const (
	Wall     FixtureKind = "wall"
	Gate     FixtureKind = "gate"
	Building FixtureKind = "building"
	Pickup   FixtureKind = "pickup"
	Animal   FixtureKind = "animal"
	Patrol   FixtureKind = "patrol"
	Start    FixtureKind = "start"
)

// FixtureKinds lists them all.
func FixtureKinds() []FixtureKind {
	return []FixtureKind{Wall, Gate, Building, Pickup, Animal, Patrol, Start}
}

// The pickups. The first three are the heist's, and a star gives energy.
const (
	Key   = "key"
	Cloak = "cloak"
	Prize = "prize"
	Star  = "star"
)

// Pickups lists them all.
func Pickups() []string { return []string{Key, Cloak, Prize, Star} }
