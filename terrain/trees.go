package terrain

import (
	"cmp"
	"iter"
	"slices"

	"pedalvale/geom"
)

// Tree is one tree as the land first grew it. It fills its cell.
// [Land.Encode] writes its fields as they stand, so it cannot gain one.
type Tree struct {
	At geom.Vec2
	// Look is from 0 up to 1, and picks the tree's size and shape.
	Look float64
}

// Trees returns every tree; a tree's index names it. The caller must not change them.
func (l *Land) Trees() []Tree { return l.trees }

// ChunkTrees returns the indexes from first up to end, of the trees in a chunk.
func (l *Land) ChunkTrees(x, z int) (first, end int) {
	i := z*l.Chunks() + x
	return l.firstTrees[i], l.firstTrees[i+1]
}

// TreesNear yields the index of each tree within radius of p, in rising order.
func (l *Land) TreesNear(p geom.Vec2, radius float64) iter.Seq[int] {
	return func(yield func(int) bool) {
		corner := geom.Vec2{X: float64(radius), Z: float64(radius)}
		low, high := l.nearest(p.Sub(corner).Cell()), l.nearest(p.Add(corner).Cell())
		for z := low.Z / ChunkCells; z <= high.Z/ChunkCells; z++ {
			first, _ := l.ChunkTrees(low.X/ChunkCells, z)
			_, end := l.ChunkTrees(high.X/ChunkCells, z)
			for i := first; i < end; i++ {
				if p.Within(radius, l.trees[i].At) && !yield(i) {
					return
				}
			}
		}
	}
}

// Room that is kept free of trees, in metres.
const (
	gladeRadius   = 8.0
	laneHalfWidth = 3.5
)

// scatterTrees grows at most one tree in each plot of 3 x 3 cells, as likely as
// the forest is dense. A tree has open ground all round it, so trees never close a way.
func (l *Land) scatterTrees(seed uint64) {
	const plot = 3
	taken := make([]bool, len(l.open))
	for z := 0; z < l.size; z += plot {
		for x := 0; x < l.size; x += plot {
			draw := func(n int) float64 { return geom.Chance(seed^0x7ee5, z*l.size+x, n) }
			c := geom.Cell{X: x + int(draw(0)*plot), Z: z + int(draw(1)*plot)}
			if draw(2) >= l.Forest(c) || !l.roomForTree(c, taken) {
				continue
			}
			taken[l.index(c)] = true
			offCentre := geom.Vec2{X: draw(3) - 0.5, Z: draw(4) - 0.5}.Scale(0.6)
			l.trees = append(l.trees, Tree{At: c.Centre().Add(offCentre), Look: draw(5)})
		}
	}
	slices.SortStableFunc(l.trees, func(a, b Tree) int { return cmp.Compare(l.chunkOf(a), l.chunkOf(b)) })
	l.indexTrees()
}

func (l *Land) roomForTree(c geom.Cell, taken []bool) bool {
	for around := range c.Centre().CellsAround(geom.CellSize) {
		if !l.Open(around) || taken[l.index(around)] {
			return false
		}
	}
	// A new rider can go straight ahead to the first node.
	lane := laneBetween(l.places.Start, l.places.ForestNodes[0])
	inGlade := func(node geom.Vec2) bool { return node.Within(gladeRadius, c.Centre()) }
	isCentre := func(z Zone) bool { return z.Centre == c.Centre() }
	return lane.Dist(c.Centre()) > laneHalfWidth && !slices.ContainsFunc(l.places.ForestNodes, inGlade) &&
		!slices.ContainsFunc(l.places.Zones, isCentre)
}

// laneBetween returns the line between two points, as a box with no width.
func laneBetween(from, to geom.Vec2) geom.Box {
	return geom.Box{Centre: from.Lerp(to, 0.5), Facing: to.Sub(from).Unit(), HalfDepth: float64(from.Dist(to) / 2)}
}

func (l *Land) chunkOf(t Tree) int {
	chunk, _ := l.locate(t.At.Cell())
	return chunk
}

func (l *Land) indexTrees() {
	l.firstTrees = make([]int, len(l.chunks)+1)
	for _, t := range l.trees {
		l.firstTrees[l.chunkOf(t)+1]++
	}
	for i := range l.chunks {
		l.firstTrees[i+1] += l.firstTrees[i]
	}
}
