package lanes

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/base/frontier"
)

// steps go round the compass, in nodes.
var steps = [...][2]int{
	{1, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 1}, {-1, 2}, {-1, 1}, {-2, 1},
	{-1, 0}, {-2, -1}, {-1, -1}, {-1, -2}, {0, -1}, {1, -2}, {1, -1}, {2, -1},
}

const noStep = uint8(len(steps))

func stepVector(step uint8) geom.Vec2 {
	return geom.Vec2{X: float64(steps[step][0]), Z: float64(steps[step][1])}.Scale(latticeSpacing)
}

// stepToward returns the step that is most like a direction.
func stepToward(direction geom.Vec2) (best uint8) {
	for step := range noStep {
		if stepVector(step).Unit().Dot(direction) > stepVector(best).Unit().Dot(direction) {
			best = step
		}
	}
	return best
}

// turning is the toil of a change of direction. It keeps a climb to a few long legs.
func turning(from, to uint8) float64 {
	const perSquaredStep = 2.2
	if from == noStep {
		return 0
	}
	by := int(max(from, to) - min(from, to))
	by = min(by, len(steps)-by)
	return float64(perSquaredStep * float64(by*by))
}

// climbing is what a grade multiplies the toil of a metre by. Past the usual grade, going round soon costs less.
func (s *search) climbing(grade float64) float64 {
	const usual, gently, steeply = 0.075, 25, 520
	excess := max(0, math.Abs(grade)-usual)
	return 1 + float64(gently*grade*grade) + float64(steeply*(1+s.wariness)*excess*excess)
}

// ending is how a new road may stop at a node: by joining a point of the network.
type ending struct {
	joins Position
	toil  float64
}

// search is A* by toil, from some nodes to any ending. Its arrays are used again for each road.
type search struct {
	*lattice
	marks []mark
	// left is no more than the toil from each node to the end of the road.
	left    []float32
	endings map[int]ending
	open    frontier.Frontier[float32]
	// wariness adds to the toil of a steep grade, as a share of it.
	wariness float64
}

type mark struct {
	// toil is that of the best way here so far, and 0 until there is one.
	toil float32
	// step is the last move of that way. It began here if isSource.
	step uint8
	// isBarred keeps a new road off an old one, and off ground where it has failed. isCrowded keeps it from running beside one.
	isSource, isDone, isBarred, isCrowded, isEnding bool
}

func newSearch(l *lattice) *search {
	return &search{lattice: l, marks: make([]mark, len(l.nodes)), left: make([]float32, len(l.nodes)), endings: map[int]ending{}}
}

func (s *search) reset() {
	clear(s.marks)
	clear(s.endings)
	s.open = s.open[:0]
}

// allow keeps the cheapest ending at each node.
func (s *search) allow(i int, e ending) {
	if old, exists := s.endings[i]; s.nodes[i].toil > 0 && (!exists || e.toil < old.toil) {
		s.endings[i] = e
		s.marks[i].isEnding = true
	}
}

// source is a node at which a road may begin, having come by a step or by noStep.
type source struct {
	node int
	step uint8
}

// run returns the nodes of the road with the least toil, and where it joins. They are nil if that is more than most.
func (s *search) run(sources []source, most float64) (nodes []int, joins Position) {
	for i := range s.left {
		s.left[i] = math.MaxFloat32 / 2
	}
	for i, e := range s.endings {
		s.left[i] = float32(e.toil)
	}
	s.spread(s.left)
	for _, from := range sources {
		s.reach(from.node, 1, from.step)
		s.marks[from.node].isSource = true
	}
	for len(s.open) > 0 {
		next := s.open.Take()
		m := &s.marks[next]
		switch {
		case m.isDone || float64(m.toil+s.left[next]) > most:
		case m.isEnding:
			return s.wayTo(next), s.endings[next].joins
		default:
			m.isDone = true
			s.expand(next)
		}
	}
	return nil, joins
}

func (s *search) expand(i int) {
	const steepest, crowding = 0.4, 1.6
	here := s.marks[i]
	for step := range noStep {
		x, z := steps[step][0], steps[step][1]
		next := i + z*s.side + x
		if m := s.marks[next]; m.isDone || m.isSource || m.isBarred && !m.isEnding || s.nodes[next].toil == 0 {
			continue
		}
		ground := s.nodes[next].toil
		if x*x+z*z > 2 { // it passes between two nodes
			near := i + z/2*s.side + x/2
			far := i + next - near
			if s.nodes[near].toil == 0 || s.nodes[far].toil == 0 || s.marks[near].isBarred || s.marks[far].isBarred {
				continue
			}
			ground = max(ground, s.nodes[near].toil, s.nodes[far].toil)
		}
		if s.marks[next].isCrowded {
			ground += crowding
		}
		length := stepVector(step).Len()
		if grade := float64(s.nodes[next].height-s.nodes[i].height) / length; math.Abs(grade) <= steepest {
			toil := float64(length*(float64(ground)-1+s.climbing(grade))) + turning(here.step, step)
			s.reach(next, float64(here.toil)+toil, step)
		}
	}
}

func (s *search) reach(i int, toil float64, step uint8) {
	// Overrating what is left keeps the search narrow, and gives a road at most this much worse than the best.
	const haste = 1.15
	m := &s.marks[i]
	if m.toil != 0 && float32(toil) >= m.toil {
		return
	}
	m.toil = float32(toil)
	m.step = step
	left := float64(s.left[i])
	if m.isEnding {
		left = s.endings[i].toil
	}
	s.open.Add(i, float32(toil+float64(haste*left)))
}

func (s *search) wayTo(i int) []int {
	way := []int{i}
	for !s.marks[i].isSource {
		step := steps[s.marks[i].step]
		i -= step[1]*s.side + step[0]
		way = append(way, i)
	}
	slices.Reverse(way)
	return way
}
