// Package lanes is the network of country roads in a land. [Lay] finds where they go, once, and gives
// [Roads] to store. [Open] cuts those into the land, and gives the [Network] that is ridden.
// The same land gives the same lanes on every processor.
package lanes

import (
	"encoding/binary"
	"errors"
	"math"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Measures of a lane, in metres.
const (
	HalfWidth = 2.3
	// Spacing is about how far apart its points are.
	Spacing = 3.0
	// Beside is how near a lane passes to a place that it serves.
	Beside = 19.0
)

// SteepestGrade is the most that any lane rises in a metre.
const SteepestGrade = 0.15

// Roads are lanes as they were laid, in order. Roads meet where they share a point.
type Roads [][]terrain.RoadPoint

// A point is stored as whole numbers of these parts of a metre.
const (
	placeSteps  = 16
	heightSteps = 128
)

func stepsOf(p terrain.RoadPoint) [3]int64 {
	return [...]int64{int64(math.Round(p.At.X * placeSteps)), int64(math.Round(p.At.Z * placeSteps)), int64(math.Round(p.Height * heightSteps))}
}

func pointAt(steps [3]int64) terrain.RoadPoint {
	at := geom.Vec2{X: float64(steps[0]), Z: float64(steps[1])}
	return terrain.RoadPoint{At: at.Scale(1.0 / placeSteps), Height: float64(float64(steps[2]) / heightSteps)}
}

// Encode returns the roads as varints: how many there are, and then for each its number of points
// and every point's X, Z and height, each less that of the point before. It is never empty.
func (r Roads) Encode() []byte {
	data := binary.AppendVarint(nil, int64(len(r)))
	var before [3]int64
	for _, road := range r {
		data = binary.AppendVarint(data, int64(len(road)))
		for _, p := range road {
			for i, steps := range stepsOf(p) {
				data = binary.AppendVarint(data, steps-before[i])
			}
			before = stepsOf(p)
		}
	}
	return data
}

var errDamaged = errors.New("its lanes are not whole, or leave the land")

// Decode reads what [Roads.Encode] wrote for a land.
func Decode(data []byte, land *terrain.Land) (Roads, error) {
	const mostPoints = 200_000
	if len(data) > 8*mostPoints {
		return nil, errDamaged
	}
	whole := true
	next := func() int64 {
		value, size := binary.Varint(data)
		whole = whole && size > 0
		data = data[max(0, size):]
		return value
	}
	var roads Roads
	var steps [3]int64
	for left := next(); left > 0 && whole; left-- {
		var road []terrain.RoadPoint
		for points := next(); points > 0 && whole; points-- {
			for i := range steps {
				steps[i] += next()
			}
			road = append(road, pointAt(steps))
		}
		whole = whole && Fits(land, road)
		roads = append(roads, road)
	}
	if !whole || len(data) > 0 {
		return nil, errDamaged
	}
	return roads, nil
}

// Fits reports whether a road lies on a land, with its points near enough together to be stored.
func Fits(land *terrain.Land, road []terrain.RoadPoint) bool {
	const highest = 512
	for i, p := range road {
		isOnLand := min(p.At.X, p.At.Z, p.Height) >= 0 && max(p.At.X, p.At.Z) <= land.Extent() && p.Height <= highest
		isAStep := i == 0 || p.At != road[i-1].At && p.At.Within(3*Spacing, road[i-1].At)
		if !isOnLand || !isAStep {
			return false
		}
	}
	return len(road) >= 2
}
