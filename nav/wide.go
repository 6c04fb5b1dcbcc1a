package nav

import (
	"math"

	"pedalvale/geom"
)

// widened is the grid of the last wide route. A cell of fits is free if the
// square of so many cells a side, east and south from it, is free in of.
type widened struct {
	of, fits *Grid
	cells    int
}

// WideRoute is [Searcher.Route] for the middle of a body, such as a cart, that fills
// a square of some width in metres. An end at which it does not fit moves to where it does.
func (s *Searcher) WideRoute(g *Grid, from, to geom.Vec2, width float64, budget int) Route {
	if !(width > 0) {
		return s.Route(g, from, to, budget)
	}
	cells := int(min(math.Ceil(width/geom.CellSize), float64(min(g.width, g.height)+1)))
	if s.wide.of != g || s.wide.cells != cells {
		s.wide = widened{g, g, cells}
		for range cells - 1 {
			s.wide.fits = s.wide.fits.shrunk()
		}
	}
	// The search follows the square's first cell.
	toMiddle := geom.Cell{X: cells - 1, Z: cells - 1}.Centre().Scale(0.5)
	passes := func(a, b geom.Vec2) bool { return g.sweeps(a.Add(toMiddle), b.Add(toMiddle), width, cells) }
	place := func(middle geom.Vec2) geom.Vec2 {
		p, found := s.wide.fits.NearestFree(middle.Sub(toMiddle))
		if centre := p.Cell().Centre(); found && !passes(p, centre) {
			return centre
		}
		return p
	}
	route := s.route(s.wide.fits, place(from), place(to), budget, passes)
	for i, p := range route.Points {
		route.Points[i] = p.Add(toMiddle)
	}
	return route
}

// sweeps reports whether a square can slide from a to b. It casts lines from
// points over the square that are too close for a cell to pass between.
func (g *Grid) sweeps(a, b geom.Vec2, width float64, cells int) bool {
	const play = 1e-6 // so that a body fits a gap of its own width
	for z := range cells + 1 {
		for x := range cells + 1 {
			offset := geom.Vec2{X: float64(2*x - cells), Z: float64(2*z - cells)}.Scale((width - play) / float64(2*cells))
			if !g.LineFree(a.Add(offset), b.Add(offset)) {
				return false
			}
		}
	}
	return true
}

// shrunk frees only the cells that are free along with those to the east, south and south-east.
func (g *Grid) shrunk() *Grid {
	word := func(column, z int) uint64 {
		if column >= g.across || z >= g.height {
			return 0
		}
		return g.chunks[z/chunkCells*g.across+column][z%chunkCells]
	}
	pairs := func(column, z int) uint64 { return word(column, z) & (word(column, z)>>1 | word(column+1, z)<<63) }
	next := *g
	next.chunks = make([]*chunk, len(g.chunks))
	for i := range next.chunks {
		next.chunks[i] = new(chunk)
		for row := range chunkCells {
			column, z := i%g.across, i/g.across*chunkCells+row
			next.chunks[i][row] = pairs(column, z) & pairs(column, z+1)
		}
	}
	return &next
}
