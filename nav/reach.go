package nav

import "pedalvale/geom"

// Reachable returns a grid in which only the cells that can be reached from a point are free.
func (g *Grid) Reachable(from geom.Vec2) *Grid {
	reached := newBlockedGrid(g.width, g.height)
	from, _ = g.NearestFree(from)
	var ring, next []geom.Cell
	reach := func(c geom.Cell) {
		if g.Free(c) && !reached.Free(c) {
			reached.chunks[g.chunkOf(c)][c.Z%chunkCells] |= 1 << (c.X % chunkCells)
			next = append(next, c)
		}
	}
	for reach(from.Cell()); len(next) > 0; {
		ring, next = next, ring[:0]
		for _, c := range ring { // a diagonal step needs both cells beside it, so the sides alone reach as far
			reach(c.Step(1, 0))
			reach(c.Step(-1, 0))
			reach(c.Step(0, 1))
			reach(c.Step(0, -1))
		}
	}
	return reached
}
