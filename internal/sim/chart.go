package sim

import (
	"slices"

	"pedalvale/geom"
)

// ChartSquare is the side of a square of a [Chart], in metres. Square 0,0 begins at the origin.
const ChartSquare = 16.0

// sightRadius is how far round a rider the map fills in, in metres.
const sightRadius = 110.0

// Chart is the ground that has been seen. It never changes: seeing more makes a new one.
type Chart struct {
	side int
	bits []byte
}

// NewChart returns the chart of a land with nothing seen but what stored bits say.
func NewChart(extent float64, stored []byte) *Chart {
	c := &Chart{side: int(extent/ChartSquare) + 1}
	c.bits = make([]byte, (c.side*c.side+7)/8)
	copy(c.bits, stored)
	return c
}

// Side returns the number of squares along a side.
func (c *Chart) Side() int { return c.side }

// Seen reports whether a square has been seen. None beyond the land has.
func (c *Chart) Seen(x, z int) bool {
	i := z*c.side + x
	return min(x, z) >= 0 && max(x, z) < c.side && c.bits[i/8]>>(i%8)&1 == 1
}

// Around returns the chart with the ground round a point seen, which is c itself if that adds nothing.
func (c *Chart) Around(p geom.Vec2) *Chart {
	const reach = int(sightRadius)/int(ChartSquare) + 1
	next, x0, z0 := c, int(p.X/ChartSquare), int(p.Z/ChartSquare)
	for z := max(0, z0-reach); z <= min(c.side-1, z0+reach); z++ {
		for x := max(0, x0-reach); x <= min(c.side-1, x0+reach); x++ {
			centre := geom.Vec2{X: float64(x) + 0.5, Z: float64(z) + 0.5}.Scale(ChartSquare)
			if c.Seen(x, z) || !p.Within(sightRadius, centre) {
				continue
			}
			if next == c {
				next = &Chart{c.side, slices.Clone(c.bits)}
			}
			i := z*c.side + x
			next.bits[i/8] |= 1 << (i % 8)
		}
	}
	return next
}
