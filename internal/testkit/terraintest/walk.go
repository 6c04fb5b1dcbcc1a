package terraintest

import (
	"math"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Walks holds the metres from one cell to all others.
type Walks struct {
	size   int
	closed []bool
	metres []float64
}

// Walk goes round water, cliffs, trees, walls and gates, and cuts no corner.
func Walk(land *terrain.Land, from geom.Cell) *Walks {
	size := land.Size()
	w := &Walks{size: size, closed: make([]bool, size*size), metres: make([]float64, size*size)}
	for i := range w.closed {
		w.closed[i], w.metres[i] = !land.Open(geom.Cell{X: i % size, Z: i / size}), math.Inf(1)
	}
	for _, tree := range land.Trees() {
		w.closed[w.index(tree.At.Cell())] = true
	}
	for _, f := range land.Places().Fixtures {
		if f.Kind == terrain.Wall || f.Kind == terrain.Gate {
			w.closed[w.index(f.Cell)] = true
		}
	}
	w.metres[w.index(from)] = 0
	for queue := []geom.Cell{from}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for way := range 9 {
			dx, dz := way%3-1, way/3-1
			next := here.Step(dx, dz)
			if w.closed[w.index(next)] || w.closed[w.index(here.Step(dx, 0))] || w.closed[w.index(here.Step(0, dz))] {
				continue
			}
			if metres := w.metres[w.index(here)] + here.Centre().Dist(next.Centre()); metres < w.metres[w.index(next)]-0.01 {
				w.metres[w.index(next)], queue = metres, append(queue, next)
			}
		}
	}
	return w
}

func (w *Walks) index(c geom.Cell) int {
	return min(max(c.Z, 0), w.size-1)*w.size + min(max(c.X, 0), w.size-1)
}

// To returns the metres to p, which are infinite if there is no way.
func (w *Walks) To(p geom.Vec2) float64 { return w.metres[w.index(p.Cell())] }
