package drawing

import (
	"math"

	"pedalvale/geom"
)

// bend leans a plant with the wind. Gusts cross the land as a broad wave, and each plant nods within them.
func (s *Scene) bend(plant *Instance) {
	x, z, seconds := float64(plant.Pose[0][3]), float64(plant.Pose[2][3]), float64(s.Seconds)
	gust, nod := swell(0.014*x+0.009*z-0.15*seconds), swell(0.31*x+0.43*z+0.45*seconds)
	lean := s.Wind * plant.Sway * float32((0.5+gust)*nod+gust-0.6)
	plant.Pose[0][1] += lean
	plant.Pose[2][1] += 0.6 * lean
}

// swell is a cheap wave from 0 to 1 and back, once for each whole number.
func swell(phase float64) float64 {
	return geom.Smoothstep(0, 1, math.Abs(2*(phase-math.Floor(phase))-1))
}
