package lanes

import (
	"pedalvale/geom"
	"pedalvale/terrain"
)

// Smoothed returns evenly spaced points on a line whose corners and wobbles have been rounded off. Its ends stay.
func Smoothed(line []geom.Vec2, passes int) []geom.Vec2 {
	points := evenly(line)
	for range passes {
		before := points[0]
		for i := 1; i < len(points)-1; i++ {
			here := points[i]
			points[i] = here.Lerp(before.Lerp(points[i+1], 0.5), 0.5)
			before = here
		}
	}
	return evenly(points)
}

// Draped returns a road that follows the ground closely, and meets other roads at their height. It can be stored exactly.
func Draped(land *terrain.Land, line []geom.Vec2) []terrain.RoadPoint {
	const passes = 12
	heights := make([]float64, len(line))
	for i, at := range line {
		heights[i] = land.Height(at)
	}
	for range passes {
		smooth(heights)
		for i, at := range line {
			if land.IsPaved(at.Cell()) {
				heights[i] = land.Height(at)
			}
		}
	}
	road := make([]terrain.RoadPoint, len(line))
	for i, at := range line {
		road[i] = pointAt(stepsOf(terrain.RoadPoint{At: at, Height: heights[i]}))
	}
	return road
}
