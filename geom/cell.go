package geom

import (
	"iter"
	"math"
)

// CellSize is the side of a cell of the land and of the obstacle bitmap, in metres.
const CellSize = 2.0

// Cell is a square of ground. Cell 0,0 is centred on the origin.
type Cell struct {
	X int `json:"x"`
	Z int `json:"z"`
}

// Centre returns the middle of the cell.
func (c Cell) Centre() Vec2 { return Vec2{float64(c.X), float64(c.Z)}.Scale(CellSize) }

// Box returns the cell's square.
func (c Cell) Box() Box {
	return Box{Centre: c.Centre(), Facing: Vec2{Z: -1}, HalfWidth: CellSize / 2, HalfDepth: CellSize / 2}
}

// Step returns the cell dx east and dz south of c.
func (c Cell) Step(dx, dz int) Cell { return Cell{c.X + dx, c.Z + dz} }

// Cell returns the cell that holds a.
func (a Vec2) Cell() Cell {
	in := a.Scale(1 / CellSize)
	return Cell{int(math.Floor(in.X + 0.5)), int(math.Floor(in.Z + 0.5))}
}

// CellsAround yields, row by row, the cells of the square that reaches radius from a.
func (a Vec2) CellsAround(radius float64) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		corner := Vec2{float64(radius), float64(radius)}
		first, last := a.Sub(corner).Cell(), a.Add(corner).Cell()
		for z := first.Z; z <= last.Z; z++ {
			for x := first.X; x <= last.X; x++ {
				if !yield(Cell{x, z}) {
					return
				}
			}
		}
	}
}
