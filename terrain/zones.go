package terrain

import (
	"math"
	"slices"

	"pedalvale/geom"
)

const zoneWidth = 300.0

// woodsShare is how much of a zone must be forest for it to be woods.
const woodsShare = 0.3

// findZones lays centres in staggered rows, moves each to the nearest spot, and names it by its ground.
func (s *survey) findZones() {
	across := max(2, int(math.Round(s.Extent()/zoneWidth)))
	width := s.Extent() / float64(across)
	radius := float64(0.6 * width)
	for row := range across {
		for column := range across {
			stagger := 0.3 + float64(0.4*float64(row%2))
			wander := func(axis int) float64 { return float64(0.3 * (geom.Chance(s.seed, row*across+column, -axis) - 0.5)) }
			wanted := geom.Vec2{X: float64(column) + stagger + wander(1), Z: float64(row) + 0.5 + wander(2)}.Scale(width)
			if centre, found := s.directNear(wanted, float64(0.35*width)); found {
				s.places.Zones = append(s.places.Zones, Zone{s.zoneKind(centre, radius), centre})
			}
		}
	}
	if len(s.places.Zones) == 0 {
		s.places.Zones = []Zone{{s.zoneKind(s.places.Start, float64(width/2)), s.places.Start}}
	}
	// A small land has too few zones for one of each kind, and a coast or a moor may well be bare.
	if s.scale == 1 && s.Landscape() == Dale {
		s.ensureWoods(radius)
	}
}

// ensureWoods calls the most wooded meadow woods if no zone is, unless it too has hardly a tree.
func (s *survey) ensureWoods(radius float64) {
	zones := s.places.Zones
	if slices.ContainsFunc(zones, func(z Zone) bool { return z.Kind == Woods }) {
		return
	}
	var wooded *Zone
	most := woodsShare / 3
	for i, z := range zones {
		if forest := s.coverOf(z.Centre, radius).forest; z.Kind == Meadow && forest > most {
			wooded = &zones[i]
			most = forest
		}
	}
	if wooded != nil {
		wooded.Kind = Woods
	}
}

// directNear searches outward from p for a cell with a direct way to it.
func (s *survey) directNear(p geom.Vec2, radius float64) (geom.Vec2, bool) {
	for cells := 0; cells <= int(radius/geom.CellSize); cells++ {
		for _, c := range ring(p.Cell(), cells) {
			if s.walks.direct(c) && s.treeless(c, 1) {
				return c.Centre(), true
			}
		}
	}
	return geom.Vec2{}, false
}

// cover is the shares of some ground that are water and forest, and its mean height.
type cover struct{ water, forest, height float64 }

func (s *survey) coverOf(centre geom.Vec2, radius float64) cover {
	const reach = 10 // samples from the centre to the edge
	var samples, wet, forest, height float64
	for z := -reach; z <= reach; z++ {
		for x := -reach; x <= reach; x++ {
			if x*x+z*z > reach*reach {
				continue
			}
			c := centre.Add(geom.Vec2{X: float64(x), Z: float64(z)}.Scale(radius / reach)).Cell()
			if _, isWet := s.Water(c); isWet {
				wet++
			}
			samples++
			forest += s.Forest(c)
			height += s.CellHeight(c)
		}
	}
	return cover{water: wet / samples, forest: forest / samples, height: height / samples}
}

func (s *survey) zoneKind(centre geom.Vec2, radius float64) ZoneKind {
	ground := s.coverOf(centre, radius)
	foot, peak := s.Height(s.places.Start), 0.0
	for _, m := range s.places.Landmarks {
		peak = max(peak, s.Height(m.At))
	}
	switch {
	case ground.water > 0.03:
		return Waterside
	case ground.height-foot > max(6, 0.3*(peak-foot)):
		return Heights
	case ground.forest > woodsShare:
		return Woods
	}
	return Meadow
}
