package terrain

import (
	"math"

	"pedalvale/geom"
)

// leastScaleForAscent is that of the smallest land on which a road can follow the ascent's bends.
const leastScaleForAscent = 0.7

// cutAscent cuts a shelf into the ground, at one grade from the foot of a line to its top.
func (l *Land) cutAscent(line []geom.Vec2, ground []float64) {
	const shelfReach, bankReach = 6.5, 16.0
	if len(line) == 0 {
		return
	}
	along := make([]float64, len(line))
	for i := 1; i < len(line); i++ {
		along[i] = along[i-1] + line[i].Dist(line[i-1])
	}
	last := len(line) - 1
	foot, top := ground[l.index(line[0].Cell())], ground[l.index(line[last].Cell())]
	road := make([]RoadPoint, len(line))
	for i, at := range line {
		road[i] = RoadPoint{At: at, Height: geom.Lerp(foot, top, along[i]/along[last])}
	}
	for c, pull := range pullsOf(road, shelfReach, bankReach) { // cells are independent, so their order is of no account
		ground[l.index(c)] = geom.Lerp(ground[l.index(c)], pull.weighted/pull.weights, pull.share)
	}
}

// inShortSteps adds points to a line, until none is more than a few metres from the next.
func inShortSteps(corners []geom.Vec2) []geom.Vec2 {
	const longest = 4.0
	line := []geom.Vec2{corners[0]}
	for i := 1; i < len(corners); i++ {
		steps := math.Ceil(corners[i].Dist(corners[i-1]) / longest)
		for step := 1.0; step <= steps; step++ {
			line = append(line, corners[i-1].Lerp(corners[i], step/steps))
		}
	}
	return line
}

// ceiling is the height above which no place is put. The top of an ascent is the highest place of its land.
func (l *Land) ceiling() float64 {
	const lastRise = 3
	if line := l.places.Ascent; len(line) > 0 {
		return l.Height(line[len(line)-1]) + lastRise
	}
	return math.Inf(1)
}
