package nav

import (
	"slices"

	"pedalvale/geom"
)

// Costs are whole numbers, so that no rounding decides a tie. Their ratio is √2 to 12 places.
const (
	straightCost = 470832
	diagonalCost = 665857
)

var moves = [8]geom.Cell{{X: 1}, {Z: 1}, {X: -1}, {Z: -1}, {X: 1, Z: 1}, {X: -1, Z: 1}, {X: -1, Z: -1}, {X: 1, Z: -1}}

// Searcher runs A*, and keeps its memory from one search to the next. The zero
// Searcher is ready; each goroutine needs its own. No result depends on an earlier one.
type Searcher struct {
	visits []visit
	stamp  uint32
	open   openList
}

// visit is what a search knows of a cell. It is current if its stamp is the Searcher's.
type visit struct {
	cost  int64
	stamp uint32
	move  uint8 // that entered the cell
}

// Path returns the cells of a shortest way from start to goal, both included,
// by sides and by diagonals that cut no corner. If the goal cannot be reached
// by expanding budget cells, it returns the way to the nearest cell that was, and false.
func (s *Searcher) Path(g *Grid, start, goal geom.Cell, budget int) (path []geom.Cell, complete bool) {
	if !g.Free(start) {
		return nil, false
	}
	s.begin(g)
	s.reach(g, start, goal, 0, 0)
	nearest, least := start, octile(start, goal)
	for len(s.open) > 0 && budget > 0 && nearest != goal {
		top := s.open.pop()
		at := geom.Cell{X: int(top.x), Z: int(top.z)}
		if top.cost > s.visit(g, at).cost {
			continue
		}
		budget--
		if left := top.estimate - top.cost; left < least {
			nearest, least = at, left
		}
		s.expand(g, at, goal, top.cost)
	}
	for at := nearest; at != start; {
		path = append(path, at)
		move := moves[s.visit(g, at).move]
		at = at.Step(-move.X, -move.Z)
	}
	path = append(path, start)
	slices.Reverse(path)
	return path, nearest == goal
}

func (s *Searcher) begin(g *Grid) {
	s.stamp++
	if len(s.visits) < g.width*g.height || s.stamp == 0 {
		s.visits, s.stamp = make([]visit, g.width*g.height), 1
	}
	s.open = s.open[:0]
}

func (s *Searcher) visit(g *Grid, c geom.Cell) *visit { return &s.visits[c.Z*g.width+c.X] }

func (s *Searcher) expand(g *Grid, at, goal geom.Cell, cost int64) {
	var sideFree [4]bool
	for i, move := range moves {
		next := at.Step(move.X, move.Z)
		if i < len(sideFree) {
			if sideFree[i] = g.Free(next); sideFree[i] {
				s.reach(g, next, goal, cost+straightCost, i)
			}
		} else if sideFree[i%4] && sideFree[(i+1)%4] && g.Free(next) {
			s.reach(g, next, goal, cost+diagonalCost, i)
		}
	}
}

func (s *Searcher) reach(g *Grid, c, goal geom.Cell, cost int64, move int) {
	if v := s.visit(g, c); v.stamp != s.stamp || cost < v.cost {
		*v = visit{cost, s.stamp, uint8(move)}
		s.open.push(candidate{cost + octile(c, goal), cost, int32(c.X), int32(c.Z)})
	}
}

// octile is the cost between two cells with nothing in the way.
func octile(a, b geom.Cell) int64 {
	dx, dz := int64(max(a.X-b.X, b.X-a.X)), int64(max(a.Z-b.Z, b.Z-a.Z))
	return straightCost*max(dx, dz) + (diagonalCost-straightCost)*min(dx, dz)
}
