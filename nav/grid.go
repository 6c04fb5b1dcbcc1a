// Package nav finds ways across a bitmap of obstacles.
package nav

import (
	"math"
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
}

// NewGrid returns a grid in which the cells that free accepts are free.
func NewGrid(width, height int, free func(geom.Cell) bool) *Grid {
	g := &Grid{width: width, height: height, across: (width + chunkCells - 1) / chunkCells}
	g.chunks = make([]*chunk, g.across*((height+chunkCells-1)/chunkCells))
	for i := range g.chunks {
		g.chunks[i] = new(chunk)
	}
	for z := range height {
		for x := range width {
			if c := (geom.Cell{X: x, Z: z}); free(c) {
				g.chunks[g.chunkOf(c)][z%chunkCells] |= 1 << (x % chunkCells)
			}
		}
	}
	return g
}

func (g *Grid) chunkOf(c geom.Cell) int { return c.Z/chunkCells*g.across + c.X/chunkCells }

func (g *Grid) holds(c geom.Cell) bool {
	return uint(c.X) < uint(g.width) && uint(c.Z) < uint(g.height)
}

// Free reports whether a cell can be entered.
func (g *Grid) Free(c geom.Cell) bool {
	return g.holds(c) && g.chunks[g.chunkOf(c)][uint(c.Z)%chunkCells]>>(uint(c.X)%chunkCells)&1 == 1
}

// With returns the grid with these cells free or blocked. It shares the untouched chunks with g.
func (g *Grid) With(cells []geom.Cell, free bool) *Grid {
	next := *g
	next.chunks = slices.Clone(g.chunks)
	for _, c := range cells {
		if !g.holds(c) || next.Free(c) == free {
			continue
		}
		i := g.chunkOf(c)
		if next.chunks[i] == g.chunks[i] {
			next.chunks[i] = new(*g.chunks[i])
		}
		next.chunks[i][c.Z%chunkCells] ^= 1 << (c.X % chunkCells)
	}
	return &next
}

// NearestFree returns p if it is free, or else the centre of the nearest free
// cell. It reports false if there is none within about 60 m.
func (g *Grid) NearestFree(p geom.Vec2) (geom.Vec2, bool) {
	if g.Free(p.Cell()) {
		return p, true
	}
	for radius := 2 * geom.CellSize; radius <= 32*geom.CellSize; radius *= 2 {
		nearest, least := p, radius
		for c := range p.CellsAround(radius) {
			if d := c.Centre().Dist(p); d < least && g.Free(c) {
				nearest, least = c.Centre(), d
			}
		}
		if nearest != p {
			return nearest, true
		}
	}
	return p, false
}

// Clear reports whether the line from a to b touches only free cells. A line
// through a corner needs the cells on both sides of it.
func (g *Grid) Clear(a, b geom.Vec2) bool {
	at, end := a.Cell(), b.Cell()
	stepX, nextX, everyX := crossings(a.X, b.X, at.Centre().X)
	stepZ, nextZ, everyZ := crossings(a.Z, b.Z, at.Centre().Z)
	for g.Free(at) {
		const corner = 1e-9
		switch {
		case at == end:
			return true
		case at.Z == end.Z || at.X != end.X && nextX < nextZ-corner:
			at, nextX = at.Step(stepX, 0), nextX+everyX
		case at.X == end.X || nextZ < nextX-corner:
			at, nextZ = at.Step(0, stepZ), nextZ+everyZ
		case g.Free(at.Step(stepX, 0)) && g.Free(at.Step(0, stepZ)):
			at, nextX, nextZ = at.Step(stepX, stepZ), nextX+everyX, nextZ+everyZ
		default:
			return false
		}
	}
	return false
}

// crossings describes one axis of a line: which way it steps, the share of the
// line at which it first leaves its cell, and the share between crossings.
func crossings(from, to, centre float64) (step int, first, every float64) {
	if from == to {
		return 0, math.Inf(1), 0
	}
	sign := math.Copysign(1, to-from)
	edge := centre + math.Copysign(geom.CellSize/2, sign)
	return int(sign), (edge - from) / (to - from), geom.CellSize / math.Abs(to-from)
}

// Slide returns where a move from one point to a near one ends: at to if the
// way is clear, else up to what is in the way, and along it.
func (g *Grid) Slide(from, to geom.Vec2) geom.Vec2 {
	const shortStep, mostSteps = 0.1, 16
	if g.Clear(from, to) {
		return to
	}
	steps := min(math.Ceil(from.Dist(to)/shortStep), mostSteps)
	step := to.Sub(from).Scale(1 / max(steps, 1))
	for ; steps > 0; steps-- {
		from = g.slideOnce(from, from.Add(step))
	}
	return from
}

func (g *Grid) slideOnce(from, to geom.Vec2) geom.Vec2 {
	alongX, alongZ := geom.Vec2{X: to.X, Z: from.Z}, geom.Vec2{X: from.X, Z: to.Z}
	tries := [...]geom.Vec2{to, alongX, alongZ}
	if math.Abs(to.Z-from.Z) > math.Abs(to.X-from.X) {
		tries[1], tries[2] = alongZ, alongX
	}
	for _, try := range tries {
		if g.Clear(from, try) {
			return try
		}
	}
	return from
}
