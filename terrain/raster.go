package terrain

import (
	"math"
	"slices"

	"pedalvale/geom"
)

// Raster is a picture of at least one pixel, with one value in each, from 0 for black to 65535 for white.
type Raster struct {
	Width, Height int
	// Values are row by row, from the north-west.
	Values []uint16
}

func (r Raster) filled() bool {
	return r.Width > 0 && r.Height > 0 && len(r.Values) == r.Width*r.Height
}

// field is a rectangle of numbers, row by row.
type field struct {
	width, height int
	values        []float64
}

func newField(width, height int) field { return field{width, height, make([]float64, width*height)} }

func (f field) row(z int) []float64 {
	z = min(max(z, 0), f.height-1)
	return f.values[z*f.width:][:f.width]
}

// at carries the edge on beyond the field.
func (f field) at(c geom.Cell) float64 { return f.row(c.Z)[min(max(c.X, 0), f.width-1)] }

// stretched returns the raster at the frame's size, with black as 0 and white as 1.
func (r Raster) stretched(to frame, black, white uint16) field {
	across, scale := newField(to.width, r.Height), 1/float64(max(1, white-black))
	columns := tapsFor(r.Width, to.width)
	for z := range r.Height {
		pixels, row := r.Values[z*r.Width:], across.row(z)
		for x, taps := range columns {
			for _, tap := range taps {
				row[x] += float64(float64(pixels[tap.pixel]-black) * scale * tap.weight)
			}
		}
	}
	out := newField(to.width, to.height)
	for z, taps := range tapsFor(r.Height, to.height) {
		row := out.row(z)
		for _, tap := range taps {
			for x, value := range across.row(tap.pixel) {
				row[x] += float64(value * tap.weight)
			}
		}
	}
	return out
}

type tap struct {
	pixel  int
	weight float64
}

// tapsFor weighs the pixels for each cell by a cubic B-spline, which leaves
// no crease and never overshoots. It is widened when shrinking, so that every pixel counts.
func tapsFor(pixels, cells int) [][]tap {
	ratio := float64(pixels) / float64(cells)
	spread := max(1, ratio)
	all := make([][]tap, cells)
	for cell := range all {
		centre, total := float64((float64(cell)+0.5)*ratio)-0.5, 0.0
		for pixel := int(math.Ceil(centre - float64(2*spread))); float64(pixel) < centre+float64(2*spread); pixel++ {
			away := math.Abs(float64(pixel)-centre) / spread
			outer, inner := max(0, 2-away), max(0, 1-away)
			weight := float64(outer*outer*outer) - float64(4*inner*inner*inner)
			all[cell] = append(all[cell], tap{min(max(pixel, 0), pixels-1), weight})
			total += weight
		}
		for i := range all[cell] {
			all[cell][i].weight /= total
		}
	}
	return all
}

// blurred returns the mean of the square that reaches radius from each value, taken twice to round its corners.
func (f field) blurred(radius int) field {
	return f.meanDown(radius).meanAcross(radius).meanDown(radius).meanAcross(radius)
}

func (f field) meanDown(radius int) field {
	out := newField(f.width, f.height)
	sums := make([]float64, f.width)
	share := 1 / float64(2*radius+1)
	for z := -radius; z <= radius; z++ {
		for x, value := range f.row(z) {
			sums[x] += value
		}
	}
	for z := range f.height {
		row, entering, leaving := out.row(z), f.row(z+radius+1), f.row(z-radius)
		for x := range row {
			row[x] = sums[x] * share
			sums[x] += entering[x] - leaving[x]
		}
	}
	return out
}

// meanAcross works in place.
func (f field) meanAcross(radius int) field {
	before := make([]float64, f.width)
	share := 1 / float64(2*radius+1)
	last := f.width - 1
	for z := range f.height {
		row, sum := f.row(z), 0.0
		copy(before, row)
		for x := -radius; x <= radius; x++ {
			sum += before[min(max(x, 0), last)]
		}
		for x := range row {
			row[x] = sum * share
			sum += before[min(x+radius+1, last)] - before[max(x-radius, 0)]
		}
	}
	return f
}

// quantile returns the measure that a share of the cells lie below, from an even sample of them.
func (f field) quantile(share float64, measure func(geom.Cell) float64) float64 {
	stride := 1 + min(f.width, f.height)/150
	var sample []float64
	for z := 0; z < f.height; z += stride {
		for x := 0; x < f.width; x += stride {
			sample = append(sample, measure(geom.Cell{X: x, Z: z}))
		}
	}
	slices.Sort(sample)
	return sample[int(share*float64(len(sample)-1))]
}

func (f field) grade(c geom.Cell) float64 {
	return geom.Vec2{X: f.at(c.Step(1, 0)) - f.at(c.Step(-1, 0)), Z: f.at(c.Step(0, 1)) - f.at(c.Step(0, -1))}.Len() / (2 * geom.CellSize)
}

// normalise makes the values run from 0 to 1, unless they are all one.
func (f field) normalise() {
	low, high := slices.Min(f.values), slices.Max(f.values)
	for i, value := range f.values {
		f.values[i] = (value - low) / max(high-low, 1e-6)
	}
}
