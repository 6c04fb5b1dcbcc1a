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
	walls, cells := map[geom.Cell]bool{}, cellsTouching(site)
	for _, c := range cells {
		walls[c] = true
	}
	free := func(c geom.Cell) bool { return !walls[c] && w.grid.Free(c) }
	var edge []geom.Cell
	unreached := map[geom.Cell]bool{}
	for _, c := range cells {
		for _, side := range sides {
			if beside := c.Step(side.X, side.Z); free(beside) && !unreached[beside] {
				edge, unreached[beside] = append(edge, beside), true
			}
		}
	}
	// Flood from the edge. If one flood goes all round, nothing was divided;
	// otherwise each must find open country.
	for i, start := range edge {
		if !unreached[start] {
			continue
		}
		seen, queue := map[geom.Cell]bool{start: true}, []geom.Cell{start}
		for ; len(queue) > 0 && len(seen) < largestPocket; queue = queue[1:] {
			if delete(unreached, queue[0]); i == 0 && len(unreached) == 0 {
				return false
			}
			for _, side := range sides {
				if next := queue[0].Step(side.X, side.Z); free(next) && !seen[next] {
					seen[next], queue = true, append(queue, next)
				}
			}
		}
		if len(queue) == 0 {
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
