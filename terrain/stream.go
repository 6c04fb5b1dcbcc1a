package terrain

import (
	"math"

	"pedalvale/geom"
)

// Measures of the stream, in metres.
const (
	streamHalfWidth = 3.2
	streamDepth     = 0.9
	bankHeight      = 0.5
	streamStep      = 1.0
)

type streamPoint struct {
	at    geom.Vec2
	level float64
}

// stream runs from its source to open water, never uphill.
type stream struct {
	points []streamPoint
	fall   int     // the first point below the waterfall
	banks  float64 // how far from the water the ground is reshaped
}

func traceStream(land shape) stream {
	p := land.base()
	course := p.mouth.Sub(p.source)
	s := stream{points: make([]streamPoint, int(course.Len()/streamStep)+1), banks: float64(44 * p.homeScale * p.homeScale)}
	level := math.Inf(1)
	for i := range s.points {
		t := float64(i) / float64(len(s.points)-1)
		straight := p.source.Lerp(p.mouth, t)
		at := straight.Add(course.Unit().Right().Scale(20 * p.homeScale * p.homeScale * p.bends.at(straight)))
		level = max(lakeLevel, min(level, land.height(at)-bankHeight))
		s.points[i] = streamPoint{at, level}
	}

	// The fall gathers the steepest stretch of the descent into one step.
	stretch := max(6, int(22*p.scale/streamStep))
	drop := func(i int) float64 { return s.points[i-stretch].level - s.points[i+stretch].level }
	s.fall = stretch
	for i := stretch; i < len(s.points)-stretch; i++ {
		if drop(i) > drop(s.fall) {
			s.fall = i
		}
	}
	above, below := s.points[s.fall-stretch].level, s.points[s.fall+stretch].level
	for i := range stretch {
		s.points[s.fall-1-i].level, s.points[s.fall+i].level = above, below
	}
	return s
}

// carve cuts the bed and banks into ground, and returns the water's level for the cells of the bed.
func (s stream) carve(l *Land, ground []float64) (levels []float64) {
	// A cell's bank takes a mean of the levels near it, weighted by nearness,
	// since the nearest point alone would leave a step inside every bend.
	type influence struct{ nearest, level, weights, weighted float64 }
	near := make([]*influence, len(ground))
	for _, point := range s.points {
		for c := range point.at.CellsAround(s.banks) {
			d := c.Centre().Dist(point.at)
			if d >= s.banks || c != l.nearest(c) {
				continue
			}
			in := near[l.index(c)]
			if in == nil {
				in = &influence{nearest: s.banks}
				near[l.index(c)] = in
			}
			if d < in.nearest {
				in.nearest = d
				in.level = point.level
			}
			cube := float64((d + 0.5) * (d + 0.5) * (d + 0.5))
			weight := float64((s.banks - d) / (cube * cube * cube * cube))
			in.weights += weight
			in.weighted += float64(weight * point.level)
		}
	}

	levels = make([]float64, len(ground))
	for i, in := range near {
		if in == nil {
			continue
		}
		if in.nearest < streamHalfWidth {
			across := in.nearest / streamHalfWidth
			ground[i] = min(in.level-float64(streamDepth*(1-float64(across*across))), lakeBed(ground[i]))
			levels[i] = in.level
			continue
		}
		if ground[i] < lakeLevel {
			continue
		}
		bank := in.weighted/in.weights + float64(bankHeight*geom.Smoothstep(streamHalfWidth-1, streamHalfWidth+2, in.nearest))
		ground[i] = geom.Lerp(bank, ground[i], geom.Smoothstep(streamHalfWidth+2, s.banks, in.nearest))
	}
	return levels
}

// lakeBed returns the ground if it is under the lake, which the stream must not raise.
func lakeBed(ground float64) float64 {
	if ground < lakeLevel {
		return ground
	}
	return math.Inf(1)
}
