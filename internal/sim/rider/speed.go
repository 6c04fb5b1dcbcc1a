package rider

import (
	"math"
	"sync"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/world"
)

// In the effort model everyone rides one body on one bike, so that the same share of any level gives the same speed.
// A slope is in the load as well, so only part of it is in the speed.
func standardRoad(grade float64) Road {
	const slopeInSpeed = 0.55
	return Road{Road: config.Road{BikeKg: 10, DragArea: 0.4, Rolling: 0.006, Air: 1.225}, RiderKg: 70, Grade: float64(slopeInSpeed * grade)}
}

// standardPower grows faster than the effort, since the air would otherwise hide a surge.
func standardPower(effort float64) hw.Watts {
	const atFullStrength = 260
	return hw.Watts(atFullStrength * effort * math.Sqrt(effort))
}

// byEffort is the acceleration when speed follows the watts, measured against the rider's own strength.
func (r *Rider) byEffort(g Going, footing world.Footing, s *config.Settings) float64 {
	// liveliness makes the bike answer as one of half the weight would. grass multiplies its rolling resistance.
	const liveliness, grass, pushOffEffort = 2, 3, 0.5
	effort := g.Effort
	if r.Legs > 0 && !Pedalling(g.Reading) {
		effort = pushOffEffort
	}
	grade := r.Grade
	if footing.Way != nil { // which eases a climb
		grade = min(grade, r.Felt)
	}
	road := standardRoad(grade)
	if !footing.OnLane && footing.Way == nil {
		road.Rolling *= grass
	}
	change := min(float64(liveliness*road.Acceleration(standardPower(effort), r.Speed)), mostDriving)
	crawl := crawlAt(effort, s.Motion.Slowest)
	if r.Speed > crawl {
		return change
	}
	return r.atLeast(crawl, change)
}

// crawlAt is the least speed of a rider who pedals. It too grows with the effort, so that no slope makes trying pointless.
func crawlAt(effort float64, slowest hw.KMH) float64 {
	return float64(float64(slowest) / 3.6 * (1 + float64(effort/2)))
}

// The table of cruising speeds has a row for each step of effort, and a column for each of grade.
const (
	effortStep, effortSteps = 0.1, 21
	gradeStep, gradeSteps   = 0.01, 41
	lowestGrade             = -0.2
)

var cruisingSpeeds = sync.OnceValue(func() (speeds *[effortSteps][gradeSteps]float64) {
	speeds = new([effortSteps][gradeSteps]float64)
	for row := range speeds {
		for column := range speeds[row] {
			road := standardRoad(lowestGrade + float64(float64(column)*gradeStep))
			speeds[row][column] = road.steadySpeed(standardPower(float64(float64(row) * effortStep)))
		}
	}
	return speeds
})

// Cruise returns the speed that an effort settles to on a lane of some grade, in the effort model.
func Cruise(effort, grade float64, s *config.Settings) float64 {
	row, down := math.Modf(geom.Clamp(effort/effortStep, 0, effortSteps-1.001))
	column, across := math.Modf(geom.Clamp((grade-lowestGrade)/gradeStep, 0, gradeSteps-1.001))
	less, more := &cruisingSpeeds()[int(row)], &cruisingSpeeds()[int(row)+1]
	left := int(column)
	speed := geom.Lerp(geom.Lerp(less[left], less[left+1], across), geom.Lerp(more[left], more[left+1], across), down)
	return max(speed, crawlAt(effort, s.Motion.Slowest), 1)
}

func (r Road) steadySpeed(power hw.Watts) float64 {
	const halvings = 16
	slow, fast := 0.0, topSpeed
	for range halvings {
		if middle := float64((slow + fast) / 2); r.Acceleration(power, middle) > 0 {
			slow = middle
		} else {
			fast = middle
		}
	}
	return slow
}
