package lanes

import (
	"math"

	"pedalvale/geom"
)

// Measures of a curve, in metres.
const (
	// tightestBend is the radius of a hairpin.
	tightestBend = 7.0
	// clearance is from a lane's middle to a wall.
	clearance = 4.2
)

// curved turns a line of corners into evenly spaced points on a curve that a bike
// can follow. The ends stay. A sharp corner swells into a hairpin, and is not cut off.
func curved(corners []geom.Vec2, taken []geom.Box) []geom.Vec2 {
	const rounds, passesInARound = 4, 10
	points := evenly(corners)
	near := boxesNear(points, taken)
	for range rounds {
		for range passesInARound {
			relax(points)
			widenBends(points)
			keepClear(points, near)
		}
		points = evenly(points)
	}
	return points
}

// evenly returns points along a line, no more than [Spacing] apart.
func evenly(line []geom.Vec2) []geom.Vec2 {
	length := 0.0
	for i := 1; i < len(line); i++ {
		length += line[i].Dist(line[i-1])
	}
	count := max(1, int(math.Ceil(length/Spacing)))
	points := append(make([]geom.Vec2, 0, count+1), line[0])
	before := 0.0
	for i := 1; i < len(line); i++ {
		leg := line[i].Dist(line[i-1])
		for len(points) < count && leg > 0 {
			share := (float64(len(points))*length/float64(count) - before) / leg
			if share > 1 {
				break
			}
			points = append(points, line[i-1].Lerp(line[i], share))
		}
		before += leg
	}
	return append(points, line[len(line)-1])
}

// relax moves each point toward the middle of its neighbours, the less the tighter the bend already is.
func relax(points []geom.Vec2) {
	before := points[0]
	for i := 1; i < len(points)-1; i++ {
		here := points[i]
		share := geom.Lerp(0.5, 0.1, geom.Smoothstep(0.4, 0.9, float64(tightestBend*bendOf(before, here, points[i+1]))))
		points[i] = here.Lerp(before.Lerp(points[i+1], 0.5), share)
		before = here
	}
}

// widenBends parts any two points that are nearer together than they would be round the tightest bend.
func widenBends(points []geom.Vec2) {
	const furthest = 12 // points; as far as the legs of a hairpin are held apart
	var chords [furthest + 1]float64
	for apart := range chords {
		chords[apart] = float64(0.96 * 2 * tightestBend * geom.Sin(min(math.Pi/2, float64(apart)*Spacing/(2*tightestBend))))
	}
	last := len(points) - 1
	for i := range points {
		for j := i + 1; j <= min(last, i+furthest); j++ {
			if !points[i].Within(chords[j-i], points[j]) {
				continue
			}
			push := points[j].Sub(points[i]).Unit().Scale((chords[j-i] - points[i].Dist(points[j])) / 3)
			if i > 0 {
				points[i] = points[i].Sub(push)
			}
			if j < last {
				points[j] = points[j].Add(push)
			}
		}
	}
}

func keepClear(points []geom.Vec2, boxes []geom.Box) {
	for _, box := range boxes {
		reach := box.Radius() + clearance
		for i := 1; i < len(points)-1; i++ {
			if points[i].Within(reach, box.Centre) {
				points[i] = box.PushOut(points[i], clearance)
			}
		}
	}
}

// boxesNear returns those that a line could be moved against.
func boxesNear(points []geom.Vec2, boxes []geom.Box) (near []geom.Box) {
	const leeway = 10.0
	for _, box := range boxes {
		reach := box.Radius() + clearance + leeway
		for _, p := range points {
			if p.Within(reach, box.Centre) {
				near = append(near, box)
				break
			}
		}
	}
	return near
}
