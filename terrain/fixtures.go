package terrain

import (
	"cmp"
	"fmt"
	"slices"

	"pedalvale/geom"
)

// mostBarriers is the most cells of wall and gate in a land.
const mostBarriers = 50_000

// placeLayout turns the layout's pixels into the land's cells.
func (s *site) placeLayout() error {
	if s.Layout == nil {
		return nil
	}
	barriers := s.stretchBarriers()
	s.barriers = len(barriers)
	if s.barriers > mostBarriers {
		return faultIn("layout", "the walls fill %d cells, and may fill %d; draw them one pixel thick, or give the map a smaller size",
			s.barriers, mostBarriers)
	}
	var fixtures []Fixture
	for c, kind := range barriers {
		fixtures = append(fixtures, Fixture{Kind: kind, Cell: c})
	}
	slices.SortFunc(fixtures, func(a, b Fixture) int { return s.index(a.Cell) - s.index(b.Cell) })

	s.pixels = map[Fixture]geom.Cell{}
	for _, drawn := range s.Layout.Fixtures {
		if drawn.Kind == Wall || drawn.Kind == Gate {
			continue
		}
		f := drawn
		f.Cell = s.cellOfPixel(drawn.Cell)
		if _, shrunkOntoItsLike := s.pixels[f]; shrunkOntoItsLike {
			continue
		}
		s.pixels[f] = drawn.Cell
		fixtures = append(fixtures, f)
		switch _, wet := s.Water(f.Cell); {
		case wet:
			return s.faultAt(f, "is in water; move it, or lower the water level")
		case !s.Open(f.Cell):
			return s.faultAt(f, "is on a cliff or at the very edge; move it, or lower the relief")
		case barriers[f.Cell] != "":
			return s.faultAt(f, "shares a cell with a %s; move it, or give the map a larger size", barriers[f.Cell])
		}
	}
	s.places.Fixtures = fixtures
	return nil
}

func (s *site) faultAt(f Fixture, format string, args ...any) error {
	pixel := s.pixels[f]
	return faultIn("layout", "the %s at pixel (%d, %d) %s", cmp.Or(f.Name, string(f.Kind)), pixel.X, pixel.Z, fmt.Sprintf(format, args...))
}

// checkWays makes sure that the rider can come to every fixture, by a gate only if a key can be had first.
func (s *site) checkWays(gatesShut *Walks) error {
	fixtures := s.places.Fixtures[s.barriers:]
	if len(fixtures) == 0 {
		return nil
	}
	gatesOpen := s.walksFrom(s.places.Start, s.passable(true))
	keyInReach := slices.ContainsFunc(fixtures, func(f Fixture) bool { return f.Kind == Pickup && f.Name == Key && gatesShut.reaches(f.Cell) })
	for _, f := range fixtures {
		beside := []geom.Cell{f.Cell}
		if f.Kind == Building {
			beside = slices.Collect(f.Cell.Centre().CellsAround(buildingRadius + geom.CellSize))
		}
		switch {
		case !slices.ContainsFunc(beside, gatesOpen.reaches):
			return s.faultAt(f, "has no way to it from the start; move it, or make a gap or a gate in what surrounds it")
		case f.Kind == Pickup && !keyInReach && !gatesShut.reaches(f.Cell):
			return s.faultAt(f, "is behind a gate, and no key is in reach; put a key on the start's side")
		case f.Kind == Pickup && f.Name == Key && !gatesShut.reaches(f.Cell):
			return s.faultAt(f, "is behind a gate, and may be the one that a heist lays out; move it, or remove it")
		}
	}
	return nil
}
