package villagers

import (
	"math"

	"pedalvale/geom"
)

// turnToward begins a turn. Nearly everyone does so at every beat, and a heading is only
// looked at, so this has rough and quick forms of [geom.Vec2.Heading] and [geom.Wrap].
func (v *Villager) turnToward(face geom.Vec2) {
	v.plans.Turn = wrapOnce(roughHeading(face) - v.Heading)
}

// turn goes on with it by at most an angle.
func (v *Villager) turn(most float64) {
	angle := geom.Clamp(v.plans.Turn, -most, most)
	v.plans.Turn -= angle
	v.Heading = wrapOnce(v.Heading + angle)
}

func wrapOnce(angle float64) float64 {
	if math.Abs(angle) > math.Pi {
		return angle - math.Copysign(2*math.Pi, angle)
	}
	return angle
}

// roughHeading is good to half a degree, for a direction that is not zero.
func roughHeading(a geom.Vec2) float64 {
	east, north := math.Abs(a.X), math.Abs(a.Z)
	// lean is the tangent of the angle from north-east, and a cubic stands for its inverse.
	lean := (east - north) / (east + north)
	angle := math.Pi/4 + float64(lean*(0.9724-float64(0.1919*lean*lean)))
	if a.Z > 0 {
		angle = math.Pi - angle
	}
	return math.Copysign(angle, a.X)
}
