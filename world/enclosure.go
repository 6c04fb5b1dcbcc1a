package world

import (
	"slices"

	"pedalvale/geom"
)

// largestPocket is how many cells make a piece of ground count as open country.
const largestPocket = 10_000

var sides = [...]geom.Cell{{X: 1}, {Z: 1}, {X: -1}, {Z: -1}}

// wouldEnclose reports whether a building on the site would shut some ground
// in, and with it any door, store or villager there.
func (w *World) wouldEnclose(site geom.Box) bool {
	type marks struct {
		isWall, isUnreachedEdge bool
		// flood is the number, from 1, of the last that came here.
		flood int16
	}
	var ground geom.Scatter[marks]
	cells := cellsTouching(site)
	for _, c := range cells {
		ground.At(c).isWall = true
	}
	free := func(c geom.Cell) bool { return !ground.At(c).isWall && w.grid.Free(c) }
	var edge []geom.Cell
	for _, c := range cells {
		for _, side := range sides {
			if beside := c.Step(side.X, side.Z); free(beside) && !ground.At(beside).isUnreachedEdge {
				edge = append(edge, beside)
				ground.At(beside).isUnreachedEdge = true
			}
		}
	}
	// Flood from the edge. If one flood goes all round, nothing was divided;
	// otherwise each must find open country.
	unreached, flood := len(edge), int16(0)
	for _, start := range edge {
		if !ground.At(start).isUnreachedEdge {
			continue
		}
		flood++
		ground.At(start).flood = flood
		seen, next := []geom.Cell{start}, 0
		for ; next < len(seen) && len(seen) < largestPocket; next++ {
			if here := ground.At(seen[next]); here.isUnreachedEdge {
				here.isUnreachedEdge = false
				unreached--
			}
			if flood == 1 && unreached == 0 {
				return false
			}
			for _, side := range sides {
				if beside := seen[next].Step(side.X, side.Z); free(beside) && ground.At(beside).flood != flood {
					seen = append(seen, beside)
					ground.At(beside).flood = flood
				}
			}
		}
		if next == len(seen) {
			return true
		}
	}
	return false
}

// WouldStrand reports whether, without a bridge or stairs, some door or one of
// the points could no longer be reached from the start. It looks at the whole land.
func (w *World) WouldStrand(s *Structure, points []geom.Vec2) bool {
	if s.Kind.Form != Bridge && s.Kind.Form != Stairs || !s.Finished {
		return false
	}
	start, without := w.land.Places().Start, w.grid.With(w.deck(s), false)
	before, after := w.grid.Reachable(start), without.Reachable(start)
	for other := range w.All() {
		if other.ID != s.ID {
			points = append(points, other.Door())
		}
	}
	return slices.ContainsFunc(points, func(p geom.Vec2) bool {
		was, _ := w.grid.NearestFree(p)
		is, _ := without.NearestFree(p)
		return before.Free(was.Cell()) && !after.Free(is.Cell())
	})
}
