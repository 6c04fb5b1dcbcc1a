package mapfile

import (
	"math"
	"slices"

	"pedalvale/terrain"
)

// grid is the heights in a file, row by row from the north-west, in the file's own unit. NaN stands for no data.
type grid struct {
	width, height int
	values        []float32
	// painted means that the values are the lightness of an 8-bit picture, in which a sheer cliff is likely to be meant.
	painted bool
}

var noData = float32(math.NaN())

func isEmpty(value float32) bool { return math.IsNaN(float64(value)) }

func newGrid(width, height int) *grid {
	return &grid{width: width, height: height, values: make([]float32, width*height)}
}

// erase takes the values that match for no data, and counts them.
func (g *grid) erase(matches func(float32) bool) (count int) {
	for i, value := range g.values {
		if matches(value) {
			g.values[i] = noData
			count++
		}
	}
	return count
}

// sorted returns the values that there are, from the lowest up.
func (g *grid) sorted() []float32 {
	known := slices.DeleteFunc(slices.Clone(g.values), isEmpty)
	slices.Sort(known)
	return known
}

// hasAtEdge reports whether a value is in the outermost rows or columns.
func (g *grid) hasAtEdge(value float32) bool {
	for row := range slices.Chunk(g.values, g.width) {
		if row[0] == value || row[g.width-1] == value {
			return true
		}
	}
	return slices.Contains(g.values[:g.width], value) || slices.Contains(g.values[len(g.values)-g.width:], value)
}

// roughness is how much the values bend from pixel to pixel, for how much they vary in all. Noise has over 2, and real ground under 0.5.
func (g *grid) roughness() float64 {
	var sum, count float64
	for _, value := range g.values {
		if !isEmpty(value) {
			sum += float64(value)
			count++
		}
	}
	mean := sum / count
	var bend, spread float64
	for row := range slices.Chunk(g.values, g.width) {
		for x := 2; x < len(row); x++ {
			before, here, after := float64(row[x-2]), float64(row[x-1]), float64(row[x])
			if change := (after - here) - (here - before); !math.IsNaN(change) {
				bend += math.Abs(change)
				spread += math.Abs(here - mean)
			}
		}
	}
	if spread == 0 {
		return 0
	}
	return bend / spread
}

// fill stretches smooth ground over the gaps, in the steps that the known heights take. Those are given sorted, and there must be one.
func (g *grid) fill(known []float32) {
	gaps := g.gaps()
	g.smoothOver(gaps)
	step := math.Inf(1)
	for i := 1; i < len(known); i++ {
		if known[i] != known[i-1] {
			step = min(step, float64(known[i])-float64(known[i-1]))
		}
	}
	lowest := float64(known[0])
	for _, i := range gaps {
		if math.IsInf(step, 1) {
			g.values[i] = known[0]
		} else {
			g.values[i] = float32(lowest + float64(step*math.Round((float64(g.values[i])-lowest)/step)))
		}
	}
}

func (g *grid) gaps() (gaps []int32) {
	for i, value := range g.values {
		if isEmpty(value) {
			gaps = append(gaps, int32(i))
		}
	}
	return gaps
}

// smoothOver takes a first guess at each gap from the grid at half the size, and then evens it out with its neighbours.
func (g *grid) smoothOver(gaps []int32) {
	const rounds = 8
	if len(gaps) == 0 {
		return
	}
	coarse := g.halved()
	coarse.smoothOver(coarse.gaps())
	for _, i := range gaps {
		g.values[i] = coarse.at(int(i)%g.width/2, int(i)/g.width/2)
	}
	for range rounds {
		for _, i := range gaps {
			x, y := int(i)%g.width, int(i)/g.width
			g.values[i] = (g.at(x-1, y) + g.at(x+1, y) + g.at(x, y-1) + g.at(x, y+1)) / 4
		}
	}
}

// at carries the edge on beyond the grid.
func (g *grid) at(x, y int) float32 {
	return g.values[min(max(y, 0), g.height-1)*g.width+min(max(x, 0), g.width-1)]
}

// halved has the mean of the values in each square of four, or no data if there are none.
func (g *grid) halved() *grid {
	half := newGrid((g.width+1)/2, (g.height+1)/2)
	for i := range half.values {
		var sum, count float32
		for corner := range 4 {
			if value := g.at(2*(i%half.width)+corner%2, 2*(i/half.width)+corner/2); !isEmpty(value) {
				sum += value
				count++
			}
		}
		half.values[i] = sum / count
	}
	return half
}

// raster is for a grid with no gaps. It leaves whole numbers as they are if they fit, so that the same heights
// are the same map in every format.
func (g *grid) raster() terrain.Raster {
	lowest, highest := float64(slices.Min(g.values)), float64(slices.Max(g.values))
	whole := !slices.ContainsFunc(g.values, func(value float32) bool { return float64(value) != math.Trunc(float64(value)) })
	floor, scale := lowest, 1.0
	switch {
	case whole && lowest >= 0 && highest <= math.MaxUint16:
		floor = 0
	case highest > lowest && (!whole || highest-lowest > math.MaxUint16):
		scale = math.MaxUint16 / (highest - lowest)
	}
	r := terrain.Raster{Width: g.width, Height: g.height, Values: make([]uint16, len(g.values))}
	for i, value := range g.values {
		r.Values[i] = uint16(math.Round(float64((float64(value) - floor) * scale)))
	}
	return r
}
