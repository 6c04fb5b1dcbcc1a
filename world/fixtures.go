package world

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/nav"
	"pedalvale/terrain"
)

// fixturesOf returns the land's own, with the pen's if the land has room for one and no prize.
func fixturesOf(land *terrain.Land, pen *terrain.Layout) []terrain.Fixture {
	places := land.Places()
	hasPrize := slices.ContainsFunc(places.Fixtures, func(f terrain.Fixture) bool { return f.Name == terrain.Prize })
	if pen == nil || hasPrize || places.Pen == (geom.Cell{}) {
		return places.Fixtures
	}
	all := slices.Clone(places.Fixtures)
	for _, f := range pen.Fixtures {
		f.Cell = places.Pen.Step(f.Cell.X-pen.Width/2, f.Cell.Z-pen.Height/2)
		all = append(all, f)
	}
	return all
}

// Fixtures returns the walls, gates, pickups and animals' places. The caller must not change them.
func (w *World) Fixtures() []terrain.Fixture { return w.fixtures }

// GatesOpen reports whether gates can be passed.
func (w *World) GatesOpen() bool { return w.gatesOpen }

// SetGates opens or shuts every gate.
func (w *World) SetGates(open bool) {
	w.gatesOpen = open
	w.setFixtures(terrain.Gate, open)
}

func (w *World) raiseFixtures() {
	for _, f := range w.fixtures {
		if f.Kind != terrain.Building && f.Kind != terrain.Start {
			w.clearTrees(f.Cell.Box())
		}
	}
	w.setFixtures(terrain.Wall, false)
	w.lasting = w.ground
	w.setFixtures(terrain.Gate, w.gatesOpen)
}

// GridWithGatesOpen is [World.Grid] as it would be for a rider with the key.
func (w *World) GridWithGatesOpen() *nav.Grid { return w.grid.With(w.cellsOf(terrain.Gate), true) }

func (w *World) setFixtures(kind terrain.FixtureKind, free bool) {
	cells := w.cellsOf(kind)
	w.ground = w.ground.With(cells, free)
	w.grid = w.grid.With(cells, free)
}

func (w *World) cellsOf(kind terrain.FixtureKind) (cells []geom.Cell) {
	for _, f := range w.fixtures {
		if f.Kind == kind && w.wild.Open(f.Cell) {
			cells = append(cells, f.Cell)
		}
	}
	return cells
}

// byFixture reports whether a site comes near a wall, a gate, a pickup or an animal's round.
func (w *World) byFixture(site geom.Box) bool {
	const room = 4.0 // more than the trees that a site clears, so that it frees no wall's cell
	return slices.ContainsFunc(w.fixtures, func(f terrain.Fixture) bool {
		at := f.Cell.Centre()
		return f.Kind != terrain.Building && f.Kind != terrain.Start && at.Within(site.Radius()+room, site.Centre) && site.Dist(at) < room
	})
}
