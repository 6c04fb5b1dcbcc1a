package nav

import (
	"math"

	"pedalvale/geom"
)

// LineFree reports whether the line from a to b touches only free cells. A line
// through a corner needs the cells on both sides of it.
func (g *Grid) LineFree(a, b geom.Vec2) bool {
	at, end := a.Cell(), b.Cell()
	stepX, nextX, everyX := crossings(a.X, b.X, at.Centre().X)
	stepZ, nextZ, everyZ := crossings(a.Z, b.Z, at.Centre().Z)
	for g.Free(at) {
		const corner = 1e-9
		switch {
		case at == end:
			return true
		case at.Z == end.Z || at.X != end.X && nextX < nextZ-corner:
			at, nextX = at.Step(stepX, 0), nextX+everyX
		case at.X == end.X || nextZ < nextX-corner:
			at, nextZ = at.Step(0, stepZ), nextZ+everyZ
		case g.Free(at.Step(stepX, 0)) && g.Free(at.Step(0, stepZ)):
			at, nextX, nextZ = at.Step(stepX, stepZ), nextX+everyX, nextZ+everyZ
		default:
			return false
		}
	}
	return false
}

// crossings describes one axis of a line: which way it steps, the share of the
// line at which it first leaves its cell, and the share between crossings.
func crossings(from, to, centre float64) (step int, first, every float64) {
	if from == to {
		return 0, math.Inf(1), 0
	}
	sign := math.Copysign(1, to-from)
	edge := centre + math.Copysign(geom.CellSize/2, sign)
	return int(sign), (edge - from) / (to - from), geom.CellSize / math.Abs(to-from)
}

// Slide returns where a move from one point to a near one ends: at to if the
// way is clear, else up to what is in the way, and along it.
func (g *Grid) Slide(from, to geom.Vec2) geom.Vec2 {
	const shortStep, mostSteps = 0.1, 16
	if g.LineFree(from, to) {
		return to
	}
	steps := min(math.Ceil(from.Dist(to)/shortStep), mostSteps)
	step := to.Sub(from).Scale(1 / max(steps, 1))
	for ; steps > 0; steps-- {
		from = g.slideOnce(from, from.Add(step))
	}
	return from
}

func (g *Grid) slideOnce(from, to geom.Vec2) geom.Vec2 {
	alongX, alongZ := geom.Vec2{X: to.X, Z: from.Z}, geom.Vec2{X: from.X, Z: to.Z}
	tries := [...]geom.Vec2{to, alongX, alongZ}
	if math.Abs(to.Z-from.Z) > math.Abs(to.X-from.X) {
		tries[1], tries[2] = alongZ, alongX
	}
	for _, try := range tries {
		if g.LineFree(from, try) {
			return try
		}
	}
	return from
}
