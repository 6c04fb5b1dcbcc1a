package world

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/nav"
)

// usualPace is that of a street, and of a way whose kind gives none.
const usualPace = 1.35

// openDeck lets people onto a finished bridge or stairs.
func (w *World) openDeck(s *Structure) {
	if s.Kind.Form == Bridge || s.Kind.Form == Stairs {
		deck := w.deck(s)
		w.lasting = w.lasting.With(deck, true)
		w.ground = w.ground.With(deck, true)
		w.grid = w.grid.With(deck, true)
	}
}

// layRoads takes the ways by ID, and not as they were finished, so that a restored World finds the same routes.
func (w *World) layRoads() {
	var stretches []nav.Stretch
	for s := range w.All() {
		if s.Finished && s.Kind.Form.IsWay() {
			stretches = append(stretches, nav.Stretch{From: s.Site.At(0, -s.Site.HalfDepth), To: s.Site.At(0, s.Site.HalfDepth), Pace: s.Kind.Pace})
		}
	}
	const pointsInAStretch = 3
	for _, s := range w.streets {
		for first := 0; first < len(s.Line)-1; first += pointsInAStretch {
			last := min(first+pointsInAStretch, len(s.Line)-1)
			stretches = append(stretches, nav.Stretch{From: s.Line[first].At, To: s.Line[last].At, Pace: s.Sort.Pace()})
		}
	}
	w.roads = nav.NewRoads(stretches)
}

// deck returns the cells that only a bridge or stairs makes passable.
func (w *World) deck(s *Structure) []geom.Cell {
	return slices.DeleteFunc(cellsTouching(s.Site), func(c geom.Cell) bool {
		return s.Site.Dist(c.Centre()) > 0 || w.land.Open(c) || !w.inland(c)
	})
}

// inland is false at the land's edge, which nothing opens.
func (w *World) inland(c geom.Cell) bool {
	const margin = 2
	return min(c.X, c.Z) >= margin && max(c.X, c.Z) < w.land.Size()-margin
}
