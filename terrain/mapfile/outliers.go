package mapfile

import (
	"math"
	"slices"
)

// The Earth's surface lies between these heights, in metres.
const deepestSea, highestSummit = -11_000, 9000

// withoutOutliers returns the part of a grid's sorted values that is ground. Ground rises from its lowest point to its highest
// through every height between. A stray pixel, or a value that stands for no data, lies beyond a wide gap in the heights.
func (g *grid) withoutOutliers(sorted []float32) []float32 {
	const mostRounds, fewestLevels = 4, 16
	ground := sorted
	for range mostRounds {
		ground = ground[g.countOutliers(len(ground), func(i int) float32 { return ground[i] }):]
		ground = ground[:len(ground)-g.countOutliers(len(ground), func(i int) float32 { return ground[len(ground)-1-i] })]
	}
	// A picture of a few tones is all gaps, which are meant.
	if len(ground) < len(sorted) && len(slices.Compact(slices.Clone(ground))) < fewestLevels {
		return sorted
	}
	return ground
}

// countOutliers looks at one end of some sorted values. The function at counts inward from that end.
func (g *grid) countOutliers(count int, at func(int) float32) int {
	// Gaps are measured against the span of the values that would remain.
	const slightGap, clearGap, vastGap = 0.1, 0.5, 2
	mostStrays := count / 100
	last := count - 1 - mostStrays
	farEnd := float64(at(last))
	cutOffBy := func(gap float64, outliers int) bool {
		nearEnd := float64(at(outliers))
		return math.Abs(float64(at(outliers-1))-nearEnd) > gap*math.Abs(nearEnd-farEnd)
	}

	strayGap := clearGap
	if g.painted {
		strayGap = vastGap
	}
	for strays := mostStrays; strays > 0; strays-- {
		if cutOffBy(strayGap, strays) {
			return strays
		}
	}

	// A margin or a void may be of any size, but it has one value.
	filler, filled := at(0), 1
	for filled < last && at(filled) == filler {
		filled++
	}
	if filled >= last {
		return 0
	}
	onEarth := func(height float64) bool { return height > deepestSea && height < highestSummit }
	inMetres := !g.painted && onEarth(farEnd) && onEarth(float64(at(filled)))
	usualFiller := filler <= 0 || filler > highestSummit
	if inMetres && usualFiller && cutOffBy(slightGap, filled) || cutOffBy(vastGap, filled) && (!g.painted || g.hasAtEdge(filler)) {
		return filled
	}
	return 0
}
