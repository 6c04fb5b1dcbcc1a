package workout

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"pedalvale/geom"
)

// MaxMetres is the length of the longest course. Most reach [MaxDuration] first.
const MaxMetres = 1_000_000

// stretch returns a step of a course, with the time that an ordinary rider takes for it:
// 25 km/h on the flat, half of that up 4%, and at most 45 km/h downhill.
func stretch(metres, gradePct float64) Step {
	const flatKmh, fastestKmh, halvingGrade, kmhPerGradeDown = 25, 45, 4, 3
	kmh := min(flatKmh-float64(kmhPerGradeDown*gradePct), fastestKmh)
	if gradePct > 0 {
		kmh = flatKmh * halvingGrade / (halvingGrade + gradePct)
	}
	return Step{Kind: Grade, GradePct: gradePct, Metres: metres, Seconds: metres * 3.6 / kmh}
}

// timeToRide returns the estimated time at some distance along a course. Its steps end at the distances in ends, and at the times in times.
func timeToRide(metres float64, ends []float64, times []time.Duration) time.Duration {
	i, _ := slices.BinarySearch(ends, metres)
	if i == len(ends) {
		return times[i-1]
	}
	fromMetres, fromTime := 0.0, time.Duration(0)
	if i > 0 {
		fromMetres = ends[i-1]
		fromTime = times[i-1]
	}
	return fromTime + span((times[i]-fromTime).Seconds()*(metres-fromMetres)/(ends[i]-fromMetres))
}

// place is a point on the Earth, in degrees.
type place struct{ latitude, longitude float64 }

// metresTo takes the Earth to be flat between the two, which is exact enough for the points of a route.
func (p place) metresTo(q place) float64 {
	const earthRadius = 6_371_000
	middle := geom.Radians(float64((p.latitude + q.latitude) / 2))
	north := geom.Radians(q.latitude - p.latitude)
	east := float64(geom.Wrap(geom.Radians(q.longitude-p.longitude)) * geom.Sin(middle+math.Pi/2))
	return float64(earthRadius * math.Sqrt(float64(north*north)+float64(east*east)))
}

// route gathers the heights along a recorded or planned ride.
type route struct {
	points []routePoint
	// last is where the latest point was, unless the route has just broken off.
	last *place
	// lift is added to each height, so that a break in the route makes no cliff.
	lift float64
}

type routePoint struct{ metres, height float64 }

// leastMove is how far a point must be from the last. A receiver that stands still wanders by less.
const leastMove = 5

func possibleHeight(metres float64) bool { return metres > -500 && metres < 9000 }

// addAt takes a point whose distance from the start is known.
func (r *route) addAt(metres, height float64) {
	if possibleHeight(height) && (len(r.points) == 0 || metres >= r.points[len(r.points)-1].metres+leastMove) {
		r.points = append(r.points, routePoint{metres, height})
	}
}

// add passes over a point that no receiver with a fix would give.
func (r *route) add(at place, height float64) {
	onEarth := math.Abs(at.latitude) <= 90 && math.Abs(at.longitude) <= 360
	if !onEarth || at == (place{}) || !possibleHeight(height) {
		return
	}
	if len(r.points) == 0 {
		r.points = []routePoint{{0, height}}
		r.last = &at
		return
	}
	end := r.points[len(r.points)-1]
	if r.last == nil {
		r.lift = end.height - height
		r.last = &at
	} else if moved := r.last.metresTo(at); moved >= leastMove {
		r.points = append(r.points, routePoint{end.metres + moved, height + r.lift})
		r.last = &at
	}
}

// breakOff joins the next point to the last, with no ground between them.
func (r *route) breakOff() { r.last = nil }

var errNoHeights = errors.New("has no heights, so its grades are unknown; export it again with elevation, which most route planners can add")

// addTo gives a draft a step for every 100 m. A receiver's heights are out by metres from one point to the next, so
// lone spikes are removed, and each grade is that of the best straight line through the 300 m around it.
func (r *route) addTo(d *draft) error {
	const sampleMetres, stepMetres, reachMetres, steepest = 10, 100, 150, 25
	if !slices.ContainsFunc(r.points, func(p routePoint) bool { return p.height != 0 }) {
		return errNoHeights
	}
	length := math.Round(r.points[len(r.points)-1].metres - r.points[0].metres)
	if length < 2*sampleMetres {
		return errors.New("goes nowhere; a course needs points at least 20 m apart")
	}
	if length > MaxMetres {
		return fmt.Errorf("is %.0f km long, which passes the limit of %d km; split it", length/1000, MaxMetres/1000)
	}
	heights := withoutSpikes(r.sample(sampleMetres))
	var steps []Step
	for start := 0; float64(start) < length; start += stepMetres {
		metres := min(stepMetres, length-float64(start))
		middle := start + int(metres)/2
		around := heights[max(0, middle-reachMetres)/sampleMetres : min(len(heights), (middle+reachMetres)/sampleMetres+1)]
		tenths := int(math.Round(1000 * risePerSample(around) / sampleMetres))
		grade := min(max(float64(tenths)/10, -steepest), steepest)
		if last := len(steps) - 1; last >= 0 && steps[last].GradePct == grade {
			metres += steps[last].Metres
			steps = steps[:last]
		}
		steps = append(steps, stretch(metres, grade))
	}
	for _, step := range steps {
		if err := d.addStep(step); err != nil {
			return err
		}
	}
	return nil
}

// sample returns the heights at even distances from the first point.
func (r *route) sample(every float64) []float64 {
	var heights []float64
	at := r.points[0].metres
	for i, to := range r.points[1:] {
		from := r.points[i]
		for ; at <= to.metres; at += every {
			heights = append(heights, from.height+(to.height-from.height)*(at-from.metres)/(to.metres-from.metres))
		}
	}
	return heights
}

// withoutSpikes gives each height the median of those around it, which leaves a steady slope as it is.
func withoutSpikes(heights []float64) []float64 {
	const mostReach = 4
	smooth := make([]float64, len(heights))
	var around []float64
	for i := range heights {
		reach := min(mostReach, i, len(heights)-1-i)
		around = append(around[:0], heights[i-reach:i+reach+1]...)
		slices.Sort(around)
		smooth[i] = around[reach]
	}
	// No median guards the two ends, where a receiver that has just been switched on is at its worst.
	if last := len(smooth) - 1; last >= 2 {
		smooth[0] = smooth[1] + (smooth[1] - smooth[2])
		smooth[last] = smooth[last-1] + (smooth[last-1] - smooth[last-2])
	}
	return smooth
}

// risePerSample returns the slope of the least-squares line through at least two heights.
func risePerSample(heights []float64) float64 {
	var moment, spread float64
	for i, height := range heights {
		twiceOffset := float64(2*i - len(heights) + 1)
		moment += float64(twiceOffset * height)
		spread += float64(twiceOffset * twiceOffset)
	}
	return 2 * moment / spread
}
