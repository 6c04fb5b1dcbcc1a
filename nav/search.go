package nav

import (
	"slices"

	"pedalvale/geom"
)

// Costs are whole numbers, so that no rounding decides a tie. Their ratio is √2 to 7 places.
const (
	straightCost = 2378
	diagonalCost = 3363
)

// Searcher finds ways, and keeps its memory and tables from one search to the next. The zero
// Searcher is ready; each goroutine needs its own. No result depends on an earlier one.
type Searcher struct {
	tables
	goal  geom.Cell
	bound bound

	nodes []node
	// newestIn has the last node that was made for a cell of each bucket. It is never cleared: an entry counts if that node's cell is of that bucket.
	newestIn *[bucketSide * bucketSide]int32
	open     queue
	current  int32

	points []geom.Vec2
	wide   widened
}

// node is a jump point. It is reached from its parent by a diagonal and then a straight run, either of which may be empty.
type node struct {
	cost, left int64
	x, z       int32
	parent     int32
	// earlier is the node before it in its bucket, or -1.
	earlier int32
	entered heading
}

func (n *node) cell() geom.Cell { return geom.Cell{X: int(n.x), Z: int(n.z)} }

// Cells that are a multiple of bucketSide apart share a bucket. A table by cell would be too large for the processor's cache.
const bucketSide = 256

func bucketOf(c geom.Cell) uint { return uint(c.Z)%bucketSide*bucketSide + uint(c.X)%bucketSide }

// Path returns a shortest way from start to goal, by sides and by diagonals that cut no corner. It gives
// both ends and cells between, each in a straight or diagonal line from the last. If budget nodes are
// expanded first, it returns the way to the one nearest the goal, and false. If no way exists, it returns
// none, without searching.
func (s *Searcher) Path(g *Grid, start, goal geom.Cell, budget int) (path []geom.Cell, complete bool) {
	if !s.Connected(g, start, goal) {
		return nil, false
	}
	s.begin(goal)
	s.reach(start, 0, anyWay)
	stops := s.stopAt(goal)
	nearest := s.search(budget)
	s.putBack(goal, stops)
	return s.trace(nearest), s.nodes[nearest].cell() == goal
}

// Connected reports whether any way joins two cells. It reads their regions, and does not search.
func (s *Searcher) Connected(g *Grid, a, b geom.Cell) bool {
	s.follow(g)
	return g.Free(a) && s.region(a) == s.region(b)
}

func (s *Searcher) begin(goal geom.Cell) {
	if s.newestIn == nil {
		s.newestIn = new([bucketSide * bucketSide]int32)
	}
	s.goal, s.bound = goal, s.grid.landmarks.boundTo(goal)
	s.nodes, s.open, s.current = s.nodes[:0], s.open[:0], 0
}

// search returns the goal's node, or else the nearest to it.
func (s *Searcher) search(budget int) (nearest int32) {
	for len(s.open) > 0 && s.nodes[nearest].left > 0 {
		estimate, i := s.open.pop()
		n := s.nodes[i]
		if estimate > n.cost+n.left {
			continue
		}
		if n.left < s.nodes[nearest].left {
			nearest = i
		}
		if budget--; budget < 0 || n.left == 0 {
			break
		}
		s.current = i
		s.expand(n.cell(), n.cost, n.entered)
	}
	return nearest
}

// reach offers a way to a cell from the current node.
func (s *Searcher) reach(c geom.Cell, cost int64, entered heading) {
	bucket := bucketOf(c)
	newest := s.newestIn[bucket]
	if int(newest) >= len(s.nodes) || bucketOf(s.nodes[newest].cell()) != bucket {
		newest = -1
	}
	i := newest
	for i >= 0 && s.nodes[i].cell() != c {
		i = s.nodes[i].earlier
	}
	if i < 0 {
		i = int32(len(s.nodes))
		s.newestIn[bucket] = i
		left := max(octile(c, s.goal), s.bound.from(c.Z*s.grid.width+c.X))
		s.nodes = append(s.nodes, node{left: left, x: int32(c.X), z: int32(c.Z), earlier: newest})
	} else if cost >= s.nodes[i].cost {
		return
	}
	n := &s.nodes[i]
	n.cost, n.parent, n.entered = cost, s.current, entered
	s.open.push(cost+n.left, i)
}

func (s *Searcher) trace(last int32) []geom.Cell {
	most := 1
	for i := last; i != 0; i = s.nodes[i].parent {
		most += 2
	}
	path := append(make([]geom.Cell, 0, most), s.nodes[last].cell())
	for i := last; i != 0; i = s.nodes[i].parent {
		from, to := s.nodes[s.nodes[i].parent].cell(), s.nodes[i].cell()
		dx, dz := to.X-from.X, to.Z-from.Z
		if diagonals := min(abs(dx), abs(dz)); diagonals > 0 && abs(dx) != abs(dz) {
			path = append(path, from.Step(sign(dx)*diagonals, sign(dz)*diagonals))
		}
		path = append(path, from)
	}
	slices.Reverse(path)
	return path
}

// octile is the cost between two cells with nothing in the way.
func octile(a, b geom.Cell) int64 {
	dx, dz := int64(abs(a.X-b.X)), int64(abs(a.Z-b.Z))
	return straightCost*max(dx, dz) + (diagonalCost-straightCost)*min(dx, dz)
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return min(max(n, -1), 1) }
