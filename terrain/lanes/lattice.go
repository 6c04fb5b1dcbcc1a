package lanes

import (
	"math"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// latticeCells is how many cells lie between the nodes that a lane is searched over.
const latticeCells = 4

const latticeSpacing = latticeCells * geom.CellSize

// lattice is the land, coarsely, as a road builder sees it. No node on its edge is passable.
type lattice struct {
	side  int
	nodes []node
}

type node struct {
	height float32
	// toil is the cost of a level metre here, which is at least 1. It is 0 where no lane can pass.
	toil float32
}

func newLattice(land *terrain.Land, taken []geom.Box) *lattice {
	const edge = 2 // nodes, which is as far as a step goes
	side := (land.Size()-1)/latticeCells + 1
	l := &lattice{side, make([]node, side*side)}
	for z := edge; z < side-edge; z++ {
		for x := edge; x < side-edge; x++ {
			l.nodes[z*side+x] = nodeAt(land, geom.Cell{X: x * latticeCells, Z: z * latticeCells})
		}
	}
	for _, box := range taken {
		for i := range l.around(box.Centre, box.Radius()+clearance+1) {
			if box.Dist(l.at(i)) < clearance+1 {
				l.nodes[i].toil = 0
			}
		}
	}
	return l
}

func nodeAt(land *terrain.Land, centre geom.Cell) node {
	const bridging, felling, terracing = 7, 0.15, 2.5
	const reach = latticeCells / 2
	height, cliffs, wet := land.CellHeight(centre), 0, false
	for dz := -reach; dz <= reach; dz++ {
		for dx := -reach; dx <= reach; dx++ {
			c := centre.Step(dx, dz)
			if land.Open(c) {
				continue
			}
			if surface, isWet := land.Water(c); isWet {
				height, wet = max(height, surface+overWater), true
			} else {
				cliffs++
			}
		}
	}
	switch {
	case cliffs > 0:
		return node{}
	case wet:
		return node{float32(height), bridging}
	}
	slope := land.Slope(centre)
	toil := 1 + float64(felling*land.Forest(centre)) + float64(terracing*slope.Dot(slope)) + bogginess(centre.Centre())
	return node{float32(height), float32(toil)}
}

// bogginess is toil in patches about 100 m across. A lane winds round them, where it would otherwise run as straight as a ruler.
func bogginess(at geom.Vec2) float64 {
	const worst, across, warp = 1.5, 29.0, 1.3
	east := geom.Sin(at.X/across + float64(warp*geom.Sin(at.Z/(1.7*across))))
	south := geom.Sin(at.Z/across + float64(warp*geom.Sin(at.X/(2.1*across))))
	return float64(worst * geom.Smoothstep(-0.1, 0.7, float64(east*south)))
}

func (l *lattice) at(i int) geom.Vec2 {
	return geom.Vec2{X: float64(i % l.side), Z: float64(i / l.side)}.Scale(latticeSpacing)
}

// around yields the nodes within a radius of a place.
func (l *lattice) around(at geom.Vec2, radius float64) func(yield func(int) bool) {
	bounds := func(middle float64) (first, last int) {
		return max(0, int(math.Ceil((middle-radius)/latticeSpacing))), min(l.side-1, int((middle+radius)/latticeSpacing))
	}
	return func(yield func(int) bool) {
		west, east := bounds(at.X)
		north, south := bounds(at.Z)
		for z := north; z <= south; z++ {
			for x := west; x <= east; x++ {
				if i := z*l.side + x; at.Within(radius, l.at(i)) && !yield(i) {
					return
				}
			}
		}
	}
}

// spreadsFrom counts the passable nodes that are joined to one, up to some number.
func (l *lattice) spreadsFrom(first, enough int) int {
	seen := map[int]bool{first: true}
	for queue := []int{first}; len(queue) > 0 && len(seen) < enough; queue = queue[1:] {
		for _, step := range [...]int{1, l.side, -1, -l.side} {
			if next := queue[0] + step; l.nodes[next].toil > 0 && !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return len(seen)
}

// spread turns each node's cost into the least of any node's plus about the metres from there.
func (l *lattice) spread(costs []float32) {
	const straight, slanting float32 = 0.93 * latticeSpacing, 1.31 * latticeSpacing
	sweep := func(first, end, step int) {
		row := step * l.side
		for i := first; i != end; i += step {
			fromRowBefore := lesser(costs[i-row]+straight, lesser(costs[i-row-1], costs[i-row+1])+slanting)
			costs[i] = lesser(lesser(costs[i], fromRowBefore), costs[i-step]+straight)
		}
	}
	sweep(l.side+1, len(costs), 1)
	sweep(len(costs)-l.side-2, -1, -1)
}

// lesser is a quicker min. It compares bits, so neither cost may be negative or NaN.
func lesser(a, b float32) float32 {
	return math.Float32frombits(min(math.Float32bits(a), math.Float32bits(b)))
}
