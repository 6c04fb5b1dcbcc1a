// Package terrain is the ground of a valley: heights, water, forest and trees.
// [Generate] makes it from a seed, and [FromDrawing] makes it from images. Either way it is
// surveyed for its [Places], and the same input gives the same land on every processor.
//
// A [Land] never changes, so any goroutine may read it; levelling gives a new
// one that shares all the chunks it did not touch.
package terrain

import (
	"math"

	"pedalvale/geom"
)

// Limits on a land's side, in cells.
const (
	MinSize = 129
	MaxSize = 2049
)

// ChunkCells is the side of a chunk. Chunk 0,0 begins at cell 0,0.
const ChunkCells = 32

// stepsPerMetre is the resolution of stored heights, which reach 512 m.
const stepsPerMetre = 128

// Land is a square of cells, each with a height at its centre.
type Land struct {
	landscape Landscape

	size   int
	chunks []*chunk // row by row

	water  []uint16 // height of the surface by cell; 0 where dry
	forest []uint8
	open   []bool // as first made: levelling never closes ground

	trees      []Tree // ordered by chunk
	firstTrees []int  // by chunk, with one more for the end
	places     Places
}

type chunk struct {
	heights [ChunkCells * ChunkCells]uint16
	// paved has a bit for each cell, a row to a number.
	paved   [ChunkCells]uint32
	version uint64
}

// Size returns the number of cells along a side.
func (l *Land) Size() int { return l.size }

// Extent returns the largest X and Z of a cell's centre.
func (l *Land) Extent() float64 { return float64(float64(l.size-1) * geom.CellSize) }

// Chunks returns the number of chunks along a side.
func (l *Land) Chunks() int { return int(uint(l.size+ChunkCells-1) / ChunkCells) }

// ChunkVersion changes whenever a height in the chunk does.
func (l *Land) ChunkVersion(x, z int) uint64 { return l.chunks[z*l.Chunks()+x].version }

// nearest returns c, or for a cell off the land the one at its edge.
func (l *Land) nearest(c geom.Cell) geom.Cell {
	return geom.Cell{X: min(max(c.X, 0), l.size-1), Z: min(max(c.Z, 0), l.size-1)}
}

func (l *Land) index(c geom.Cell) int {
	c = l.nearest(c)
	return c.Z*l.size + c.X
}

func (l *Land) cellOf(index int) geom.Cell { return geom.Cell{X: index % l.size, Z: index / l.size} }

// locate returns a cell's chunk, and its place in that chunk.
func (l *Land) locate(c geom.Cell) (chunk, within int) {
	c = l.nearest(c)
	x, z := uint(c.X), uint(c.Z) // which divide sooner
	return int(z/ChunkCells)*l.Chunks() + int(x/ChunkCells), int(z%ChunkCells*ChunkCells + x%ChunkCells)
}

// CellHeight returns the height at a cell's centre. Beyond the edge, the edge goes on.
func (l *Land) CellHeight(c geom.Cell) float64 {
	chunk, within := l.locate(c)
	return toMetres(l.chunks[chunk].heights[within])
}

// Height returns the height of the ground at p, on the triangles between cell
// centres. Each square is split from its north-west corner to its south-east.
func (l *Land) Height(p geom.Vec2) float64 {
	in := p.Scale(1 / geom.CellSize)
	west, north := math.Floor(in.X), math.Floor(in.Z)
	corner := geom.Cell{X: int(west), Z: int(north)}
	east := in.X - west
	south := in.Z - north
	side := corner.Step(1, 0)
	if south > east {
		side = corner.Step(0, 1)
	}
	middle := l.CellHeight(side)
	return geom.Lerp(l.CellHeight(corner), middle, max(east, south)) +
		float64((l.CellHeight(corner.Step(1, 1))-middle)*min(east, south))
}

// Slope returns the rise for each metre east and each metre south at a cell.
// Its length is the steepest grade there, and its dot product with a direction the grade that way.
func (l *Land) Slope(c geom.Cell) geom.Vec2 {
	var rise geom.Vec2
	if chunk, at := l.locate(c); l.isInsideChunk(c) { // as most are, and one lookup then serves for four
		heights := &l.chunks[chunk].heights
		rise.X = toMetres(heights[at+1]) - toMetres(heights[at-1])
		rise.Z = toMetres(heights[at+ChunkCells]) - toMetres(heights[at-ChunkCells])
	} else {
		rise.X = l.CellHeight(c.Step(1, 0)) - l.CellHeight(c.Step(-1, 0))
		rise.Z = l.CellHeight(c.Step(0, 1)) - l.CellHeight(c.Step(0, -1))
	}
	return rise.Scale(0.5 / geom.CellSize)
}

// isInsideChunk reports whether the cells beside one are on the land, and in its own chunk.
func (l *Land) isInsideChunk(c geom.Cell) bool {
	isInside := func(at int) bool { return at > 0 && at < l.size-1 && uint(at+1)%ChunkCells > 1 }
	return isInside(c.X) && isInside(c.Z)
}

// Water returns the height of the water's surface, if the cell's centre is under it.
func (l *Land) Water(c geom.Cell) (surface float64, wet bool) {
	steps := l.water[l.index(c)]
	return toMetres(steps), steps > 0
}

// Forest returns the density of trees at a cell, from 0 to 1.
func (l *Land) Forest(c geom.Cell) float64 { return float64(l.forest[l.index(c)]) / math.MaxUint8 }

// Open reports whether a cell can be ridden and walked: dry, not a cliff, and not the land's edge.
func (l *Land) Open(c geom.Cell) bool { return l.open[l.index(c)] }

func toMetres(steps uint16) float64 { return float64(float64(steps) / stepsPerMetre) }

func toSteps(metres float64) uint16 {
	return uint16(geom.Clamp(math.Round(metres*stepsPerMetre), 0, math.MaxUint16))
}

func (c *chunk) stamp() {
	c.version = 14695981039346656037 // FNV-1a, a height at a time
	for _, h := range c.heights {
		c.version = (c.version ^ uint64(h)) * 1099511628211
	}
}

// setHeights fills the chunks from heights given row by row.
func (l *Land) setHeights(heights []uint16) {
	l.chunks = make([]*chunk, l.Chunks()*l.Chunks())
	for i := range l.chunks {
		l.chunks[i] = new(chunk)
	}
	for i, h := range heights {
		chunk, within := l.locate(l.cellOf(i))
		l.chunks[chunk].heights[within] = h
	}
	for _, c := range l.chunks {
		c.stamp()
	}
}
