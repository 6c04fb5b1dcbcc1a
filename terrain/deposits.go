package terrain

import (
	"math"
	"slices"

	"pedalvale/geom"
)

// yardRadius is the ground round a rock or ore node that is kept for its buildings.
const yardRadius = 26.0

func (s *survey) firstRock() geom.Vec2 { return s.firstNode(145, 210, s.cragginess) }

func (s *survey) firstOre() geom.Vec2 { return s.firstNode(240, 320, s.loftiness) }

// firstNode always finds a place, giving up the yard's trees, and then the yard, where it must.
func (s *survey) firstNode(from, to float64, merit func(geom.Cell) float64) geom.Vec2 {
	w := wish{from: float64(from * s.scale), to: float64(to * s.scale), half: yardRadius}
	w.score = func(c geom.Cell) float64 { return merit(c) + float64(0.1*s.whim(c)) - float64(0.3*s.Forest(c)) }
	for _, w.fits = range []func(geom.Cell) bool{s.hasClearYard, s.hasYard, s.walks.reaches} {
		for _, w.half = range []float64{yardRadius, yardRadius / 2} {
			if at, found := s.bestNear(s.spots, w); found {
				return at.Centre()
			}
		}
	}
	return s.spots[len(s.spots)-1].cell.Centre()
}

// findFurtherNodes puts more ore wherever the ground is high, and spreads more rock out to the edge of the riding.
func (s *survey) findFurtherNodes() {
	const metresForEach = 200.0
	p := &s.places
	count := max(1, int(s.furthest/metresForEach))
	beyond := func(first geom.Vec2) float64 { return s.spotAt(first.Cell()).walk + float64(70*s.scale) }
	for i := range count {
		s.addNode(&p.OreNodes, beyond(p.OreNodes[0]), s.furthest, s.loftiness)
		band := func(i int) float64 { return geom.Lerp(beyond(p.RockNodes[0]), s.furthest, float64(i)/float64(count)) }
		s.addNode(&p.RockNodes, band(i), band(i+1), s.cragginess)
	}
}

func (s *survey) addNode(nodes *[]geom.Vec2, from, to float64, merit func(geom.Cell) float64) {
	others := slices.Concat(s.places.RockNodes, s.places.OreNodes)
	score := func(c geom.Cell) float64 {
		if s.Slope(c).Len() > 0.2 {
			return math.Inf(-1)
		}
		return float64((merit(c) + 0.05 + float64(0.05*s.whim(c))) * apart(c, others, 240*s.scale))
	}
	if at, found := s.best(s.spots, wish{from: from, to: to, half: yardRadius, score: score, fits: s.hasClearYard}); found {
		*nodes = append(*nodes, at.Centre())
	}
}

// cragginess is from 0 to 1, by how steeply the ground rises close by.
func (s *survey) cragginess(c geom.Cell) float64 {
	const reach, crag = 9, 7.0 // cells, and the metres of rise in them that count in full
	height, rise := s.CellHeight(c), 0.0
	for _, near := range ring(c, reach) {
		rise = max(rise, s.CellHeight(near)-height)
	}
	return min(1, rise/crag)
}

// loftiness rises from 0 toward 1 with the height above the start.
func (s *survey) loftiness(c geom.Cell) float64 {
	const halfWay = 20.0
	above := max(0, s.CellHeight(c)-s.CellHeight(s.places.Start.Cell()))
	return above / (above + halfWay)
}

func (s *survey) hasClearYard(c geom.Cell) bool { return s.hasYard(c) && s.treeless(c, yardRadius) }

// hasYard reports whether two near-level plots of 14 m lie apart beside c, on its side of any cliff or water.
func (s *survey) hasYard(c geom.Cell) bool {
	const (
		plotDistance, plotReach = 8, 3 // cells
		mostUneven              = 1.5
		longestWayRound         = 24.0
	)
	if s.walks.unevenness(c, 2) > mostUneven {
		return false
	}
	walk, first := s.spotAt(c).walk, -1
	for i, plot := range ring(c, plotDistance) {
		if math.Abs(s.spotAt(plot).walk-walk) > longestWayRound || s.walks.unevenness(plot, plotReach) > mostUneven {
			continue
		}
		if first < 0 {
			first = i
		} else if turn := i - first; turn > 1 && turn < len(compass)-1 {
			return true
		}
	}
	return false
}
