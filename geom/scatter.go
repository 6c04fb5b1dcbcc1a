package geom

import "iter"

// Scatter holds a value for each of some cells that lie in clumps. It is a map for code that works through
// one neighbourhood at a time, and so seldom has to hash. The zero Scatter is empty and ready.
type Scatter[T any] struct {
	tiles    map[Cell]*tile[T]
	lastAt   Cell
	lastTile *tile[T]
}

const tileBits, tileSide = 4, 1 << 4

type tile[T any] [tileSide][tileSide]T

// At returns the place of a cell's value, which is zero at first.
func (s *Scatter[T]) At(c Cell) *T {
	if at := (Cell{c.X >> tileBits, c.Z >> tileBits}); at != s.lastAt || s.lastTile == nil {
		s.turnTo(at)
	}
	return &s.lastTile[c.Z&(tileSide-1)][c.X&(tileSide-1)]
}

func (s *Scatter[T]) turnTo(at Cell) {
	if s.tiles == nil {
		s.tiles = map[Cell]*tile[T]{}
	}
	s.lastAt, s.lastTile = at, s.tiles[at]
	if s.lastTile == nil {
		s.lastTile = new(tile[T])
		s.tiles[at] = s.lastTile
	}
}

// All yields every cell that has been asked for, in no fixed order, and others near them whose values are zero.
func (s *Scatter[T]) All() iter.Seq2[Cell, *T] {
	return func(yield func(Cell, *T) bool) {
		for at, values := range s.tiles {
			for i := range tileSide * tileSide {
				x, z := i%tileSide, i/tileSide
				if !yield(Cell{at.X*tileSide + x, at.Z*tileSide + z}, &values[z][x]) {
					return
				}
			}
		}
	}
}
