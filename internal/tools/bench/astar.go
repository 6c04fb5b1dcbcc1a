package bench

import (
	"slices"

	"pedalvale/geom"
)

// The ratio of the costs is √2 to 11 places.
const straightCost, diagonalCost = 470832, 665857

// AStar is a plain search of every cell: flat arrays, a typed heap, whole costs, generation stamps, and
// ties to the larger cost so far. It shares no code with package nav, whose baseline and oracle it is.
type AStar struct {
	width  int
	moves  []uint8 // for each cell, a bit for each step that is allowed
	visits []visit
	stamp  uint32
	open   openList
}

// visit is what a search knows of a cell. It is current if its stamp is the AStar's.
type visit struct {
	cost   int64
	stamp  uint32
	parent int32
}

// The sides come first.
var steps = [8]geom.Cell{{X: 1}, {Z: 1}, {X: -1}, {Z: -1}, {X: 1, Z: 1}, {X: -1, Z: 1}, {X: -1, Z: -1}, {X: 1, Z: -1}}

// NewAStar returns a search of a map.
func NewAStar(m Map) *AStar {
	a := &AStar{width: m.Width, moves: make([]uint8, m.Width*m.Height), visits: make([]visit, m.Width*m.Height)}
	for i := range a.moves {
		c := a.cell(int32(i))
		for bit, step := range steps {
			if m.Free(c) && m.Free(c.Step(step.X, step.Z)) && m.Free(c.Step(step.X, 0)) && m.Free(c.Step(0, step.Z)) {
				a.moves[i] |= 1 << bit
			}
		}
	}
	return a
}

func (a *AStar) cell(i int32) geom.Cell { return geom.Cell{X: int(i) % a.width, Z: int(i) / a.width} }

// Path returns the cells of a shortest way between two free cells, or nil.
func (a *AStar) Path(start, goal geom.Cell) (path []geom.Cell) {
	a.stamp++
	a.open = append(a.open[:0], candidate{x: int32(start.X), z: int32(start.Z)})
	a.visits[start.Z*a.width+start.X] = visit{stamp: a.stamp, parent: -1}
	for len(a.open) > 0 {
		top := a.open.pop()
		at := geom.Cell{X: int(top.x), Z: int(top.z)}
		switch i := at.Z*a.width + at.X; {
		case at == goal:
			for i := int32(i); i >= 0; i = a.visits[i].parent {
				path = append(path, a.cell(i))
			}
			slices.Reverse(path)
			return path
		case top.cost == a.visits[i].cost:
			a.expand(at, goal, top.cost)
		}
	}
	return nil
}

func (a *AStar) expand(at, goal geom.Cell, soFar int64) {
	from := at.Z*a.width + at.X
	for bit, step := range &steps {
		if a.moves[from]>>bit&1 == 0 {
			continue
		}
		next, cost := at.Step(step.X, step.Z), soFar+straightCost
		if bit >= 4 {
			cost = soFar + diagonalCost
		}
		if v := &a.visits[next.Z*a.width+next.X]; v.stamp != a.stamp || cost < v.cost {
			*v = visit{cost, a.stamp, int32(from)}
			dx, dz := int64(max(next.X-goal.X, goal.X-next.X)), int64(max(next.Z-goal.Z, goal.Z-next.Z))
			left := straightCost*max(dx, dz) + (diagonalCost-straightCost)*min(dx, dz)
			a.open.push(candidate{cost + left, cost, int32(next.X), int32(next.Z)})
		}
	}
}

type candidate struct {
	estimate, cost int64
	x, z           int32
}

// before breaks ties toward the goal, which spares most of a search on open ground.
func (c candidate) before(other candidate) bool {
	return c.estimate < other.estimate || c.estimate == other.estimate && c.cost > other.cost
}

// openList is a binary heap. container/heap would allocate for every push.
type openList []candidate

func (o *openList) push(c candidate) {
	*o = append(*o, c)
	heap, i := *o, len(*o)-1
	for ; i > 0 && c.before(heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = c
}

func (o *openList) pop() candidate {
	heap := *o
	top, last := heap[0], heap[len(heap)-1]
	*o = heap[:len(heap)-1]
	i := 0
	for child := 1; child < len(*o); i, child = child, 2*child+1 {
		if child+1 < len(*o) && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(last) {
			break
		}
		heap[i] = heap[child]
	}
	heap[i] = last
	return top
}
