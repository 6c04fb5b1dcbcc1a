package villagers

import (
	"slices"

	"pedalvale/world"
)

// anyHouse names every building that someone could live in.
const anyHouse = "house"

// placesIn returns the names that rules may use: the usual places, and then each kind of building.
func placesIn(c *world.Catalogue) []string {
	names := append(slices.Clone(placeNames), anyHouse)
	for i := range c.Kinds {
		if k := &c.Kinds[i]; k.Form == world.Building && !slices.Contains(names, k.ID) {
			names = append(names, k.ID)
		}
	}
	return names
}

// isAKind reports whether a place's name is one of those that placesIn adds.
func isAKind(choice int) bool { return choice >= len(placeNames) }

func isOfKind(s *world.Structure, kind string) bool {
	return s != nil && s.Finished && s.Kind.Form == world.Building && (s.KindID == kind || kind == anyHouse && s.Kind.Housing > 0)
}

func (m *Mind) isBoundFor(kind string) bool {
	g := m.plans.Goal
	return g.Place == placeBuilding && g.Kind == kind && isOfKind(m.scene.World.Structure(g.ID), kind)
}

// goToKind takes the nearest building of a kind. Once there, it takes the one that was built next, so that a round misses none.
func (m *Mind) goToKind(kind string) {
	switch {
	case !m.isBoundFor(kind):
		m.setGoal(m.goalAt(m.nearestOf(kind), kind))
	case m.arrived() || m.plans.NoWay > 0:
		m.setGoal(m.goalAt(m.nextOf(kind, m.plans.Goal.ID), kind))
	}
}

func (m *Mind) goalAt(s *world.Structure, kind string) goal {
	if s == nil {
		return goal{Place: placeBuilding, Kind: kind}
	}
	return goal{Place: placeBuilding, Kind: kind, ID: s.ID, At: s.Door()}
}

func (m *Mind) nearestOf(kind string) (nearest *world.Structure) {
	for s := range m.scene.World.All() {
		if isOfKind(s, kind) && (nearest == nil || m.v.At.Dist(s.At) < m.v.At.Dist(nearest.At)) {
			nearest = s
		}
	}
	return nearest
}

func (m *Mind) nextOf(kind string, after int) (first *world.Structure) {
	for s := range m.scene.World.All() {
		switch {
		case !isOfKind(s, kind):
		case s.ID > after:
			return s
		case first == nil:
			first = s
		}
	}
	return first
}

func (m *Mind) distanceToKind(kind string) float64 {
	if s := m.nearestOf(kind); s != nil {
		return m.v.At.Dist(s.Door())
	}
	return 0
}
