// Package nav finds shortest ways across a bitmap of obstacles, by A* over jump points.
//
// A [Grid] is the bitmap, and never changes: an edit gives a new one. A [Searcher] finds a [Searcher.Path]
// of cells, or a smoothed [Route] between points. [Landmarks] make long searches quicker, and [Roads] offer
// ways that are longer and take less time. Every result is a function of the arguments alone.
package nav

import (
	"slices"

	"pedalvale/geom"
)

const chunkCells = 64

// chunk holds a row of cells in each word. A set bit is a free cell.
type chunk [chunkCells]uint64

// Grid is an obstacle bitmap. It never changes, so any goroutine may read it.
// Everything beyond its edge is blocked.
type Grid struct {
	width, height int
	across        int // chunks in a row
	chunks        []*chunk
	landmarks     *Landmarks // nil, or of a grid in which all these free cells are free
}

// NewGrid returns a grid in which the cells that free accepts are free.
func NewGrid(width, height int, free func(geom.Cell) bool) *Grid {
	g := newBlockedGrid(width, height)
	for z := range height {
		for left := 0; left < width; left += chunkCells {
			var row uint64
			for x := range min(chunkCells, width-left) {
				if free(geom.Cell{X: left + x, Z: z}) {
					row |= 1 << (x % chunkCells)
				}
			}
			g.chunks[g.chunkOf(geom.Cell{X: left, Z: z})][z%chunkCells] = row
		}
	}
	return g
}

func newBlockedGrid(width, height int) *Grid {
	g := &Grid{width: width, height: height, across: (width + chunkCells - 1) / chunkCells}
	g.chunks = make([]*chunk, g.across*((height+chunkCells-1)/chunkCells))
	for i := range g.chunks {
		g.chunks[i] = new(chunk)
	}
	return g
}

// Size returns the number of cells from west to east, and from north to south.
func (g *Grid) Size() (width, height int) { return g.width, g.height }

func (g *Grid) chunkOf(c geom.Cell) int { return c.Z/chunkCells*g.across + c.X/chunkCells }

func (g *Grid) holds(c geom.Cell) bool {
	return uint(c.X) < uint(g.width) && uint(c.Z) < uint(g.height)
}

// Free reports whether a cell can be entered.
func (g *Grid) Free(c geom.Cell) bool {
	return g.holds(c) && g.chunks[g.chunkOf(c)][uint(c.Z)%chunkCells]>>(uint(c.X)%chunkCells)&1 == 1
}

// With returns the grid with these cells free or blocked. It shares the untouched chunks with g.
// It keeps g's landmarks, unless it frees a cell that they take to be blocked.
func (g *Grid) With(cells []geom.Cell, free bool) *Grid {
	next := *g
	next.chunks = slices.Clone(g.chunks)
	for _, c := range cells {
		if !g.holds(c) || next.Free(c) == free {
			continue
		}
		if free && next.landmarks != nil && !next.landmarks.ground.Free(c) {
			next.landmarks = nil
		}
		i := g.chunkOf(c)
		if next.chunks[i] == g.chunks[i] {
			next.chunks[i] = new(*g.chunks[i])
		}
		next.chunks[i][c.Z%chunkCells] ^= 1 << (c.X % chunkCells)
	}
	return &next
}

// Covers reports whether the grids are of one size, and every cell that is free in other is free in g.
func (g *Grid) Covers(other *Grid) bool {
	if g.width != other.width || g.height != other.height {
		return false
	}
	for i, own := range g.chunks {
		if own == other.chunks[i] {
			continue
		}
		for z, row := range other.chunks[i] {
			if row&^own[z] != 0 {
				return false
			}
		}
	}
	return true
}

// NearestFree returns p if it is free, or else the centre of the nearest free
// cell. It reports false if there is none within about 60 m.
func (g *Grid) NearestFree(p geom.Vec2) (geom.Vec2, bool) {
	if g.Free(p.Cell()) {
		return p, true
	}
	return nearestCentre(p, g.Free)
}

// nearestCentre is for a point whose own cell does not suit.
func nearestCentre(p geom.Vec2, suits func(geom.Cell) bool) (geom.Vec2, bool) {
	for radius := 2 * geom.CellSize; radius <= 32*geom.CellSize; radius *= 2 {
		nearest, least := p, radius
		for c := range p.CellsAround(radius) {
			if d := c.Centre().Dist(p); d < least && suits(c) {
				nearest, least = c.Centre(), d
			}
		}
		if nearest != p {
			return nearest, true
		}
	}
	return p, false
}
