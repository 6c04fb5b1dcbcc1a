package lanes

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Measures of a lane's heights, in metres.
const (
	// overWater is the least that a deck is above it.
	overWater = 0.7
	// deepestCut is also the highest bank.
	deepestCut    = 3.6
	longestBridge = 48.0
)

// profile finds the heights of a road's surface.
type profile struct {
	line []geom.Vec2
	// ground is the height under each point. The surface must lie from lowest to highest.
	ground, lowest, highest []float64
	// runs has the metres from each point to the one before, shortened in a bend, whose inside is steeper.
	runs []float64
}

func newProfile(land *terrain.Land, line []geom.Vec2) *profile {
	p := &profile{line: line}
	for i, at := range line {
		ground, lowest, highest := land.Height(at), math.Inf(-1), math.Inf(1)
		if surface, wet := highestWater(land, at); wet {
			lowest = surface + overWater
			ground = max(ground, lowest)
		}
		if land.IsPaved(at.Cell()) {
			lowest, highest = ground, ground
		}
		before, after := line[max(0, i-1)], line[min(len(line)-1, i+1)]
		inside := 1 - min(0.35, float64(HalfWidth*bendOf(before, at, after)))
		p.ground = append(p.ground, ground)
		p.lowest = append(p.lowest, lowest)
		p.highest = append(p.highest, highest)
		p.runs = append(p.runs, float64(at.Dist(before)*inside))
	}
	return p
}

// fit returns the road with the gentlest limit on its grade that needs no deep cut. If
// even the steepest does, it returns nil and the index of the point where that is worst.
func (p *profile) fit() (road []terrain.RoadPoint, worst int) {
	for _, grade := range [...]float64{0.09, 0.105, 0.125} {
		heights := p.limitedTo(grade)
		worst = 0
		for i := range heights {
			if math.Abs(heights[i]-p.ground[i]) > math.Abs(heights[worst]-p.ground[worst]) {
				worst = i
			}
		}
		if math.Abs(heights[worst]-p.ground[worst]) > deepestCut {
			continue
		}
		for i, at := range p.line {
			road = append(road, pointAt(stepsOf(terrain.RoadPoint{At: at, Height: heights[i]})))
		}
		return road, 0
	}
	return nil, worst
}

// evened returns the ground with its swells of up to about 150 m cut through and banked over, so that a level lane feels level.
func (p *profile) evened() []float64 {
	const broadPasses, finalPasses, mostEarth = 500, 24, 1.6
	heights := slices.Clone(p.ground)
	for range broadPasses {
		smooth(heights)
		for i, ground := range p.ground {
			heights[i] = geom.Clamp(heights[i], ground-mostEarth, ground+mostEarth)
		}
	}
	for range finalPasses {
		smooth(heights)
	}
	return heights
}

// limitedTo cuts and banks alike. Half way between the highest line under the ground and the
// lowest line over it that keep to a grade, there is a line that keeps to it too.
func (p *profile) limitedTo(grade float64) []float64 {
	const finePasses = 6
	ground := p.evened()
	under, over := p.under(ground, grade), p.over(ground, grade)
	lowest, highest := p.over(p.lowest, grade), p.under(p.highest, grade)
	heights := make([]float64, len(ground))
	for i := range heights {
		heights[i] = geom.Lerp(under[i], over[i], 0.5)
	}
	for range finePasses {
		smooth(heights)
		for i := range heights {
			heights[i] = min(max(heights[i], lowest[i]), highest[i])
		}
	}
	return heights
}

// under returns the highest line that keeps to a grade and is nowhere above some heights.
func (p *profile) under(heights []float64, grade float64) []float64 {
	line := slices.Clone(heights)
	for i := 1; i < len(line); i++ {
		line[i] = min(line[i], line[i-1]+float64(grade*p.runs[i]))
	}
	for i := len(line) - 1; i > 0; i-- {
		line[i-1] = min(line[i-1], line[i]+float64(grade*p.runs[i]))
	}
	return line
}

// over is [profile.under] upside down.
func (p *profile) over(heights []float64, grade float64) []float64 {
	return negated(p.under(negated(heights), grade))
}

func negated(values []float64) []float64 {
	out := make([]float64, len(values))
	for i, value := range values {
		out[i] = -value
	}
	return out
}

func smooth(heights []float64) {
	before := heights[0]
	for i := 1; i < len(heights)-1; i++ {
		here := heights[i]
		heights[i] = geom.Lerp(here, geom.Lerp(before, heights[i+1], 0.5), 0.5)
		before = here
	}
}

// faultIn returns the index of a point at which a road, once it is cut into the land, is no fit lane.
func faultIn(road []terrain.RoadPoint, paved *terrain.Land, taken []geom.Box) (at int, found bool) {
	const margin = 0.008 // of grade, for a rider who is not quite on the middle
	line := make([]geom.Vec2, len(road))
	for i, p := range road {
		line[i] = p.At
	}
	taken = boxesNear(line, taken)
	points := measured(paved, road)
	bank := 0.0
	for i, p := range points {
		if !p.Bridged {
			bank = p.Along
		}
		isTooNear := func(box geom.Box) bool { return box.Dist(p.At) < HalfWidth+0.5 }
		_, wet := paved.Water(p.At.Cell())
		isOnACliff := !paved.Open(p.At.Cell()) && !wet && !p.Bridged
		if isOnACliff || p.Along-bank > longestBridge || slices.ContainsFunc(taken, isTooNear) {
			return i, true
		}
		if i > 0 && steepestBetween(paved, &points[i-1], &p) > SteepestGrade-margin {
			return i, true
		}
	}
	return 0, false
}

// steepestBetween takes the surface that a rider would meet, which two legs that pass close by may have spoilt.
func steepestBetween(paved *terrain.Land, from, to *Point) float64 {
	run := to.Along - from.Along
	steepest := math.Abs(to.Height-from.Height) / run
	if from.Bridged || to.Bridged {
		return steepest
	}
	for _, share := range [...]float64{0, 0.5} {
		middle, half := from.At.Lerp(to.At, share), to.At.Sub(from.At).Unit().Scale(Spacing/2)
		steepest = max(steepest, math.Abs(paved.Height(middle.Add(half))-paved.Height(middle.Sub(half)))/Spacing)
	}
	return steepest
}
