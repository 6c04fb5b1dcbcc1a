package rider

import (
	"math"

	"pedalvale/config"
	"pedalvale/hw"
)

// Road is the power model of Martin et al., J. Applied Biomechanics 14(3), 1998.
type Road struct {
	config.Road
	RiderKg, Grade float64
	// HeadWind is in metres a second.
	HeadWind float64
}

const (
	chainEfficiency = 0.976
	spokesDragArea  = 0.0044
	// wheelsKg is the wheels' moment of inertia over the square of their radius.
	wheelsKg = 0.14 / (0.311 * 0.311)
)

// resistance is the force in newtons of the air, the tyres, the bearings and the hill.
func (r Road) resistance(speed float64) float64 {
	weight, airSpeed := float64((r.RiderKg+r.BikeKg)*gravity), speed+r.HeadWind
	air := float64(0.5 * r.Air * (r.DragArea + spokesDragArea) * airSpeed * math.Abs(airSpeed))
	tyres := float64(r.Rolling*weight) / math.Sqrt(1+float64(r.Grade*r.Grade))
	bearings := (91 + float64(8.7*speed)) / 1000
	return air + tyres + bearings + float64(weight*sine(r.Grade))
}

// Acceleration is what a power at the pedals gives at a speed, in metres a second each second.
func (r Road) Acceleration(power hw.Watts, speed float64) float64 {
	const walking = 1.0 // at a standstill, the equation would give an endless force
	return (chainEfficiency*float64(power)/max(speed, walking) - r.resistance(speed)) / (r.RiderKg + r.BikeKg + wheelsKg)
}

// byPower is the acceleration when speed follows the watts.
func (r *Rider) byPower(reading hw.Reading, s *config.Settings) float64 {
	var power hw.Watts
	if Pedalling(reading) {
		power = reading.Power.Value
	}
	road := Road{Road: s.Motion.Road, RiderKg: s.Rider.Mass(), Grade: r.Grade}
	change, slowest := road.Acceleration(power, r.Speed), float64(s.Motion.Slowest)/3.6
	if r.Speed > slowest {
		return change
	}
	return r.atLeast(slowest, change)
}
