package nav

import "pedalvale/geom"

// tables is what a Searcher derives from a grid. Chunks never change, so the
// tables follow an edit by redoing only the chunks that differ, and most are known by their pointers not to.
type tables struct {
	grid    *Grid
	lanes   [4]lanes
	regions regions
}

func (t *tables) follow(g *Grid) {
	old := t.grid
	if old == g {
		return
	}
	if old == nil || old.width != g.width || old.height != g.height {
		old = &Grid{chunks: make([]*chunk, len(g.chunks))}
		for side := range t.lanes {
			t.lanes[side] = newLanes(side, g.across, len(g.chunks)/max(1, g.across))
		}
		t.regions = regions{patches: make([]patches, len(g.chunks))}
	}
	changed := false
	for i, rows := range g.chunks {
		if was := old.chunks[i]; was == rows || was != nil && *was == *rows {
			continue
		}
		corner, columns := geom.Cell{X: i % g.across * chunkCells, Z: i / g.across * chunkCells}, rows.transposed()
		t.lanes[east].copyChunk(corner, rows)
		t.lanes[west].copyChunk(corner, rows)
		t.lanes[south].copyChunk(corner, &columns)
		t.lanes[north].copyChunk(corner, &columns)
		t.regions.patches[i].label(rows, &columns)
		changed = true
	}
	if t.grid = g; changed {
		t.regions.join(g)
	}
}

// region names the connected ground that a cell is part of. It is -1 for a blocked cell.
func (t *tables) region(c geom.Cell) int32 {
	if !t.grid.Free(c) {
		return -1
	}
	return t.regions.of.root(t.regions.patches[t.grid.chunkOf(c)].at(c.X%chunkCells, c.Z%chunkCells))
}
