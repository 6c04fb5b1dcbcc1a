package terrain

import (
	"math"

	"pedalvale/geom"
)

// sketch is the sheet on which a landscape is planned. It is turned and perhaps mirrored,
// and its metres are those of a land of the usual size.
type sketch struct {
	origin, xAxis, zAxis geom.Vec2
	scale                float64
}

func (b *basis) nextSketch() sketch {
	zAxis := geom.Dir(b.between(0, 2*math.Pi))
	xAxis := zAxis.Right().Scale(math.Copysign(1, b.between(-1, 1)))
	return sketch{origin: b.centre, xAxis: xAxis, zAxis: zAxis, scale: b.scale}
}

func (s sketch) fromLand(at geom.Vec2) geom.Vec2 {
	from := at.Sub(s.origin).Scale(1 / s.scale)
	return geom.Vec2{X: from.Dot(s.xAxis), Z: from.Dot(s.zAxis)}
}

func (s sketch) toLand(q geom.Vec2) geom.Vec2 {
	return s.origin.Add(s.xAxis.Scale(q.X).Add(s.zAxis.Scale(q.Z)).Scale(s.scale))
}

// stroke is a line with a thickness and round ends. One that has no length is a disc.
type stroke struct {
	from, to geom.Vec2
	radius   float64
}

func disc(centre geom.Vec2, radius float64) stroke { return stroke{centre, centre, radius} }

// inside is the metres from its edge to q, and is negative outside it.
func (s stroke) inside(q geom.Vec2) float64 {
	run := s.to.Sub(s.from)
	along := geom.Clamp(q.Sub(s.from).Dot(run)/max(run.Dot(run), 1e-9), 0, 1)
	return s.radius - q.Dist(s.from.Lerp(s.to, along))
}

// insideAny is [stroke.inside] for all of them together.
func insideAny(strokes []stroke, q geom.Vec2) float64 {
	deepest := math.Inf(-1)
	for _, s := range strokes {
		deepest = max(deepest, s.inside(q))
	}
	return deepest
}

// hill is round, with a level top and a level foot.
type hill struct {
	top            geom.Vec2
	radius, height float64
}

func heightOf(hills []hill, q geom.Vec2) (height float64) {
	for _, h := range hills {
		if h.top.Within(h.radius, q) {
			height += float64(h.height * geom.Smoothstep(h.radius, 0, h.top.Dist(q)))
		}
	}
	return height
}
