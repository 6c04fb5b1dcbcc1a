package terrain

import (
	"math"
	"slices"

	"pedalvale/geom"
)

// penHalf is from the middle of the pen's square to its side.
const penHalf = PenCells * geom.CellSize / 2

// findPen takes the flattest square that needs the fewest trees felled.
func (s *survey) findPen() {
	const reach = PenCells / 2
	w := wish{from: float64(295 * s.scale), to: float64(410 * s.scale), half: penHalf}
	w.score = func(c geom.Cell) (score float64) {
		height := s.CellHeight(c)
		for _, near := range ring(c, reach) {
			score -= math.Abs(s.CellHeight(near)-height) + float64(2*s.Forest(near))
		}
		return score
	}
	for _, steepest := range []float64{0.15, 0.25} {
		w.fits = func(c geom.Cell) bool {
			unfit := func(in geom.Cell) bool { return !s.walks.reaches(in) || s.Slope(in).Len() > steepest }
			if edge := ring(c, reach); slices.ContainsFunc(edge[:], unfit) { // spares most of the full checks
				return false
			}
			for in := range c.Centre().CellsAround(reach * geom.CellSize) {
				if unfit(in) {
					return false
				}
			}
			return s.treeless(c, penHalf*math.Sqrt2)
		}
		if at, found := s.bestNear(s.spots, w); found {
			s.places.Pen = at
			return
		}
	}
}
