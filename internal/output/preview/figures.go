package preview

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Figures say how well a land rides. Shares and grades are from 0 to 1.
type Figures struct {
	// Reachable and Water are shares of all the cells.
	Reachable, Water float64
	// These are of the cells that can be reached: their median grade, the
	// share under a grade of 10%, and the metres from the lowest to the highest.
	MedianGrade, Gentle, Relief float64
}

// Measure takes a land and its [terrain.Land.Walks].
func Measure(land *terrain.Land, walks *terrain.Walks) Figures {
	var grades []float64
	cells, wet, low, high := land.Size()*land.Size(), 0, math.Inf(1), 0.0
	for i := range cells {
		c := geom.Cell{X: i % land.Size(), Z: i / land.Size()}
		if _, reached := walks.To(c); reached {
			grades, low, high = append(grades, land.Slope(c).Len()), min(low, land.CellHeight(c)), max(high, land.CellHeight(c))
		} else if _, isWet := land.Water(c); isWet {
			wet++
		}
	}
	slices.Sort(grades)
	gentle, _ := slices.BinarySearch(grades, 0.1)
	return Figures{
		Reachable: float64(len(grades)) / float64(cells), Water: float64(wet) / float64(cells),
		MedianGrade: stat.Quantile(0.5, stat.Empirical, grades, nil),
		Gentle:      float64(gentle) / float64(len(grades)), Relief: high - low,
	}
}
