package trail

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/base/frontier"
)

// search is A* by toil, over a lattice of every few cells within a box.
type search struct {
	Ground
	gauge         Gauge
	corner        geom.Cell
	width, height int
	nodes         []node
	open          frontier.Frontier[float64]
}

type node struct {
	// toil is that of the best way here so far, and 0 until there is one.
	toil float32
	// step is the index in steps of the last move of that way, or noStep where it begins.
	step uint8
	done bool
}

// steps go round the compass.
var steps = [...][2]int{
	{1, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 1}, {-1, 2}, {-1, 1}, {-2, 1},
	{-1, 0}, {-2, -1}, {-1, -1}, {-1, -2}, {0, -1}, {1, -2}, {1, -1}, {2, -1},
}

// turning is the toil of a change of direction. It keeps a climb to a few long zigzags.
func turning(from, to uint8) float64 {
	const perSquaredStep = 1.5
	if from == noStep {
		return 0
	}
	by := int(max(from, to) - min(from, to))
	by = min(by, len(steps)-by)
	return float64(perSquaredStep * float64(by*by))
}

const noStep = uint8(len(steps))

func newSearch(g Ground, way []geom.Vec2, gauge Gauge) *search {
	low, high := way[0], way[0]
	for _, p := range way {
		low, high = geom.Vec2{X: min(low.X, p.X), Z: min(low.Z, p.Z)}, geom.Vec2{X: max(high.X, p.X), Z: max(high.Z, p.Z)}
	}
	detour := min(gauge.detour, Walking.detour+low.Dist(high))
	first, last := low.Sub(geom.Vec2{X: detour, Z: detour}).Cell(), high.Add(geom.Vec2{X: detour, Z: detour}).Cell()
	s := &search{Ground: g, gauge: gauge, corner: first, width: (last.X-first.X)/gauge.cells + 1, height: (last.Z-first.Z)/gauge.cells + 1}
	s.nodes = make([]node, s.width*s.height)
	return s
}

func (s *search) cell(i int) geom.Cell {
	return s.corner.Step(i%s.width*s.gauge.cells, i/s.width*s.gauge.cells)
}

// beside returns the node a step from another, if the box has one there.
func (s *search) beside(i int, step [2]int) (other int, exists bool) {
	x, z := i%s.width+step[0], i/s.width+step[1]
	return z*s.width + x, x >= 0 && z >= 0 && x < s.width && z < s.height
}

// run returns nil if the lattice does not join the two points.
func (s *search) run(from, to geom.Vec2) []geom.Vec2 {
	start := from.Cell()
	nearest := (start.Z-s.corner.Z)/s.gauge.cells*s.width + (start.X-s.corner.X)/s.gauge.cells
	for _, step := range append(steps[:], [2]int{}) {
		if i, exists := s.beside(nearest, step); exists && s.Obstacles.LineFree(from, s.cell(i).Centre()) {
			s.reach(i, 1+from.Dist(s.cell(i).Centre()), noStep, to)
		}
	}
	for len(s.open) > 0 {
		i := s.open.Take()
		if s.nodes[i].done {
			continue
		}
		s.nodes[i].done = true
		if at := s.cell(i).Centre(); at.Within(2*s.gauge.Spacing(), to) && s.Obstacles.LineFree(at, to) {
			return s.wayTo(i, from, to)
		}
		s.expand(i, to)
	}
	return nil
}

func (s *search) expand(i int, to geom.Vec2) {
	here := s.cell(i).Centre()
	for way, step := range steps {
		next, exists := s.beside(i, step)
		if !exists || s.nodes[next].done {
			continue
		}
		if c := s.cell(next); s.Obstacles.LineFree(here, c.Centre()) {
			move := c.Centre().Sub(here)
			toil := float64((s.toil(here.Lerp(c.Centre(), 0.5).Cell(), move.Unit()) + s.crowding(c, s.gauge.cells)) * move.Len())
			s.reach(next, float64(s.nodes[i].toil)+toil+turning(s.nodes[i].step, uint8(way)), uint8(way), to)
		}
	}
}

func (s *search) reach(i int, toil float64, step uint8, to geom.Vec2) {
	// Overrating what is left keeps the search narrow, and gives a way at most this much worse than the best.
	const haste = 1.2
	if n := &s.nodes[i]; n.toil == 0 || float32(toil) < n.toil {
		n.toil = float32(toil)
		n.step = step
		s.open.Add(i, toil+float64(haste*s.cell(i).Centre().Dist(to)))
	}
}

func (s *search) wayTo(i int, from, to geom.Vec2) []geom.Vec2 {
	way := []geom.Vec2{to, s.cell(i).Centre()}
	for s.nodes[i].step != noStep {
		step := steps[s.nodes[i].step]
		i, _ = s.beside(i, [2]int{-step[0], -step[1]})
		way = append(way, s.cell(i).Centre())
	}
	way = append(way, from)
	slices.Reverse(way)
	return way
}
