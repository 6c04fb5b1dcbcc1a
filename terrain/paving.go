package terrain

import (
	"iter"

	"pedalvale/geom"
)

// BedReach is how far to each side of a road's middle [Land.Paved] makes the ground level across.
const BedReach = 3.7

// RoadPoint is a point on the middle of a road, with the height of its surface.
type RoadPoint struct {
	At     geom.Vec2
	Height float64
}

// IsPaved reports whether a cell is in the bed of a road, or under its bridge. Nothing changes its height any more.
func (l *Land) IsPaved(c geom.Cell) bool {
	chunk, within := l.locate(c)
	return l.chunks[chunk].paved[within/ChunkCells]>>(within%ChunkCells)&1 == 1
}

// Paved returns the land with a road cut and banked into it. Water, and the beds of earlier roads, stay as they are.
func (l *Land) Paved(road []RoadPoint) *Land {
	edit := l.edit()
	for c, pull := range pullsOf(road, BedReach, BedReach+6) { // cells are independent, so their order is of no account
		if c != l.nearest(c) || l.IsPaved(c) {
			continue
		}
		height := pull.nearestHeight
		if pull.nearest <= BedReach {
			edit.pave(c)
		} else {
			height = geom.Lerp(l.CellHeight(c), pull.weighted/pull.weights, pull.share)
		}
		if _, wet := l.Water(c); !wet {
			edit.setHeight(c, height)
		}
	}
	return edit.done()
}

// pull is what the stretches of a road near one cell ask of its height.
type pull struct {
	isFelt bool
	// nearest is the distance to the road's middle, whose surface is at nearestHeight there.
	nearest, nearestHeight float64
	// A bank goes a share of the way to a mean of the heights near it. The nearest alone would leave a step inside every hairpin.
	share, weights, weighted float64
}

// pullsOf is for a road that is level to bedReach from its middle, and whose banks end at bankReach.
func pullsOf(road []RoadPoint, bedReach, bankReach float64) iter.Seq2[geom.Cell, *pull] {
	var pulls geom.Scatter[pull]
	for i := 1; i < len(road); i++ {
		from, to := road[i-1], road[i]
		run := to.At.Sub(from.At)
		for c := range from.At.Lerp(to.At, 0.5).CellsAround(bankReach + float64(run.Len()/2)) {
			along := geom.Clamp(c.Centre().Sub(from.At).Dot(run)/max(run.Dot(run), 1e-9), 0, 1)
			away := c.Centre().Dist(from.At.Lerp(to.At, along))
			if away >= bankReach {
				continue
			}
			p := pulls.At(c)
			height := geom.Lerp(from.Height, to.Height, along)
			if !p.isFelt || away < p.nearest {
				p.isFelt = true
				p.nearest = away
				p.nearestHeight = height
				p.share = geom.Smoothstep(bankReach, bedReach, away)
			}
			squared := float64(away*away) + 1
			weight := float64((bankReach - away) / (squared * squared * squared))
			p.weights += weight
			p.weighted += float64(weight * height)
		}
	}
	return func(yield func(geom.Cell, *pull) bool) {
		for c, p := range pulls.All() {
			if p.isFelt && !yield(c, p) {
				return
			}
		}
	}
}
