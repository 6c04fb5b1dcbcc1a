package nav

import "pedalvale/geom"

// Reachable returns a grid in which only the cells that can be reached from a point are free.
func (g *Grid) Reachable(from geom.Vec2) *Grid {
	reached := NewGrid(g.width, g.height, func(geom.Cell) bool { return false })
	from, _ = g.NearestFree(from)
	// A diagonal step needs both cells beside it, so the sides alone reach as far.
	for todo := []geom.Cell{from.Cell()}; len(todo) > 0; {
		c := todo[len(todo)-1]
		if todo = todo[:len(todo)-1]; g.Free(c) && !reached.Free(c) {
			reached.chunks[g.chunkOf(c)][c.Z%chunkCells] |= 1 << (c.X % chunkCells)
			todo = append(todo, c.Step(0, 1), c.Step(0, -1), c.Step(1, 0), c.Step(-1, 0))
		}
	}
	return reached
}
